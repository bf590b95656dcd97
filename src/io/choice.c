#include "io/choice.h"

#include <stdlib.h>
#include <string.h>

#define MOST_NAMES_LISTED 12

json_t *wk_parse_choice(const char *option) {
    bool is_index = *option && option[strspn(option, "0123456789")] == '\0';
    return is_index ? json_real(fmin(strtod(option, NULL), INT32_MAX))
                    : json_string_nocheck(option);
}

wk_text wk_list_choices(wk_choices among) {
    wk_text known = {0};
    for (size_t i = 0; i < among.count && i < MOST_NAMES_LISTED; i++) {
        const char *name = among.name(among.list, i);
        wk_append(&known, "%s%zu", i > 0 ? ", " : "", i);
        if (*name)
            wk_append(&known, " \"%.28s\"", name);
    }
    if (among.count > MOST_NAMES_LISTED)
        wk_append(&known, " and so on to %zu", among.count - 1);
    return known;
}

static void reject_choice(wk_node node, wk_choices among) {
    wk_text known = wk_list_choices(among);
    const char *has = among.count > 0 ? known.chars : "none";
    if (json_is_string(node.value))
        wk_reject(node, "there is no \"%.60s\"; %s has %s", json_string_value(node.value),
                  among.owner, has);
    else
        wk_reject(node, "there is no number %.10g; %s has %s%s", json_number_value(node.value),
                  among.owner, among.count == 1 ? "only number " : "", has);
}

bool wk_is_word(wk_node node, const char *word) {
    return json_is_string(node.value) && strcmp(json_string_value(node.value), word) == 0;
}

size_t wk_choose(wk_node node, wk_choices among) {
    size_t index = 0;
    if (json_is_number(node.value))
        index = (size_t)wk_integer(node, WK_IDS, 0);
    else if (!json_is_string(node.value))
        wk_reject_type(node, "a name or an index");
    else
        while (index < among.count && !wk_is_word(node, among.name(among.list, index)))
            index++;
    if (index >= among.count)
        reject_choice(node, among);
    return index;
}

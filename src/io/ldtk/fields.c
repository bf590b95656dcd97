#include "io/ldtk/fields.h"

#include "io/text.h"

#include <stdio.h>
#include <string.h>

#define PREFIX "wick_"

wk_properties wk_ldtk_fields(wk_node owner, wk_holder holder) {
    wk_properties found = wk_no_properties(owner.document, holder);
    wk_node list = wk_member(owner, "fieldInstances");
    for (size_t i = 0; i < wk_length(list); i++) {
        wk_node field = wk_item(list, i);
        wk_node value = wk_nullable(wk_member(field, "__value"));
        if (value.value)
            wk_collect_property(&found, PREFIX, wk_string(wk_member(field, "__identifier"), NULL),
                                value);
    }
    return found;
}

wk_lighting wk_ldtk_custom_lighting(wk_node entry) {
    wk_node data = wk_member(entry, "data");
    if (json_is_string(data.value)) {
        const char *text = json_string_value(data.value);
        if (!wk_holds_any(text, WK_NAMES(PREFIX)))
            return (wk_lighting){0};
        json_t *object = NULL;
        wk_check_memory(data.document->loader,
                        wk_decode_json(text, strlen(text), 0, &object, NULL));
        if (!json_is_object(object))
            wk_reject_type(data, "a JSON object such as {\"wick_glow\": 2}");
        data = wk_replace(data, object);
    }
    wk_properties found = wk_no_properties(data.document, WK_HOLDER_THING);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(data.value, name, value) {
        wk_collect_property(&found, PREFIX, name, wk_member(data, name));
    }
    return wk_read_lighting(&found);
}

void wk_inherit_from_name(wk_lighting *lighting, wk_node identifier) {
    const char *name = wk_string(wk_nullable(identifier), "");
    for (const char *at = name; *at; at++) {
        if ((at > name && at[-1] != '_') || !wk_starts_with(at, PREFIX))
            continue;
        const char *rest = at + strlen(PREFIX);
        char word[16];
        snprintf(word, sizeof word, "%.*s", (int)strcspn(rest, "_"), rest);
        int role = wk_find_word(WK_LAYER_NAMES, word);
        if (role >= 0) {
            wk_set_role(lighting, (wick_layer)role);
        } else if (wk_find_word(WK_NAMES("glow"), word) == 0) {
            wk_set_glow(lighting, wk_gray(WK_TICKED_GLOW));
        } else {
            wk_text known = wk_join(WK_LAYER_NAMES);
            wk_reject(identifier, "in \"%.60s\", expected %s and then glow, %s", name, PREFIX,
                      known.chars);
        }
    }
}

#include "io/svg/style.h"

#include "io/text.h"

#include <stdlib.h>
#include <string.h>

#define NAME_ENDS ".#" WK_SVG_BLANKS
#define WORK_PER_CHARACTER 200.0

/* A declaration's rank. The rule's position in the sheet fills the bits below these. */
#define RANK_TYPE ((json_int_t)1 << 28)
#define RANK_CLASS ((json_int_t)1 << 36)
#define RANK_ID ((json_int_t)1 << 44)
#define RANK_INLINE ((json_int_t)1 << 52)
#define RANK_IMPORTANT ((json_int_t)1 << 53)
#define LONGEST_SELECTOR 255 /* Which keeps each count within its bits. */

typedef struct rule {
    const char *selector, *declarations;
    json_int_t rank;
} rule;

typedef struct cascade {
    wk_svg *svg;
    WK_ARRAY(rule) rules;
    json_t *rules_by_key;           /* Lists of indices, under the last name in each selector. */
    json_t *path[WK_SVG_MAX_DEPTH]; /* From the root to the element being styled. */
    size_t depth;
    json_t *ranks; /* Of the declarations that the element has so far. */
} cascade;

/* Cuts a string at the first separator, and moves on past it. The piece has no blanks around it. */
static char *next_piece(char **rest, char separator) {
    char *piece = *rest + strspn(*rest, WK_SVG_BLANKS);
    char *end = piece + strcspn(piece, (char[]){separator, '\0'});
    *rest = end + (*end != '\0');
    while (end > piece && strchr(WK_SVG_BLANKS, end[-1]))
        end--;
    *end = '\0';
    return piece;
}

static void blank_comments(char *text) {
    for (char *start = strstr(text, "/*"); start; start = strstr(start, "/*")) {
        const char *end = strstr(start + 2, "*/");
        memset(start, ' ', end ? (size_t)(end + 2 - start) : strlen(start));
    }
}

/* Such as @media or @font-face, with any blocks inside it. */
static char *skip_at_rule(char *text) {
    for (int depth = 0; *text;) {
        char letter = *text++;
        depth += (letter == '{') - (letter == '}');
        if (depth <= 0 && (letter == ';' || letter == '}'))
            break;
    }
    return text;
}

/* Where the name that ends at `end` starts, with its dot or hash. */
static const char *last_name(const char *selector, const char *end) {
    while (end > selector && !strchr(WK_SVG_BLANKS, end[-1]))
        if (strchr(".#", *--end))
            break;
    return end;
}

static void add_rule(cascade *css, const char *selector, const char *declarations) {
    if (strpbrk(selector, ">+~[:\\") || strlen(selector) > LONGEST_SELECTOR) {
        wk_svg_leave_out(css->svg, "styles whose selectors go beyond types, classes and ids");
        return;
    }
    rule added = {selector, declarations, (json_int_t)css->rules.count};
    for (const char *name = selector; *name; name += strspn(name, WK_SVG_BLANKS)) {
        if (*name == '#' || *name == '.')
            added.rank += *name == '#' ? RANK_ID : RANK_CLASS;
        else if (*name != '*')
            added.rank += RANK_TYPE;
        name += 1 + strcspn(name + 1, NAME_ENDS);
    }
    const char *key = last_name(selector, selector + strlen(selector));
    if (!json_object_get(css->rules_by_key, key))
        json_object_set_new_nocheck(css->rules_by_key, key, json_array());
    int failed = json_array_append_new(json_object_get(css->rules_by_key, key),
                                       json_integer((json_int_t)css->rules.count));
    wk_check_memory(css->svg->document.loader, !failed && WK_PUSH(NULL, &css->rules, added));
    wk_svg_spend(css->svg, css->svg->document.root, 100 * WORK_PER_CHARACTER);
}

static void read_sheet(cascade *css, char *text) {
    blank_comments(text);
    for (text += strspn(text, WK_SVG_BLANKS); *text; text += strspn(text, WK_SVG_BLANKS)) {
        if (*text == '@') {
            text = skip_at_rule(text);
            continue;
        }
        char *selectors = next_piece(&text, '{');
        const char *declarations = next_piece(&text, '}');
        while (*selectors && wk_svg_ok(css->svg))
            add_rule(css, next_piece(&selectors, ','), declarations);
    }
}

static bool has_word(const char *words, const char *word, size_t length) {
    for (; *words; words += strspn(words, WK_SVG_BLANKS)) {
        size_t span = strcspn(words, WK_SVG_BLANKS);
        if (span == length && memcmp(words, word, length) == 0)
            return true;
        words += span;
    }
    return false;
}

static bool has_name(const cascade *css, json_t *element, const char *name, const char *end) {
    const char *attribute = WK_SVG_NAME;
    if (*name == '.' || *name == '#')
        attribute = *name++ == '.' ? "class" : "id";
    const char *words = wk_svg_get(element, attribute);
    return wk_svg_spend(css->svg, element, WORK_PER_CHARACTER + 10.0 * (double)strlen(words)) &&
           (*name == '*' || has_word(words, name, (size_t)(end - name)));
}

/* Tests the names, such as "rect.wall", that end at *end. If they fit, *end moves to before them.
 */
static bool take_names(const cascade *css, json_t *element, const char *selector,
                       const char **end) {
    const char *at = *end;
    for (const char *name = last_name(selector, at); name < at; name = last_name(selector, at)) {
        if (!has_name(css, element, name, at))
            return false;
        at = name;
    }
    while (at > selector && strchr(WK_SVG_BLANKS, at[-1]))
        at--;
    *end = at;
    return true;
}

static bool selects(const cascade *css, const char *selector) {
    const char *end = selector + strlen(selector);
    if (!take_names(css, css->path[css->depth], selector, &end))
        return false;
    for (size_t i = css->depth; i > 0 && end > selector; i--)
        take_names(css, css->path[i - 1], selector, &end);
    return end == selector;
}

static void declare(cascade *css, const char *declarations, json_int_t rank) {
    json_t *element = css->path[css->depth];
    wk_loader *loader = css->svg->document.loader;
    if (!wk_svg_spend(css->svg, element, WORK_PER_CHARACTER * (double)strlen(declarations)))
        return;
    char *copy = wk_format("%s", declarations);
    if (!wk_check_memory(loader, copy != NULL))
        return;
    blank_comments(copy);
    for (char *rest = copy; *rest;) {
        char *piece = next_piece(&rest, ';');
        const char *property = next_piece(&piece, ':');
        const char *value = next_piece(&piece, '!');
        json_int_t own_rank = *piece ? rank + RANK_IMPORTANT : rank;
        if (!*value || *property == '#' ||
            own_rank < json_integer_value(json_object_get(css->ranks, property)))
            continue;
        int failed = json_object_set_new_nocheck(css->ranks, property, json_integer(own_rank));
        wk_check_memory(loader, !failed);
        wk_svg_set(css->svg, element, property, value);
    }
    free(copy);
}

/* Applies the rules that end with `sign` and any one of `words`. */
static void apply_rules(cascade *css, const char *sign, const char *words) {
    for (; *words && wk_svg_ok(css->svg); words += strspn(words, WK_SVG_BLANKS)) {
        size_t length = strcspn(words, WK_SVG_BLANKS);
        wk_text key = {0};
        wk_append(&key, "%s%.*s", sign, (int)length, words);
        words += length;
        const json_t *indices = json_object_get(css->rules_by_key, key.chars);
        for (size_t i = 0; css->rules.items && i < json_array_size(indices); i++) {
            const rule *found = &css->rules.items[json_integer_value(json_array_get(indices, i))];
            if (selects(css, found->selector))
                declare(css, found->declarations, found->rank);
        }
    }
}

static void apply_to(cascade *css, json_t *element, size_t depth) {
    css->path[depth] = element;
    css->depth = depth;
    json_object_clear(css->ranks);
    /* A copy keeps these strings alive, whatever a declaration replaces. */
    json_t *own = wk_copy_object(css->svg->document.loader, element);
    apply_rules(css, "", "*");
    apply_rules(css, "", wk_svg_get(own, WK_SVG_NAME));
    apply_rules(css, ".", wk_svg_get(own, "class"));
    apply_rules(css, "#", wk_svg_get(own, "id"));
    declare(css, wk_svg_get(own, "style"), RANK_INLINE);
    json_decref(own);
    json_object_del(element, "style");

    const json_t *children = json_object_get(element, WK_SVG_CHILDREN);
    for (size_t i = 0; i < json_array_size(children) && wk_svg_ok(css->svg); i++)
        apply_to(css, json_array_get(children, i), depth + 1);
}

void wk_svg_apply_styles(wk_svg *svg) {
    cascade css = {.svg = svg, .rules_by_key = json_object(), .ranks = json_object()};
    wk_check_memory(svg->document.loader, css.rules_by_key && css.ranks);
    if (svg->style_sheet.items)
        read_sheet(&css, svg->style_sheet.items);
    if (wk_svg_ok(svg))
        apply_to(&css, svg->document.root, 0);
    json_decref(css.rules_by_key);
    json_decref(css.ranks);
    free(css.rules.items);
}

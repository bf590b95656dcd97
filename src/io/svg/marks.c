#include "io/svg/marks.h"

#include "io/text.h"
#include "io/values.h"

#include <stdlib.h>
#include <string.h>

#define SEPARATORS "-_ ."
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DEFAULT_GLOW 4
#define DEFAULT_LIGHT 16
#define MAX_STRENGTH 10000

static bool is_word(const char *text, const char *word) {
    return strspn(text, LETTERS) == strlen(word) && wk_starts_with(text, word);
}

/* It needs its "x", because editors number their copies: "wick-glow-2". */
static float read_strength(wk_node place, const char *mark, float fallback) {
    const char *text = mark + strspn(mark, LETTERS);
    text += strspn(text, SEPARATORS);
    if (!is_word(text, "x") || strspn(text + 1, "0123456789") == 0)
        return fallback;
    char *end = NULL;
    long strength = strtol(text + 1, &end, 10);
    if (strength < 1 || strength > MAX_STRENGTH || (*end == '.' && strspn(end + 1, "0123456789")))
        wk_reject(place, "wick-%.40s: the strength must be a whole number from 1 to %d", mark,
                  MAX_STRENGTH);
    return (float)strength;
}

static void read_mark(wk_node place, const char *mark, wk_svg_marks *marks) {
    static const char *const layers[] = {
        [WICK_LAYER_SOLID] = "solid",     [WICK_LAYER_BACKDROP] = "backdrop",
        [WICK_LAYER_ACTOR] = "actor",     [WICK_LAYER_GLASS] = "glass",
        [WICK_LAYER_OVERLAY] = "overlay", [WICK_LAYER_DISTANT] = "distant",
    };
    for (size_t i = 0; i < WK_COUNT(layers); i++) {
        if (is_word(mark, layers[i])) {
            marks->has_layer = true;
            marks->layer = (wick_layer)i;
            return;
        }
    }
    if (is_word(mark, "glow"))
        marks->glow = read_strength(place, mark, DEFAULT_GLOW);
    else if (is_word(mark, "light"))
        marks->light = read_strength(place, mark, DEFAULT_LIGHT);
    else if (is_word(mark, "day"))
        marks->is_day = true;
    else if (strspn(mark, LETTERS) > 0)
        wk_warn(place.document->loader, place.document->path,
                "a name starts with \"wick-\", but not with glow, light, day, solid, backdrop, "
                "actor, glass, overlay or distant after it");
}

wk_svg_marks wk_svg_read_marks(wk_svg *svg, json_t *element, wk_svg_marks inherited) {
    /* Where Inkscape, Illustrator and Affinity put the names of objects and layers. */
    const char *const *attributes =
        WK_NAMES("id", "class", "inkscape:label", "data-name", "serif:id");
    for (; *attributes; attributes++) {
        const char *text = wk_svg_get(element, *attributes);
        wk_svg_spend(svg, element, 20.0 * (double)strlen(text));
        for (; *text; text += strcspn(text, LETTERS)) {
            bool is_mark = is_word(text, "wick");
            text += strspn(text, LETTERS);
            if (is_mark)
                read_mark(wk_svg_place(svg, element), text + strspn(text, SEPARATORS), &inherited);
        }
    }
    return inherited;
}

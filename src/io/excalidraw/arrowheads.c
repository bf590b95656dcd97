/* The marks at an arrow's ends. */
#include "io/excalidraw/elements.h"

#include <stdlib.h>

typedef enum mark_form {
    NO_MARK,
    BARBS,
    CROSSBAR,
    CROWS_FOOT,
    TRIANGLE,
    DIAMOND,
    CIRCLE,
    SMALL_CIRCLE
} mark_form;

typedef struct head_mark {
    mark_form form;
    double size;    /* Unless the arrow's last segment is short. */
    double degrees; /* Between a side and the shaft. */
    double setback; /* From the tip, in sizes. */
    bool is_hollow;
} head_mark;

typedef struct head_kind {
    const char *name;
    head_mark marks[2];
} head_kind;

static const head_kind *find_kind(const char *name) {
    static const head_kind kinds[] = {
        {"arrow", {{BARBS, 25, 20, 0, false}}},
        {"bar", {{BARBS, 15, 90, 0, false}}},
        {"dot", {{CIRCLE, 15, 0, 0, false}}},
        {"circle", {{CIRCLE, 15, 0, 0, false}}},
        {"circle_outline", {{CIRCLE, 15, 0, 0, true}}},
        {"triangle", {{TRIANGLE, 15, 25, 0, false}}},
        {"triangle_outline", {{TRIANGLE, 15, 25, 0, true}}},
        {"diamond", {{DIAMOND, 12, 25, 0, false}}},
        {"diamond_outline", {{DIAMOND, 12, 25, 0, true}}},
        {"one", {{CROSSBAR, 20, 25, 0, false}}},
        {"many", {{CROWS_FOOT, 15, 25, 0, false}}},
        {"one_or_many", {{CROWS_FOOT, 15, 25, 0, false}, {CROSSBAR, 20, 25, -0.25, false}}},
        {"exactly_one", {{CROSSBAR, 20, 25, -0.5, false}, {CROSSBAR, 20, 25, 0, false}}},
        {"zero_or_one", {{SMALL_CIRCLE, 15, 0, 1.5, true}, {CROSSBAR, 20, 25, -0.5, false}}},
        {"zero_or_many", {{CROWS_FOOT, 15, 25, 0, false}, {SMALL_CIRCLE, 15, 0, 1.5, true}}},
    };
    /* The last six have had two prefixes. */
    for (const char *const *prefix = WK_NAMES("crowfoot_", "cardinality_"); *prefix; prefix++)
        if (strncmp(name, *prefix, strlen(*prefix)) == 0)
            name += strlen(*prefix);
    for (size_t i = 0; i < WK_COUNT(kinds); i++)
        if (strcmp(kinds[i].name, name) == 0)
            return &kinds[i];
    return &kinds[0];
}

static void add_open(const wk_element *element, const wick_point *points, size_t count) {
    if (element->line_style == WK_LINE_DOTTED)
        wk_sketch_dashes(element, points, count, 1.5, 4 + element->line_width);
    else
        wk_sketch_solid(element, points, count);
}

static void add_closed(const wk_element *element, const wick_point *points, size_t count,
                       bool is_hollow) {
    wick_color inside = is_hollow ? element->sketch->paper : element->line_color;
    wk_sketch_add(element, (wick_stroke){points, count, 0, inside, WICK_BRUSH_FILL});
    wk_sketch_solid(element, points, count);
}

static void add_circle(const wk_element *element, wick_point center, double size, head_mark mark) {
    double radius = fmax(size + element->line_width - 2, 0) / 2;
    radius *= mark.form == SMALL_CIRCLE ? 0.8 : 1;
    wk_path path = wk_new_path(element);
    wk_trace_ellipse(&path, center, radius, radius);
    add_closed(element, path.points.items, path.points.count, mark.is_hollow);
    free(path.points.items);
}

/* `base` lies on the shaft, the mark's size behind `tip`. */
static void add_mark(const wk_element *element, head_mark mark, wick_point tip, wick_point base) {
    wick_point apex = mark.form == CROWS_FOOT ? base : tip;
    wick_point mouth = mark.form == CROWS_FOOT ? tip : base;
    wick_point left = wk_turned(mouth, apex, mark.degrees * WK_PI / 180);
    wick_point right = wk_turned(mouth, apex, -mark.degrees * WK_PI / 180);
    switch (mark.form) {
    case BARBS:
    case CROWS_FOOT:
        add_open(element, (wick_point[]){left, apex, right}, 3);
        break;
    case CROSSBAR:
        add_open(element, (wick_point[]){left, right}, 2);
        break;
    case TRIANGLE:
        add_closed(element, (wick_point[]){tip, left, right, tip}, 4, mark.is_hollow);
        break;
    case DIAMOND:
        add_closed(element, (wick_point[]){tip, left, wk_between(tip, base, 2), right, tip}, 5,
                   mark.is_hollow);
        break;
    case CIRCLE:
    case SMALL_CIRCLE:
        add_circle(element, tip, wk_distance(tip, base), mark);
        break;
    case NO_MARK:
        break;
    }
}

void wk_sketch_arrowhead(const wk_element *element, const char *name, wick_point tip,
                         wick_point behind, double segment_length) {
    double reach = wk_distance(tip, behind);
    if (reach < WK_FLATNESS) /* It points nowhere. */
        return;
    const head_kind *kind = find_kind(name);
    for (size_t i = 0; i < WK_COUNT(kind->marks); i++) {
        head_mark mark = kind->marks[i];
        double share = fmin(mark.size, segment_length / (mark.form == DIAMOND ? 4 : 2)) / reach;
        add_mark(element, mark, wk_between(tip, behind, share * mark.setback),
                 wk_between(tip, behind, share * (mark.setback + 1)));
    }
}

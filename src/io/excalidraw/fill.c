/* Solid fills, and those made of parallel lines. */
#include "io/excalidraw/sketch.h"

#include <stdlib.h>

#define HACHURE_ANGLE (-49 * WK_PI / 180)
#define NEAT_COVER 0.125
#define ROUGH_COVER 0.2 /* Excalidraw draws each rough line twice, not quite in the same place. */
#define MOST_ROWS 2048  /* In one shape. A larger one gets wider lines, further apart. */

typedef struct crossing {
    size_t row;
    double x;
} crossing;

/* A shape, turned so that its lines run along x. Row n lies at top + (n + 0.5) gap. */
typedef struct hatching {
    const wk_element *element;
    double angle, top, gap;
    WK_ARRAY(crossing) crossings;
} hatching;

static const wick_point zero = {0, 0, 1};

static size_t first_row_from(const hatching *hatch, double y) {
    return (size_t)fmax(ceil((y - hatch->top) / hatch->gap - 0.5), 0);
}

static double row_height(const hatching *hatch, size_t row) {
    return hatch->top + ((double)row + 0.5) * hatch->gap;
}

/* An edge has its upper end and not its lower, so each row meets an even number of edges. */
static void cross_edge(hatching *hatch, wick_point a, wick_point b) {
    wk_sketch *sketch = hatch->element->sketch;
    size_t first = first_row_from(hatch, fmin(a.y, b.y));
    size_t end = first_row_from(hatch, fmax(a.y, b.y));
    if (!wk_spend(&sketch->allowance, end - first))
        return;
    for (size_t row = first; row < end; row++) {
        double share = wk_clamp((row_height(hatch, row) - a.y) / (b.y - a.y), 0, 1);
        crossing found = {row, wk_between(a, b, share).x};
        wk_check_memory(sketch->loader, WK_PUSH(NULL, &hatch->crossings, found));
    }
}

static int compare_crossings(const void *a, const void *b) {
    const crossing *first = a;
    const crossing *second = b;
    if (first->row != second->row)
        return first->row < second->row ? -1 : 1;
    return (first->x > second->x) - (first->x < second->x);
}

static void add_row(const hatching *hatch, crossing from, crossing to) {
    double y = row_height(hatch, from.row);
    bool is_zigzag = hatch->element->fill_style == WK_FILL_ZIGZAG;
    double spread = is_zigzag ? hatch->gap / 2 : 0;
    wick_point points[] = {wk_at(from.x, y - spread), wk_at(to.x, y), wk_at(from.x, y + spread)};
    for (size_t i = 0; i < WK_COUNT(points); i++)
        points[i] = wk_turned(points[i], zero, hatch->angle);
    float width = (float)(hatch->gap * (hatch->element->is_rough ? ROUGH_COVER : NEAT_COVER));
    wk_sketch_add(hatch->element, (wick_stroke){points, is_zigzag ? 3 : 2, width,
                                                hatch->element->fill_color, WICK_BRUSH_INK});
}

static void add_rows(const wk_element *element, const wk_points *outline, double angle) {
    wk_path turned = wk_new_path(element);
    for (size_t i = 0; i < outline->count; i++)
        wk_line_to(&turned, wk_turned(outline->items[i], zero, -angle));
    const wick_point *points = turned.points.items;
    size_t count = turned.points.count;

    wick_area area = wk_area_of(points, count);
    hatching hatch = {.element = element, .angle = angle, .top = area.low.y};
    hatch.gap = fmax(element->line_width * 4, (area.high.y - area.low.y) / MOST_ROWS);
    for (size_t i = 0; i < count; i++)
        cross_edge(&hatch, points[i], points[(i + 1) % count]);
    free(turned.points.items);

    crossing *crossings = hatch.crossings.items;
    if (crossings && wk_reading(element->node)) {
        qsort(crossings, hatch.crossings.count, sizeof *crossings, compare_crossings);
        for (size_t i = 0; i + 1 < hatch.crossings.count; i += 2)
            add_row(&hatch, crossings[i], crossings[i + 1]);
    }
    free(crossings);
}

void wk_sketch_fill(const wk_element *element, const wk_points *outline) {
    if (element->fill_color.transparency == UINT8_MAX)
        return;
    if (element->fill_style == WK_FILL_SOLID) {
        wk_sketch_add(element, (wick_stroke){outline->items, outline->count, 0, element->fill_color,
                                             WICK_BRUSH_FILL});
        return;
    }
    add_rows(element, outline, HACHURE_ANGLE);
    if (element->fill_style == WK_FILL_CROSS_HATCH)
        add_rows(element, outline, HACHURE_ANGLE + WK_PI / 2);
}

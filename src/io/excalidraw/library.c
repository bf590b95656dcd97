#include "io/excalidraw/library.h"

#include "io/excalidraw/elements.h"

#include <stdlib.h>

#define PAGE_SHAPE (16.0 / 9)
#define NARROWING 0.95
#define GAP_SHARE 0.15 /* Of a typical item's side. */
#define LEAST_GAP 16

typedef struct library_item {
    wk_node node;
    size_t first_point, point_count;
    wick_place corner, size; /* With its strokes' widths. */
    wick_place place;        /* Where its corner goes. */
} library_item;

static library_item read_item(wk_sketch *sketch, wk_node node) {
    library_item item = {.node = node, .first_point = sketch->points.count};
    size_t first_stroke = sketch->strokes.count;
    wk_sketch_elements(sketch,
                       json_is_array(node.value) ? node : wk_required(wk_member(node, "elements")));
    item.point_count = sketch->points.count - item.first_point;
    if (item.point_count == 0)
        return item;
    double width = 0;
    for (size_t i = first_stroke; i < sketch->strokes.count; i++)
        width = fmax(width, sketch->strokes.items[i].width);
    wick_area area = wk_area_of(sketch->points.items + item.first_point, item.point_count);
    item.corner = (wick_place){area.low.x - width / 2, area.low.y - width / 2};
    item.size = (wick_place){area.high.x - area.low.x + width, area.high.y - area.low.y + width};
    return item;
}

static void move_item(wk_sketch *sketch, const library_item *item) {
    wick_place to = item->place;
    if (fmax(to.x + item->size.x, to.y + item->size.y) > WICK_MAX_COORDINATE)
        wk_reject(item->node,
                  "does not fit beside the other items; the limit on a coordinate is "
                  "%.10g",
                  WICK_MAX_COORDINATE);
    wick_point *points = sketch->points.items + item->first_point;
    for (size_t i = 0; i < item->point_count; i++) {
        points[i].x += to.x - item->corner.x;
        points[i].y += to.y - item->corner.y;
    }
}

/* Gives the items places in rows of up to a width, and returns the width of a page that holds them.
 */
static double fill_rows(library_item *items, size_t count, double gap, double row_width) {
    wick_place next = {0, 0};
    wick_place size = {0, 0};
    for (size_t i = 0; i < count; i++) {
        if (next.x > 0 && next.x + items[i].size.x > row_width)
            next = (wick_place){0, size.y + gap};
        items[i].place = next;
        size.x = fmax(size.x, next.x + items[i].size.x);
        size.y = fmax(size.y, next.y + items[i].size.y);
        next.x += items[i].size.x + gap;
    }
    return fmax(size.x, size.y * PAGE_SHAPE);
}

/* Takes the rows that show the items largest on a screen. */
static void lay_out(wk_sketch *sketch, library_item *items, size_t count) {
    double area = 0;
    for (size_t i = 0; i < count; i++)
        area += items[i].size.x * items[i].size.y;
    double gap = fmax(LEAST_GAP, GAP_SHARE * sqrt(area / (double)count));
    double row_width = fill_rows(items, count, gap, INFINITY) + gap;
    double best_width = row_width;
    double least_page = INFINITY;
    while (row_width > gap) {
        double page = fill_rows(items, count, gap, row_width);
        if (page <= least_page) {
            least_page = page;
            best_width = row_width;
        }
        row_width *= NARROWING;
    }
    fill_rows(items, count, gap, best_width);
    for (size_t i = 0; i < count; i++)
        move_item(sketch, &items[i]);
}

void wk_sketch_library(wk_sketch *sketch, wk_node items) {
    WK_ARRAY(library_item) drawn = {0};
    size_t count = wk_length(items);
    for (size_t i = 0; i < count && wk_reading(items); i++) {
        library_item item = read_item(sketch, wk_item(items, i));
        if (item.point_count > 0)
            wk_check_memory(sketch->loader, WK_PUSH(NULL, &drawn, item));
    }
    if (drawn.count > 0 && wk_reading(items))
        lay_out(sketch, drawn.items, drawn.count);
    free(drawn.items);
}

/* Lines and arrows: straight, curved or elbowed. */
#include "io/excalidraw/elements.h"

#include <stdlib.h>

#define ELBOW_RADIUS 16

typedef enum line_form {
    STRAIGHT,
    CURVED,
    ELBOWED
} line_form;

static void trace_elbow(wk_path *path, wick_point before, wick_point corner, wick_point after) {
    double back = wk_distance(corner, before);
    double on = wk_distance(corner, after);
    double radius = fmin(ELBOW_RADIUS, fmin(back, on) / 2);
    if (radius == 0) {
        wk_line_to(path, corner);
        return;
    }
    wk_line_to(path, wk_between(corner, before, radius / back));
    wk_quadratic_to(path, corner, wk_between(corner, after, radius / on));
}

static void trace(wk_path *path, const wk_points *knots, line_form form) {
    if (form == CURVED) {
        wk_trace_spline(path, knots);
        return;
    }
    const wick_point *at = knots->items;
    for (size_t i = 0; i < knots->count; i++) {
        if (form == ELBOWED && i > 0 && i + 1 < knots->count)
            trace_elbow(path, at[i - 1], at[i], at[i + 1]);
        else
            wk_line_to(path, at[i]);
    }
}

/* A curve's head points along the chord from here, which is 70% of the way along its span. */
static wick_point aim_of(const wk_points *knots, size_t span) {
    wick_point at[4];
    wk_spline_span(knots, span, at);
    for (size_t left = 3; left > 0; left--)
        for (size_t i = 0; i < left; i++)
            at[i] = wk_between(at[i], at[i + 1], 0.7);
    return at[0];
}

static void add_head(const wk_element *element, const wk_points *knots, line_form form,
                     bool is_end) {
    wk_node head = wk_member(element->node, is_end ? "endArrowhead" : "startArrowhead");
    /* Arrows from before there was a choice have no such key. */
    const char *name = wk_string(wk_nullable(head), is_end && !head.value ? "arrow" : NULL);
    if (!name)
        return;
    size_t span = is_end ? knots->count - 2 : 0;
    wick_point tip = knots->items[span + is_end];
    wick_point neighbor = knots->items[span + !is_end];
    wk_sketch_arrowhead(element, name, tip, form == CURVED ? aim_of(knots, span) : neighbor,
                        wk_distance(tip, neighbor));
}

static void sketch_knots(wk_element *element, const wk_points *knots, bool is_arrow) {
    line_form form = wk_is_rounded(element) && knots->count > 2 ? CURVED : STRAIGHT;
    if (is_arrow && wk_bool(wk_optional(element->node, "elbowed"), false))
        form = ELBOWED;
    wk_path path = wk_new_path(element);
    trace(&path, knots, form);
    wk_pivot_on(element, &path.points);
    if (!is_arrow && wk_is_loop(knots) && element->fill_color.transparency < UINT8_MAX) {
        wk_sketch_fill(element, &path.points);
        if (form == STRAIGHT)
            wk_line_to(&path, knots->items[0]);
    }
    wk_sketch_line(element, path.points.items, path.points.count);
    free(path.points.items);
    if (is_arrow) {
        add_head(element, knots, form, false);
        add_head(element, knots, form, true);
    }
}

static void sketch_linear(wk_element *element, bool is_arrow) {
    wk_path knots = wk_read_points(element);
    /* The first lines had only a size. */
    if (knots.points.count < 2 && (element->size.x != 0 || element->size.y != 0)) {
        knots.points.count = 0;
        wk_line_to(&knots, wk_at(0, 0));
        wk_line_to(&knots, wk_at(element->size.x, element->size.y));
    }
    if (knots.points.count < 2)
        element->sketch->omitted[WK_OMITTED_EMPTY]++;
    else
        sketch_knots(element, &knots.points, is_arrow);
    free(knots.points.items);
}

void wk_sketch_polyline(wk_element *element) {
    sketch_linear(element, false);
}

void wk_sketch_arrow(wk_element *element) {
    sketch_linear(element, true);
}

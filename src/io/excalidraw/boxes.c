/* Rectangles, diamonds and ellipses. */
#include "io/excalidraw/elements.h"

#include <stdlib.h>

#define ADAPTIVE_ROUNDNESS 3
#define ADAPTIVE_RADIUS 32
#define RADIUS_SHARE 0.25

typedef void box_tracer(const wk_element *element, wk_path *path);

static double corner_radius(const wk_element *element, double side) {
    if (!wk_is_rounded(element))
        return 0;
    wk_node roundness = wk_optional(element->node, "roundness");
    if (wk_number(wk_optional(roundness, "type"), WK_IDS, 0) != ADAPTIVE_ROUNDNESS)
        return side * RADIUS_SHARE;
    return fmin(side * RADIUS_SHARE,
                wk_number(wk_optional(roundness, "value"), WK_LENGTHS, ADAPTIVE_RADIUS));
}

static void trace_rectangle(const wk_element *element, wk_path *path) {
    wick_place size = element->size;
    double radius = corner_radius(element, fmin(size.x, size.y));
    wick_point corners[] = {wk_at(0, 0), wk_at(size.x, 0), wk_at(size.x, size.y), wk_at(0, size.y)};
    wk_line_to(path, wk_at(radius, 0));
    for (size_t i = 1; i <= 4; i++) {
        wick_point corner = corners[i % 4];
        if (radius == 0) {
            wk_line_to(path, corner);
            continue;
        }
        wick_point before = corners[i - 1];
        wick_point after = corners[(i + 1) % 4];
        wk_line_to(path, wk_between(corner, before, radius / wk_distance(corner, before)));
        wk_quadratic_to(path, corner,
                        wk_between(corner, after, radius / wk_distance(corner, after)));
    }
}

/* The place on a diamond's side at which a corner's curve ends. */
static wick_point inset(wick_point corner, wick_point toward, wick_place radius) {
    return wk_at(corner.x + copysign(radius.x, toward.x - corner.x),
                 corner.y + copysign(radius.y, toward.y - corner.y));
}

static void trace_diamond(const wk_element *element, wk_path *path) {
    wick_place size = element->size;
    /* Excalidraw puts the corners a little past the middle. */
    wick_place middle = {floor(size.x / 2) + 1, floor(size.y / 2) + 1};
    wick_place radius = {corner_radius(element, middle.x), corner_radius(element, middle.y)};
    wick_point corners[] = {wk_at(middle.x, 0), wk_at(size.x, middle.y), wk_at(middle.x, size.y),
                            wk_at(0, middle.y)};
    wk_line_to(path, inset(corners[0], corners[1], radius));
    for (size_t i = 1; i <= 4; i++) {
        wick_point corner = corners[i % 4];
        wk_line_to(path, inset(corner, corners[i - 1], radius));
        if (radius.x > 0 || radius.y > 0)
            wk_cubic_to(path, corner, corner, inset(corner, corners[(i + 1) % 4], radius));
    }
}

static void trace_ellipse(const wk_element *element, wk_path *path) {
    wk_trace_ellipse(path, element->pivot, element->size.x / 2, element->size.y / 2);
}

static void sketch_box(wk_element *element, box_tracer *trace) {
    wick_place size = element->size;
    if (size.x == 0 && size.y == 0) {
        element->sketch->omitted[WK_OMITTED_EMPTY]++;
        return;
    }
    element->position.x += fmin(size.x, 0);
    element->position.y += fmin(size.y, 0);
    element->size = (wick_place){fabs(size.x), fabs(size.y)};
    element->pivot = wk_at(element->size.x / 2, element->size.y / 2);

    wk_path path = wk_new_path(element);
    trace(element, &path);
    wk_sketch_fill(element, &path.points);
    wk_sketch_line(element, path.points.items, path.points.count);
    free(path.points.items);
}

void wk_sketch_rectangle(wk_element *element) {
    sketch_box(element, trace_rectangle);
}

void wk_sketch_diamond(wk_element *element) {
    sketch_box(element, trace_diamond);
}

void wk_sketch_ellipse(wk_element *element) {
    sketch_box(element, trace_ellipse);
}

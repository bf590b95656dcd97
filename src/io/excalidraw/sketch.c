#include "io/excalidraw/sketch.h"

#include <stdlib.h>

#define MOST_DASHES 4096 /* In one line. A longer one gets longer dashes. */

static bool place_point(const wk_element *element, wick_point local, wick_point *out) {
    *out = wk_turned(local, element->pivot, element->angle);
    out->x += element->position.x;
    out->y += element->position.y;
    if (fabs(out->x) <= WICK_MAX_COORDINATE && fabs(out->y) <= WICK_MAX_COORDINATE)
        return true;
    wk_reject(element->node, "reaches (%.10g, %.10g); the limit on a coordinate is %.10g", out->x,
              out->y, WICK_MAX_COORDINATE);
    return false;
}

void wk_sketch_add(const wk_element *element, wick_stroke stroke) {
    wk_sketch *sketch = element->sketch;
    long alpha = lround((UINT8_MAX - stroke.color.transparency) * element->opacity);
    if (alpha == 0 || stroke.point_count < (stroke.brush == WICK_BRUSH_FILL ? 3 : 1))
        return;
    if (sketch->strokes.count == WICK_MAX_STROKES)
        wk_reject(element->node, "the drawing has over %d strokes", WICK_MAX_STROKES);
    if (!wk_spend(&sketch->allowance, stroke.point_count) ||
        !wk_check_memory(sketch->loader, WK_RESERVE(NULL, &sketch->points, stroke.point_count)))
        return;
    for (size_t i = 0; i < stroke.point_count; i++)
        if (!place_point(element, stroke.points[i], &sketch->points.items[sketch->points.count++]))
            return;
    stroke.points = NULL;
    stroke.color.transparency = (uint8_t)(UINT8_MAX - alpha);
    wk_check_memory(sketch->loader, WK_PUSH(NULL, &sketch->strokes, stroke));
}

/* Dashes and dots are a little wider than a solid line. */
static float drawn_width(const wk_element *element) {
    return (float)(element->line_width + (element->line_style == WK_LINE_SOLID ? 0 : 0.5));
}

void wk_sketch_solid(const wk_element *element, const wick_point *points, size_t count) {
    wk_sketch_add(element, (wick_stroke){points, count, drawn_width(element), element->line_color,
                                         WICK_BRUSH_INK});
}

static double length_of(const wick_point *points, size_t count) {
    double length = 0;
    for (size_t i = 1; i < count; i++)
        length += wk_distance(points[i - 1], points[i]);
    return length;
}

void wk_sketch_dashes(const wk_element *element, const wick_point *points, size_t count, double on,
                      double off) {
    if (count == 0)
        return;
    double stretch = fmax(1, length_of(points, count) / (on + off) / MOST_DASHES);
    wk_path dash = wk_new_path(element);
    wk_line_to(&dash, points[0]);
    bool is_on = true;
    double next_change = on * stretch; /* From the start of the segment. */
    for (size_t i = 1; i < count; i++) {
        double length = wk_distance(points[i - 1], points[i]);
        while (next_change < length && wk_reading(element->node)) {
            wk_line_to(&dash, wk_between(points[i - 1], points[i], next_change / length));
            if (is_on) {
                wk_sketch_solid(element, dash.points.items, dash.points.count);
                dash.points.count = 0;
            }
            is_on = !is_on;
            next_change += (is_on ? on : off) * stretch;
        }
        next_change -= length;
        if (is_on)
            wk_line_to(&dash, points[i]);
    }
    wk_sketch_solid(element, dash.points.items, dash.points.count);
    free(dash.points.items);
}

void wk_sketch_line(const wk_element *element, const wick_point *points, size_t count) {
    if (element->line_style == WK_LINE_DASHED)
        wk_sketch_dashes(element, points, count, 8, 8 + element->line_width);
    else if (element->line_style == WK_LINE_DOTTED)
        wk_sketch_dashes(element, points, count, 1.5, 6 + element->line_width);
    else
        wk_sketch_solid(element, points, count);
}

#include "scribbles.h"

#include <math.h>

static const wick_color INKS[] = {
    {30, 30, 30, 0}, {200, 40, 40, 0}, {25, 100, 200, 0}, {40, 140, 60, 0}};

/* From 0 up to 1. */
static double draw(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) / 16777216.0;
}

wick_stroke scribble(uint32_t *seed, wick_place area, wick_point points[SCRIBBLE_POINTS]) {
    wick_point point = {.pressure = 0.7f};
    point.x = draw(seed) * area.x;
    point.y = draw(seed) * area.y;
    double heading = draw(seed) * 6.3;
    double bend = 0;
    for (int i = 0; i < SCRIBBLE_POINTS; i++) {
        points[i] = point;
        bend = 0.9 * bend + 0.3 * (draw(seed) - 0.5);
        heading += bend;
        point.x += 1.5 * cos(heading);
        point.y += 1.5 * sin(heading);
        point.pressure = (float)fmin(fmax(point.pressure + 0.06 * (draw(seed) - 0.5), 0.3), 1);
    }
    wick_color color = INKS[(int)(draw(seed) * 4)];
    color.transparency = draw(seed) < 0.1 ? 128 : 0;
    return (wick_stroke){points, SCRIBBLE_POINTS, SCRIBBLE_WIDTH, color, WICK_BRUSH_INK};
}

/* What the tests of drawing a board share. */
#ifndef WICK_TESTS_INK_SUPPORT_H
#define WICK_TESTS_INK_SUPPORT_H

#include "support/rig.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define STROKE(array, ...)                                                                         \
    ((wick_stroke){.points = (array), .point_count = COUNT(array), __VA_ARGS__})

typedef struct easel {
    wick_context *ctx;
    wick_board *board;
    wick_sheet_view view;
    wick_frame frame; /* Unlit. */
    wick_canvas_desc desc;
    wick_canvas canvas;
} easel;

easel set_up_easel(wick_context *ctx, uint32_t width, uint32_t height, wick_format format);
void take_down(easel *at);
void lay(easel *at, wick_stroke stroke);
picture *look(const easel *at);

/* From 0 up to 1. */
double random_share(uint32_t *seed);

/* A wandering line from somewhere in a square of this side. */
void wander(uint32_t *seed, double side, double step, wick_point *points, size_t count);

#endif

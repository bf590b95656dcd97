/* What the 3D tests share. Link wick-test-3d. */
#ifndef WICK_TESTS_RENDER3D_SUPPORT_H
#define WICK_TESTS_RENDER3D_SUPPORT_H

#include "core/support.h"

#define PI 3.14159265358979323846

enum {
    MOST_THINGS = 8
};

/* Instances with no mesh and lights with no intensity are left out. */
typedef struct shot {
    wick_canvas_desc canvas;
    wick_frame_3d frame;
    int frames; /* Default: 1. */
    wick_instance things[MOST_THINGS];
    wick_light_3d lights[2];
    scene_fn *add_more; /* May be NULL. It is given `user`. */
    const void *user;
} shot;

/* A linear picture from straight above the origin, with +x to the right and +z down. It shows a
 * floor of this width, through an orthographic camera. */
shot from_above(uint32_t columns, uint32_t rows, float width);

/* The point of the plane y = 0 in the middle of a pixel. */
wick_vec3 floor_point(const shot *taken, int x, int y);

void draw_shot(wick_context *ctx, wick_canvas canvas, const shot *taken);

/* On a canvas that lives only for the call. */
picture *take(wick_context *ctx, const shot *taken);

/* Fails unless the two give the same picture, and one that is not flat. */
void assert_same_shots(wick_context *ctx, const shot *a, const shot *b, double within);

/* The mean red of a column. */
double column_mean(const picture *from, int x);

#endif

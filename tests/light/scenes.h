/* Scenes as plain lists, and measures of their light. */
#ifndef WICK_TESTS_LIGHT_SCENES_H
#define WICK_TESTS_LIGHT_SCENES_H

#include "support/rig.h"

#define PI 3.14159265358979323846

/* Entries that are left at zero have no size, and so no effect. */
typedef struct scene {
    wick_frame frame;
    wick_box boxes[24];
    wick_circle circles[8];
    wick_light lights[8];
} scene;

/* A scene_fn for a scene. */
void add_scene(wick_context *ctx, const void *user);

wick_rgb grey(float level);

/* Fills in four boxes that meet at the corners of a square. */
void make_room(wick_box *walls, wick_vec2 center, float side, float thickness, float degrees,
               wick_material material);

/* The light layer, after some frames on a new canvas. */
picture *light_of(void **state, const scene *lit, wick_quality quality, uint32_t width,
                  uint32_t height, int frames);

/* Of the green channel, in the square that reaches `radius` pixels from the given one. */
double mean_around(const picture *light, int x, int y, int radius);

/* The largest difference between two pictures in any colour channel. */
double largest_difference(const picture *a, const picture *b);

/* From 0 to 1. Seeded, and the same everywhere. */
float next_random(uint32_t *seed);

#endif

/* Compares static geometry with the same shapes added one by one. */
#ifndef WICK_TESTS_STATICS_SUPPORT_H
#define WICK_TESTS_STATICS_SUPPORT_H

#include "core/support.h"

enum {
    ART_SIZE = 8,
    ART_COUNT = 4
};

/* A row of squares of random colours. Each has a clear corner, so that its turn shows in light. */
wick_image make_atlas(wick_context *ctx, uint32_t seed);
wick_rect art(uint32_t index);

typedef struct twins {
    scene_fn *kept, *loose;
    const void *user;
} twins;

/* Through several cameras about `center`. */
void assert_same_albedo(wick_context *ctx, twins scenes, wick_vec2 center);
void assert_same_color(wick_context *ctx, twins scenes, wick_camera camera, wick_quality quality);

#endif

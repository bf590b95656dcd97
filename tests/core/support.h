/* What the core's tests add to the rig. */
#ifndef WICK_TESTS_CORE_SUPPORT_H
#define WICK_TESTS_CORE_SUPPORT_H

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "support/rig.h"

#define WHITE ((wick_rgb){1, 1, 1})
#define BLACK ((wick_rgb){0, 0, 0})

static inline void assert_says(const wick_error *err, const char *text) {
    if (!strstr(err->message, text))
        fail_msg("\"%s\" does not say \"%s\"", err->message, text);
}

static inline void assert_broke(wick_status status, const wick_error *err, wick_rule rule,
                                const char *text) {
    if (status == WICK_OK)
        fail_msg("there was no \"%s\"", text);
    assert_says(err, text);
    assert_int_equal(status, WICK_INVALID);
    assert_int_equal(err->status, WICK_INVALID);
    assert_int_equal(err->rule, rule);
}

/* Checks, and clears, what a call that returns no status has recorded. */
static inline void assert_recorded(wick_context *ctx, wick_rule rule, const char *text) {
    wick_error err;
    assert_broke(wick_take_error(ctx, &err), &err, rule, text);
}

static inline void assert_pixel(const picture *from, int x, int y, wick_rgb color, double within) {
    const float *is = pixel_at(from, x, y);
    if (!(fabsf(is[0] - color.r) <= within && fabsf(is[1] - color.g) <= within &&
          fabsf(is[2] - color.b) <= within))
        fail_msg("pixel (%d, %d) is (%g, %g, %g), not (%g, %g, %g)", x, y, is[0], is[1], is[2],
                 color.r, color.g, color.b);
}

static inline void assert_same_picture(const picture *a, const picture *b, double within) {
    assert_true(a->width == b->width && a->height == b->height);
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) {
            const float *other = pixel_at(b, x, y);
            assert_pixel(a, x, y, (wick_rgb){other[0], other[1], other[2]}, within);
        }
}

/* The linear albedo of a scene, through a camera that may be left at zero. */
static inline picture *render_albedo(wick_context *ctx, uint32_t width, uint32_t height,
                                     wick_camera camera, scene_fn *scene, const void *user) {
    wick_canvas_desc desc = {.width = width, .height = height, .format = WICK_FORMAT_LINEAR};
    wick_frame frame = {.camera = camera, .show = WICK_SHOW_ALBEDO};
    return render_picture(ctx, &desc, &frame, 1, scene, user);
}

/* The standard's formulas, kept apart from the library's. */
static inline double decode_srgb(double byte) {
    double encoded = byte / 255;
    return encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
}

static inline double encode_srgb(double linear) {
    return 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055);
}

static inline float random_between(uint32_t *seed, float low, float high) {
    *seed = *seed * 1664525u + 1013904223u;
    return low + (high - low) * (float)(*seed >> 8) * 0x1p-24f;
}

static inline void add_nothing(wick_context *ctx, const void *user) {
    (void)ctx, (void)user;
}

/* Calls on every kind of pass: a lamp, a glowing disc, walls that bounce, and a polygon. */
static inline void add_room(wick_context *ctx, const void *user) {
    (void)user;
    const wick_vec2 corners[] = {{4, 28}, {14, 20}, {16, 30}};
    wick_add_light(ctx, &(wick_light){{8, 8}, .radius = 2, .emission = {9, 7, 4}});
    wick_add_circle(ctx, &(wick_circle){{26, 6}, 3, {.emission = {0, 2, 4}}});
    wick_add_box(ctx, &(wick_box){{22, 20}, {12, 4}, 30, 1, {.albedo = {0.8f, 0.2f, 0.2f}}});
    wick_add_polygon(ctx, &(wick_polygon){corners, 3, {.albedo = {0.2f, 0.8f, 0.2f}}});
}

#endif

/* What tests that render share. Link wick-test-support. */
#ifndef WICK_TESTS_RIG_H
#define WICK_TESTS_RIG_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>
#include <wick/wick.h>

/* A group's setup and teardown. Each test finds the context in *state: one serves all, since a
 * software driver is slow to compile shaders. */
int open_context(void **state);
int close_context(void **state);

/* Fails with the error's message, as in assert_ok(wick_end(ctx, &err), &err). */
#define assert_ok(status, err) check_ok(status, err, __FILE__, __LINE__)

/* Fails unless the value is within tolerance * |expected| of expected. */
#define assert_close(value, expected, tolerance)                                                   \
    check_close(value, expected, tolerance, #value, __FILE__, __LINE__)

void check_ok(wick_status status, const wick_error *err, const char *file, int line);
void check_close(double value, double expected, double tolerance, const char *text,
                 const char *file, int line);

/* Adds a scene's shapes and lights to the open frame. */
typedef void scene_fn(wick_context *ctx, const void *user);

/* frame may be NULL. */
void render_frames(wick_context *ctx, wick_canvas canvas, const wick_frame *frame, int count,
                   scene_fn *scene, const void *user);

/* RGBA: radiance from a linear canvas, or the bytes of an sRGB one as 0 to 255. Free with free. */
typedef struct picture {
    int width, height;
    float pixels[][4];
} picture;

/* desc gives the canvas's size and format. */
picture *read_picture(wick_context *ctx, wick_canvas canvas, const wick_canvas_desc *desc);

/* Renders and reads a canvas that lives only for the call. */
picture *render_picture(wick_context *ctx, const wick_canvas_desc *desc, const wick_frame *frame,
                        int count, scene_fn *scene, const void *user);

/* The four channels of a pixel. Fails outside the picture. */
const float *pixel_at(const picture *from, int x, int y);

#endif

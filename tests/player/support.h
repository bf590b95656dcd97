/* What the player's tests share. */
#ifndef WICK_TESTS_PLAYER_SUPPORT_H
#define WICK_TESTS_PLAYER_SUPPORT_H

#include "support/rig.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Imports all of wick::frame on its first line. */
#define PRELUDE                                                                                    \
    "import wick::frame::{frame, color, previous, light, depth, output, linear_sampler,"           \
    " nearest_sampler, repeating_sampler, is_key_held, is_key_pressed, is_key_toggled};"

/* A whole shader, from the body of a function of `place` and `uv`. */
#define PAINT(declarations, body)                                                                  \
    PRELUDE declarations "\n@fragment fn paint(@builtin(position) place: vec4f,"                   \
                         " @location(0) uv: vec2f) -> @location(0) vec4f {" body "}"

#define SMALL_CANVAS ((wick_canvas_desc){.width = 8, .height = 4, .format = WICK_FORMAT_LINEAR})

wick_shader must_create(wick_context *ctx, const char *text);

/* Runs a blank frame of one pass. */
wick_status play(wick_context *ctx, wick_canvas canvas, const wick_pass *pass, wick_error *err);

/* The last of so many frames on a new canvas, with a moment that advances. */
picture *play_frames(wick_context *ctx, wick_canvas_desc desc, wick_pass pass, int count);

#define assert_pixel(picture, x, y, ...)                                                           \
    check_pixel(pixel_at(picture, x, y), (const float[4]){__VA_ARGS__}, __FILE__, __LINE__)
void check_pixel(const float *found, const float *expected, const char *file, int line);

/* The context's error must break the rule, and hold the words. */
void expect_error(wick_context *ctx, wick_rule rule, const char *words);
void check_message(const wick_error *err, wick_rule rule, const char *words);

#endif

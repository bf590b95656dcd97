/* What the GLSL compiler's tests share. */
#ifndef WICK_TESTS_GLSL_SUPPORT_H
#define WICK_TESTS_GLSL_SUPPORT_H

#include "../player/support.h"
#include "io/glsl/compile.h"

/* A whole pass. `zero` is an int that no compiler can foresee. */
#define PASS(declarations, body)                                                                   \
    declarations                                                                                   \
        "\nvoid mainImage(out vec4 color, in vec2 pixel) { int zero = min(iFrame, 0);" body "\n}"

typedef struct text_pass {
    const char *text;
    wk_toy_texture target;
    wk_toy_channel channels[WK_TOY_CHANNELS];
} text_pass;

wick_shader create_toy(wick_context *ctx, const text_pass *passes, size_t count);

/* The first frame, on SMALL_CANVAS. */
picture *draw_toy(wick_context *ctx, const text_pass *passes, size_t count);

#endif

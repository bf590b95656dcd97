/* The user's own uniforms: where each lies in the block, and its default. */
#ifndef WK_IO_GLSL_UNIFORMS_H
#define WK_IO_GLSL_UNIFORMS_H

#include "io/glsl/unit.h"

/* As wk_glsl_program needs them. */
typedef struct wk_glsl_block_text {
    wk_glsl_text members, copies;
} wk_glsl_block_text;

/* Fills in the block and the fields of `code`. The caller frees the two texts. */
wk_glsl_block_text wk_glsl_lay_out(wk_glsl_unit *unit, const wk_glsl_tokens *tokens,
                                   wk_toy_code *code);

#endif

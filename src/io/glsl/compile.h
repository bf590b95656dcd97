/* Shadertoy's GLSL to SPIR-V. */
#ifndef WK_IO_GLSL_COMPILE_H
#define WK_IO_GLSL_COMPILE_H

#include "player/toy.h"

/* Whole lines of one file, or of one pass of a JSON file. */
typedef struct wk_glsl_piece {
    const char *name; /* A message starts with "NAME:LINE: ". */
    uint32_t first_line;
    const char *text;
} wk_glsl_piece;

typedef struct wk_glsl_pass {
    /* One after another: Common, and then the pass, with included files in their places. */
    const wk_glsl_piece *pieces;
    size_t piece_count;
    wk_toy_texture target;
    wick_input_kind kinds[WK_TOY_CHANNELS];
    bool blends_floats[WK_TOY_CHANNELS]; /* It is a buffer, and its filter is not the nearest. */
    bool has_mipmaps[WK_TOY_CHANNELS];   /* Its filter is WK_TOY_MIPMAP. */
} wk_glsl_pass;

/* A fault in the text breaks WICK_RULE_SHADER, with the place, the cause and the line's text. */
wick_status wk_glsl_compile(const wk_glsl_pass *pass, wk_toy_code *out, wick_error *err);
void wk_glsl_free(wk_toy_code *code);

#endif

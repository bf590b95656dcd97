/* Rewrites preprocessed tokens, so that glslang takes them and they mean what they do in WebGL. */
#ifndef WK_IO_GLSL_REPAIR_H
#define WK_IO_GLSL_REPAIR_H

#include "io/glsl/syntax.h"

typedef struct wk_glsl_writer {
    wk_glsl_unit *unit;
    wk_glsl_tokens *out;
    unsigned zero_count;
    size_t repeated_bytes;
} wk_glsl_writer;

/* Appends to `out`, notes in each word how it is declared, and lists the user's uniforms. */
void wk_glsl_repair(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out);

/* Copies a function's body, making its variables and `out` parameters start as zero. */
void wk_glsl_write_body(wk_glsl_writer *writer, wk_glsl_span parameters, wk_glsl_span body);

void wk_glsl_copy(wk_glsl_writer *writer, wk_glsl_span span);
/* Adds text of our own, at the place of the last token. */
void wk_glsl_write(wk_glsl_writer *writer, const char *text);

#endif

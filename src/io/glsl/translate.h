/* Repaired tokens to SPIR-V, through glslang. */
#ifndef WK_IO_GLSL_TRANSLATE_H
#define WK_IO_GLSL_TRANSLATE_H

#include "io/glsl/spirv.h"

typedef struct wk_glsl_program {
    const wk_glsl_tokens *tokens;
    /* The block's members, and the statements after it, that stand for the declarations of the
     * user's uniforms. If they are NULL, those stay as variables, and main does nothing else. */
    const char *members, *copies;
} wk_glsl_program;

/* The caller frees the words. */
wk_spirv_words wk_glsl_translate(wk_glsl_unit *unit, const wk_glsl_program *program);

/* prelude.glsl, which the build embeds. */
extern const unsigned char wk_glsl_prelude[];

#endif

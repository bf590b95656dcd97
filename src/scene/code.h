/* A shader's text and inputs, between loading and compiling. */
#ifndef WK_SCENE_CODE_H
#define WK_SCENE_CODE_H

#include "scene/free.h"

#include <wick/scene.h>

/* Where a uniform was given its value, for messages. */
typedef struct wk_uniform_origin {
    const char *name;
    const char *place; /* NULL for an option, which is only for the shaders that have it. */
} wk_uniform_origin;

/* What wick-io lends to a shader in GLSL. */
typedef struct wk_compiler {
    /* If it is the context that refuses, this succeeds with a null id. */
    wick_status (*create)(wick_context *ctx, const struct wick_scene_code *code, wick_shader *out,
                          wick_error *err);
    void (*release)(struct wick_scene_code *code); /* Frees the passes. */
} wk_compiler;

typedef struct wick_scene_code {
    const char *path;
    WK_ARRAY(wick_source) modules; /* Of WGSL, the root first. */
    const wk_compiler *compiler;   /* NULL for WGSL. */
    struct wk_text_pass *passes;   /* Of GLSL, in the order in which they run. */
    size_t pass_count;
    WK_ARRAY(wick_input) inputs;
    WK_ARRAY(wk_uniform_origin) origins;
    const struct wk_uniform_block *declared; /* The uniforms of a WGSL file, without defaults. */
    wk_blocks blocks;                        /* All that the rest points to. */
} wk_scene_code;

#endif

/* The values that a scene gives to its passes' uniforms. */
#ifndef WK_SCENE_UNIFORMS_H
#define WK_SCENE_UNIFORMS_H

#include <wick/scene.h>

/* How many numbers a pass's uniform of this name holds, or 0 if it has none. */
typedef size_t wk_uniform_sizer(wick_context *ctx, const wick_scene_pass *pass, const char *name);

/* ctx is only for `size_of`. */
wick_status wk_check_uniforms(wick_context *ctx, const wick_scene *scene, wk_uniform_sizer *size_of,
                              wick_error *err);

/* Checks them against the uploaded shaders. Then each pass keeps only the options that it has. */
wick_status wk_match_uniforms(wick_context *ctx, wick_scene *scene, wick_error *err);

#endif

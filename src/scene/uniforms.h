/* The values that a scene gives to its passes' uniforms. */
#ifndef WK_SCENE_UNIFORMS_H
#define WK_SCENE_UNIFORMS_H

#include <wick/scene.h>

/* Checks them against the uploaded shaders. Then each pass keeps only the options that it has. */
wick_status wk_match_uniforms(wick_context *ctx, wick_scene *scene, wick_error *err);

#endif

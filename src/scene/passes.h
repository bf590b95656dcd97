/* Using a loaded scene's passes. */
#ifndef WK_SCENE_PASSES_H
#define WK_SCENE_PASSES_H

#include <wick/scene.h>

wick_shader wk_create_wgsl(wick_context *ctx, const struct wick_scene_code *code);

/* Compiles them. After a failure, some may need unloading. */
wick_status wk_upload_passes(wick_context *ctx, wick_scene *scene, wick_error *err);
void wk_unload_passes(wick_context *ctx, wick_scene *scene);
void wk_add_passes(wick_context *ctx, const wick_scene *scene);

#endif

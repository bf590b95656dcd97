/* Using the shaders of a scene's shapes. */
#ifndef WK_SCENE_MATERIALS_H
#define WK_SCENE_MATERIALS_H

#include <wick/scene.h>

/* NULL for a kind that has none. */
wick_material *wk_material_of(wick_scene_shape *shape);

/* Compiles them. After a failure, some may need unloading. */
wick_status wk_upload_shape_shaders(wick_context *ctx, wick_scene *scene, wick_error *err);
void wk_unload_shape_shaders(wick_context *ctx, wick_scene *scene);

/* Gives a shape's material its uploaded shader, and the scene's time. */
void wk_apply_shape_shader(const wick_scene *scene, wick_scene_shape *shape);

bool wk_has_timed_params(const wick_scene *scene);

#endif

/* The shaders of a scene file's shapes: see docs/custom-materials.md. */
#ifndef WK_IO_SHADER_MATERIALS_H
#define WK_IO_SHADER_MATERIALS_H

#include "io/values.h"

/* Reads "shader" and "params" into a shape that has been read otherwise. */
void wk_read_shape_shader(wk_node node, wick_scene_shape *shape);

/* Compiles them. After a failure, some may need unloading. */
wick_status wk_upload_shape_shaders(wick_context *ctx, wick_scene *scene, wick_error *err);
void wk_unload_shape_shaders(wick_context *ctx, wick_scene *scene);

/* Gives a shape's material its uploaded shader, and the scene's time. */
void wk_apply_shape_shader(const wick_scene *scene, wick_scene_shape *shape);

bool wk_has_timed_params(const wick_scene *scene);

#endif

/* Using the 3D part of a scene. */
#ifndef WK_IO_SCENE3D_SCENE_H
#define WK_IO_SCENE3D_SCENE_H

#include <wick/io.h>

wick_status wk_upload_scene_3d(wick_context *ctx, wick_scene_3d *scene, wick_error *err);
void wk_unload_scene_3d(wick_context *ctx, wick_scene_3d *scene);
void wk_add_scene_3d(wick_context *ctx, const wick_scene_3d *scene);

/* Accepts NULL, and a scene that was read only in part. */
void wk_free_scene_3d(wick_scene_3d *scene);

#endif

/* Using the 3D part of a scene. */
#ifndef WK_SCENE_IN_3D_H
#define WK_SCENE_IN_3D_H

#include <wick/scene.h>

wick_status wk_upload_scene_3d(wick_context *ctx, wick_scene_3d *scene, wick_error *err);
void wk_unload_scene_3d(wick_context *ctx, wick_scene_3d *scene);
void wk_add_scene_3d(wick_context *ctx, const wick_scene_3d *scene);

#endif

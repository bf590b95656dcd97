/* Writes what gives light to the scenery, whether or not the camera sees it. */
#ifndef WK_GI3D_LIGHTS_SOURCES_H
#define WK_GI3D_LIGHTS_SOURCES_H

#include "gi3d/bvh/bvh.h"

/* Zeroed, it is empty. */
typedef struct wk_sources {
    wk_block lights, emitters;
} wk_sources;

/* After the BVH has been updated. */
wick_status wk_sources_update(wk_gpu *gpu, wk_scenery *scenery, wk_sources *sources,
                              const wk_bvh *bvh, const wk_scene3d *scene, wick_error *err);

#endif

/* Finds the part of a scene that deserves the finest patches. */
#ifndef WK_GI3D_TRANSFER_CORE_H
#define WK_GI3D_TRANSFER_CORE_H

#include "gi3d/bvh/bvh.h"

/* A cube. */
typedef struct wk_core {
    wick_vec3 middle;
    float radius; /* Half its side. */
} wk_core;

/* It holds the model, but not all of a ground that is far wider. The scene has some obstacle. */
wk_core wk_find_core(const wk_scene3d *scene, const wk_bvh *bvh);

#endif

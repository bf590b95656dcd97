/* Lays patches over a scene, and finds their transfer. */
#ifndef WK_GI3D_TRANSFER_BAKE_H
#define WK_GI3D_TRANSFER_BAKE_H

#include "gi3d/rays.h"
#include "gi3d/transfer/layout.h"

/* What frames keep in the graph. */
#define WK_PATCHES "patches"
#define WK_MEAN_TRANSFER "patches' mean transfer"
#define WK_TRANSFER "patches' smooth transfer"

enum {
    /* `wick render` draws no fewer, so it ends on a finished bake. */
    WK_BAKE_FRAMES = 8
};

typedef struct wk_bake {
    wk_resource patches, transfer;
    wk_resource mean; /* Before smoothing. None once the bake is finished. */
} wk_bake;

uint32_t wk_most_patches(wick_quality quality);

/* Does one frame's share. For frame 0, `bake` is zeroed. The scene has some obstacle. */
void wk_add_baking(const wk_passes *passes, const wk_rays *rays, const wk_bvh *bvh, uint32_t frame,
                   wk_bake *bake);

#endif

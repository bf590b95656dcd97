/* Places the field's grids: one around the scene, and finer ones around the eye if that is vast. */
#ifndef WK_GI3D_FIELD_GRIDS_H
#define WK_GI3D_FIELD_GRIDS_H

#include "gi3d/bvh/bvh.h"
#include "gi3d/field/layout.h"

/* Zeroed, it has none. */
typedef struct wk_grids {
    wk_voxel_grid items[WK_MOST_GRIDS]; /* Their corners are in the world. */
    uint32_t count;
    uint32_t brick_count; /* That the textures hold, of which each grid has an equal share. */
    wick_bounds bounds;   /* What the last was meant to hold. */
    float finest_side;    /* What the first was meant to span. */
} wk_grids;

/* Those that still serve stay where they are. Returns a bit for each of the others. */
uint32_t wk_place_grids(wk_grids *grids, const wk_bvh *bvh, const wk_scene3d *scene,
                        wick_quality quality);

#endif

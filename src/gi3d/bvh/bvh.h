/* A frame's instances in a tree, above their meshes' trees. */
#ifndef WK_GI3D_BVH_BVH_H
#define WK_GI3D_BVH_BVH_H

#include "gi3d/bvh/meshes.h"
#include "gi3d/bvh/tree.h"
#include "render3d/scene.h"

/* An instance that has some area. */
typedef struct wk_obstacle {
    uint32_t item; /* The scene's. */
    const wk_mesh_tree *tree;
    double area; /* Roughly, if it is stretched or posed. */
} wk_obstacle;

/* A leaf of the top tree. */
typedef struct wk_part {
    uint32_t obstacle;
    const wk_branch *branch; /* NULL for the whole of it. */
    uint32_t row;            /* Of its entrance, from the first instance's. */
} wk_part;

/* Zeroed, it is empty. */
typedef struct wk_bvh {
    wk_mesh_trees meshes;
    WK_ARRAY(wk_obstacle) obstacles; /* In the order of the scenery's instances. */
    WK_ARRAY(wk_refit) refits;       /* One for each of the scene's poses. */
    WK_ARRAY(wk_part) parts;
    uint32_t leaf_rows; /* Of the instances, and the branches' entrances after them. */
    wk_box_tree top;
    wk_block top_block, posed_block;
    bool has_maps, has_alpha;
} wk_bvh;

/* Writes all of it to the scenery but the posed trees, which are left for refit.wgsl. */
wick_status wk_bvh_update(wk_gpu *gpu, wk_scenery *scenery, wk_bvh *bvh, const wk_scene3d *scene,
                          wick_error *err);

void wk_bvh_release(const wick_allocator *allocator, wk_bvh *bvh);

#endif

/* Each mesh's tree of triangles, built when a ray first needs it. */
#ifndef WK_GI3D_BVH_MESHES_H
#define WK_GI3D_BVH_MESHES_H

#include "gi3d/scenery.h"
#include "render3d/assets.h"

enum {
    WK_MOST_BRANCHES = 32
};

typedef struct wk_branch {
    wick_bounds bounds;
    uint32_t link;
} wk_branch;

/* Its block holds the nodes, the triangles, and then their tallies by area. */
typedef struct wk_mesh_tree {
    uint64_t serial; /* The mesh's. */
    wk_block block;
    uint32_t node_count, triangle_count;
    uint32_t level_ends[WK_MESH_LEVELS];
    double area;
    wk_branch branches[WK_MOST_BRANCHES]; /* Between them they hold every triangle. */
    uint32_t branch_count;
} wk_mesh_tree;

typedef WK_ARRAY(wk_mesh_tree) wk_mesh_trees; /* In the order of their serials. */

/* Of the nodes and the triangles. */
static inline uint64_t wk_mesh_tree_rows(const wk_mesh_tree *tree) {
    return (uint64_t)tree->node_count * WK_NODE_ROWS +
           (uint64_t)tree->triangle_count * WK_TRIANGLE_ROWS;
}

/* NULL if it has none yet. It is valid until a tree is added or dropped. */
const wk_mesh_tree *wk_find_mesh_tree(const wk_mesh_trees *trees, const wk_mesh *mesh);

/* Unless it has one. That of lines or points is empty. */
wick_status wk_add_mesh_tree(wk_gpu *gpu, wk_scenery *scenery, wk_mesh_trees *trees,
                             const wk_mesh *mesh, wick_error *err);

void wk_drop_mesh_tree(wk_scenery *scenery, wk_mesh_trees *trees, const wk_mesh *mesh);

#endif

/* Cuts a run of pieces in two. Each cut leaves the first side in `whole`. */
#ifndef WK_GI3D_BVH_CUT_H
#define WK_GI3D_BVH_CUT_H

#include "gi3d/bvh/tree.h"

wk_bough wk_bough_of(const wk_box_tree *tree, uint32_t first, uint32_t count);

/* Reorders the pieces, by the surface area heuristic. */
void wk_cut_bough(const wk_box_tree *tree, wk_bough *whole, wk_bough *rest);

void wk_halve_bough(const wk_box_tree *tree, wk_bough *whole, wk_bough *rest);

static inline float wk_along(wick_vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

#endif

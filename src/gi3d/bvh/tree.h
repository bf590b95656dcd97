/* Sorts boxes into a tree with four children to a node, by the surface area heuristic. */
#ifndef WK_GI3D_BVH_TREE_H
#define WK_GI3D_BVH_TREE_H

#include "base/memory.h"
#include "base/vectors.h"
#include "gi3d/layout.h"

typedef struct wk_piece {
    wick_bounds bounds;
    uint32_t index, row; /* The caller's. */
} wk_piece;

/* A run of pieces, which is a leaf unless it has a fork. */
typedef struct wk_bough {
    wick_bounds bounds;
    uint32_t first, count;
    uint32_t fork;
} wk_bough;

typedef struct wk_fork {
    wk_bough whole;
    wk_bough children[4]; /* Those that it lacks come last, and have no pieces. */
    double built_area;
} wk_fork;

/* Zeroed, it is empty. */
typedef struct wk_box_tree {
    WK_ARRAY(wk_piece) pieces;
    WK_ARRAY(wk_fork) forks; /* Level by level, from the root. */
    uint32_t level_ends[WK_MESH_LEVELS];
} wk_box_tree;

/* Reorders the pieces, of which there may be 4 to the power of `levels`. Tells whether there was
 * memory; if not, it has no forks. */
bool wk_box_tree_build(const wick_allocator *allocator, uint32_t threads, wk_box_tree *tree,
                       uint32_t leaf_size, uint32_t levels);

/* After the pieces' bounds have changed. Tells whether the tree is still a good one. */
bool wk_box_tree_refit(wk_box_tree *tree);

/* Gives the link of a leaf. */
typedef uint32_t wk_leaf_linker(const wk_box_tree *tree, const wk_bough *leaf, uint32_t first_row);

/* Writes a node for each fork. They are to lie from `node_row` on, and the leaves from `leaf_row`.
 */
void wk_box_tree_pack(const wk_box_tree *tree, uint32_t node_row, uint32_t leaf_row,
                      wk_leaf_linker *link_leaf, wk_node *out);

/* The link of one of a fork's children, as wk_box_tree_pack writes it. */
uint32_t wk_link_child(const wk_box_tree *tree, const wk_bough *child, uint32_t node_row,
                       uint32_t leaf_row, wk_leaf_linker *link_leaf);

/* Cuts the tree into at most so many boughs, by opening the widest. Returns their count. */
size_t wk_box_tree_cut(const wk_box_tree *tree, wk_bough *out, size_t most);

/* Half of its surface. */
static inline double wk_box_area(wick_bounds bounds) {
    wick_vec3 size = wk_subtract(bounds.high, bounds.low);
    return (double)size.x * size.y + (double)size.y * size.z + (double)size.z * size.x;
}

void wk_box_tree_release(const wick_allocator *allocator, wk_box_tree *tree);

static inline uint32_t wk_link(uint32_t row, uint32_t kind) {
    return row << WK_KIND_BITS | kind;
}

#endif

/* A binary tree of bounding boxes. */
#ifndef WK_LIGHT2D_REFERENCE_TREE_H
#define WK_LIGHT2D_REFERENCE_TREE_H

#include "base/memory.h"
#include "light2d/reference/layout.h"

/* Zeroed, it is empty. */
typedef WK_ARRAY(wk_tree_node) wk_tree;

/* Reorders `leaves`. Tells whether there was memory enough. */
bool wk_tree_build(const wick_allocator *allocator, wk_tree *tree, wk_tree_node *leaves,
                   size_t count);

/* For each leaf, sets its body's trail to the turns that lead there, from the lowest bit up. */
void wk_tree_find_trails(const wk_tree *tree, uint32_t *trails);

#endif

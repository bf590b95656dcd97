#include "gi3d/bvh/tree.h"

#include "base/parallel.h"
#include "gi3d/bvh/cut.h"

enum {
    PIECES_PER_THREAD = 2048, /* Fewer take less time than starting one. */
    MOST_BATCHES = 256,
    /* A refitted tree is worn out when one fork in so many has swollen. */
    WORN_SHARE = 8
};

static const double SWELLING = 2;

/* The child that is best cut next, or NULL. */
static wk_bough *widest_child(wk_fork *fork, bool by_count) {
    wk_bough *widest = NULL;
    double most = -1;
    for (wk_bough *child = fork->children; child < fork->children + 4; child++) {
        double width = by_count ? child->count : wk_box_area(child->bounds);
        if (child->count > 1 && width > most) {
            widest = child;
            most = width;
        }
    }
    return widest;
}

/* Where a lopsided cut might make the tree too deep, it must be even. */
static void branch_out(const wk_box_tree *tree, wk_fork *fork, bool must_be_even) {
    fork->built_area = wk_box_area(fork->whole.bounds);
    fork->children[0] = fork->whole;
    fork->children[0].fork = 0;
    for (int count = 1; count < 4; count++) {
        wk_bough *child = widest_child(fork, must_be_even);
        if (!child)
            return;
        if (must_be_even || child->count == 2)
            wk_halve_bough(tree, child, &fork->children[count]);
        else
            wk_cut_bough(tree, child, &fork->children[count]);
    }
}

/* Its forks share no pieces, so they can branch out at the same time. */
typedef struct level {
    const wk_box_tree *tree;
    size_t first, end, batch_size;
    uint32_t levels_below;
} level;

static void branch_out_batch(void *data, size_t batch) {
    const level *row = data;
    size_t first = row->first + batch * row->batch_size;
    for (size_t i = first; i < WK_MIN(first + row->batch_size, row->end); i++) {
        wk_fork *fork = &row->tree->forks.items[i];
        branch_out(row->tree, fork, fork->whole.count > (uint64_t)1 << 2 * row->levels_below);
    }
}

static bool add_forks(const wick_allocator *allocator, wk_box_tree *tree, size_t parent,
                      uint32_t leaf_size) {
    if (!WK_RESERVE(allocator, &tree->forks, 4))
        return false;
    wk_fork *fork = &tree->forks.items[parent];
    for (wk_bough *child = fork->children; child < fork->children + 4; child++) {
        if (child->count > leaf_size) {
            child->fork = (uint32_t)tree->forks.count;
            tree->forks.items[tree->forks.count++] = (wk_fork){.whole = *child};
        }
    }
    return true;
}

bool wk_box_tree_build(const wick_allocator *allocator, uint32_t threads, wk_box_tree *tree,
                       uint32_t leaf_size, uint32_t levels) {
    tree->forks.count = 0;
    wk_fork root = {.whole = wk_bough_of(tree, 0, (uint32_t)tree->pieces.count)};
    if (root.whole.count > 0 && !WK_PUSH(allocator, &tree->forks, root))
        return false;
    threads = WK_MIN(threads, root.whole.count / PIECES_PER_THREAD);
    size_t next = 0;
    for (uint32_t depth = 0; depth < levels; depth++) {
        size_t count = tree->forks.count - next;
        level row = {tree, next, next + count, count / MOST_BATCHES + 1, levels - depth - 1};
        wk_in_parallel(threads, (count + row.batch_size - 1) / row.batch_size, branch_out_batch,
                       &row);
        tree->level_ends[depth] = (uint32_t)row.end;
        for (; next < row.end; next++) {
            if (!add_forks(allocator, tree, next, leaf_size)) {
                tree->forks.count = 0;
                return false;
            }
        }
    }
    return true;
}

bool wk_box_tree_refit(wk_box_tree *tree) {
    size_t swollen = 0;
    for (size_t i = tree->forks.count; i-- > 0;) {
        wk_fork *fork = &tree->forks.items[i];
        fork->whole.bounds = WK_NO_BOUNDS;
        for (wk_bough *child = fork->children; child < fork->children + 4; child++) {
            child->bounds = child->fork ? tree->forks.items[child->fork].whole.bounds
                                        : wk_bough_of(tree, child->first, child->count).bounds;
            fork->whole.bounds = wk_unite(fork->whole.bounds, child->bounds);
        }
        swollen += wk_box_area(fork->whole.bounds) > SWELLING * fork->built_area;
    }
    return swollen * WORN_SHARE < tree->forks.count;
}

/* The twin of refit.wgsl's. */
static void pack_boxes(const wk_fork *fork, int axis, wk_node *node) {
    float corner = wk_along(fork->whole.bounds.low, axis);
    float size = (wk_along(fork->whole.bounds.high, axis) - corner) * WK_NODE_SLACK;
    float steps_per_unit = 255 / WK_MAX(size, 1e-30f);
    node->corner[axis] = corner;
    node->size[axis] = size;
    for (int i = 0; i < 4 && fork->children[i].count > 0; i++) {
        float low = (wk_along(fork->children[i].bounds.low, axis) - corner) * steps_per_unit;
        float high = (wk_along(fork->children[i].bounds.high, axis) - corner) * steps_per_unit;
        node->lows[axis] |= (uint32_t)(int)(low - WK_BOX_SLACK) << 8 * i;
        node->highs[axis] |= (uint32_t)(high + WK_BOX_SLACK + 1) << 8 * i;
    }
}

uint32_t wk_link_child(const wk_box_tree *tree, const wk_bough *child, uint32_t node_row,
                       uint32_t leaf_row, wk_leaf_linker *link_leaf) {
    return child->fork ? wk_link(node_row + child->fork * WK_NODE_ROWS, WK_KIND_NODE)
                       : link_leaf(tree, child, leaf_row);
}

void wk_box_tree_pack(const wk_box_tree *tree, uint32_t node_row, uint32_t leaf_row,
                      wk_leaf_linker *link_leaf, wk_node *out) {
    for (size_t index = 0; index < tree->forks.count; index++) {
        const wk_fork *fork = &tree->forks.items[index];
        wk_node node = {0};
        for (int axis = 0; axis < 3; axis++)
            pack_boxes(fork, axis, &node);
        for (int i = 0; i < 4 && fork->children[i].count > 0; i++)
            node.links[i] = wk_link_child(tree, &fork->children[i], node_row, leaf_row, link_leaf);
        out[index] = node;
    }
}

size_t wk_box_tree_cut(const wk_box_tree *tree, wk_bough *out, size_t most) {
    size_t count = 0;
    for (const wk_fork *fork = tree->forks.count > 0 ? tree->forks.items : NULL; fork;) {
        for (int i = 0; i < 4 && fork->children[i].count > 0; i++)
            out[count++] = fork->children[i];
        wk_bough *widest = NULL;
        for (wk_bough *bough = out; bough < out + count && count + 3 <= most; bough++)
            if (bough->fork &&
                (!widest || wk_box_area(bough->bounds) > wk_box_area(widest->bounds)))
                widest = bough;
        fork = widest ? &tree->forks.items[widest->fork] : NULL;
        if (widest)
            *widest = out[--count];
    }
    return count;
}

void wk_box_tree_release(const wick_allocator *allocator, wk_box_tree *tree) {
    wk_free(allocator, tree->pieces.items);
    wk_free(allocator, tree->forks.items);
}

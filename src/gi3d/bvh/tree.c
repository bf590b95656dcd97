#include "gi3d/bvh/tree.h"

enum {
    MOST_BINS = 16,
    /* A refitted tree is worn out when one fork in so many has swollen. */
    WORN_SHARE = 8
};

static const double SWELLING = 2;

typedef struct bin {
    wick_bounds bounds;
    uint32_t count;
} bin;

/* Pieces whose centres fall before the bin `border` go to the first side. */
typedef struct cut {
    int axis, bin_count, border;
    float start, bins_per_unit;
    double cost;
} cut;

static float along(wick_vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

double wk_box_area(wick_bounds bounds) {
    wick_vec3 size = wk_subtract(bounds.high, bounds.low);
    return (double)size.x * size.y + (double)size.y * size.z + (double)size.z * size.x;
}

static wk_bough bough_of(const wk_box_tree *tree, uint32_t first, uint32_t count) {
    wk_bough bough = {WK_NO_BOUNDS, first, count, 0};
    for (uint32_t i = first; i < first + count; i++)
        bough.bounds = wk_unite(bough.bounds, tree->pieces.items[i].bounds);
    return bough;
}

static int bin_of(const cut *way, const wk_piece *piece) {
    float place = (along(wk_center(piece->bounds), way->axis) - way->start) * way->bins_per_unit;
    return WK_MIN((int)place, way->bin_count - 1);
}

static bin joined(bin a, bin b) {
    return (bin){wk_unite(a.bounds, b.bounds), a.count + b.count};
}

/* Its cost is DBL_MAX if the pieces cannot be told apart along this axis. */
static cut best_cut(const wk_piece *pieces, uint32_t count, wick_bounds centers, int axis) {
    cut way = {.axis = axis,
               .bin_count = (int)WK_MIN(count, MOST_BINS),
               .start = along(centers.low, axis),
               .cost = DBL_MAX};
    float span = along(centers.high, axis) - way.start;
    if (span < 1e-30f)
        return way;
    way.bins_per_unit = (float)way.bin_count / span;

    bin bins[MOST_BINS];
    for (int i = 0; i < MOST_BINS; i++)
        bins[i] = (bin){WK_NO_BOUNDS, 0};
    for (uint32_t i = 0; i < count; i++) {
        bin *home = &bins[bin_of(&way, &pieces[i])];
        *home = joined(*home, (bin){pieces[i].bounds, 1});
    }

    /* The first and the last bin each hold a piece. */
    double costs_before[MOST_BINS] = {0};
    bin side = {WK_NO_BOUNDS, 0};
    for (int border = 1; border < way.bin_count; border++) {
        side = joined(side, bins[border - 1]);
        costs_before[border] = wk_box_area(side.bounds) * side.count;
    }
    side = (bin){WK_NO_BOUNDS, 0};
    for (int border = way.bin_count - 1; border > 0; border--) {
        side = joined(side, bins[border]);
        double cost = costs_before[border] + wk_box_area(side.bounds) * side.count;
        if (cost < way.cost) {
            way.cost = cost;
            way.border = border;
        }
    }
    return way;
}

/* Moves one side's pieces to the front, and returns how many they are. */
static uint32_t partition(wk_piece *pieces, uint32_t count) {
    wick_bounds centers = WK_NO_BOUNDS;
    for (uint32_t i = 0; i < count; i++)
        centers = wk_include(centers, wk_center(pieces[i].bounds));
    cut best = {.cost = DBL_MAX};
    for (int axis = 0; axis < 3; axis++) {
        cut way = best_cut(pieces, count, centers, axis);
        best = way.cost < best.cost ? way : best;
    }
    if (best.cost == DBL_MAX)
        return count / 2;
    uint32_t ahead = 0;
    for (uint32_t i = 0; i < count; i++) {
        wk_piece piece = pieces[i];
        if (bin_of(&best, &piece) < best.border) {
            pieces[i] = pieces[ahead];
            pieces[ahead++] = piece;
        }
    }
    return ahead;
}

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
static void branch_out(wk_box_tree *tree, wk_fork *fork, bool must_be_even) {
    fork->built_area = wk_box_area(fork->whole.bounds);
    fork->children[0] = fork->whole;
    fork->children[0].fork = 0;
    for (int count = 1; count < 4; count++) {
        wk_bough *child = widest_child(fork, must_be_even);
        if (!child)
            return;
        uint32_t ahead = must_be_even || child->count == 2
                             ? child->count / 2
                             : partition(&tree->pieces.items[child->first], child->count);
        fork->children[count] = bough_of(tree, child->first + ahead, child->count - ahead);
        *child = bough_of(tree, child->first, ahead);
    }
}

static bool grow_fork(const wick_allocator *allocator, wk_box_tree *tree, size_t index,
                      uint32_t leaf_size, uint32_t levels_below) {
    if (!WK_RESERVE(allocator, &tree->forks, 4))
        return false;
    wk_fork *fork = &tree->forks.items[index];
    branch_out(tree, fork, fork->whole.count > (uint64_t)1 << 2 * levels_below);
    for (wk_bough *child = fork->children; child < fork->children + 4; child++) {
        if (child->count > leaf_size) {
            child->fork = (uint32_t)tree->forks.count;
            tree->forks.items[tree->forks.count++] = (wk_fork){.whole = *child};
        }
    }
    return true;
}

bool wk_box_tree_build(const wick_allocator *allocator, wk_box_tree *tree, uint32_t leaf_size,
                       uint32_t levels) {
    tree->forks.count = 0;
    wk_fork root = {.whole = bough_of(tree, 0, (uint32_t)tree->pieces.count)};
    if (root.whole.count > 0 && !WK_PUSH(allocator, &tree->forks, root))
        return false;
    size_t next = 0;
    for (uint32_t level = 0; level < levels; level++) {
        tree->level_ends[level] = (uint32_t)tree->forks.count;
        for (; next < tree->level_ends[level]; next++) {
            if (!grow_fork(allocator, tree, next, leaf_size, levels - level - 1)) {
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
                                        : bough_of(tree, child->first, child->count).bounds;
            fork->whole.bounds = wk_unite(fork->whole.bounds, child->bounds);
        }
        swollen += wk_box_area(fork->whole.bounds) > SWELLING * fork->built_area;
    }
    return swollen * WORN_SHARE < tree->forks.count;
}

/* The twin of refit.wgsl's. */
static void pack_boxes(const wk_fork *fork, int axis, wk_node *node) {
    float corner = along(fork->whole.bounds.low, axis);
    float size = (along(fork->whole.bounds.high, axis) - corner) * WK_NODE_SLACK;
    float steps_per_unit = 255 / WK_MAX(size, 1e-30f);
    node->corner[axis] = corner;
    node->size[axis] = size;
    for (int i = 0; i < 4 && fork->children[i].count > 0; i++) {
        float low = (along(fork->children[i].bounds.low, axis) - corner) * steps_per_unit;
        float high = (along(fork->children[i].bounds.high, axis) - corner) * steps_per_unit;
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

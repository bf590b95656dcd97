/* A ray meets a box in proportion to its perimeter, so each split is the one that makes least of
 * the two sides' perimeters times their numbers of leaves. */
#include "light2d/reference/tree.h"

#include <float.h>

#include "base/numbers.h"

enum {
    BINS = 16
};

typedef struct group {
    float bounds[4];
    size_t count;
} group;

static const group NO_GROUP = {{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX}, 0};

/* Leaves whose centres fall in the bins before `bin` go to the first child. */
typedef struct split {
    int axis;
    double start, bins_per_unit;
    int bin;
    double cost;
} split;

static void join(group *to, const float bounds[4], size_t count) {
    for (int axis = 0; axis < 2; axis++) {
        to->bounds[axis] = WK_MIN(to->bounds[axis], bounds[axis]);
        to->bounds[axis + 2] = WK_MAX(to->bounds[axis + 2], bounds[axis + 2]);
    }
    to->count += count;
}

static double cost_of(const group *side) {
    const float *bounds = side->bounds;
    return ((double)bounds[2] - bounds[0] + bounds[3] - bounds[1]) * (double)side->count;
}

static double center_of(const wk_tree_node *leaf, int axis) {
    return ((double)leaf->bounds[axis] + leaf->bounds[axis + 2]) / 2;
}

static int bin_of(const split *cut, const wk_tree_node *leaf) {
    double bin = (center_of(leaf, cut->axis) - cut->start) * cut->bins_per_unit;
    return (int)WK_MIN(bin, BINS - 1);
}

/* Its cost is DBL_MAX if the leaves cannot be told apart along this axis. */
static split best_split(const wk_tree_node *leaves, size_t count, int axis) {
    split cut = {.axis = axis, .start = DBL_MAX, .cost = DBL_MAX};
    double end = -DBL_MAX;
    for (size_t i = 0; i < count; i++) {
        cut.start = WK_MIN(cut.start, center_of(&leaves[i], axis));
        end = WK_MAX(end, center_of(&leaves[i], axis));
    }
    if (end == cut.start)
        return cut;
    cut.bins_per_unit = BINS / (end - cut.start);

    group bins[BINS];
    for (int bin = 0; bin < BINS; bin++)
        bins[bin] = NO_GROUP;
    for (size_t i = 0; i < count; i++)
        join(&bins[bin_of(&cut, &leaves[i])], leaves[i].bounds, 1);

    /* The first and last bins are never empty, so neither is a side. */
    double cost_from[BINS];
    group side = NO_GROUP;
    for (int bin = BINS - 1; bin > 0; bin--) {
        join(&side, bins[bin].bounds, bins[bin].count);
        cost_from[bin] = cost_of(&side);
    }
    side = NO_GROUP;
    for (int bin = 1; bin < BINS; bin++) {
        join(&side, bins[bin - 1].bounds, bins[bin - 1].count);
        double cost = cost_of(&side) + cost_from[bin];
        if (cost < cut.cost) {
            cut.cost = cost;
            cut.bin = bin;
        }
    }
    return cut;
}

/* Moves the first child's leaves to the front, and returns how many they are. Neither child gets
 * more than `most`. */
static size_t divide(wk_tree_node *leaves, size_t count, uint64_t most) {
    split across = best_split(leaves, count, 0);
    split down = best_split(leaves, count, 1);
    const split *cut = across.cost <= down.cost ? &across : &down;
    if (cut->cost == DBL_MAX)
        return count / 2;
    size_t first_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (bin_of(cut, &leaves[i]) < cut->bin) {
            wk_tree_node leaf = leaves[i];
            leaves[i] = leaves[first_count];
            leaves[first_count++] = leaf;
        }
    }
    return WK_MAX(first_count, count - first_count) <= most ? first_count : count / 2;
}

/* Appends the nodes below the one that it returns. */
static wk_tree_node grow(wk_tree *tree, wk_tree_node *leaves, size_t count, uint32_t levels_left) {
    if (count == 1)
        return leaves[0];
    size_t first_count = divide(leaves, count, (uint64_t)1 << (levels_left - 1));
    wk_tree_node node = {.link = (uint32_t)tree->count};
    wk_tree_node *children = &tree->items[node.link];
    tree->count += 2;
    children[0] = grow(tree, leaves, first_count, levels_left - 1);
    children[1] = grow(tree, leaves + first_count, count - first_count, levels_left - 1);

    group both = NO_GROUP;
    for (int i = 0; i < 2; i++) {
        join(&both, children[i].bounds, 1);
        node.power += children[i].power;
        node.range = WK_MAX(node.range, children[i].range);
        node.flags |= children[i].flags;
    }
    memcpy(node.bounds, both.bounds, sizeof node.bounds);
    return node;
}

bool wk_tree_build(const wick_allocator *allocator, wk_tree *tree, wk_tree_node *leaves,
                   size_t count) {
    tree->count = 0;
    if (count == 0)
        return true;
    if (!WK_RESERVE(allocator, tree, 2 * count - 1))
        return false;
    tree->count = 1;
    tree->items[0] = grow(tree, leaves, count, WK_TREE_DEPTH);
    return true;
}

static void follow(const wk_tree *tree, uint32_t link, uint32_t trail, uint32_t depth,
                   uint32_t *trails) {
    if (link >= WK_LEAF) {
        trails[link - WK_LEAF] = trail;
        return;
    }
    for (uint32_t turn = 0; turn < 2; turn++)
        follow(tree, tree->items[link + turn].link, trail | turn << depth, depth + 1, trails);
}

void wk_tree_find_trails(const wk_tree *tree, uint32_t *trails) {
    if (tree->count > 0)
        follow(tree, tree->items[0].link, 0, 0, trails);
}

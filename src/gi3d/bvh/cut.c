#include "gi3d/bvh/cut.h"

enum {
    MOST_BINS = 16
};

/* Its corners have a fourth lane, so that a compiler can join two in one instruction each. */
typedef struct bin {
    float low[4], high[4];
    uint32_t count;
} bin;

static const bin EMPTY_BIN = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}, 0};

/* Equal slices of the span of the pieces' centres, along each axis. */
typedef struct slicing {
    int count;
    wick_vec3 start, per_unit;
} slicing;

/* Pieces whose centres fall before the slice `border` go to the first side. */
typedef struct cut {
    int axis, border;
    double cost;
    bin sides[2];
} cut;

wk_bough wk_bough_of(const wk_box_tree *tree, uint32_t first, uint32_t count) {
    wk_bough bough = {WK_NO_BOUNDS, first, count, 0};
    for (uint32_t i = first; i < first + count; i++)
        bough.bounds = wk_unite(bough.bounds, tree->pieces.items[i].bounds);
    return bough;
}

static inline wick_bounds bounds_of(const bin *of) {
    return (wick_bounds){{of->low[0], of->low[1], of->low[2]},
                         {of->high[0], of->high[1], of->high[2]}};
}

static inline void pour(bin *restrict into, const bin *restrict from) {
    for (int i = 0; i < 4; i++) {
        into->low[i] = WK_MIN(into->low[i], from->low[i]);
        into->high[i] = WK_MAX(into->high[i], from->high[i]);
    }
    into->count += from->count;
}

/* It is 0 if the pieces cannot be told apart. */
static float slices_per_unit(int count, float span) {
    return span < 1e-30f ? 0 : (float)count / span;
}

static slicing slice(const wk_piece *pieces, uint32_t count) {
    wick_bounds centers = WK_NO_BOUNDS;
    for (uint32_t i = 0; i < count; i++)
        centers = wk_include(centers, wk_center(pieces[i].bounds));
    int slices = (int)WK_MIN(count, MOST_BINS);
    wick_vec3 span = wk_subtract(centers.high, centers.low);
    return (slicing){slices,
                     centers.low,
                     {slices_per_unit(slices, span.x), slices_per_unit(slices, span.y),
                      slices_per_unit(slices, span.z)}};
}

static inline int slice_of(const slicing *slices, wick_vec3 center, int axis) {
    float place =
        (wk_along(center, axis) - wk_along(slices->start, axis)) * wk_along(slices->per_unit, axis);
    return WK_MIN((int)place, slices->count - 1);
}

/* The first and the last bin each hold a piece. */
static void try_cuts(const bin *bins, int count, int axis, cut *best) {
    bin before[MOST_BINS];
    before[1] = bins[0];
    for (int border = 2; border < count; border++) {
        before[border] = before[border - 1];
        pour(&before[border], &bins[border - 1]);
    }
    bin after = EMPTY_BIN;
    for (int border = count - 1; border > 0; border--) {
        if (bins[border].count == 0)
            continue;
        pour(&after, &bins[border]);
        double cost = wk_box_area(bounds_of(&before[border])) * before[border].count +
                      wk_box_area(bounds_of(&after)) * after.count;
        if (cost < best->cost)
            *best = (cut){axis, border, cost, {before[border], after}};
    }
}

/* Its cost is DBL_MAX if the pieces cannot be told apart. */
static cut best_cut(const wk_piece *pieces, uint32_t count, const slicing *slices) {
    bin bins[3][MOST_BINS];
    for (int i = 0; i < slices->count; i++)
        bins[0][i] = bins[1][i] = bins[2][i] = EMPTY_BIN;
    for (uint32_t i = 0; i < count; i++) {
        wick_bounds box = pieces[i].bounds;
        wick_vec3 center = wk_center(box);
        bin piece = {{box.low.x, box.low.y, box.low.z}, {box.high.x, box.high.y, box.high.z}, 1};
        pour(&bins[0][slice_of(slices, center, 0)], &piece);
        pour(&bins[1][slice_of(slices, center, 1)], &piece);
        pour(&bins[2][slice_of(slices, center, 2)], &piece);
    }
    cut best = {.cost = DBL_MAX};
    for (int axis = 0; axis < 3; axis++)
        if (wk_along(slices->per_unit, axis) > 0)
            try_cuts(bins[axis], slices->count, axis, &best);
    return best;
}

void wk_halve_bough(const wk_box_tree *tree, wk_bough *whole, wk_bough *rest) {
    uint32_t ahead = whole->count / 2;
    *rest = wk_bough_of(tree, whole->first + ahead, whole->count - ahead);
    *whole = wk_bough_of(tree, whole->first, ahead);
}

void wk_cut_bough(const wk_box_tree *tree, wk_bough *whole, wk_bough *rest) {
    wk_piece *pieces = &tree->pieces.items[whole->first];
    slicing slices = slice(pieces, whole->count);
    cut best = best_cut(pieces, whole->count, &slices);
    if (best.cost == DBL_MAX) {
        wk_halve_bough(tree, whole, rest);
        return;
    }
    uint32_t ahead = 0;
    for (uint32_t i = 0; i < whole->count; i++) {
        wk_piece piece = pieces[i];
        if (slice_of(&slices, wk_center(piece.bounds), best.axis) < best.border) {
            pieces[i] = pieces[ahead];
            pieces[ahead++] = piece;
        }
    }
    *rest = (wk_bough){bounds_of(&best.sides[1]), whole->first + ahead, whole->count - ahead, 0};
    *whole = (wk_bough){bounds_of(&best.sides[0]), whole->first, ahead, 0};
}

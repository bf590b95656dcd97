#include "gi3d/field/grids.h"

#include "base/vectors.h"
#include "render3d/view.h"

enum {
    LEAST_BRICKS = 512,
    TRIANGLES_PER_BRICK = 4
};

/* Indexed by wick_quality. */
static const uint32_t MOST_BRICKS[] = {8192, 2048, 32768};

/* Of the scene's longest side, so that things can move a little before they leave the field. */
static const float MARGIN = 1.0f / 32;
static const float MOST_ROOM = 2;
/* Each grid spans at least so many times what the last does. */
static const float LEAST_RATIO = 4;
/* Grids are placed anew when the right size for them has changed by this factor. */
static const float TOLERANCE = 3;
/* A dense mesh counts as things that are so many of its triangles wide. */
static const double TRIANGLES_ACROSS = 64;
/* The finest grid's side, over the distance within which one whole thing lies. */
static const float SURROUNDINGS = 8;

typedef struct needs {
    wick_bounds bounds;
    float finest_side;
    uint32_t brick_count;
} needs;

static float longest_side(wick_bounds bounds) {
    wick_vec3 size = wk_subtract(bounds.high, bounds.low);
    return WK_MAX(WK_MAX(size.x, size.y), size.z);
}

static wick_bounds grown(wick_bounds bounds, float by) {
    wick_vec3 step = {by, by, by};
    return (wick_bounds){wk_subtract(bounds.low, step), wk_add(bounds.high, step)};
}

static bool holds(wick_bounds outer, wick_bounds inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y &&
           outer.high.z >= inner.high.z;
}

static wick_bounds bounds_of(const wk_voxel_grid *grid) {
    wick_vec3 low = {grid->corner[0], grid->corner[1], grid->corner[2]};
    wick_vec3 bricks = {(float)grid->bricks[0], (float)grid->bricks[1], (float)grid->bricks[2]};
    return (wick_bounds){low, wk_add(low, wk_scale(bricks, WK_BRICK_SIDE * grid->voxel))};
}

static needs assess(const wk_bvh *bvh, const wk_scene3d *scene, wick_quality quality) {
    wick_vec3 eye = scene->frame.camera.eye;
    wick_bounds bounds = bvh->obstacles.count > 0 ? WK_NO_BOUNDS : (wick_bounds){eye, eye};
    double nearest = FLT_MAX;
    uint64_t triangles = 0;
    for (size_t i = 0; i < bvh->obstacles.count; i++) {
        const wk_obstacle *obstacle = &bvh->obstacles.items[i];
        wick_bounds own = scene->items.items[obstacle->item].bounds;
        double patch = TRIANGLES_ACROSS * sqrt(obstacle->area / obstacle->tree->triangle_count);
        nearest = fmin(nearest, wk_distance_to(own, eye) + fmin(longest_side(own), patch));
        bounds = wk_unite(bounds, own);
        triangles += obstacle->tree->triangle_count;
    }
    /* Voxels must be far larger than the gaps between floats. */
    float least = 1e-4f * wk_magnitude(bounds.low) + 1e-15f;
    bounds = longest_side(bounds) < least ? grown(bounds, least) : bounds;
    double finest = fmax(SURROUNDINGS * nearest, 1e-4 * wk_magnitude(eye) + 1e-15);
    double bricks = (double)wk_next_power_of_two(triangles / TRIANGLES_PER_BRICK);
    return (needs){bounds, (float)fmin(finest, longest_side(bounds)),
                   (uint32_t)wk_clamp(bricks, LEAST_BRICKS, MOST_BRICKS[quality])};
}

/* The finest that covers the bounds with so many bricks. */
static wk_voxel_grid cover(wick_bounds bounds, uint32_t first_brick, uint32_t brick_count) {
    const float size[3] = WK_XYZ(wk_subtract(bounds.high, bounds.low));
    const float middle[3] = WK_XYZ(wk_center(bounds));
    wk_voxel_grid grid = {.first_brick = first_brick};
    for (uint32_t across = 1;; across++) {
        float brick = longest_side(bounds) / (float)across;
        wk_voxel_grid finer = {.voxel = brick / WK_BRICK_SIDE, .first_brick = first_brick};
        for (int axis = 0; axis < 3; axis++) {
            finer.bricks[axis] = (uint32_t)wk_clamp(ceilf(size[axis] / brick - 1e-3f), 1, across);
            finer.corner[axis] = middle[axis] - 0.5f * brick * (float)finer.bricks[axis];
        }
        if (across >> WK_BRICK_BITS ||
            finer.bricks[0] * finer.bricks[1] * finer.bricks[2] > brick_count)
            return grid;
        grid = finer;
    }
}

/* The part of `whole` that is nearest the eye, and at most so wide. */
static wick_bounds window(wick_bounds whole, wick_vec3 eye, float side) {
    float low[3] = WK_XYZ(whole.low);
    float high[3] = WK_XYZ(whole.high);
    const float middle[3] = WK_XYZ(eye);
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = fmaxf(low[axis], fminf(middle[axis] - side / 2, high[axis] - side));
        high[axis] = fminf(high[axis], low[axis] + side);
    }
    return (wick_bounds){{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
}

static bool is_near(float a, float b) {
    return a < TOLERANCE * b && b < TOLERANCE * a;
}

static bool still_serve(const wk_grids *grids, const needs *need, wick_quality quality) {
    if (grids->count == 0 || grids->brick_count < need->brick_count ||
        grids->brick_count > MOST_BRICKS[quality])
        return false;
    wick_bounds whole = bounds_of(&grids->items[grids->count - 1]);
    return holds(whole, need->bounds) && is_near(longest_side(whole), longest_side(need->bounds)) &&
           is_near(grids->finest_side, need->finest_side);
}

/* Room is kept for where things were, since what swings out will swing back. */
static wk_grids start_afresh(const wk_grids *old, const needs *need) {
    wick_bounds bounds = wk_unite(old->bounds, need->bounds);
    if (old->count == 0 || longest_side(bounds) > MOST_ROOM * longest_side(need->bounds))
        bounds = need->bounds;
    float side = longest_side(bounds);
    float steps = logf(side / need->finest_side) / logf(LEAST_RATIO);
    wk_grids grids = {.count = (uint32_t)wk_clamp(1 + steps, 1, WK_MOST_GRIDS),
                      .brick_count = need->brick_count,
                      .bounds = bounds,
                      .finest_side = need->finest_side};
    uint32_t share = grids.brick_count / grids.count;
    uint32_t last = grids.count - 1;
    grids.items[last] = cover(grown(bounds, MARGIN * side), last * share, share);
    return grids;
}

uint32_t wk_place_grids(wk_grids *grids, const wk_bvh *bvh, const wk_scene3d *scene,
                        wick_quality quality) {
    needs need = assess(bvh, scene, quality);
    bool is_afresh = !still_serve(grids, &need, quality);
    if (is_afresh)
        *grids = start_afresh(grids, &need);

    uint32_t last = grids->count - 1;
    uint32_t share = grids->brick_count / grids->count;
    uint32_t moved = is_afresh ? 1U << last : 0;
    wick_bounds whole = bounds_of(&grids->items[last]);
    wick_vec3 eye = scene->frame.camera.eye;
    for (uint32_t i = 0; i < last; i++) {
        float side = grids->finest_side *
                     powf(longest_side(whole) / grids->finest_side, (float)i / (float)last);
        wick_bounds present = grown(bounds_of(&grids->items[i]), grids->items[i].voxel);
        if (!is_afresh && holds(present, window(whole, eye, side / 2)))
            continue;
        grids->items[i] = cover(window(whole, eye, side), i * share, share);
        moved |= 1U << i;
    }
    return moved;
}

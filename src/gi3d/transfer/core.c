#include "gi3d/transfer/core.h"

#include "base/vectors.h"

/* The core's radius, over the usual reach of an instance from its middle. */
static const double BREADTH = 2.5;

/* Of the cube around a point that just holds the bounds. */
static float reach_from(wick_vec3 point, wick_bounds bounds) {
    wick_vec3 low = wk_absolute(wk_subtract(bounds.low, point));
    wick_vec3 high = wk_absolute(wk_subtract(bounds.high, point));
    return fmaxf(fmaxf(wk_largest(low), wk_largest(high)), 1e-30f);
}

/* About how many triangles lie across it. */
static double detail_of(const wk_obstacle *obstacle) {
    return sqrt(obstacle->tree->triangle_count);
}

static wick_vec3 middle_of_detail(const wk_scene3d *scene, const wk_bvh *bvh) {
    wick_vec3 mean = {0};
    double total = 0;
    for (size_t i = 0; i < bvh->obstacles.count; i++) {
        const wk_obstacle *obstacle = &bvh->obstacles.items[i];
        wick_vec3 middle = wk_center(scene->items.items[obstacle->item].bounds);
        double weight = detail_of(obstacle);
        total += weight;
        mean = wk_add(mean, wk_scale(wk_subtract(middle, mean), (float)(weight / total)));
    }
    return mean;
}

/* The mean is geometric, so that a few huge instances hardly count. */
wk_core wk_find_core(const wk_scene3d *scene, const wk_bvh *bvh) {
    wick_vec3 middle = middle_of_detail(scene, bvh);
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < bvh->obstacles.count; i++) {
        const wk_obstacle *obstacle = &bvh->obstacles.items[i];
        double reach = reach_from(middle, scene->items.items[obstacle->item].bounds);
        sum += detail_of(obstacle) * log(reach);
        total += detail_of(obstacle);
    }
    return (wk_core){middle,
                     fminf((float)(BREADTH * exp(sum / total)), reach_from(middle, scene->bounds))};
}

/* Clusters cut the view into columns, rows and slices. Each of those has a bit for every lamp, so
 * no cluster can overflow, and building them takes no pass. */
#include "base/vectors.h"
#include "render3d/lights/lights.h"

enum {
    WORD_BITS = 32,
    FIRST_MASK = 2 * WK_CLUSTER_SLICES,
    FIRST_COLUMN = WK_CLUSTER_SLICES,
    FIRST_ROW = FIRST_COLUMN + WK_CLUSTER_COLUMNS,
    MASK_COUNT = FIRST_ROW + WK_CLUSTER_ROWS
};

void wk_find_coverage(const wk_frustum *camera, wick_vec3 center, float radius, wk_range out[2]) {
    float ahead = wk_dot(center, camera->axes.forward);
    float nearest = camera->has_perspective ? WK_MAX(ahead - radius, camera->near) : 1;
    float farthest = camera->has_perspective ? ahead + radius : 1;
    const float across[] = {wk_dot(center, camera->axes.right), -wk_dot(center, camera->axes.up)};
    for (int axis = 0; axis < 2; axis++) {
        float low = (across[axis] - radius) / (2 * camera->half_size[axis]);
        float high = (across[axis] + radius) / (2 * camera->half_size[axis]);
        low = 0.5f + low / (low < 0 ? nearest : farthest);
        high = 0.5f + high / (high > 0 ? nearest : farthest);
        out[axis] = ahead + radius > camera->near ? (wk_range){WK_MAX(low, 0), WK_MIN(high, 1)}
                                                  : (wk_range){1, 0};
    }
}

/* Sets a lamp's bit in the masks from `first` on that a range touches, counted in masks. */
static void mark(wk_lights *lights, uint32_t lamp, uint32_t first, uint32_t count, wk_range range) {
    uint32_t word = lamp / WORD_BITS;
    uint32_t last = first + (uint32_t)wk_clamp(range.high, 0, count - 1);
    for (uint32_t mask = first + (uint32_t)wk_clamp(range.low, 0, count - 1); mask <= last;
         mask++) {
        lights->masks.items[FIRST_MASK + mask * lights->clusters.words + word] |=
            1U << lamp % WORD_BITS;
        if (mask >= WK_CLUSTER_SLICES || word < lights->clusters.endless_words)
            continue;
        uint32_t *words = &lights->masks.items[(size_t)2 * mask];
        words[0] = words[1] == 0 ? word : words[0];
        words[1] = word + 1;
    }
}

static float slice_at(const wk_clusters *clusters, float distance) {
    return sqrtf(WK_MAX(distance - clusters->first_depth, 0)) * clusters->slice_scale;
}

static void mark_lamp(wk_lights *lights, uint32_t index, const wk_frustum *camera,
                      const wick_canvas_desc *canvas) {
    const wk_punctual_light *lamp = &lights->lamps.items[index];
    wk_range slices = {0, WK_CLUSTER_SLICES};
    wk_range covered[2] = {{0, 1}, {0, 1}};
    if (lamp->per_range_squared > 0) {
        wick_vec3 center = {lamp->position[0], lamp->position[1], lamp->position[2]};
        float range = 1 / sqrtf(lamp->per_range_squared);
        float ahead = wk_dot(center, camera->axes.forward);
        slices = (wk_range){slice_at(&lights->clusters, ahead - range),
                            slice_at(&lights->clusters, ahead + range)};
        wk_find_coverage(camera, center, range, covered);
    }
    float jitter = 1 / (float)WK_MIN(canvas->width, canvas->height);
    mark(lights, index, 0, WK_CLUSTER_SLICES, slices);
    mark(lights, index, FIRST_COLUMN, WK_CLUSTER_COLUMNS,
         (wk_range){(covered[0].low - jitter) * WK_CLUSTER_COLUMNS,
                    (covered[0].high + jitter) * WK_CLUSTER_COLUMNS});
    mark(lights, index, FIRST_ROW, WK_CLUSTER_ROWS,
         (wk_range){(covered[1].low - jitter) * WK_CLUSTER_ROWS,
                    (covered[1].high + jitter) * WK_CLUSTER_ROWS});
}

bool wk_cluster_lamps(const wick_allocator *allocator, wk_lights *lights, const wk_outlook *outlook,
                      const wick_canvas_desc *canvas) {
    lights->masks.count = 0;
    lights->clusters = (wk_clusters){0};
    uint32_t count = (uint32_t)lights->lamps.count;
    if (count == 0)
        return true;
    uint32_t endless = 0;
    while (endless < count && lights->lamps.items[endless].per_range_squared == 0)
        endless++;
    wk_range distances = outlook->seen.distances;
    lights->clusters = (wk_clusters){
        .words = wk_divide_up(count, WORD_BITS),
        .endless_words = wk_divide_up(endless, WORD_BITS),
        .first_depth = distances.low,
        .slice_scale = WK_CLUSTER_SLICES / sqrtf(WK_MAX(distances.high - distances.low, 1e-30f)),
    };
    size_t words = FIRST_MASK + (size_t)MASK_COUNT * lights->clusters.words;
    if (!WK_RESERVE(allocator, &lights->masks, words))
        return false;
    lights->masks.count = words;
    memset(lights->masks.items, 0, words * sizeof(uint32_t));
    for (uint32_t i = 0; i < count; i++)
        mark_lamp(lights, i, &outlook->camera, canvas);
    return true;
}

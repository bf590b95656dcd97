#include "render3d/geometry/culling.h"

#include "base/vectors.h"

enum {
    /* A mesh is culled cluster by cluster unless it has more instances, which are better batched.
     */
    MOST_SPLIT_INSTANCES = 8,
    /* Drawing this many hidden clusters is cheaper than starting another draw. */
    BRIDGED_CLUSTERS = 1
};

/* A large cluster has no fine detail, even with the eye inside its bounds. */
static const float DETAIL_SHARE = 0.125f;

typedef enum overlap {
    OUTSIDE,
    ACROSS,
    INSIDE
} overlap;

wk_view_walk wk_start_view_walk(wk_drawer *drawer, wk_draws *draws, const wk_frustum *frustum,
                                float far) {
    wk_view_walk view = {
        .drawer = drawer, .draws = draws, .found = {WK_NO_BOUNDS, {FLT_MAX, -FLT_MAX}, FLT_MAX}};
    wick_vec3 forward = frustum->axes.forward;
    view.planes[0] = (wk_plane){forward, -frustum->near};
    view.planes[1] = (wk_plane){wk_scale(forward, -1), far};
    for (int side = 0; side < 4; side++) {
        float half = frustum->half_size[side / 2] * WK_JITTER_ROOM;
        wick_vec3 inward =
            wk_scale(side / 2 ? frustum->axes.up : frustum->axes.right, side % 2 ? 1 : -1);
        view.planes[2 + side] = frustum->has_perspective
                                    ? (wk_plane){wk_add(inward, wk_scale(forward, half)), 0}
                                    : (wk_plane){inward, half};
    }
    for (int i = 0; i < WK_PLANE_COUNT; i++)
        view.planes[i].offset -= wk_dot(view.planes[i].normal, frustum->origin);
    return view;
}

static wk_range heights_above(wk_plane base, wick_bounds bounds) {
    float middle = wk_dot(base.normal, wk_center(bounds)) + base.offset;
    float reach = wk_dot(wk_absolute(base.normal), wk_half_size(bounds));
    return (wk_range){middle - reach, middle + reach};
}

static overlap find_overlap(const wk_plane planes[WK_PLANE_COUNT], wick_bounds bounds) {
    overlap found = INSIDE;
    for (int i = 0; i < WK_PLANE_COUNT; i++) {
        wk_range heights = heights_above(planes[i], bounds);
        if (heights.high < 0)
            return OUTSIDE;
        if (heights.low < 0)
            found = ACROSS;
    }
    return found;
}

static void note_sighting(wk_view_walk *view, wick_bounds bounds) {
    if (!view->camera)
        return;
    wk_range seen = wk_depths_within(view->camera, bounds);
    float nearest = WK_MAX(seen.low, view->camera->near);
    float detail = WK_MAX(nearest, 2 * DETAIL_SHARE * wk_largest(wk_half_size(bounds)));
    wk_sighting *found = &view->found;
    found->bounds = wk_unite(found->bounds, bounds);
    found->distances.low = WK_MIN(found->distances.low, nearest);
    found->distances.high = WK_MAX(found->distances.high, WK_MAX(seen.high, nearest));
    found->finest = WK_MIN(found->finest, detail);
}

static bool are_alike(const wk_draw *a, const wk_draw *b) {
    return a->first_index == b->first_index && a->index_count == b->index_count &&
           a->style == b->style && a->second_group == b->second_group &&
           memcmp(a->viewport, b->viewport, sizeof a->viewport) == 0;
}

static void add_draw(wk_view_walk *view, uint32_t instance, uint32_t first_index,
                     uint32_t index_count) {
    wk_drawer *drawer = view->drawer;
    wk_draw draw = view->draw;
    draw.first_index = first_index;
    draw.index_count = index_count;
    draw.first_instance = (uint32_t)drawer->entries.count;
    draw.instance_count = 1;
    if (!WK_PUSH(drawer->allocator, &drawer->entries, instance | view->view << WK_VIEW_SHIFT)) {
        drawer->is_out_of_memory = true;
        return;
    }
    wk_draws *draws = view->draws;
    if (draws->count > 0 && are_alike(&draws->items[draws->count - 1], &draw))
        draws->items[draws->count - 1].instance_count++;
    else if (!WK_PUSH(drawer->allocator, draws, draw))
        drawer->is_out_of_memory = true;
}

static void add_clusters(wk_view_walk *view, uint32_t instance, wk_block clusters) {
    wk_block indices = view->drawer->scene->items.items[instance].mesh->indices;
    uint32_t start = clusters.first * 3 * WK_CLUSTER_TRIANGLES;
    if (clusters.count > 0)
        add_draw(view, instance, indices.first + start,
                 WK_MIN(clusters.count * 3 * WK_CLUSTER_TRIANGLES, indices.count - start));
}

static void draw_by_clusters(wk_view_walk *view, uint32_t instance) {
    const wk_mesh *mesh = view->drawer->scene->items.items[instance].mesh;
    wick_mat4 matrix = wk_matrix_of(&view->drawer->scene->placements.items[instance].rows);
    wk_block run = {0};
    for (uint32_t cluster = 0, step = 0; cluster < mesh->cluster_count; cluster += step) {
        wick_bounds bounds = {0};
        overlap found = ACROSS;
        step = WK_GROUP_CLUSTERS;
        if (cluster % WK_GROUP_CLUSTERS == 0) {
            bounds = wk_transform_bounds(&matrix, mesh->group_bounds[cluster / WK_GROUP_CLUSTERS]);
            found = find_overlap(view->planes, bounds);
        }
        if (found == ACROSS) {
            step = 1;
            bounds = wk_transform_bounds(&matrix, mesh->cluster_bounds[cluster]);
            found = find_overlap(view->planes, bounds);
        }
        if (found == OUTSIDE)
            continue;
        note_sighting(view, bounds);
        if (run.count == 0 || cluster > run.first + run.count + BRIDGED_CLUSTERS) {
            add_clusters(view, instance, run);
            run.first = cluster;
        }
        run.count = cluster + step - run.first;
    }
    add_clusters(view, instance, run);
}

void wk_draw_instance(wk_view_walk *view, uint32_t instance, wk_coating coating,
                      wk_outline outline) {
    const wk_item *item = &view->drawer->scene->items.items[instance];
    const wk_mesh *mesh = item->mesh;
    if (find_overlap(view->planes, item->bounds) == OUTSIDE)
        return;
    view->draw.style = coating * WK_OUTLINE_COUNT + outline;
    view->draw.second_group = coating == WK_COATING_PLAIN ? NULL : item->surface->group;
    if (mesh->cluster_count > 1 && mesh->usage.count <= MOST_SPLIT_INSTANCES &&
        item->pose == WK_NO_POSE) {
        draw_by_clusters(view, instance);
        return;
    }
    note_sighting(view, item->bounds);
    add_draw(view, instance, mesh->indices.first, mesh->indices.count);
}

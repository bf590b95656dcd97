#include "render3d/geometry/draws.h"

#include "base/sort.h"
#include "base/vectors.h"

enum {
    PLANE_COUNT = 6,
    NUMBER_BITS = 20,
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

/* A point p is inside where dot(normal, p) + offset is not negative. */
typedef struct plane {
    wick_vec3 normal;
    float offset;
} plane;

/* One view's walk over the instances. */
typedef struct walk {
    wk_drawer *drawer;
    wk_draws *draws;
    plane planes[PLANE_COUNT];
    const wk_frustum *camera; /* NULL for a shadow map, whose sightings are of no use. */
    uint32_t view;
    wk_draw draw; /* The viewport, and the current instance's style and group. */
    wk_sighting found;
} walk;

static bool is_blended(const wk_scene3d *scene, const wk_surface *surface) {
    return surface->alpha == WICK_ALPHA_BLEND && scene->frame.shading != WICK_SHADING_DIFFUSE &&
           scene->frame.show == WICK_SHOW_COLOR;
}

static wk_coating coating_of(const wk_scene3d *scene, const wk_surface *surface) {
    if (surface->alpha != WICK_ALPHA_OPAQUE && scene->frame.shading != WICK_SHADING_DIFFUSE)
        return WK_COATING_MASKED;
    return surface->has_maps || surface->shader.id != 0 ? WK_COATING_MAPPED : WK_COATING_PLAIN;
}

static wk_outline front_of(const wk_scene3d *scene, uint32_t index) {
    bool is_mirrored = scene->placements.items[index].flags & WK_IS_MIRRORED;
    return is_mirrored ? WK_OUTLINE_CLOCKWISE : WK_OUTLINE_ANTICLOCKWISE;
}

static wk_outline outline_of(const wk_scene3d *scene, uint32_t index) {
    const wk_item *item = &scene->items.items[index];
    if (item->mesh->topology != WICK_TRIANGLES)
        return item->mesh->topology == WICK_LINES ? WK_OUTLINE_LINES : WK_OUTLINE_POINTS;
    bool is_two_sided = item->surface->is_two_sided || scene->frame.shading == WICK_SHADING_DIFFUSE;
    return is_two_sided ? WK_OUTLINE_EITHER : front_of(scene, index);
}

wk_raster_state wk_outline_state(wk_outline outline) {
    static const wk_raster_state STATES[WK_OUTLINE_COUNT] = {
        {.topology = WGPUPrimitiveTopology_TriangleList, .cull = WGPUCullMode_Back},
        {.topology = WGPUPrimitiveTopology_TriangleList, .cull = WGPUCullMode_Front},
        {.topology = WGPUPrimitiveTopology_TriangleList, .cull = WGPUCullMode_None},
        {.topology = WGPUPrimitiveTopology_LineList, .cull = WGPUCullMode_None},
        {.topology = WGPUPrimitiveTopology_PointList, .cull = WGPUCullMode_None},
    };
    return STATES[outline];
}

void wk_drawer_begin(wk_drawer *drawer, const wick_allocator *allocator, const wk_scene3d *scene) {
    size_t count = scene->items.count;
    drawer->allocator = allocator;
    drawer->scene = scene;
    drawer->order.count = drawer->candidates.count = drawer->entries.count = 0;
    drawer->views.count = drawer->opaque.count = drawer->blended.count = drawer->casters.count = 0;
    drawer->is_out_of_memory = !WK_RESERVE(allocator, &drawer->order, 2 * count) ||
                               !WK_RESERVE(allocator, &drawer->candidates, 2 * count);
    if (drawer->is_out_of_memory)
        return;
    for (uint32_t i = 0; i < count; i++) {
        const wk_item *item = &scene->items.items[i];
        wk_coating coating = coating_of(scene, item->surface);
        uint64_t rank = (uint64_t)outline_of(scene, i) * WK_COATING_COUNT + coating;
        rank =
            rank << NUMBER_BITS | (coating == WK_COATING_PLAIN ? 0 : item->surface->usage.number);
        drawer->order.items[i] = wk_key(rank << NUMBER_BITS | item->mesh->usage.number, i);
    }
    drawer->order.count = count;
    wk_sort_keys(drawer->order.items, count);
}

void wk_drawer_release(wk_drawer *drawer, const wick_allocator *allocator) {
    WK_FREE_ALL(allocator, drawer->order.items, drawer->candidates.items, drawer->entries.items,
                drawer->views.items, drawer->opaque.items, drawer->blended.items,
                drawer->casters.items);
}

static walk start_walk(wk_drawer *drawer, wk_draws *draws, const wk_frustum *frustum, float far) {
    walk view = {
        .drawer = drawer, .draws = draws, .found = {WK_NO_BOUNDS, {FLT_MAX, -FLT_MAX}, FLT_MAX}};
    wick_vec3 forward = frustum->axes.forward;
    view.planes[0] = (plane){forward, -frustum->near};
    view.planes[1] = (plane){wk_scale(forward, -1), far};
    for (int side = 0; side < 4; side++) {
        float half = frustum->half_size[side / 2] * WK_JITTER_ROOM;
        wick_vec3 inward =
            wk_scale(side / 2 ? frustum->axes.up : frustum->axes.right, side % 2 ? 1 : -1);
        view.planes[2 + side] = frustum->has_perspective
                                    ? (plane){wk_add(inward, wk_scale(forward, half)), 0}
                                    : (plane){inward, half};
    }
    for (int i = 0; i < PLANE_COUNT; i++)
        view.planes[i].offset -= wk_dot(view.planes[i].normal, frustum->origin);
    return view;
}

static wk_range heights_above(plane base, wick_bounds bounds) {
    float middle = wk_dot(base.normal, wk_center(bounds)) + base.offset;
    float reach = wk_dot(wk_absolute(base.normal), wk_half_size(bounds));
    return (wk_range){middle - reach, middle + reach};
}

static overlap find_overlap(const plane planes[PLANE_COUNT], wick_bounds bounds) {
    overlap found = INSIDE;
    for (int i = 0; i < PLANE_COUNT; i++) {
        wk_range heights = heights_above(planes[i], bounds);
        if (heights.high < 0)
            return OUTSIDE;
        if (heights.low < 0)
            found = ACROSS;
    }
    return found;
}

static void note_sighting(walk *view, wick_bounds bounds) {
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

static void add_draw(walk *view, uint32_t instance, uint32_t first_index, uint32_t index_count) {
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

static void add_clusters(walk *view, uint32_t instance, wk_block clusters) {
    wk_block indices = view->drawer->scene->items.items[instance].mesh->indices;
    uint32_t start = clusters.first * 3 * WK_CLUSTER_TRIANGLES;
    if (clusters.count > 0)
        add_draw(view, instance, indices.first + start,
                 WK_MIN(clusters.count * 3 * WK_CLUSTER_TRIANGLES, indices.count - start));
}

static void draw_by_clusters(walk *view, uint32_t instance) {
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

static void draw_instance(walk *view, uint32_t instance, wk_coating coating, wk_outline outline) {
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

/* The far side of what has two comes first. */
static void draw_blended(walk *view, uint32_t instance) {
    wk_outline outline = outline_of(view->drawer->scene, instance);
    if (outline == WK_OUTLINE_EITHER) {
        outline = front_of(view->drawer->scene, instance);
        draw_instance(view, instance, WK_COATING_MAPPED,
                      outline == WK_OUTLINE_CLOCKWISE ? WK_OUTLINE_ANTICLOCKWISE
                                                      : WK_OUTLINE_CLOCKWISE);
    }
    draw_instance(view, instance, WK_COATING_MAPPED, outline);
}

wk_sighting wk_draw_camera(wk_drawer *drawer, const wk_frustum *camera, const uint32_t size[2]) {
    const wk_scene3d *scene = drawer->scene;
    walk view = start_walk(drawer, &drawer->opaque, camera, WK_MIN(camera->far, FLT_MAX / 2));
    view.camera = camera;
    view.draw = (wk_draw){.viewport = {0, 0, (uint16_t)size[0], (uint16_t)size[1]}};
    uint64_t *blended = drawer->candidates.items;
    size_t blended_count = 0;
    for (size_t i = 0; i < drawer->order.count; i++) {
        uint32_t index = wk_key_index(drawer->order.items[i]);
        const wk_item *item = &scene->items.items[index];
        if (is_blended(scene, item->surface)) {
            float distance = wk_dot(wk_center(item->bounds), camera->axes.forward);
            blended[blended_count++] = wk_key(wk_float_rank(-distance), index);
        } else if (item->mesh->topology == WICK_TRIANGLES ||
                   scene->frame.shading != WICK_SHADING_DIFFUSE) {
            draw_instance(&view, index, coating_of(scene, item->surface), outline_of(scene, index));
        }
    }
    wk_sort_keys(blended, blended_count);
    view.draws = &drawer->blended;
    for (size_t i = 0; i < blended_count; i++)
        draw_blended(&view, wk_key_index(blended[i]));
    view.found.distances.high = WK_MIN(view.found.distances.high, camera->far);
    return view.found;
}

/* Light gets out of a bulb, and in through a sky dome, as the eye would. */
static wk_outline casting_outline(const wk_scene3d *scene, uint32_t index,
                                  const wick_light_3d *light, bool holds_lamp) {
    const wk_surface *surface = scene->items.items[index].surface;
    if (holds_lamp && surface->glows)
        return front_of(scene, index);
    return holds_lamp || light->passes_backs || surface->is_unlit ? outline_of(scene, index)
                                                                  : WK_OUTLINE_EITHER;
}

wk_clearance wk_choose_casters(wk_drawer *drawer, const wick_light_3d *light) {
    const wk_scene3d *scene = drawer->scene;
    bool is_sun = light->type == WICK_LIGHT_SUN;
    float range = is_sun || light->range == 0 ? INFINITY : light->range;
    wk_clearance clearance = {.distance = FLT_MAX};
    drawer->candidates.count = 0;
    for (size_t i = 0; i < drawer->order.count; i++) {
        uint32_t index = wk_key_index(drawer->order.items[i]);
        const wk_item *item = &scene->items.items[index];
        float distance = is_sun ? FLT_MAX : wk_distance_to(item->bounds, light->position);
        if (item->mesh->topology != WICK_TRIANGLES || distance > range)
            continue;
        if (distance > 0)
            clearance.distance = WK_MIN(clearance.distance, distance);
        else
            clearance.is_held = true;
        drawer->candidates.items[drawer->candidates.count++] =
            wk_key(casting_outline(scene, index, light, distance == 0), index);
    }
    return clearance;
}

void wk_draw_casters(wk_drawer *drawer, const wk_frustum *frustum, float reach,
                     const uint16_t viewport[4]) {
    const wk_scene3d *scene = drawer->scene;
    walk view = start_walk(drawer, &drawer->casters, frustum, reach);
    view.view = (uint32_t)drawer->views.count;
    memcpy(view.draw.viewport, viewport, sizeof view.draw.viewport);
    wk_view packed = wk_frustum_view(frustum, scene->frame.camera.eye);
    packed.shift[0] = 2 / (float)viewport[2];
    packed.shift[1] = -2 / (float)viewport[3];
    if (!WK_PUSH(drawer->allocator, &drawer->views, packed))
        drawer->is_out_of_memory = true;
    for (size_t i = 0; i < drawer->candidates.count; i++) {
        uint32_t index = wk_key_index(drawer->candidates.items[i]);
        bool is_masked = coating_of(scene, scene->items.items[index].surface) == WK_COATING_MASKED;
        draw_instance(&view, index, is_masked ? WK_COATING_MASKED : WK_COATING_PLAIN,
                      (wk_outline)wk_key_rank(drawer->candidates.items[i]));
    }
}

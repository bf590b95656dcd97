#include "render3d/geometry/draws.h"

#include "base/sort.h"
#include "base/vectors.h"
#include "render3d/geometry/culling.h"

enum {
    NUMBER_BITS = 20
};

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

/* The far side of what has two comes first. */
static void draw_blended(wk_view_walk *view, uint32_t instance) {
    wk_outline outline = outline_of(view->drawer->scene, instance);
    if (outline == WK_OUTLINE_EITHER) {
        outline = front_of(view->drawer->scene, instance);
        wk_draw_instance(view, instance, WK_COATING_MAPPED,
                         outline == WK_OUTLINE_CLOCKWISE ? WK_OUTLINE_ANTICLOCKWISE
                                                         : WK_OUTLINE_CLOCKWISE);
    }
    wk_draw_instance(view, instance, WK_COATING_MAPPED, outline);
}

wk_sighting wk_draw_camera(wk_drawer *drawer, const wk_frustum *camera, const uint32_t size[2]) {
    const wk_scene3d *scene = drawer->scene;
    wk_view_walk view =
        wk_start_view_walk(drawer, &drawer->opaque, camera, WK_MIN(camera->far, FLT_MAX / 2));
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
            wk_draw_instance(&view, index, coating_of(scene, item->surface),
                             outline_of(scene, index));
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
    wk_view_walk view = wk_start_view_walk(drawer, &drawer->casters, frustum, reach);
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
        wk_draw_instance(&view, index, is_masked ? WK_COATING_MASKED : WK_COATING_PLAIN,
                         (wk_outline)wk_key_rank(drawer->candidates.items[i]));
    }
}

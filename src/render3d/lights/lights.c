#include "render3d/lights/lights.h"

#include "base/color.h"
#include "base/sort.h"
#include "base/vectors.h"

enum {
    MOST_MAPS = 1024
};

/* A share of the scene's size. */
static const float USUAL_RADIUS = 1.0f / 500;

/* Indexed by wick_quality. */
static const struct {
    uint32_t budget; /* Texels. */
    uint32_t largest_map;
} ATLASES[] = {{4096 * 4096, 2048}, {2048 * 2048, 1024}, {8192 * 4096, 4096}};

static float coverage_of(const wick_light_3d *light, const wk_outlook *outlook) {
    if (light->type == WICK_LIGHT_SUN || light->range == 0)
        return 1;
    if (wk_distance_to(outlook->seen.bounds, light->position) > light->range)
        return 0;
    wk_range covered[2];
    wk_find_coverage(&outlook->camera, wk_subtract(light->position, outlook->camera.origin),
                     light->range, covered);
    float width = covered[0].high - covered[0].low;
    float height = covered[1].high - covered[1].low;
    return width < 0 || height < 0 ? 0 : WK_MAX(WK_MAX(width, height), FLT_MIN);
}

static void sort_lights(wk_lights *lights, const wk_scene3d *scene, const wk_outlook *outlook) {
    for (size_t i = 0; i < scene->lights.count; i++) {
        const wick_light_3d *light = &scene->lights.items[i];
        uint64_t rank = light->type == WICK_LIGHT_SUN ? 0 : 1;
        if (rank > 0 && light->range > 0)
            rank = wk_float_rank(wk_dot(light->position, outlook->camera.axes.forward));
        if (coverage_of(light, outlook) > 0)
            lights->order.items[lights->order.count++] = wk_key(rank, i);
    }
    wk_sort_keys(lights->order.items, lights->order.count);
}

wk_sun wk_pack_sun(const wick_light_3d *light) {
    wick_vec3 toward = wk_scale(light->direction, -1);
    float power = light->intensity;
    return (wk_sun){
        .irradiance = {light->color.r * power, light->color.g * power, light->color.b * power},
        .spread = tanf(wk_radians(light->angle) / 2),
        .toward = WK_XYZ(toward),
    };
}

wk_punctual_light wk_pack_lamp(const wick_light_3d *light, const wk_scene3d *scene) {
    wick_vec3 position = wk_subtract(light->position, scene->frame.camera.eye);
    float power = light->intensity;
    float range = WK_MAX(light->range, 1e-15f);
    wk_punctual_light lamp = {
        .position = WK_XYZ(position),
        .per_range_squared = light->range > 0 ? 1 / (range * range) : 0,
        .intensity = {light->color.r * power, light->color.g * power, light->color.b * power},
        .radius = wk_or(light->radius, USUAL_RADIUS * wk_scene3d_size(scene)),
        .axis = WK_XYZ(light->direction),
        .cone_offset = 1,
    };
    if (light->type == WICK_LIGHT_SPOT) {
        float outer = cosf(wk_radians(light->outer_angle));
        float fade = cosf(wk_radians(light->inner_angle)) - outer;
        lamp.cone_scale = 1 / WK_MAX(fade, WK_MAX(1e-3f * (1 - outer), 1e-7f));
        lamp.cone_offset = -outer * lamp.cone_scale;
    }
    return lamp;
}

/* Importance is about the irradiance that it brings to what is seen, times how much that is. */
static wk_claim claim_for(const wick_light_3d *light, const wk_outlook *outlook,
                          const wick_canvas_desc *canvas) {
    uint32_t largest = ATLASES[canvas->quality].largest_map;
    float detail =
        (float)wk_clamp(4.0 * WK_MAX(canvas->width, canvas->height), largest / 2.0, largest);
    float coverage = coverage_of(light, outlook);
    wk_claim claim = {.map_count = wk_count_maps(light, outlook),
                      .importance = light->intensity * wk_brightest(light->color)};
    if (light->type != WICK_LIGHT_SUN) {
        float distance = WK_MAX(wk_magnitude(wk_subtract(light->position, outlook->camera.origin)),
                                outlook->seen.distances.high / 4);
        distance = WK_MIN(distance, wk_or(light->range / 2, distance));
        claim.importance *= coverage * coverage / WK_MAX(distance * distance, FLT_MIN);
        detail = WK_MIN(detail, (float)largest / (claim.map_count > 1 ? 2 : 1)) * coverage;
    }
    claim.wanted_size = (uint32_t)wk_next_power_of_two((uint64_t)detail);
    return claim;
}

static float irradiance_within(const wick_light_3d *light, wick_bounds bounds) {
    float power = light->intensity * wk_brightest(light->color);
    if (light->type == WICK_LIGHT_SUN)
        return power;
    float distance = WK_MAX(wk_magnitude(wk_subtract(light->position, wk_center(bounds))),
                            wk_magnitude(wk_half_size(bounds)) / 2);
    return power / WK_MAX(distance * distance, FLT_MIN);
}

static void add_shadows(wk_lights *lights, wk_drawer *drawer, const wk_outlook *outlook) {
    for (size_t i = 0; i < lights->claims.count && lights->claims.items[i].size > 0; i++) {
        const wk_claim *claim = &lights->claims.items[i];
        const wick_light_3d *light =
            &drawer->scene->lights.items[wk_key_index(lights->order.items[claim->owner])];
        if (light->type == WICK_LIGHT_SUN)
            wk_map_sun(drawer, outlook, light, claim, &lights->suns.items[claim->owner]);
        else
            wk_map_lamp(drawer, outlook, light, claim,
                        &lights->lamps.items[claim->owner - lights->suns.count]);
    }
}

bool wk_lights_plan(wk_lights *lights, wk_drawer *drawer, const wk_outlook *outlook,
                    const wick_canvas_desc *canvas) {
    const wick_allocator *allocator = drawer->allocator;
    const wk_scene3d *scene = drawer->scene;
    lights->order.count = lights->suns.count = lights->lamps.count = lights->claims.count = 0;
    lights->irradiance = 0;
    if (!WK_RESERVE(allocator, &lights->order, 2 * scene->lights.count) ||
        !WK_RESERVE(allocator, &lights->claims, scene->lights.count))
        return false;
    if (!wk_is_empty(outlook->seen.bounds))
        sort_lights(lights, scene, outlook);

    for (uint32_t i = 0; i < lights->order.count; i++) {
        const wick_light_3d *light = &scene->lights.items[wk_key_index(lights->order.items[i])];
        if (!(light->type == WICK_LIGHT_SUN
                  ? WK_PUSH(allocator, &lights->suns, wk_pack_sun(light))
                  : WK_PUSH(allocator, &lights->lamps, wk_pack_lamp(light, scene))))
            return false;
        lights->irradiance += irradiance_within(light, outlook->seen.bounds);
        if (light->is_shadowless || scene->frame.shadows == WICK_SHADOWS_OFF)
            continue;
        wk_claim claim = claim_for(light, outlook, canvas);
        claim.owner = i;
        lights->claims.items[lights->claims.count++] = claim;
    }
    wk_share_atlas(lights->claims.items, lights->claims.count, ATLASES[canvas->quality].budget,
                   MOST_MAPS, lights->atlas_size);
    add_shadows(lights, drawer, outlook);
    return wk_cluster_lamps(allocator, lights, outlook, canvas);
}

void wk_lights_release(const wick_allocator *allocator, wk_lights *lights) {
    WK_FREE_ALL(allocator, lights->suns.items, lights->lamps.items, lights->masks.items,
                lights->order.items, lights->claims.items);
}

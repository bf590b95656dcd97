#include "render3d/shadows/maps.h"

#include "base/vectors.h"

enum {
    CUBE_FACES = 6,
    MARGIN_TEXELS = 4,
    DENSITIES_PER_OCTAVE = 4
};

/* How many times as far as the last one a cascade may end, before there is another. */
static const float CASCADE_RATIO = 5;
/* A wider spot takes a cube, whose texels are more even. */
static const float WIDEST_SPOT = 60;
/* How many penumbra radii away the variance filter looks. */
static const float VARIANCE_REACH = 4;
/* These are shares of the scene's size. */
static const float LEAST_NEAR = 1e-5f;
static const float HELD_CLEARANCE = 0.02f;
/* Of the distance to the nearest caster. */
static const float MOST_RADIUS_SHARE = 0.125f;

static float depth_ratio(const wk_outlook *outlook) {
    const wk_sighting *seen = &outlook->seen;
    return outlook->camera.has_perspective ? WK_MAX(seen->distances.high / seen->finest, 1) : 1;
}

uint32_t wk_count_maps(const wick_light_3d *light, const wk_outlook *outlook) {
    if (light->type != WICK_LIGHT_SUN)
        return light->type == WICK_LIGHT_SPOT && light->outer_angle <= WIDEST_SPOT ? 1 : CUBE_FACES;
    float count = ceilf(logf(depth_ratio(outlook)) / logf(CASCADE_RATIO));
    return (uint32_t)wk_clamp(count, 1, WK_MOST_CASCADES);
}

/* What the camera sees between two distances, along an axis from its eye. */
static wk_range slice_along(const wk_outlook *outlook, wk_range slice, wick_vec3 axis) {
    wk_frustum camera = outlook->camera;
    wk_range seen = wk_range_along(outlook->seen.bounds, camera.origin, axis);
    camera.origin = (wick_vec3){0, 0, 0};
    wk_range range = {FLT_MAX, -FLT_MAX};
    for (int corner = 0; corner < 8; corner++) {
        float along =
            wk_dot(wk_frustum_corner(&camera, corner, corner & 4 ? slice.high : slice.low), axis);
        range = (wk_range){WK_MIN(range.low, along), WK_MAX(range.high, along)};
    }
    return (wk_range){WK_MAX(range.low, seen.low), WK_MIN(range.high, seen.high)};
}

/* A map changes its density in steps and moves by whole texels, so that shadows do not shimmer. The
 * frustum comes with its origin level with the eye. The viewport shrinks to what is needed. */
static void fit_cascade(wk_frustum *frustum, const wk_outlook *outlook, wk_range slice,
                        float penumbra, uint16_t viewport[4]) {
    wick_vec3 axes[] = {frustum->axes.right, frustum->axes.up};
    wk_range ranges[] = {slice_along(outlook, slice, axes[0]),
                         slice_along(outlook, slice, axes[1])};
    float widest = WK_MAX(ranges[0].high - ranges[0].low, ranges[1].high - ranges[1].low);
    widest = WK_MAX(widest, 1e-6f * (frustum->far - frustum->near));
    float rim = WK_MIN(2 * penumbra, widest);
    float least_texel = (widest + rim) / (float)(viewport[2] - 2 * MARGIN_TEXELS);
    double texel = exp2f(ceilf(log2f(least_texel) * DENSITIES_PER_OCTAVE) / DENSITIES_PER_OCTAVE);

    wick_vec3 eye = outlook->camera.origin;
    for (int i = 0; i < 2; i++) {
        double start =
            (double)eye.x * axes[i].x + (double)eye.y * axes[i].y + (double)eye.z * axes[i].z;
        double middle = round((start + (ranges[i].low + ranges[i].high) / 2) / texel) * texel;
        double half = ceil((ranges[i].high - ranges[i].low + rim) / (2 * texel)) + MARGIN_TEXELS;
        half = wk_clamp(half, MARGIN_TEXELS, viewport[2 + i] / 2.0);
        viewport[2 + i] = (uint16_t)(2 * half);
        frustum->origin = wk_add(frustum->origin, wk_scale(axes[i], (float)(middle - start)));
        frustum->half_size[i] = (float)(half * texel);
    }
}

/* Returns the longest way through the bounds toward the sun. */
static float find_exits(wick_bounds bounds, wick_vec3 eye, wk_sun *sun) {
    const float low[] = {bounds.low.x - eye.x, bounds.low.y - eye.y, bounds.low.z - eye.z};
    const float high[] = {bounds.high.x - eye.x, bounds.high.y - eye.y, bounds.high.z - eye.z};
    float longest = FLT_MAX;
    for (int i = 0; i < 3; i++) {
        bool is_crossed = fabsf(sun->toward[i]) > 1e-3f;
        sun->per_toward[i] = is_crossed ? 1 / sun->toward[i] : 0;
        sun->exits[i] =
            is_crossed ? (sun->toward[i] > 0 ? high[i] : low[i]) / sun->toward[i] : FLT_MAX;
        if (is_crossed)
            longest = WK_MIN(longest, (high[i] - low[i]) / fabsf(sun->toward[i]));
    }
    return longest;
}

void wk_map_sun(wk_drawer *drawer, const wk_outlook *outlook, const wick_light_3d *light,
                const wk_claim *claim, wk_sun *sun) {
    wick_vec3 eye = outlook->camera.origin;
    wk_axes axes = wk_axes_along(light->direction, (wick_vec3){0, 1, 0});
    wk_range depths = wk_range_along(drawer->scene->bounds, eye, axes.forward);
    float slack = 0.01f * wk_scene3d_size(drawer->scene) + 1e-5f * fabsf(depths.high);
    wk_frustum whole = {
        .origin = eye, .axes = axes, .near = depths.low - slack, .far = depths.high + slack};
    wk_view view = wk_frustum_view(&whole, eye);
    sun->depth_offset = view.depth_offset;
    sun->depth_slope = -view.depth_slope;
    sun->map_size = (float)claim->size;
    for (int i = 0; i < 3; i++) {
        sun->right[i] = view.right[i];
        sun->down[i] = -view.up[i];
    }
    float penumbra = sun->spread * find_exits(drawer->scene->bounds, eye, sun);
    if (drawer->scene->frame.shadows == WICK_SHADOWS_VARIANCE)
        penumbra *= VARIANCE_REACH;

    wk_choose_casters(drawer, light);
    wk_range slice = {0, outlook->seen.distances.low};
    for (uint32_t i = 0; i < WK_MOST_CASCADES; i++) {
        sun->starts[i] = i < claim->map_count ? slice.high : FLT_MAX;
        if (i >= claim->map_count)
            continue;
        float share = powf(depth_ratio(outlook), (float)(i + 1) / (float)claim->map_count - 1);
        slice = (wk_range){slice.high, outlook->seen.distances.high * share};
        wk_frustum cascade = whole;
        uint16_t viewport[4];
        wk_claim_viewport(claim, i, viewport);
        fit_cascade(&cascade, outlook, slice, penumbra, viewport);
        wk_draw_casters(drawer, &cascade, slice_along(outlook, slice, axes.forward).high + slack,
                        viewport);

        wick_vec3 middle = wk_subtract(cascade.origin, eye);
        sun->densities[i] = (float)viewport[2] / (2 * cascade.half_size[0]);
        sun->eye_x[i] = (float)viewport[2] / 2 - wk_dot(middle, axes.right) * sun->densities[i];
        sun->eye_y[i] = (float)viewport[3] / 2 + wk_dot(middle, axes.up) * sun->densities[i];
        sun->corner_x[i] = viewport[0];
        sun->corner_y[i] = viewport[1];
    }
}

/* The twin of lookups.wgsl's. */
static wk_axes face_axes(uint32_t face) {
    static const wick_vec3 AXES[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    wick_vec3 forward = wk_scale(AXES[face / 2], face % 2 ? -1 : 1);
    wick_vec3 right = AXES[(face / 2 + 1) % 3];
    return (wk_axes){right, wk_cross(right, forward), forward};
}

void wk_map_lamp(wk_drawer *drawer, const wk_outlook *outlook, const wick_light_3d *light,
                 const wk_claim *claim, wk_punctual_light *lamp) {
    float scene_size = wk_scene3d_size(drawer->scene);
    bool is_cube = claim->map_count == CUBE_FACES;
    lamp->near = WK_MAX(light->radius / 2, LEAST_NEAR * scene_size);
    wk_clearance clearance = wk_choose_casters(drawer, light);
    lamp->clearance = clearance.is_held ? lamp->near : WK_MAX(clearance.distance, lamp->near);
    /* On a vast floor, the usual radius would swallow what stands beside the lamp. */
    if (light->radius == 0)
        lamp->radius = WK_MIN(lamp->radius, MOST_RADIUS_SHARE * clearance.distance);
    lamp->map_size = (float)claim->size;

    /* A map is wider than its share of directions, so that a penumbra can cross its edge. */
    float penumbra =
        lamp->radius /
        WK_MIN(clearance.distance, clearance.is_held ? HELD_CLEARANCE * scene_size : FLT_MAX);
    float half = is_cube ? 1 : tanf(wk_radians(WK_MAX(light->outer_angle, 0.01f)));
    half = (half + WK_MIN(penumbra, half / 2)) * (1 + 2.0f * MARGIN_TEXELS / lamp->map_size);
    lamp->map_zoom = 1 / half;

    for (uint32_t face = 0; face < claim->map_count; face++) {
        wk_frustum frustum = {
            .origin = light->position,
            .axes =
                is_cube ? face_axes(face) : wk_axes_along(light->direction, (wick_vec3){0, 1, 0}),
            .has_perspective = true,
            .half_size = {half, half},
            .near = lamp->near,
            .far = INFINITY,
        };
        if (!is_cube)
            memcpy(lamp->right, &frustum.axes.right, sizeof lamp->right);
        uint16_t viewport[4];
        wk_claim_viewport(claim, face, viewport);
        lamp->corners[face] = viewport[0] | (uint32_t)viewport[1] << 16;
        float reach =
            wk_range_along(outlook->seen.bounds, light->position, frustum.axes.forward).high;
        wk_draw_casters(drawer, &frustum, WK_MIN(reach, wk_or(light->range, reach)), viewport);
    }
}

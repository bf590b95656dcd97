#include "render3d/view.h"

#include "base/vectors.h"

/* Depth is a float that falls toward zero, so its precision does not hang on this. */
static const float LEAST_NEAR_SHARE = 1e-5f;

wk_axes wk_axes_along(wick_vec3 forward, wick_vec3 up) {
    wick_vec3 across = wk_cross(forward, wk_normalize(up, (wick_vec3){0, 1, 0}));
    if (wk_magnitude(across) < 1e-5f) {
        bool is_steep = fabsf(forward.y) > 0.5f;
        across = wk_cross(forward, is_steep ? (wick_vec3){0, 0, forward.y} : (wick_vec3){0, 1, 0});
    }
    wick_vec3 above = wk_normalize(wk_cross(across, forward), (wick_vec3){0, 1, 0});
    return (wk_axes){wk_cross(forward, above), above, forward};
}

wk_frustum wk_camera_frustum(const wick_camera_3d *camera, float aspect, wick_bounds bounds) {
    wick_vec3 forward =
        wk_normalize(wk_subtract(camera->target, camera->eye), (wick_vec3){0, 0, -1});
    bool has_perspective = camera->height == 0;
    float half = has_perspective ? tanf(wk_radians(camera->yfov) / 2) : camera->height / 2;
    wk_range ahead =
        wk_is_empty(bounds) ? (wk_range){0, 0} : wk_range_along(bounds, camera->eye, forward);
    float farthest = ahead.high > 0 ? ahead.high : 1;

    wk_frustum frustum = {.origin = camera->eye,
                          .axes = wk_axes_along(forward, camera->up),
                          .has_perspective = has_perspective,
                          .half_size = {half * aspect, half},
                          .near = camera->clip_near,
                          .far = wk_or(camera->clip_far, INFINITY)};
    if (has_perspective)
        frustum.near = wk_or(frustum.near, WK_MAX(ahead.low / 2, farthest * LEAST_NEAR_SHARE));
    else
        frustum.far = WK_MIN(frustum.far, WK_MAX(farthest, frustum.near) * 1.01f);
    frustum.near = WK_MIN(frustum.near, frustum.far * 0.999f);
    return frustum;
}

wk_view wk_frustum_view(const wk_frustum *frustum, wick_vec3 eye) {
    wick_vec3 origin = wk_subtract(frustum->origin, eye);
    float slope = -1 / (frustum->far - frustum->near);
    float offset = 1 - slope * frustum->near;
    if (frustum->has_perspective) {
        slope *= frustum->near;
        offset = frustum->near * (1 - slope);
    }
    return (wk_view){
        .origin = WK_XYZ(origin),
        .right = WK_XYZ(frustum->axes.right),
        .up = WK_XYZ(frustum->axes.up),
        .forward = WK_XYZ(frustum->axes.forward),
        .perspective = frustum->has_perspective,
        .depth_offset = offset,
        .depth_slope = slope,
        .half_size = {frustum->half_size[0], frustum->half_size[1]},
    };
}

wick_vec3 wk_frustum_corner(const wk_frustum *frustum, int corner, float distance) {
    float scale = frustum->has_perspective ? distance : 1;
    float x = frustum->half_size[0] * (corner & 1 ? scale : -scale);
    float y = frustum->half_size[1] * (corner & 2 ? scale : -scale);
    wick_mat4 matrix = wk_from_columns(frustum->axes.right, frustum->axes.up, frustum->axes.forward,
                                       frustum->origin);
    return wk_transform_point(&matrix, (wick_vec3){x, y, distance});
}

wk_range wk_range_along(wick_bounds bounds, wick_vec3 origin, wick_vec3 axis) {
    float middle = wk_dot(wk_subtract(wk_center(bounds), origin), axis);
    float reach = wk_dot(wk_half_size(bounds), wk_absolute(axis));
    return (wk_range){middle - reach, middle + reach};
}

/* Keeps the distances d at which slope * d <= limit. */
static void narrow(wk_range *range, float slope, float limit) {
    if (slope > 0)
        range->high = WK_MIN(range->high, limit / slope);
    else if (slope < 0)
        range->low = WK_MAX(range->low, limit / slope);
}

/* At each distance the view is a rectangle, which must overlap the box along each of the world's
 * axes. That cuts a vast floor down to the strip that is in view. */
wk_range wk_depths_within(const wk_frustum *frustum, wick_bounds bounds) {
    const wk_axes *axes = &frustum->axes;
    wk_range whole = wk_range_along(bounds, frustum->origin, axes->forward);
    wick_vec3 reach = wk_scale(wk_add(wk_scale(wk_absolute(axes->right), frustum->half_size[0]),
                                      wk_scale(wk_absolute(axes->up), frustum->half_size[1])),
                               WK_JITTER_ROOM);
    wick_vec3 low = wk_subtract(bounds.low, frustum->origin);
    wick_vec3 high = wk_subtract(bounds.high, frustum->origin);
    const float forwards[] = WK_XYZ(axes->forward);
    const float reaches[] = WK_XYZ(reach);
    const float lows[] = WK_XYZ(low);
    const float highs[] = WK_XYZ(high);
    wk_range seen = whole;
    for (int i = 0; i < 3; i++) {
        float spread = frustum->has_perspective ? reaches[i] : 0;
        float width = frustum->has_perspective ? 0 : reaches[i];
        narrow(&seen, forwards[i] - spread, width + highs[i]);
        narrow(&seen, -forwards[i] - spread, width - lows[i]);
    }
    seen.low = WK_MIN(seen.low, whole.high);
    seen.high = WK_MAX(seen.high, seen.low);
    return seen;
}

float wk_distance_to(wick_bounds bounds, wick_vec3 point) {
    wick_vec3 gap =
        wk_subtract(wk_absolute(wk_subtract(point, wk_center(bounds))), wk_half_size(bounds));
    return wk_magnitude((wick_vec3){WK_MAX(gap.x, 0), WK_MAX(gap.y, 0), WK_MAX(gap.z, 0)});
}

#include <wick/orbit.h>

#include "base/memory.h"
#include "base/vectors.h"

static const float FILL = 0.9f;
static const float TURN_PER_HEIGHT = 240; /* Degrees, for a drag across the picture's height. */
static const float CROSSING_SECONDS = 4;
static const float NEAREST = 1e-4f, FARTHEST = 100; /* In sizes of the scene. */
static const float LEAST_PINCH = 0.01f; /* Between fingers any closer, a ratio is mostly noise. */

typedef struct axes {
    wick_vec3 right, up, back;
} axes;

static axes axes_of(const wick_orbit *orbit) {
    float yaw = wk_radians(orbit->yaw);
    float pitch = wk_radians(orbit->pitch);
    wick_vec3 right = {cosf(yaw), 0, -sinf(yaw)};
    wick_vec3 back = {sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
    return (axes){right, wk_cross(back, right), back};
}

static wick_vec3 mix_axes(axes view, float right, float up, float back) {
    return wk_add(wk_add(wk_scale(view.right, right), wk_scale(view.up, up)),
                  wk_scale(view.back, back));
}

static wick_vec3 within_limits(wick_vec3 point) {
    return (wick_vec3){(float)wk_clamp(point.x, -WICK_MAX_EXTENT, WICK_MAX_EXTENT),
                       (float)wk_clamp(point.y, -WICK_MAX_EXTENT, WICK_MAX_EXTENT),
                       (float)wk_clamp(point.z, -WICK_MAX_EXTENT, WICK_MAX_EXTENT)};
}

static void shift(wick_orbit *orbit, wick_vec3 step) {
    if (isfinite(wk_magnitude(step)))
        orbit->target = within_limits(wk_add(orbit->target, step));
}

/* The height of the view at a distance of 1. */
static float spread(const wick_orbit *orbit) {
    return 2 * tanf(wk_radians(orbit->yfov) / 2);
}

static float diagonal(wick_bounds bounds) {
    return wk_is_empty(bounds) ? 0 : 2 * wk_magnitude(wk_half_size(bounds));
}

wick_orbit wick_orbit_from(wick_camera_3d camera, wick_bounds scene) {
    wick_vec3 offset = wk_subtract(camera.eye, camera.target);
    wick_vec3 back = wk_normalize(offset, (wick_vec3){0, 0, 1});
    float size = diagonal(scene) > 0 ? diagonal(scene) : 1;
    float distance = wk_is_zero(offset) ? size : wk_magnitude(offset);

    /* Looking straight down or up, only the top of the picture tells which way it faces. */
    float level = hypotf(back.x, back.z);
    wick_vec3 facing = level > 1e-4f ? back : wk_scale(camera.up, -back.y);
    bool has_facing = facing.x != 0 || facing.z != 0;
    return (wick_orbit){
        .target =
            wk_is_zero(offset) ? wk_subtract(camera.eye, wk_scale(back, size)) : camera.target,
        .distance = distance,
        .yaw = has_facing ? atan2f(facing.x, facing.z) / wk_radians(1) : 0,
        .pitch = atan2f(back.y, level) / wk_radians(1),
        .yfov = camera.yfov > 0 ? camera.yfov : WK_DEFAULT_YFOV,
        .height = camera.height,
        .scene_size = size,
    };
}

wick_camera_3d wick_orbit_camera(const wick_orbit *orbit) {
    if (!orbit)
        return (wick_camera_3d){0};
    axes view = axes_of(orbit);
    return (wick_camera_3d){
        .eye = within_limits(wk_add(orbit->target, wk_scale(view.back, orbit->distance))),
        .target = orbit->target,
        .up = view.up,
        .yfov = orbit->yfov,
        .height = orbit->height,
    };
}

typedef struct cloud {
    const wick_vec3 *points;
    size_t count;
    wick_vec3 middle;
} cloud;

/* How far the points reach along a direction, from their middle. */
static float reach(cloud shape, wick_vec3 direction) {
    float most = -FLT_MAX;
    for (size_t i = 0; i < shape.count; i++)
        most = WK_MAX(most, wk_dot(wk_subtract(shape.points[i], shape.middle), direction));
    return most;
}

/* Where two opposite sides of a view, which part at `slope` from its axis, touch the points. */
typedef struct touching {
    float aside, half_width; /* In the plane of their middle. */
} touching;

static touching touch(cloud shape, wick_vec3 across, wick_vec3 back, float slope) {
    float ahead = reach(shape, wk_add(wk_scale(back, slope), across));
    float behind = reach(shape, wk_subtract(wk_scale(back, slope), across));
    return (touching){(ahead - behind) / 2, (ahead + behind) / 2};
}

void wick_orbit_frame_points(wick_orbit *orbit, const wick_vec3 *points, size_t count,
                             float aspect) {
    if (!orbit || !points)
        return;
    wick_bounds bounds = WK_NO_BOUNDS;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(points[i].x + points[i].y + points[i].z))
            return;
        bounds = wk_include(bounds, points[i]);
    }
    if (wk_is_empty(bounds) || !isfinite(diagonal(bounds) + aspect) || aspect <= 0)
        return;
    orbit->target = wk_center(bounds);
    if (diagonal(bounds) == 0)
        return;

    cloud shape = {points, count, orbit->target};
    axes view = axes_of(orbit);
    float slope = orbit->height > 0 ? 0 : FILL * spread(orbit) / 2;
    touching sides = touch(shape, view.right, view.back, slope * aspect);
    touching ends = touch(shape, view.up, view.back, slope);
    float half_height = fmaxf(sides.half_width / aspect, ends.half_width);
    shift(orbit, mix_axes(view, sides.aside, ends.aside, 0));
    /* The eye stays outside, even of a needle that is seen end on. */
    orbit->distance = reach(shape, view.back) + 0.1f * diagonal(bounds);
    if (orbit->height > 0)
        orbit->height = fmaxf(2 * half_height / FILL, NEAREST * diagonal(bounds));
    else
        orbit->distance = fmaxf(orbit->distance, half_height / slope);
}

void wick_orbit_frame(wick_orbit *orbit, wick_bounds bounds, float aspect) {
    wick_vec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] =
            (wick_vec3){i & 1 ? bounds.high.x : bounds.low.x, i & 2 ? bounds.high.y : bounds.low.y,
                        i & 4 ? bounds.high.z : bounds.low.z};
    wick_orbit_frame_points(orbit, corners, wk_is_empty(bounds) ? 0 : 8, aspect);
}

void wick_orbit_turn(wick_orbit *orbit, float yaw, float pitch) {
    if (!orbit || !isfinite(yaw + pitch))
        return;
    orbit->yaw = remainderf(orbit->yaw + yaw, 360);
    orbit->pitch = (float)wk_clamp(orbit->pitch + pitch, -90, 90);
}

void wick_orbit_zoom(wick_orbit *orbit, float factor) {
    if (!orbit || !isfinite(factor) || factor <= 0)
        return;
    float *length = orbit->height > 0 ? &orbit->height : &orbit->distance;
    /* Far from the origin, floats must still tell the eye from the target. */
    float least = NEAREST * fmaxf(orbit->scene_size, wk_magnitude(orbit->target));
    float most = fminf(FARTHEST * orbit->scene_size, WICK_MAX_EXTENT);
    *length = (float)wk_clamp(*length / factor, fminf(least, *length), fmaxf(most, *length));
}

void wick_orbit_advance(wick_orbit *orbit, wick_vec3 flight, float seconds) {
    if (!orbit)
        return;
    wick_orbit_turn(orbit, orbit->spin * seconds, 0);
    axes view = axes_of(orbit);
    view.up = (wick_vec3){0, 1, 0};
    float length = orbit->scene_size * seconds / CROSSING_SECONDS;
    shift(orbit, wk_scale(mix_axes(view, flight.x, flight.y, flight.z), length));
}

/* What is at the target's distance moves by `step` in the picture. */
static void pan(wick_orbit *orbit, wick_vec2 step) {
    float height = orbit->height > 0 ? orbit->height : orbit->distance * spread(orbit);
    shift(orbit, mix_axes(axes_of(orbit), -step.x * height, step.y * height, 0));
}

static void look(wick_orbit *orbit, float yaw, float pitch) {
    wick_vec3 before = axes_of(orbit).back;
    wick_orbit_turn(orbit, yaw, pitch);
    shift(orbit, wk_scale(wk_subtract(before, axes_of(orbit).back), orbit->distance));
}

/* What was between the fingers stays between them. */
static void pinch(wick_orbit *orbit, wick_vec2 from, wick_vec2 to, wick_vec2 other) {
    float before = fmaxf(hypotf(from.x - other.x, from.y - other.y), LEAST_PINCH);
    float after = fmaxf(hypotf(to.x - other.x, to.y - other.y), LEAST_PINCH);
    pan(orbit, (wick_vec2){-(from.x + other.x) / 2, -(from.y + other.y) / 2});
    wick_orbit_zoom(orbit, after / before);
    pan(orbit, (wick_vec2){(to.x + other.x) / 2, (to.y + other.y) / 2});
}

static wick_orbit_pointer *find_pointer(wick_orbit *orbit, uint64_t id) {
    for (size_t i = 0; orbit && i < orbit->pointer_count; i++)
        if (orbit->pointers[i].id == id)
            return &orbit->pointers[i];
    return NULL;
}

void wick_orbit_press(wick_orbit *orbit, uint64_t id, wick_vec2 place, wick_drag drag) {
    if (!orbit || !isfinite(place.x + place.y))
        return;
    wick_orbit_release(orbit, id);
    orbit->spin = 0;
    if (orbit->pointer_count < WK_COUNT(orbit->pointers))
        orbit->pointers[orbit->pointer_count++] = (wick_orbit_pointer){id, place, drag};
}

void wick_orbit_release(wick_orbit *orbit, uint64_t id) {
    wick_orbit_pointer *pointer = find_pointer(orbit, id);
    if (pointer)
        *pointer = orbit->pointers[--orbit->pointer_count];
}

bool wick_orbit_drag(wick_orbit *orbit, uint64_t id, wick_vec2 place) {
    wick_orbit_pointer *pointer = find_pointer(orbit, id);
    if (!pointer || !isfinite(place.x + place.y))
        return false;
    wick_vec2 step = {place.x - pointer->place.x, place.y - pointer->place.y};
    if (orbit->pointer_count == 2)
        pinch(orbit, pointer->place, place, orbit->pointers[pointer == orbit->pointers].place);
    else if (pointer->drag == WICK_DRAG_PAN)
        pan(orbit, step);
    else if (pointer->drag == WICK_DRAG_LOOK)
        look(orbit, -step.x * 2 * orbit->yfov, step.y * 2 * orbit->yfov);
    else
        wick_orbit_turn(orbit, -step.x * TURN_PER_HEIGHT, step.y * TURN_PER_HEIGHT);
    pointer->place = place;
    return true;
}

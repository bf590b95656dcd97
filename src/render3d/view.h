/* Views as the CPU uses them: their origins are in the world. */
#ifndef WK_RENDER3D_VIEW_H
#define WK_RENDER3D_VIEW_H

#include <wick/frame3d.h>

#include "render3d/layout.h"

/* A view is taken to be wider by this factor, for a pixel's jitter. */
#define WK_JITTER_ROOM 1.01f

typedef struct wk_axes {
    wick_vec3 right, up, forward;
} wk_axes;

typedef struct wk_frustum {
    wick_vec3 origin;
    wk_axes axes;
    bool has_perspective;
    float half_size[2]; /* With perspective, at a distance of 1. */
    float near, far;    /* With perspective, far may be infinite. */
} wk_frustum;

typedef struct wk_range {
    float low, high;
} wk_range;

/* `forward` is a unit vector. If `up` lies along it, another is chosen. */
wk_axes wk_axes_along(wick_vec3 forward, wick_vec3 up);

/* It sees all of `bounds` that lies ahead, unless the camera clips that. */
wk_frustum wk_camera_frustum(const wick_camera_3d *camera, float aspect, wick_bounds bounds);

/* As shaders see it, from `eye`. */
wk_view wk_frustum_view(const wk_frustum *frustum, wick_vec3 eye);

/* One of the four corners at a distance along the axis. */
wick_vec3 wk_frustum_corner(const wk_frustum *frustum, int corner, float distance);

/* What a box covers along an axis, from an origin. It must not be empty. */
wk_range wk_range_along(wick_bounds bounds, wick_vec3 origin, wick_vec3 axis);

/* How far along its axis the part of a box lies that it sees, at the widest. */
wk_range wk_depths_within(const wk_frustum *frustum, wick_bounds bounds);

/* From a point to the nearest point of a box. */
float wk_distance_to(wick_bounds bounds, wick_vec3 point);

#endif

/* Culls instances against one view, and batches what is left into draws. */
#ifndef WK_RENDER3D_GEOMETRY_CULLING_H
#define WK_RENDER3D_GEOMETRY_CULLING_H

#include "render3d/geometry/draws.h"

#define WK_PLANE_COUNT 6

/* A point p is inside where dot(normal, p) + offset is not negative. */
typedef struct wk_plane {
    wick_vec3 normal;
    float offset;
} wk_plane;

/* One view's walk over the instances. */
typedef struct wk_view_walk {
    wk_drawer *drawer;
    wk_draws *draws;
    wk_plane planes[WK_PLANE_COUNT];
    const wk_frustum *camera; /* NULL for a shadow map, whose sightings are of no use. */
    uint32_t view;
    wk_draw draw; /* The viewport, and the current instance's style and group. */
    wk_sighting found;
} wk_view_walk;

/* Only what lies up to `far` along the frustum's axis is kept. */
wk_view_walk wk_start_view_walk(wk_drawer *drawer, wk_draws *draws, const wk_frustum *frustum,
                                float far);
void wk_draw_instance(wk_view_walk *view, uint32_t instance, wk_coating coating,
                      wk_outline outline);

#endif

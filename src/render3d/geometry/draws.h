/* Chooses which of a frame's instances each view draws, in what order and in which style. */
#ifndef WK_RENDER3D_GEOMETRY_DRAWS_H
#define WK_RENDER3D_GEOMETRY_DRAWS_H

#include "graph/graph.h"
#include "render3d/scene.h"
#include "render3d/view.h"

/* A draw's style is its coating * WK_OUTLINE_COUNT + its outline. */
typedef enum wk_coating {
    WK_COATING_PLAIN,
    WK_COATING_MAPPED,
    WK_COATING_MASKED,
    WK_COATING_COUNT
} wk_coating;

typedef enum wk_outline {
    WK_OUTLINE_ANTICLOCKWISE,
    WK_OUTLINE_CLOCKWISE,
    WK_OUTLINE_EITHER,
    WK_OUTLINE_LINES,
    WK_OUTLINE_POINTS,
    WK_OUTLINE_COUNT
} wk_outline;

typedef WK_ARRAY(wk_draw) wk_draws;

/* What a view found. */
typedef struct wk_sighting {
    wick_bounds bounds;
    wk_range distances; /* Along its axis. */
    float finest;       /* The least distance at which there is detail to see. */
} wk_sighting;

/* Zeroed, it is empty. It keeps its memory from frame to frame. */
typedef struct wk_drawer {
    const wick_allocator *allocator;
    const wk_scene3d *scene;
    bool is_out_of_memory;
    WK_ARRAY(uint64_t) order;      /* Of all instances, so that those drawn alike lie together. */
    WK_ARRAY(uint64_t) candidates; /* Those of them that a view need look at. */
    WK_ARRAY(uint32_t) entries;
    WK_ARRAY(wk_view) views; /* Of the shadow maps. Each one's shift is a texel. */
    wk_draws opaque, blended, casters;
} wk_drawer;

void wk_drawer_begin(wk_drawer *drawer, const wick_allocator *allocator, const wk_scene3d *scene);
void wk_drawer_release(wk_drawer *drawer, const wick_allocator *allocator);

/* Fills in the opaque draws, and the blended ones from back to front. */
wk_sighting wk_draw_camera(wk_drawer *drawer, const wk_frustum *camera, const uint32_t size[2]);

/* The room around a lamp. */
typedef struct wk_clearance {
    float distance; /* To the nearest bounds that it lies outside. */
    bool is_held;   /* It lies within some. */
} wk_clearance;

/* Chooses what may cast a light's shadows in the maps that follow. */
wk_clearance wk_choose_casters(wk_drawer *drawer, const wick_light_3d *light);

/* Adds a view and its casters' draws. Only those up to `reach` along its axis matter. */
void wk_draw_casters(wk_drawer *drawer, const wk_frustum *frustum, float reach,
                     const uint16_t viewport[4]);

/* Fills in a style's topology and culling. */
wk_raster_state wk_outline_state(wk_outline outline);

#endif

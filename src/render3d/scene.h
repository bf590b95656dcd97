/* A 3D frame while it is being put together. */
#ifndef WK_RENDER3D_SCENE_H
#define WK_RENDER3D_SCENE_H

#include <wick/frame3d.h>

#include "render3d/assets.h"
#include "render3d/sky/sky.h"

/* What only the CPU needs to know of an instance. */
typedef struct wk_item {
    const wk_mesh *mesh;
    const wk_surface *surface;
    wick_bounds bounds;
    uint32_t pose; /* WK_NO_POSE, or an index. */
} wk_item;

/* An entry of pose.wgsl's controls. */
typedef struct wk_control {
    float values[4];
} wk_control;

typedef struct wk_scene3d {
    wick_frame_3d frame;
    const wk_environment *environment;
    uint64_t frame_number;
    bool is_cut;

    /* One of each for every instance. */
    WK_ARRAY(wk_item) items;
    WK_ARRAY(wk_placement) placements;
    uint32_t mesh_count, surface_count; /* Different ones. */
    bool has_rich_maps, has_layers, has_coats, has_gloss, has_functions;
    const struct wk_code *code; /* Has those. The caller sets it before rendering. */
    wick_bounds bounds;

    WK_ARRAY(wk_pose) poses;
    WK_ARRAY(wk_control) controls;
    uint64_t posed_count; /* Vertices. */

    WK_ARRAY(wick_light_3d) lights; /* With their defaults, but for the radius. */
    wick_rgb ambient;               /* Irradiance. */
} wk_scene3d;

/* Those that return a bool tell whether there was memory enough, and otherwise add nothing. */
bool wk_scene3d_begin(const wick_allocator *allocator, wk_scene3d *scene,
                      const wick_frame_3d *frame, const wk_environment *environment,
                      uint64_t frame_number);

/* Adds a copy for each of the matrices. */
bool wk_scene3d_add(const wick_allocator *allocator, wk_scene3d *scene,
                    const wick_instance *instance, wk_mesh *mesh, wk_surface *surface,
                    const wick_mat4 *matrices, size_t count);

bool wk_scene3d_add_light(const wick_allocator *allocator, wk_scene3d *scene,
                          const wick_light_3d *light);

void wk_scene3d_release(const wick_allocator *allocator, wk_scene3d *scene);

/* A placement's transform. */
wick_mat4 wk_matrix_of(const wk_rows *rows);

bool wk_scene3d_has_lamps(const wk_scene3d *scene);

/* The diagonal of its bounds, or 1 if that is nothing. */
float wk_scene3d_size(const wk_scene3d *scene);

/* Of all that shapes the light in it, but for the instances and the assets; and of how that is
 * seen.
 */
uint64_t wk_scene3d_light_fingerprint(const wk_scene3d *scene);
uint64_t wk_scene3d_view_fingerprint(const wk_scene3d *scene);

/* Of its joints and morph weights. */
uint64_t wk_scene3d_pose_fingerprint(const wk_scene3d *scene);

#endif

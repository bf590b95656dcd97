/* The sky of a 3D frame, for shaders that import sky.wgsl. */
#ifndef WK_RENDER3D_SKY_SKY_H
#define WK_RENDER3D_SKY_SKY_H

#include <wick/frame3d.h>

#include "graph/graph.h"
#include "render3d/sky/harmonics.h"
#include "render3d/sky/sun.h"

/* Radiance is a texel times the scale. */
typedef struct wk_sky_map {
    wk_storage texture;
    float scale;
} wk_sky_map;

typedef struct wk_environment {
    wk_sky_map background;
    wk_sky_map prefiltered; /* This and the harmonics leave out the sun. */
    uint32_t last_level;
    wk_harmonics harmonics;
    wk_sky_sun_disc sun;
    uint64_t last_frame; /* That used it. */
} wk_environment;

/* `desc` has been checked. After a failure there is nothing to release. */
wick_status wk_environment_init(wk_gpu *gpu, const wick_environment_desc *desc, wk_environment *out,
                                wick_error *err);
void wk_environment_release(wk_gpu *gpu, wk_environment *environment);

/* In these three, `environment` is NULL for a uniform sky. */
wk_sky wk_sky_describe(const wick_frame_3d *frame, const wk_environment *environment);

/* The picture's sun, which the frame must add to its lights. With none, the intensity is 0. */
wick_light_3d wk_sky_sun(const wick_frame_3d *frame, const wk_environment *environment);

/* Fills bindings 20 to 22. The pass's kernels need the `environment` feature if there is one. */
void wk_sky_bind(wk_graph *graph, const wk_environment *environment, wk_pass *pass);

#endif

/* Indirect light is gathered for cells of the picture, kept from frame to frame, and filtered. */
#ifndef WK_GI3D_CELLS_CELLS_H
#define WK_GI3D_CELLS_CELLS_H

#include "gi3d/cells/layout.h"
#include "gi3d/probes/layout.h"
#include "render3d/passes.h"

/* Those of uniforms.wgsl. */
typedef struct wk_gi_uniforms {
    wk_view camera, last_camera;
    wk_sky sky;
    wk_cells cells;
    wk_gathering gathering;
    wk_caching caching;
} wk_gi_uniforms;

/* Where a frame stands among those before it. Zeroed, it knows none. */
typedef struct wk_pace {
    uint32_t frames; /* Since there was no history. */
    uint32_t calm;   /* Since the light changed, or since there was no history. */
} wk_pace;

/* The cells of the opaque surfaces, or of the nearest blended ones. */
typedef struct wk_layer {
    const struct wk_layer_names *names;
    wk_gbuffer gbuffer;
    wk_gi_uniforms uniforms;
    wk_indirect last, now; /* Unfiltered. */
    wk_resource last_smooth;
} wk_layer;

/* Also holds the picture's own history short for as long as the light takes to follow a change. */
wk_pace wk_advance_pace(wk_pace last, wk_passes *passes);

wk_layer wk_opaque_layer(const wk_passes *passes, wk_pace pace);
wk_layer wk_blended_layer(wk_passes *passes, wk_pace pace);

/* A pass over the cells that can use sites.wgsl. Its kernel's third feature is taken. */
wk_pass wk_cell_pass(const wk_layer *layer, const char *name, const char *path, const char *entry);

/* One that can use history.wgsl too, which takes the last two features. It writes `now`. */
wk_pass wk_gathering_pass(wk_graph *graph, wk_layer *layer, const char *path);

/* Filters `now`, and keeps what the next frame needs. */
wk_indirect wk_finish_layer(wk_graph *graph, wk_layer *layer);

#endif

/* A 3D frame while its passes are being declared. */
#ifndef WK_RENDER3D_PASSES_H
#define WK_RENDER3D_PASSES_H

#include "render3d/renderer.h"

/* What frames keep in the graph, beside WK_PICTURE. */
#define WK_POSED "posed vertices"
#define WK_HISTORY "history"

#define WK_OVER_PIXELS(width, height)                                                              \
    {wk_divide_up(width, WK_PIXEL_GROUP_WIDTH), wk_divide_up(height, WK_PIXEL_GROUP_HEIGHT)}

/* The uniforms of frame.wgsl. */
typedef struct wk_frame_uniforms {
    wk_settings settings;
    wk_sky sky;
} wk_frame_uniforms;

/* The layers and the motion are there only where they are needed. */
typedef struct wk_gbuffer {
    wk_resource depth, basics, layers, motion;
} wk_gbuffer;

/* What indirect.wgsl reads. With no guides, nothing blocks the sky. */
typedef struct wk_indirect {
    wk_cells cells;
    wk_resource guides, light, reflections;
} wk_indirect;

typedef struct wk_passes {
    wk_graph *graph;
    const wick_canvas_desc *canvas;
    const wk_scene3d *scene;
    const wk_assets *assets;
    const wk_renderer3d *renderer;
    wk_guests *guests;
    wk_memento now;
    wk_frame_uniforms uniforms;

    wk_resource entries, placements, vertices, attributes, indices, posed, surfaces;
    wk_resource suns, lamps, clusters, atlas, moments;
    wk_gbuffer gbuffer;
    wk_indirect indirect, blended_indirect;
    wk_resource history; /* None if there is none to use. */
    wk_resource exposure, radiance;

    wk_style opaque_styles[WK_MAX_STYLES], blended_styles[WK_MAX_STYLES];
    wk_style caster_styles[WK_MAX_STYLES], veil_styles[WK_MAX_STYLES];
    wk_exposure fixed_exposure;
} wk_passes;

static inline wk_resource wk_screen_texture(const wk_passes *passes, const char *name,
                                            WGPUTextureFormat format) {
    return wk_graph_texture(passes->graph, name, format, passes->canvas->width,
                            passes->canvas->height);
}

static inline bool wk_shows_light(const wick_frame_3d *frame) {
    return frame->show == WICK_SHOW_COLOR || frame->show == WICK_SHOW_LIGHT;
}

/* A frame's steps, in order. A caller may put its own passes between them. The first goes as far as
 * the G-buffer; at reference quality it plans no lights, so the caller must fill in the radiance.
 */
wick_status wk_begin_passes(wk_renderer3d *renderer, const wk_job3d *job, wk_passes *passes,
                            wick_error *err);
void wk_add_shadow_maps(wk_passes *passes);
void wk_add_shading(wk_passes *passes);
void wk_add_resolve(wk_passes *passes);
wick_status wk_run_passes(wk_renderer3d *renderer, const wk_passes *passes, wick_error *err);

/* Parts of the first step. */
void wk_add_geometry(wk_passes *passes);
void wk_add_gbuffer(wk_passes *passes);
void wk_begin_shading(wk_passes *passes);

/* For those who gather indirect light. The first draws the nearest blended surfaces as if they were
 * opaque. The second gives the stops of the light that cells send on before any has bounced. */
wk_gbuffer wk_add_veil(wk_passes *passes);
wk_resource wk_add_glow(wk_passes *passes, wk_cells cells);

/* Binds all but the motion. The kernel needs the `layers` feature if there are any. */
void wk_bind_gbuffer(const wk_gbuffer *gbuffer, wk_pass *pass);

/* Parts of shading, which starts with a fixed exposure. The second meters one by shading a few
 * pixels, if that is asked for; the third from meter.wgsl's readings, at once or by degrees. */
bool wk_is_metered(const wk_passes *passes);
void wk_add_exposure(wk_passes *passes);
void wk_add_metering(wk_passes *passes, wk_resource readings, bool is_gradual);

/* Gives a raster pass its draws, and what their shaders read. `usual` has all but the features and
 * constants that coatings add, and the outline. */
void wk_bind_draws(const wk_passes *passes, const wk_draws *draws, wk_style usual,
                   wk_style styles[WK_MAX_STYLES], wk_pass *pass);

#endif

/* Renders 3D frames for one canvas. */
#ifndef WK_RENDER3D_RENDERER_H
#define WK_RENDER3D_RENDERER_H

#include "render3d/geometry/motion.h"
#include "render3d/lights/lights.h"

/* A frame with automatic exposure keeps a wk_exposure in the graph under this name. */
#define WK_EXPOSURE "exposure"

/* What the next frame needs to know of this one. */
typedef struct wk_memento {
    wk_frustum camera;
    uint64_t fingerprint; /* Of the scene and the assets. */
    uint64_t look;        /* Of the settings after which history is of no use. */
    uint32_t frames;      /* Since there was no history. */
    uint32_t repeats;     /* How many frames just before it were the same. */
    uint32_t samples;     /* How many frames the history is worth. */
    bool is_moving;       /* It has a history, and differs from that. */
} wk_memento;

/* Zeroed, it is ready. */
typedef struct wk_renderer3d {
    wk_drawer drawer;
    wk_lights lights;
    wk_motion motion;
    wk_memento last;
} wk_renderer3d;

wick_status wk_renderer3d_render(wk_renderer3d *renderer, wk_gpu *gpu, wk_graph *graph,
                                 const wick_canvas_desc *canvas, wk_scene3d *scene,
                                 const wk_assets *assets, wick_error *err);

void wk_renderer3d_release(const wick_allocator *allocator, wk_renderer3d *renderer);

#endif

/* What one canvas keeps for its 3D frames. passes.h has their steps. */
#ifndef WK_RENDER3D_RENDERER_H
#define WK_RENDER3D_RENDERER_H

#include "post/guests.h"
#include "render3d/geometry/motion.h"
#include "render3d/lights/lights.h"

/* A frame with automatic exposure keeps a wk_exposure in the graph under this name. */
#define WK_EXPOSURE "exposure"

/* What the next frame needs to know of this one. */
typedef struct wk_memento {
    wk_frustum camera;
    uint64_t light, view; /* Fingerprints. The first is of the assets too. */
    uint64_t look;        /* Of the settings after which history is of no use. */
    uint32_t frames;      /* Since there was no history. */
    uint32_t repeats;     /* How many frames just before it were the same. */
    uint32_t samples;     /* How many frames the history is worth. */
    bool is_moving;       /* It has a history, and differs from that. */
    bool is_relit;        /* It differs from the last in more than the view. */
    bool is_cut;          /* It owes nothing to the last. */
} wk_memento;

/* Frames that move have pipelines of their own. To have those compiled, a frame may pretend to. */
typedef enum wk_stir {
    WK_STIR_NOTHING,
    WK_STIR_VIEW,
    WK_STIR_INSTANCES
} wk_stir;

/* A frame to render, and what with. */
typedef struct wk_job3d {
    wk_gpu *gpu;
    wk_graph *graph;
    wick_canvas_desc canvas;
    wk_scene3d *scene;
    wk_assets *assets;
    wk_guests *guests;
    wk_stir stir;
} wk_job3d;

/* Zeroed, it is ready. */
typedef struct wk_renderer3d {
    wk_drawer drawer;
    wk_lights lights;
    wk_motion motion;
    wk_memento last;
} wk_renderer3d;

void wk_renderer3d_release(const wick_allocator *allocator, wk_renderer3d *renderer);

#endif

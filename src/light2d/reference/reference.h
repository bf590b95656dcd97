/* The path tracer, and the view of its distance field. docs/reference.md explains the method. */
#ifndef WK_LIGHT2D_REFERENCE_REFERENCE_H
#define WK_LIGHT2D_REFERENCE_REFERENCE_H

#include "light2d/reference/geometry.h"

/* What lasts from one frame of a canvas to the next. Zeroed, it has no history. */
typedef struct wk_reference {
    wk_geometry geometry;
    /* What the mean is of. */
    uint64_t geometry_version, images_reclaimed, customs;
    wk_grid view;
    wick_rgb sky, overhead_sky;
    bool has_moments;
    uint32_t frames; /* The caller counts each one, once its graph has run. */
} wk_reference;

void wk_reference_release(const wk_gpu *gpu, wk_reference *reference);

/* What the functions below work on. */
typedef struct wk_reference_frame {
    const wk_gpu *gpu;
    wk_graph *graph;
    const wk_scene2d *scene;
    const wk_images *images;
    wk_resource texels;
} wk_reference_frame;

/* Declares the passes that add a frame of paths to the mean, and fill lit->light from it. For a
 * scene with normal maps, it also makes the light's directions. */
void wk_reference_add_light(wk_reference *reference, const wk_reference_frame *frame, wk_lit *lit);

/* Returns a texture, of the view's size, of the contours of the distance field. */
wk_resource wk_reference_add_contours(wk_reference *reference, const wk_reference_frame *frame);

#endif

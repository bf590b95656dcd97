/* Prepares shapes for the kernels that import paint.wgsl. */
#ifndef WK_RASTER2D_RASTER_H
#define WK_RASTER2D_RASTER_H

#include "graph/graph.h"
#include "raster2d/shapes.h"

/* A grid of pixels over the world. The point p lies at pixel p * scale - corner. */
typedef struct wk_grid {
    double corner[2];
    double scale;
    uint32_t size[2];
} wk_grid;

wk_bounds wk_grid_bounds(const wk_grid *grid);
bool wk_is_same_grid(const wk_grid *a, const wk_grid *b);

/* A frame's shapes, in drawing order, and the images that they use. */
typedef struct wk_drawing {
    wk_resource shapes, texels;
    uint32_t shape_count;
    bool is_top_down;               /* Its bins list the last shape first. */
    wk_resource customs, originals; /* These three only if it has shapes with functions. */
    const struct wk_code *code;
} wk_drawing;

wk_drawing wk_drawing_upload(wk_graph *graph, const wk_shape *shapes, size_t count,
                             const wk_images *images);

typedef struct wk_binned {
    wk_grid grid;
    wk_raster raster;
    wk_drawing drawing;
    wk_resource bins;
} wk_binned;

wk_binned wk_drawing_bin(wk_graph *graph, const wk_drawing *drawing, const wk_grid *grid);

/* Bins only what affects light, in `tiles` columns and as many rows over `world`. They are finest
 * over `focus`, which is what the result's grid covers. */
wk_binned wk_drawing_bin_for_rays(wk_graph *graph, const wk_drawing *drawing, wk_bounds focus,
                                  wk_bounds world, uint32_t tiles);

/* Fills in the bindings of listing.wgsl and sprite.wgsl. */
void wk_bind_binned(const wk_binned *binned, wk_pass *pass);

/* Adds a pass that paints, with those bindings and a workgroup for each tile. */
void wk_add_painting_pass(wk_graph *graph, const wk_binned *binned, wk_pass *pass);

#endif

/* The passes of the radiance cascades. All four quadrants share each dispatch. */
#ifndef WK_LIGHT2D_CASCADES_CASCADES_H
#define WK_LIGHT2D_CASCADES_CASCADES_H

#include "light2d/solve.h"

/* A level's rays or cones. */
typedef struct wk_layer {
    wk_resource buffer;
    wk_table tables[4];
} wk_layer;

/* Returns the lowest level's rays, and sets the uniforms for the pass that fills them in. */
wk_layer wk_cascades_start(wk_solve *solve);

/* Sweeps up from those and down again. Returns the cones above them, and sets the uniforms for the
 * last merge. A solve with no obstacles is taken to be a coarse one. */
wk_layer wk_cascades_sweep(wk_solve *solve, const wk_layer *links);

/* Makes the probes, from all light but that of lamps. */
void wk_solve_cascades(wk_solve *solve);

#endif

/* Where the solver's pixels and probes lie. They are fixed to the world, not to the canvas, so
 * scrolling changes which of them exist but never moves them. */
#ifndef WK_LIGHT2D_LATTICE_H
#define WK_LIGHT2D_LATTICE_H

#include "light2d/layout.h"
#include "raster2d/raster.h"

typedef struct wk_lattice {
    wk_grid field;    /* Its corner is on a probe. */
    uint32_t spacing; /* Pixels between probes. */
    uint32_t probes[2];
    uint32_t room[2];   /* The most probes that it has, wherever the camera is. */
    uint32_t top_level; /* It has two columns at most. */
} wk_lattice;

/* Over the view and `margin` pixels around it. A pixel of its field is `shrink` of the view's. */
wk_lattice wk_lattice_around(const wk_grid *view, uint32_t shrink, uint32_t spacing,
                             uint32_t margin);

/* A coarse one, in the pixels of `near`, over a part of the world. */
wk_lattice wk_lattice_over(const wk_lattice *near, const wk_grid *view, wk_bounds world);

/* The columns of a level that look into each quadrant. */
typedef struct wk_level {
    int32_t reach;
    int32_t first_columns[4], end_columns[4], rows[4];
} wk_level;

wk_level wk_lattice_level(const wk_lattice *lattice, uint32_t level);

/* The most probes that a level can have in all of its quadrants, wherever the camera is. */
uint64_t wk_lattice_capacity(const wk_lattice *lattice, uint32_t level);

#endif

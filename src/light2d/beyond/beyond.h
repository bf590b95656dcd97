/* Light and shade from beyond the field. */
#ifndef WK_LIGHT2D_BEYOND_BEYOND_H
#define WK_LIGHT2D_BEYOND_BEYOND_H

#include "light2d/lamps/lamps.h"

#define WK_FAR_LIGHT "far light"

typedef WK_ARRAY(uint32_t) wk_source_bands;

typedef struct wk_beyond {
    wk_lattice lattice;
    const wk_lattice *then; /* That of `light`. */
    wk_resource light;      /* Of the far probes: the last frame's, and then this one's. */
    wk_resource bands;
    uint32_t first_lamp, lamp_count;
} wk_beyond;

/* `bands` is for its own use, and must stay as it is until the graph has run. */
wk_beyond wk_beyond_start(const wick_allocator *allocator, wk_solve *solve,
                          const wk_lattice *lattice, const wk_lamps *lamps, wk_source_bands *bands);

/* Adds a bounce to the far probes, and makes the solve's rim. */
void wk_solve_beyond(wk_solve *solve, wk_beyond *beyond);

#endif

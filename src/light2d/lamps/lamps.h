/* Lamps: the lights whose shadows are traced from the source, and so stay sharp. */
#ifndef WK_LIGHT2D_LAMPS_LAMPS_H
#define WK_LIGHT2D_LAMPS_LAMPS_H

#include "light2d/solve.h"

/* In the field's pixels. Zeroed, it is empty. */
typedef struct wk_lamps {
    WK_ARRAY(wk_source) sources; /* All that are within reach. */
    WK_ARRAY(wk_lamp) near;      /* Those that can light the field. */
    size_t promoted;             /* How many are glowing discs. */
    bool has_heights;
} wk_lamps;

/* How finely the lamps' tables sample the scene. */
typedef struct wk_lamp_detail {
    double bin_width; /* In the field's pixels, across the diagonal of the view. */
    uint32_t lanes;   /* For all lamps together. Lights get their minimum regardless. */
} wk_lamp_detail;

/* Lists the scene's lights, and the glowing discs that gain most from being lamps, whose shapes it
 * marks. Tells whether memory sufficed. */
bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_grid *field,
                     wk_lamp_detail detail, wk_lamps *lamps);

/* Deals the lamps into batches, and returns how many lines the largest may have. */
uint64_t wk_lamps_batch(wk_lamps *lamps, bool has_spans);

/* Adds the lamps' light to the probes. solve->lamps holds them. */
void wk_solve_lamps(wk_solve *solve, const wk_lamps *lamps);

#endif

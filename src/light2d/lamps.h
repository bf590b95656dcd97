/* Lamps: the lights whose shadows are traced from the source, and so stay sharp. */
#ifndef WK_LIGHT2D_LAMPS_H
#define WK_LIGHT2D_LAMPS_H

#include "light2d/scene.h"
#include "light2d/solve.h"

typedef WK_ARRAY(wk_lamp) wk_lamp_list;

/* How finely the lamps' tables sample the scene. */
typedef struct wk_lamp_detail {
    double bin_width; /* In pixels, across the diagonal of the field. */
    uint32_t lanes;   /* For all lamps together. Point lights get their minimum regardless. */
} wk_lamp_detail;

/* Lists the scene's lights, and the glowing discs that gain most from being lamps, whose shapes it
 * marks. Tells whether memory sufficed. */
bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_grid *field,
                     wk_lamp_detail detail, wk_lamp_list *lamps);

/* Adds the lamps' light to the probes. The list must stay as it is until the graph has run. */
void wk_solve_lamps(wk_solve *solve, wk_lamp_list *lamps);

#endif

/* The real-time light solver. docs/light.md explains the method. */
#ifndef WK_LIGHT2D_SOLVER_H
#define WK_LIGHT2D_SOLVER_H

#include "light2d/lamps.h"

/* What lasts from one frame of a canvas to the next. Zeroed, it has no history. */
typedef struct wk_solver_state {
    wk_lattice lattice; /* Of the frame that made the history. */
    wk_lamp_list lamps;
    bool needs_cascades; /* Once set it stays, so that memory does not come and go with the view. */
} wk_solver_state;

wk_lattice wk_solver_lattice(const wk_grid *view, wick_quality quality);

/* Marks the shapes that are lit as lamps, so it comes before they are uploaded. */
bool wk_solver_choose_lamps(const wick_allocator *allocator, wk_solver_state *state,
                            wk_scene2d *scene, wick_quality quality);

/* Declares the passes that fill `light`, from shapes that are binned over the lattice's field. */
void wk_solver_add_passes(wk_graph *graph, wk_solver_state *state, const wk_scene2d *scene,
                          const wk_lattice *lattice, const wk_binned *binned, wk_resource light);

#endif

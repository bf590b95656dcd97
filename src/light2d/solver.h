/* The real-time light solver. docs/light2d.md explains the method. */
#ifndef WK_LIGHT2D_SOLVER_H
#define WK_LIGHT2D_SOLVER_H

#include "light2d/beyond/beyond.h"

/* What lasts from one frame of a canvas to the next. Zeroed, it has no history. */
typedef struct wk_solver_state {
    wk_needs needs;
    wk_lattice lattice, far_lattice; /* Of the frame in hand. */
    wk_lattice history_lattice, far_history_lattice;
    wk_bounds world; /* Holds the field, and all that affects its light. */
    wk_lamps lamps;
    wk_source_bands source_bands;
} wk_solver_state;

void wk_solver_release(const wick_allocator *allocator, wk_solver_state *state);

/* Lays out the frame. It marks the shapes that are lit as lamps, so it comes before they are
 * uploaded. Tells whether memory sufficed. */
bool wk_solver_plan(const wick_allocator *allocator, wk_solver_state *state, wk_scene2d *scene,
                    wick_quality quality);

/* Declares the passes that fill in `lit`, whose light exists already. `binned` is over the field.
 */
void wk_solver_add_passes(const wick_allocator *allocator, wk_graph *graph, wk_solver_state *state,
                          const wk_scene2d *scene, const wk_binned *binned, wk_lit *lit);

/* Once the graph has run, its results are the history. */
void wk_solver_advance(wk_solver_state *state);

#endif

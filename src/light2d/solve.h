/* What the parts of the solver share while they declare a frame's passes. */
#ifndef WK_LIGHT2D_SOLVE_H
#define WK_LIGHT2D_SOLVE_H

#include "light2d/lattice.h"

/* Each resource is in its latest version. */
typedef struct wk_solve {
    wk_graph *graph;
    wk_lattice lattice;
    wk_solver uniforms;
    wk_resource obstacles, glow, clearance;
    wk_resource history; /* The last frame's irradiance. */
    wk_resource probes, irradiance;
    wk_resource lamps, lines; /* Of the last batch. */
} wk_solve;

/* Adds a pass with the solver's uniforms as they are now. */
static inline void wk_solve_add(wk_solve *solve, wk_pass *pass) {
    pass->uniforms = &solve->uniforms;
    pass->uniform_bytes = sizeof solve->uniforms;
    pass->is_light = true;
    wk_graph_add(solve->graph, pass);
}

/* The bindings of field.wgsl. */
#define WK_FIELD_BINDINGS(solve)                                                                   \
    [WK_BIND_SAMPLER] = WK_LINEAR_SAMPLER, [WK_BIND_OBSTACLES] = WK_READ((solve)->obstacles),      \
    [WK_BIND_CLEARANCE] = WK_READ((solve)->clearance)

/* Workgroups of this shape over all probes. */
#define WK_OVER_PROBES(solve, width, height)                                                       \
    {wk_divide_up((solve)->lattice.probes[0], width),                                              \
     wk_divide_up((solve)->lattice.probes[1], height)}

static inline uint64_t wk_solve_probe_count(const wk_solve *solve) {
    return (uint64_t)solve->lattice.probes[0] * solve->lattice.probes[1];
}

/* Makes the probes and their irradiance, from the sky, glowing surfaces and the last bounce. */
void wk_solve_cascades(wk_solve *solve);

/* The same, for a scene that has none of those. */
void wk_solve_dark_probes(wk_solve *solve);

#endif

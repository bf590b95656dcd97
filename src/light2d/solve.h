/* What the parts of the solver share while they declare a frame's passes. */
#ifndef WK_LIGHT2D_SOLVE_H
#define WK_LIGHT2D_SOLVE_H

#include "light2d/lattice.h"
#include "light2d/scene.h"

/* What a canvas's scenes have called for. Each stays once it is set, so that neither memory nor
 * pipelines come and go with the view. */
typedef struct wk_needs {
    bool cascades; /* There is light besides that of lamps. */
    bool bounce;   /* Something reflects. */
    bool actors, glass, roofs, normals;
    bool spans;           /* Lamps shine through glass, or over or under something. */
    bool shapes;          /* Lamps stand for glowing shapes other than discs. */
    bool beyond;          /* Something affects light from outside the field. */
    uint32_t margin;      /* Pixels of the field around the view. */
    uint32_t world_tiles; /* On a side of the bins that rays walk through. */
    uint64_t lines;       /* Room for the lamps' lines. */
} wk_needs;

/* Of a batch of lamps. */
typedef struct wk_tables {
    wk_resource lines, spans, bundles;
} wk_tables;

/* Each resource is in its latest version, or none if it is not needed. */
typedef struct wk_solve {
    wk_graph *graph;
    const wk_needs *needs;
    wk_lattice lattice;
    wk_solver uniforms;
    wk_binned world; /* For rays. */
    wk_resource obstacles, actors, glow, absorption, air, occupied;
    wk_resource rim;
    wk_resource history; /* The last frame's irradiance. */
    wk_resource probes, irradiance, moments;
    wk_resource lamps;
    wk_tables tables; /* Of the last batch. */
} wk_solve;

/* Adds a pass with the solver's uniforms as they are now. */
static inline void wk_solve_add(wk_solve *solve, wk_pass *pass) {
    pass->uniforms = &solve->uniforms;
    pass->uniform_bytes = sizeof solve->uniforms;
    pass->is_light = true;
    wk_graph_add(solve->graph, pass);
}

/* The same, for a pass that walks rays. */
static inline void wk_solve_add_tracing(wk_solve *solve, wk_pass *pass) {
    wk_bind_binned(&solve->world, pass);
    wk_solve_add(solve, pass);
}

#define WK_IF_NEEDED(solve, feature) WK_FEATURE(#feature, (solve)->needs->feature)

/* What sampling the solids takes. */
#define WK_FIELD_BINDINGS(solve)                                                                   \
    [WK_BIND_SAMPLER] = WK_LINEAR_SAMPLER, [WK_BIND_OBSTACLES] = WK_READ((solve)->obstacles)

/* What lamp.wgsl reads. */
#define WK_LAMP_BINDINGS(solve, tables)                                                            \
    [WK_BIND_LAMPS] = WK_READ((solve)->lamps), [WK_BIND_LINES] = WK_READ((tables).lines),          \
    [WK_BIND_SPANS] = WK_READ_ANY((tables).spans)

/* Workgroups of this shape over all probes. */
#define WK_OVER_PROBES(solve, width, height)                                                       \
    {wk_divide_up((solve)->lattice.probes[0], width),                                              \
     wk_divide_up((solve)->lattice.probes[1], height)}

/* With this many bytes for each probe. */
static inline wk_resource wk_solve_probe_buffer(const wk_solve *solve, const char *name,
                                                uint64_t bytes) {
    return wk_graph_buffer(solve->graph, name,
                           bytes * solve->lattice.room[0] * solve->lattice.room[1]);
}

/* The scene's reach, in the field's pixels. */
static inline double wk_horizon(const wk_scene2d *scene, const wk_grid *field) {
    return wk_clamp(scene->frame.reach * field->scale, 1e-3, 1e8);
}

/* Where a coordinate of the world lies in the field. */
static inline float wk_field_place(const wk_grid *field, double coordinate, int axis) {
    double places = rint(coordinate * field->scale * WK_PLACES_PER_PIXEL);
    return (float)(places / WK_PLACES_PER_PIXEL - field->corner[axis]);
}

/* Makes the solve that of a lattice, whose history was made on `then`, if it has any. */
void wk_solve_use_lattice(wk_solve *solve, const wk_lattice *lattice, const wk_lattice *then);

/* Tells rays where shapes lie in the field. */
void wk_solve_place_world(wk_solve *solve);

/* Rasterises what light meets in the field, and bins what it may meet anywhere in `world`. `binned`
 * is over the field. */
void wk_solve_field(wk_solve *solve, const wk_binned *binned, wk_bounds world);

/* From the probes to the light of each pixel. */
void wk_solve_pixels(wk_solve *solve, const wk_grid *view, wk_lit *lit);

#endif

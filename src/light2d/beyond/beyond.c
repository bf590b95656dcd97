#include "light2d/beyond/beyond.h"

#include "light2d/cascades/cascades.h"

/* Keeps the far links off the borders and corners of tiles. */
static const double FAR_NUDGE[2] = {0.37, 0.11};

static uint32_t band_at(double position, const wk_solver *uniforms, int axis) {
    double size = (double)uniforms->far_spacing * uniforms->far_probes[axis];
    double band = (position - uniforms->far_corner[axis]) / size * WK_SOURCE_BANDS;
    return (uint32_t)wk_clamp(band, 0, WK_SOURCE_BANDS - 1);
}

static void sort_into_bands(const wk_lamps *lamps, const wk_solver *uniforms, uint32_t *bands,
                            size_t words) {
    for (size_t i = 0; i < lamps->sources.count; i++) {
        const wk_source *source = &lamps->sources.items[i];
        double range = source->range > 0 && !source->is_sun ? source->range : INFINITY;
        for (int axis = 0; axis < 2; axis++) {
            uint32_t last = band_at(source->center[axis] + range, uniforms, axis);
            for (uint32_t band = band_at(source->center[axis] - range, uniforms, axis);
                 band <= last; band++)
                bands[(axis * WK_SOURCE_BANDS + band) * words + i / 32] |= 1U << i % 32;
        }
    }
}

wk_beyond wk_beyond_start(const wick_allocator *allocator, wk_solve *solve,
                          const wk_lattice *lattice, const wk_lamps *lamps,
                          wk_source_bands *bands) {
    wk_solver *uniforms = &solve->uniforms;
    uniforms->far_spacing = (float)lattice->spacing;
    for (int axis = 0; axis < 2; axis++) {
        uniforms->far_corner[axis] = (float)(lattice->field.corner[axis] -
                                             solve->lattice.field.corner[axis] + FAR_NUDGE[axis]);
        uniforms->far_probes[axis] = lattice->probes[axis];
    }

    size_t words = (lamps->sources.count + 31) / 32;
    size_t all_words = words * 2 * WK_SOURCE_BANDS;
    if (!WK_RESERVE(allocator, bands, all_words + 1)) {
        wk_graph_out_of_memory(solve->graph);
        return (wk_beyond){.lattice = *lattice};
    }
    memset(bands->items, 0, all_words * sizeof *bands->items);
    sort_into_bands(lamps, uniforms, bands->items, words);
    return (wk_beyond){
        .lattice = *lattice,
        .sources = wk_graph_upload(solve->graph, "sources", lamps->sources.items,
                                   lamps->sources.count * sizeof(wk_source)),
        .bands = wk_graph_upload(solve->graph, "source bands", bands->items,
                                 all_words * sizeof *bands->items),
        .source_count = (uint32_t)lamps->sources.count,
    };
}

/* For the kernels that import surfaces.wgsl. */
static void add_shading(wk_solve *solve, const wk_beyond *beyond, wk_pass *pass) {
    pass->kernel.features[0] = WK_IF_NEEDED(solve, glass);
    pass->kernel.features[1] = WK_IF_NEEDED(solve, spans);
    pass->bindings[WK_BIND_LAMPS] = WK_READ(beyond->sources);
    pass->bindings[WK_BIND_BUNDLES] = WK_READ(beyond->bands);
    pass->bindings[WK_BIND_IRRADIANCE] = WK_READ(beyond->light.id ? beyond->light : beyond->bands);
    solve->uniforms.lamp_count = beyond->source_count;
    wk_solve_add_tracing(solve, pass);
}

static void solve_far_probes(const wk_solve *near, wk_beyond *beyond) {
    wk_solve far = {.graph = near->graph,
                    .needs = near->needs,
                    .uniforms = near->uniforms,
                    .world = near->world};
    wk_solve_use_lattice(&far, &beyond->lattice, beyond->light.id ? beyond->then : NULL);
    wk_layer links = wk_cascades_start(&far);
    wk_pass trace = {
        .name = "far links",
        .kernel = {.path = "light2d/beyond/far.wgsl", .entry = "trace_links"},
        .bindings = {[WK_BIND_OUTPUT] = WK_WRITE(links.buffer)},
        .groups = WK_OVER_PROBES(&far, WK_BLOCK, WK_BLOCK),
    };
    trace.groups[2] = 4 * 3;
    add_shading(&far, beyond, &trace);

    wk_layer cones = wk_cascades_sweep(&far, &links);
    beyond->light = wk_solve_probe_buffer(&far, WK_FAR_LIGHT, sizeof(uint32_t[16]));
    beyond->then = &beyond->lattice;
    wk_pass gather = {
        .name = "far cascades",
        .kernel = {"light2d/beyond/far.wgsl", "gather", {WK_IF_NEEDED(near, glass)}},
        .bindings = {[WK_BIND_RAYS] = WK_READ(links.buffer),
                     [WK_BIND_CONES] = WK_READ(cones.buffer),
                     [WK_BIND_OUTPUT] = WK_WRITE(beyond->light)},
        .groups = WK_OVER_PROBES(&far, WK_BLOCK, WK_BLOCK),
    };
    wk_solve_add(&far, &gather);
}

void wk_solve_beyond(wk_solve *solve, wk_beyond *beyond) {
    solve_far_probes(solve, beyond);

    const uint32_t sides = 8;
    uint32_t places = solve->lattice.probes[0] + solve->lattice.probes[1] - 1;
    uint64_t bytes = sizeof(uint32_t[2]) * WK_RIM_DIRECTIONS * sides * places;
    wk_resource sightings = wk_graph_buffer(solve->graph, "sightings", bytes);
    solve->rim = wk_graph_buffer(solve->graph, "rim", bytes);
    wk_pass look = {
        .name = "lookout",
        .kernel = {.path = "light2d/beyond/lookout.wgsl", .entry = "look_out"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_OUTPUT] = WK_WRITE(sightings)},
        .groups = {wk_divide_up(places, 64), WK_RIM_DIRECTIONS, sides},
    };
    add_shading(solve, beyond, &look);
    wk_pass filter = {
        .name = "rim",
        .kernel = {.path = "light2d/beyond/filter.wgsl", .entry = "make_cones"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_INPUT] = WK_READ(sightings),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->rim)},
        .groups = {wk_divide_up(places, WK_BLOCK), sides},
    };
    wk_solve_add(solve, &filter);
}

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
    for (size_t i = 0; i < lamps->tables.count - lamps->near_count; i++) {
        const wk_source *source = &lamps->tables.items[lamps->near_count + i].source;
        double range = wk_range_of(source);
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
    uniforms->rim_spacing = uniforms->spacing;
    for (int axis = 0; axis < 2; axis++) {
        uniforms->rim_probes[axis] = uniforms->probes[axis];
        uniforms->first_rim_probe[axis] = uniforms->first_probe[axis];
        uniforms->far_corner[axis] = (float)(lattice->field.corner[axis] -
                                             solve->lattice.field.corner[axis] + FAR_NUDGE[axis]);
        uniforms->far_probes[axis] = lattice->probes[axis];
    }

    size_t count = lamps->tables.count - lamps->near_count;
    size_t words = (count + 31) / 32;
    size_t all_words = words * 2 * WK_SOURCE_BANDS;
    if (!WK_RESERVE(allocator, bands, all_words + 1)) {
        wk_graph_out_of_memory(solve->graph);
        return (wk_beyond){.lattice = *lattice};
    }
    memset(bands->items, 0, all_words * sizeof *bands->items);
    sort_into_bands(lamps, uniforms, bands->items, words);
    return (wk_beyond){
        .lattice = *lattice,
        .bands = wk_graph_upload(solve->graph, "source bands", bands->items,
                                 all_words * sizeof *bands->items),
        .first_lamp = (uint32_t)lamps->near_count,
        .lamp_count = (uint32_t)count,
    };
}

static uint32_t count_places(const wk_solve *near) {
    return near->lattice.probes[0] + near->lattice.probes[1] - 1;
}

static void look_out(const wk_solve *near, wk_solve *far, const wk_beyond *beyond,
                     wk_resource sightings, wk_resource links) {
    uint32_t blocks[] = WK_OVER_PROBES(far, WK_BLOCK, WK_BLOCK);
    uint32_t rim_groups =
        wk_divide_up(count_places(near), WK_LOOKOUT_PLACES) * WK_RIM_SIDES *
        (WK_RIM_DIRECTIONS * WK_LOOKOUT_PLACES / WK_RIM_LINE_ROWS / (WK_BLOCK * WK_BLOCK));
    wk_pass pass = {
        .name = "lookout",
        .kernel = {.path = "light2d/beyond/lookout.wgsl",
                   .entry = "look_out",
                   .features = {WK_IF_NEEDED(near, glass),
                                WK_FEATURE("spans", near->tables.spans.id),
                                WK_IF_NEEDED(near, roofs), WK_IF_NEEDED(near, shapes)}},
        .bindings = {WK_FIELD_BINDINGS(near), WK_LAMP_BINDINGS(near, near->tables),
                     [WK_BIND_BUNDLES] = WK_READ(beyond->bands),
                     /* Without a history, it still needs some texture of words. */
                     [WK_BIND_IRRADIANCE] = WK_READ(beyond->light.id ? beyond->light : near->glow),
                     [WK_BIND_OUTPUT] = WK_WRITE(links),
                     [WK_BIND_SECOND_OUTPUT] = WK_WRITE(sightings)},
        .groups = {rim_groups +
                   (near->needs->bounce ? blocks[0] * blocks[1] * WK_FAR_DIRECTIONS : 0)},
    };
    far->uniforms.first_lamp = beyond->first_lamp;
    far->uniforms.lamp_count = beyond->lamp_count;
    wk_solve_add_tracing(far, &pass);
}

static wk_resource solve_far_probes(wk_solve *far, const wk_layer *links) {
    wk_layer cones = wk_cascades_sweep(far, links);
    wk_resource light = wk_graph_texture(far->graph, WK_FAR_LIGHT, WGPUTextureFormat_RGBA32Uint,
                                         2 * far->lattice.room[0], 2 * far->lattice.room[1]);
    wk_pass gather = {
        .name = "far cascades",
        .kernel = {.path = "light2d/beyond/far.wgsl",
                   .entry = "gather",
                   .features = {WK_IF_NEEDED(far, glass)}},
        .bindings = {[WK_BIND_RAYS] = WK_READ(links->buffer),
                     [WK_BIND_CONES] = WK_READ(cones.buffer),
                     [WK_BIND_OUTPUT] = WK_WRITE(light)},
        .groups = WK_OVER_PROBES(far, WK_BLOCK, WK_BLOCK),
    };
    wk_solve_add(far, &gather);
    return light;
}

void wk_solve_beyond(wk_solve *solve, wk_beyond *beyond) {
    wk_solve far = {.graph = solve->graph,
                    .needs = solve->needs,
                    .uniforms = solve->uniforms,
                    .world = solve->world};
    wk_solve_use_lattice(&far, &beyond->lattice, beyond->light.id ? beyond->then : NULL);
    wk_layer links = wk_cascades_start(&far);
    uint32_t places = count_places(solve);
    uint32_t lines = WK_RIM_DIRECTIONS * WK_RIM_SIDES;
    wk_resource sightings =
        wk_graph_texture(solve->graph, "sightings", WGPUTextureFormat_RG32Uint, places, lines);
    look_out(solve, &far, beyond, sightings, links.buffer);
    if (solve->needs->bounce)
        beyond->light = solve_far_probes(&far, &links);
    beyond->then = &beyond->lattice;

    solve->rim = wk_graph_buffer(solve->graph, "rim", sizeof(uint32_t[2]) * lines * places);
    wk_pass filter = {
        .name = "rim",
        .kernel = {.path = "light2d/beyond/filter.wgsl", .entry = "make_cones"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_INPUT] = WK_READ(sightings),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->rim)},
        .groups = {wk_divide_up(places, WK_BLOCK), WK_RIM_SIDES},
    };
    wk_solve_add(solve, &filter);
}

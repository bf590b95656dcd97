#include "light2d/cascades/cascades.h"

enum {
    MAX_LEVELS = 16,
    /* Above these, a bent path is too nearly straight to matter. */
    STRAIGHTENED_LEVELS = 2,
};

static wk_layer make_layer(wk_solve *solve, uint32_t level, bool is_rays) {
    wk_level columns = wk_lattice_level(&solve->lattice, level);
    int32_t slopes = 2 * columns.reach + is_rays;
    uint64_t words = wk_lattice_capacity(&solve->lattice, level) * (uint64_t)slopes;
    if (is_rays && solve->needs->glass)
        words *= 2;
    wk_layer made = {.buffer = wk_graph_buffer(solve->graph, "cascades", words * sizeof(uint32_t))};

    int32_t start = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int32_t first = columns.first_columns[quadrant];
        wk_table *table = &made.tables[quadrant];
        table->rows = columns.rows[quadrant];
        table->column_stride = slopes * table->rows;
        table->origin = start - first * table->column_stride + columns.reach * table->rows;
        table->end_column = columns.end_columns[quadrant];
        start += (table->end_column - first) * table->column_stride;
    }
    return made;
}

/* Returns the level's columns. Any of the layers may be NULL. */
static wk_level set_uniforms(wk_solve *solve, uint32_t level, const wk_layer *rays,
                             const wk_layer *cones, const wk_layer *output) {
    wk_solver *uniforms = &solve->uniforms;
    wk_level columns = wk_lattice_level(&solve->lattice, level);
    wk_level links = wk_lattice_level(&solve->lattice, 0);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        uniforms->back_columns[quadrant] = links.first_columns[quadrant];
        uniforms->front_columns[quadrant] = links.end_columns[quadrant] - 1;
        uniforms->rays[quadrant] = rays ? rays->tables[quadrant] : (wk_table){0};
        uniforms->cones[quadrant] = cones ? cones->tables[quadrant] : (wk_table){0};
        uniforms->output[quadrant] = output ? output->tables[quadrant] : (wk_table){0};
        uniforms->first_columns[quadrant] = columns.first_columns[quadrant];
    }
    uniforms->reach = columns.reach;
    return columns;
}

/* Workgroups for the largest quadrant, when each thread serves `span` columns in a row. */
static uint32_t count_groups(const wk_level *level, int32_t span, int32_t threads_per_probe) {
    int32_t most = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int32_t first = level->first_columns[quadrant] / span;
        int32_t end = (level->end_columns[quadrant] + span - 1) / span;
        most = WK_MAX(most, (end - first) * level->rows[quadrant]);
    }
    return WK_MAX(wk_divide_up((uint32_t)(most * threads_per_probe), WK_FLAT_GROUP), 1);
}

static bool is_far(const wk_solve *solve) {
    return solve->obstacles.id == 0;
}

wk_layer wk_cascades_start(wk_solve *solve) {
    wk_layer links = make_layer(solve, 0, true);
    set_uniforms(solve, 0, &links, NULL, NULL);
    return links;
}

static wk_layer extend(wk_solve *solve, uint32_t level, const wk_layer *below) {
    wk_layer rays = make_layer(solve, level, true);
    wk_level columns = set_uniforms(solve, level, below, NULL, &rays);
    /* The straight line knows only of plain solids. */
    bool straightens = level <= STRAIGHTENED_LEVELS && !is_far(solve) && !solve->needs->glass &&
                       !solve->needs->actors;
    wk_pass pass = {
        .name = is_far(solve) ? "far cascades" : "extend",
        .kernel = {.path = "light2d/cascades/levels.wgsl",
                   .entry = "extend",
                   .features = {WK_FEATURE("straighten", straightens), WK_IF_NEEDED(solve, glass)}},
        .bindings = {[WK_BIND_RAYS] = WK_READ(below->buffer),
                     [WK_BIND_OUTPUT] = WK_WRITE(rays.buffer)},
        .groups = {count_groups(&columns, 1, columns.reach), 4},
    };
    if (straightens) {
        pass.bindings[WK_BIND_SAMPLER] = WK_LINEAR_SAMPLER;
        pass.bindings[WK_BIND_OBSTACLES] = WK_READ(solve->obstacles);
    }
    wk_solve_add(solve, &pass);
    return rays;
}

/* Above the top level there are no cones, only the sky or the rim. */
static wk_layer merge(wk_solve *solve, uint32_t level, const wk_layer *rays,
                      const wk_layer *above) {
    wk_layer cones = make_layer(solve, level, false);
    wk_level columns = set_uniforms(solve, level, rays, above, &cones);
    wk_pass pass = {
        .name = is_far(solve) ? "far cascades" : "merge",
        .kernel = {.path = "light2d/cascades/levels.wgsl",
                   .entry = "merge",
                   .features = {WK_FEATURE("top", !above), WK_FEATURE("rim", solve->rim.id),
                                WK_IF_NEEDED(solve, glass)}},
        .bindings = {[WK_BIND_RAYS] = WK_READ(rays->buffer),
                     [WK_BIND_CONES] = WK_READ(above ? above->buffer : rays->buffer),
                     [WK_BIND_RIM] = WK_READ_ANY(solve->rim),
                     [WK_BIND_OUTPUT] = WK_WRITE(cones.buffer)},
        .groups = {count_groups(&columns, 2, 2 * columns.reach), 4},
    };
    wk_solve_add(solve, &pass);
    return cones;
}

wk_layer wk_cascades_sweep(wk_solve *solve, const wk_layer *links) {
    uint32_t top = solve->lattice.top_level;
    wk_layer rays[MAX_LEVELS] = {*links};
    for (uint32_t level = 1; level <= top; level++)
        rays[level] = extend(solve, level, &rays[level - 1]);

    wk_layer cones = merge(solve, top, &rays[top], NULL);
    for (uint32_t above = top; above > 1; above--)
        cones = merge(solve, above - 1, &rays[above - 1], &cones);
    set_uniforms(solve, 0, links, &cones, NULL);
    return cones;
}

static wk_layer trace_links(wk_solve *solve) {
    wk_layer links = wk_cascades_start(solve);
    wk_pass pass = {
        .name = "links",
        .kernel = {.path = "light2d/cascades/links.wgsl",
                   .entry = "trace_links",
                   .features = {WK_IF_NEEDED(solve, actors), WK_IF_NEEDED(solve, glass)}},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_ACTORS] = WK_READ_ANY(solve->actors),
                     [WK_BIND_GLOW] = WK_READ(solve->glow),
                     [WK_BIND_OCCUPIED] = WK_READ(solve->occupied),
                     [WK_BIND_IRRADIANCE] = WK_READ(solve->history),
                     [WK_BIND_OUTPUT] = WK_WRITE(links.buffer)},
        .groups = WK_OVER_PROBES(solve, WK_BLOCK, WK_BLOCK),
    };
    if (solve->needs->glass) {
        pass.bindings[WK_BIND_ABSORPTION] = WK_READ(solve->absorption);
        pass.bindings[WK_BIND_AIR] = WK_READ(solve->air);
    }
    wk_solve_add(solve, &pass);
    return links;
}

void wk_solve_cascades(wk_solve *solve) {
    wk_layer links = {0};
    wk_layer cones = {0};
    if (solve->needs->cascades) {
        links = trace_links(solve);
        cones = wk_cascades_sweep(solve, &links);
    }
    solve->probes = wk_solve_probe_buffer(solve, "probes", sizeof(wk_probe));
    solve->irradiance = wk_solve_probe_buffer(solve, "irradiance", sizeof(uint16_t[4]));
    if (solve->needs->normals)
        solve->moments = wk_solve_probe_buffer(solve, "moments", sizeof(uint16_t[8]));
    wk_pass pass = {
        .name = "gather",
        .kernel = {.path = "light2d/cascades/gather.wgsl",
                   .entry = "gather",
                   .features = {WK_IF_NEEDED(solve, cascades), WK_FEATURE("rim", solve->rim.id),
                                WK_IF_NEEDED(solve, glass), WK_IF_NEEDED(solve, actors),
                                WK_IF_NEEDED(solve, normals)}},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_ACTORS] = WK_READ_ANY(solve->actors),
                     [WK_BIND_OCCUPIED] = WK_READ(solve->occupied),
                     [WK_BIND_AIR] = WK_READ(solve->air.id ? solve->air : solve->obstacles),
                     [WK_BIND_RAYS] = WK_READ_ANY(links.buffer),
                     [WK_BIND_CONES] = WK_READ_ANY(cones.buffer),
                     [WK_BIND_RIM] = WK_READ_ANY(solve->rim),
                     [WK_BIND_PROBES] = WK_WRITE(solve->probes),
                     [WK_BIND_IRRADIANCE] = WK_WRITE(solve->irradiance),
                     [WK_BIND_MOMENTS] = WK_WRITE_ANY(solve->moments)},
        .groups = WK_OVER_PROBES(solve, WK_BLOCK, WK_BLOCK),
    };
    wk_solve_add(solve, &pass);
}

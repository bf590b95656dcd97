/* The passes of the radiance cascades. All four quadrants share each dispatch. */
#include "base/numbers.h"
#include "light2d/solve.h"

enum {
    MAX_LEVELS = 16,
    /* Above these, a bent path is too nearly straight to matter. */
    STRAIGHTENED_LEVELS = 2,
};

/* A level's rays or cones. */
typedef struct layer {
    wk_resource buffer;
    wk_table tables[4];
} layer;

static layer make_layer(wk_solve *solve, uint32_t level, bool is_rays) {
    wk_level columns = wk_lattice_level(&solve->lattice, level);
    int32_t slopes = 2 * columns.reach + is_rays;
    uint64_t words = wk_lattice_capacity(&solve->lattice, level) * (uint64_t)slopes;
    layer made = {.buffer = wk_graph_buffer(solve->graph, "cascades", words * sizeof(uint32_t))};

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
static wk_level set_uniforms(wk_solve *solve, uint32_t level, const layer *rays, const layer *cones,
                             const layer *output) {
    wk_solver *uniforms = &solve->uniforms;
    wk_level columns = wk_lattice_level(&solve->lattice, level);
    wk_level links = wk_lattice_level(&solve->lattice, 0);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        uniforms->link_columns[quadrant] =
            quadrant % 2 == 0 ? links.first_columns[quadrant] : links.end_columns[quadrant] - 1;
        uniforms->rays[quadrant] = rays ? rays->tables[quadrant] : (wk_table){0};
        uniforms->cones[quadrant] = cones ? cones->tables[quadrant] : (wk_table){0};
        uniforms->output[quadrant] = output ? output->tables[quadrant] : (wk_table){0};
        uniforms->first_columns[quadrant] = columns.first_columns[quadrant];
    }
    uniforms->reach = columns.reach;
    uniforms->share_from_above = cones ? 0.81f : 0;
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

static layer trace_links(wk_solve *solve) {
    layer links = make_layer(solve, 0, true);
    set_uniforms(solve, 0, &links, NULL, NULL);
    wk_pass pass = {
        .name = "links",
        .kernel = {.path = "light2d/links.wgsl", .entry = "trace_links"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_GLOW] = WK_READ(solve->glow),
                     [WK_BIND_IRRADIANCE] = WK_READ(solve->history),
                     [WK_BIND_OUTPUT] = WK_WRITE(links.buffer)},
        .groups = WK_OVER_PROBES(solve, 8, 8),
    };
    wk_solve_add(solve, &pass);
    return links;
}

static layer extend(wk_solve *solve, uint32_t level, const layer *below) {
    layer rays = make_layer(solve, level, true);
    wk_level columns = set_uniforms(solve, level, below, NULL, &rays);
    wk_pass pass = {
        .name = "extend",
        .kernel = {"light2d/levels.wgsl",
                   "extend",
                   {WK_FEATURE("straighten", level <= STRAIGHTENED_LEVELS)}},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_RAYS] = WK_READ(below->buffer),
                     [WK_BIND_OUTPUT] = WK_WRITE(rays.buffer)},
        .groups = {count_groups(&columns, 1, columns.reach), 4},
    };
    wk_solve_add(solve, &pass);
    return rays;
}

/* Above the top level there are no cones, only sky. */
static layer merge(wk_solve *solve, uint32_t level, const layer *rays, const layer *above) {
    layer cones = make_layer(solve, level, false);
    wk_level columns = set_uniforms(solve, level, rays, above, &cones);
    wk_pass pass = {
        .name = "merge",
        .kernel = {.path = "light2d/levels.wgsl", .entry = "merge"},
        .bindings = {[WK_BIND_RAYS] = WK_READ(rays->buffer),
                     [WK_BIND_CONES] = WK_READ(above ? above->buffer : rays->buffer),
                     [WK_BIND_OUTPUT] = WK_WRITE(cones.buffer)},
        .groups = {count_groups(&columns, 2, 2 * columns.reach), 4},
    };
    wk_solve_add(solve, &pass);
    return cones;
}

/* Both layers are NULL when the cascades have nothing to carry. */
static void gather(wk_solve *solve, const layer *links, const layer *above) {
    set_uniforms(solve, 0, links, above, NULL);
    uint64_t count = wk_solve_probe_count(solve);
    solve->probes = wk_graph_buffer(solve->graph, "probes", count * sizeof(wk_probe));
    solve->irradiance = wk_graph_buffer(solve->graph, "irradiance", count * 4 * sizeof(uint16_t));
    wk_pass pass = {
        .name = "gather",
        .kernel = {"light2d/gather.wgsl", "gather", {WK_FEATURE("lamps_alone", !links)}},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_PROBES] = WK_WRITE(solve->probes),
                     [WK_BIND_IRRADIANCE] = WK_WRITE(solve->irradiance)},
        .groups = WK_OVER_PROBES(solve, 8, 8),
    };
    if (links) {
        pass.bindings[WK_BIND_RAYS] = WK_READ(links->buffer);
        pass.bindings[WK_BIND_CONES] = WK_READ(above->buffer);
    }
    wk_solve_add(solve, &pass);
}

void wk_solve_dark_probes(wk_solve *solve) {
    gather(solve, NULL, NULL);
}

void wk_solve_cascades(wk_solve *solve) {
    uint32_t top = solve->lattice.top_level;
    layer rays[MAX_LEVELS] = {trace_links(solve)};
    for (uint32_t level = 1; level <= top; level++)
        rays[level] = extend(solve, level, &rays[level - 1]);

    layer cones = merge(solve, top, &rays[top], NULL);
    for (uint32_t above = top; above > 1; above--)
        cones = merge(solve, above - 1, &rays[above - 1], &cones);
    gather(solve, &rays[0], &cones);
}

/* The passes of the radiance cascades. All four quadrants share each dispatch. */
#include "base/numbers.h"
#include "light2d/solve.h"

enum {
    MAX_LEVELS = 16
};

static wk_resource level_buffer(wk_solve *solve, const char *name, uint32_t level,
                                uint32_t words_per_probe) {
    uint64_t words = wk_lattice_capacity(&solve->lattice, level) * words_per_probe;
    return wk_graph_buffer(solve->graph, name, words * sizeof(uint32_t));
}

static wk_resource ray_buffer(wk_solve *solve, uint32_t level) {
    return level_buffer(solve, "rays", level, (2U << level) + 1);
}

/* Workgroups for the largest quadrant, when each thread serves `span` columns in a row. */
static uint32_t count_groups(const wk_level *level, uint32_t span, uint32_t threads_per_probe) {
    uint32_t most = 0;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        const wk_fan *fan = &level->fans[quadrant];
        uint32_t columns = wk_divide_up((uint32_t)fan->first_column % span + fan->columns, span);
        most = WK_MAX(most, columns * fan->rows);
    }
    return wk_divide_up(most * threads_per_probe, WK_FLAT_GROUP);
}

static wk_resource trace_links(wk_solve *solve) {
    solve->uniforms.level = wk_lattice_level(&solve->lattice, 0);
    wk_resource links = ray_buffer(solve, 0);
    wk_pass pass = {
        .name = "links",
        .kernel = {"light2d/links.wgsl", "trace_links"},
        .bindings =
            {WK_FIELD_BINDINGS(solve), [WK_BIND_GLOW] = WK_READ(solve->glow),
             [WK_BIND_IRRADIANCE] = WK_READ(solve->history), [WK_BIND_OUTPUT] = WK_WRITE(links)},
        .groups = {count_groups(&solve->uniforms.level, 1, 1), 4},
    };
    wk_solve_add(solve, &pass);
    return links;
}

static wk_resource extend(wk_solve *solve, uint32_t level, wk_resource below) {
    solve->uniforms.level = wk_lattice_level(&solve->lattice, level);
    solve->uniforms.source = wk_lattice_level(&solve->lattice, level - 1);
    wk_resource rays = ray_buffer(solve, level);
    wk_pass pass = {
        .name = "extend",
        .kernel = {"light2d/levels.wgsl", "extend"},
        .bindings = {[WK_BIND_RAYS] = WK_READ(below), [WK_BIND_OUTPUT] = WK_WRITE(rays)},
        .groups = {count_groups(&solve->uniforms.level, 1, 1U << level), 4},
    };
    wk_solve_add(solve, &pass);
    return rays;
}

static void prepare_merge(wk_solve *solve, uint32_t level) {
    solve->uniforms.level = wk_lattice_level(&solve->lattice, level);
    /* Above the top there are no probes, only sky. */
    bool is_top = level == solve->lattice.top_level;
    solve->uniforms.source = is_top ? (wk_level){0} : wk_lattice_level(&solve->lattice, level + 1);
}

static wk_resource merge(wk_solve *solve, uint32_t level, wk_resource rays, wk_resource above) {
    prepare_merge(solve, level);
    wk_resource cones = level_buffer(solve, "cones", level, 2U << level);
    wk_pass pass = {
        .name = "merge",
        .kernel = {"light2d/levels.wgsl", "merge"},
        .bindings = {[WK_BIND_RAYS] = WK_READ(rays),
                     [WK_BIND_CONES] = WK_READ(above),
                     [WK_BIND_OUTPUT] = WK_WRITE(cones)},
        .groups = {count_groups(&solve->uniforms.level, 2, 2U << level), 4},
    };
    wk_solve_add(solve, &pass);
    return cones;
}

static void gather(wk_solve *solve, wk_resource links, wk_resource above) {
    prepare_merge(solve, 0);
    uint64_t count = wk_solve_probe_count(solve);
    solve->probes = wk_graph_buffer(solve->graph, "probes", count * sizeof(wk_probe));
    solve->irradiance = wk_graph_buffer(solve->graph, "irradiance", count * 4 * sizeof(uint16_t));
    wk_pass pass = {
        .name = "gather",
        .kernel = {"light2d/gather.wgsl", "gather"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_RAYS] = WK_READ(links),
                     [WK_BIND_CONES] = WK_READ(above), [WK_BIND_PROBES] = WK_WRITE(solve->probes),
                     [WK_BIND_IRRADIANCE] = WK_WRITE(solve->irradiance)},
        .groups = WK_OVER_PROBES(solve, 16, 8),
    };
    wk_solve_add(solve, &pass);
}

void wk_solve_cascades(wk_solve *solve) {
    uint32_t top = solve->lattice.top_level;
    wk_resource rays[MAX_LEVELS] = {trace_links(solve)};
    for (uint32_t level = 1; level <= top; level++)
        rays[level] = extend(solve, level, rays[level - 1]);

    /* The top level reads no cones, but its kernel needs something bound. */
    wk_resource cones = rays[top];
    for (uint32_t level = top; level > 0; level--)
        cones = merge(solve, level, rays[level], cones);
    gather(solve, rays[0], cones);
}

/* The passes that turn shapes into what the solver's kernels sample and trace. */
#include "light2d/solve.h"

/* Rays measure shapes from an origin that is near, for precision, but seldom moves. */
static const double ORIGIN_STEP_PIXELS = 8192;

static wk_resource add_texture(const wk_solve *solve, const char *name, WGPUTextureFormat format,
                               const uint32_t size[2]) {
    return wk_graph_texture(solve->graph, name, format, size[0], size[1]);
}

static void paint_solids(wk_solve *solve, const wk_binned *binned) {
    const uint32_t *size = solve->lattice.field.size;
    solve->obstacles = add_texture(solve, "obstacles", WGPUTextureFormat_RGBA8Unorm, size);
    solve->glow = add_texture(solve, "glow", WGPUTextureFormat_R32Uint, size);
    if (solve->needs->actors)
        solve->actors = add_texture(solve, "actors", WGPUTextureFormat_RGBA8Unorm, size);
    const uint32_t *cells = solve->uniforms.cells;
    solve->occupied =
        wk_graph_buffer(solve->graph, "occupied", sizeof(uint32_t) * cells[0] * cells[1]);
    wk_pass pass = {
        .name = "obstacles",
        .kernel = {.path = "light2d/obstacles.wgsl",
                   .entry = "paint_solids",
                   .features = {WK_IF_NEEDED(solve, actors)}},
        WK_UNIFORMS(binned->raster),
        .bindings = {[WK_BIND_OBSTACLES] = WK_WRITE(solve->obstacles),
                     [WK_BIND_ACTORS] = WK_WRITE_ANY(solve->actors),
                     [WK_BIND_GLOW] = WK_WRITE(solve->glow),
                     [WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_OCCUPIED] = WK_WRITE(solve->occupied)},
    };
    wk_add_painting_pass(solve->graph, binned, &pass);
}

static void paint_air(wk_solve *solve, const wk_drawing *drawing) {
    const wk_lattice *lattice = &solve->lattice;
    wk_grid grid = {.scale = lattice->field.scale / lattice->spacing};
    for (int axis = 0; axis < 2; axis++) {
        grid.corner[axis] = (lattice->field.corner[axis] + 0.5) / lattice->spacing - 0.5;
        grid.size[axis] = lattice->probes[axis];
    }
    wk_binned binned = wk_drawing_bin(solve->graph, drawing, &grid);
    solve->absorption = add_texture(solve, "absorption", WGPUTextureFormat_RGBA16Float, grid.size);
    solve->air = add_texture(solve, "air", WGPUTextureFormat_RGBA16Float, grid.size);
    solve->uniforms.has_air = true;
    wk_pass pass = {
        .name = "air",
        .kernel = {.path = "light2d/obstacles.wgsl", .entry = "paint_air"},
        WK_UNIFORMS(binned.raster),
        .bindings = {[WK_BIND_ABSORPTION] = WK_WRITE(solve->absorption),
                     [WK_BIND_AIR] = WK_WRITE(solve->air)},
    };
    wk_add_painting_pass(solve->graph, &binned, &pass);
}

void wk_solve_place_world(wk_solve *solve) {
    const wk_grid *field = &solve->lattice.field;
    solve->uniforms.world.scale = (float)field->scale;
    for (int axis = 0; axis < 2; axis++) {
        double nearby = round(field->corner[axis] / ORIGIN_STEP_PIXELS) * ORIGIN_STEP_PIXELS;
        float origin = (float)(nearby / field->scale);
        solve->uniforms.world.origin[axis] = origin;
        solve->uniforms.world.offset[axis] = wk_field_place(field, origin, axis);
    }
}

static void bin_world(wk_solve *solve, const wk_drawing *drawing, wk_bounds world) {
    const wk_grid *field = &solve->lattice.field;
    solve->world = wk_drawing_bin_for_rays(solve->graph, drawing, wk_grid_bounds(field), world,
                                           solve->needs->world_tiles);
    const wk_grid *grid = &solve->world.grid;
    const wk_raster *bins = &solve->world.raster;
    double zoom = field->scale / grid->scale;
    wk_world *out = &solve->uniforms.world;
    for (int axis = 0; axis < 2; axis++) {
        out->corner[axis] = (float)(grid->corner[axis] * zoom - field->corner[axis]);
        out->tiles[axis] = bins->tiles[axis];
    }
    out->tile_size = (float)(WK_TILE * zoom);
    out->words = bins->words;
    out->summaries = bins->summaries;
    out->fringe_tiles = bins->fringe_tiles;
    out->fringe_growth = bins->fringe_growth;
}

void wk_solve_field(wk_solve *solve, const wk_binned *binned, wk_bounds world) {
    paint_solids(solve, binned);
    if (solve->needs->glass || solve->needs->roofs)
        paint_air(solve, &binned->drawing);
    bin_world(solve, &binned->drawing, world);
}

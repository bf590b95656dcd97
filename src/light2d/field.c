/* The passes that turn shapes into what the solver's kernels sample and trace. */
#include "light2d/solve.h"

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
    wk_pass pass = {
        .name = "obstacles",
        .kernel = {"light2d/obstacles.wgsl", "paint_solids", {WK_IF_NEEDED(solve, actors)}},
        WK_UNIFORMS(binned->raster),
        .bindings = {[WK_BIND_OBSTACLES] = WK_WRITE(solve->obstacles),
                     [WK_BIND_ACTORS] = WK_WRITE_ANY(solve->actors),
                     [WK_BIND_GLOW] = WK_WRITE(solve->glow)},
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
    wk_binned binned = wk_drawing_bin(solve->graph, drawing, &grid, WK_BINS_FOR_PIXELS);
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

static void find_occupied(wk_solve *solve) {
    const uint32_t *cells = solve->uniforms.cells;
    solve->occupied =
        wk_graph_buffer(solve->graph, "occupied", sizeof(float) * cells[0] * cells[1]);
    wk_pass pass = {
        .name = "occupied",
        .kernel = {"light2d/occupied.wgsl", "find_occupied", {WK_IF_NEEDED(solve, actors)}},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_ACTORS] = WK_READ_ANY(solve->actors),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->occupied)},
        .groups = {wk_divide_up(cells[0], 8), wk_divide_up(cells[1], 8)},
    };
    wk_solve_add(solve, &pass);
}

static void bin_world(wk_solve *solve, const wk_binned *field_bins, wk_bounds world) {
    const wk_grid *field = &solve->lattice.field;
    uint32_t tiles = solve->needs->world_tiles;
    double side = fmax(world.right - world.left, world.bottom - world.top);
    wk_grid grid = {.scale = tiles * WK_TILE / side, .size = {tiles * WK_TILE, tiles * WK_TILE}};
    grid.corner[0] = world.left * grid.scale;
    grid.corner[1] = world.top * grid.scale;
    solve->world = wk_drawing_bin(solve->graph, &field_bins->drawing, &grid, WK_BINS_FOR_RAYS);

    const wk_raster *placing = &field_bins->raster;
    solve->uniforms.world = (wk_world){
        .origin = {placing->origin[0], placing->origin[1]},
        .offset = {placing->offset[0], placing->offset[1]},
        .scale = placing->scale,
        .corner = {(float)(world.left * field->scale - field->corner[0]),
                   (float)(world.top * field->scale - field->corner[1])},
        .tiles = {tiles, tiles},
        .tile_size = (float)(side * field->scale / tiles),
        .words = solve->world.raster.words,
        .summaries = solve->world.raster.summaries,
    };
}

void wk_solve_field(wk_solve *solve, const wk_binned *binned, wk_bounds world) {
    paint_solids(solve, binned);
    if (solve->needs->glass || solve->needs->roofs)
        paint_air(solve, &binned->drawing);
    find_occupied(solve);
    bin_world(solve, binned, world);
}

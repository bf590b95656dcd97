#include "raster2d/raster.h"

#include "base/numbers.h"

wk_bounds wk_grid_bounds(const wk_grid *grid) {
    return (wk_bounds){
        .left = grid->corner[0] / grid->scale,
        .top = grid->corner[1] / grid->scale,
        .right = (grid->corner[0] + grid->size[0]) / grid->scale,
        .bottom = (grid->corner[1] + grid->size[1]) / grid->scale,
    };
}

bool wk_is_same_grid(const wk_grid *a, const wk_grid *b) {
    return a->corner[0] == b->corner[0] && a->corner[1] == b->corner[1] && a->scale == b->scale &&
           a->size[0] == b->size[0] && a->size[1] == b->size[1];
}

wk_drawing wk_drawing_upload(wk_graph *graph, const wk_shape *shapes, size_t count,
                             const wk_images *images) {
    return (wk_drawing){
        .shapes = wk_graph_upload(graph, "shapes", shapes, count * sizeof *shapes),
        .texels = wk_graph_import_or_empty(graph, "images", &images->texels.buffer),
        .shape_count = (uint32_t)count,
    };
}

static wk_raster lay_out_tiles(const wk_grid *grid, uint32_t shape_count) {
    wk_raster raster = {.scale = (float)grid->scale, .shape_count = shape_count};
    for (int axis = 0; axis < 2; axis++) {
        raster.origin[axis] = (float)floor(grid->corner[axis] / grid->scale);
        raster.offset[axis] = (float)(raster.origin[axis] * grid->scale - grid->corner[axis]);
        raster.tiles[axis] = wk_divide_up(grid->size[axis], WK_TILE);
    }
    raster.words = WK_MAX(wk_divide_up(shape_count, 32), 1);
    raster.summaries = wk_divide_up(raster.words, 32);
    return raster;
}

static wk_binned add_binning(wk_graph *graph, const wk_drawing *drawing, const wk_grid *grid,
                             wk_raster raster) {
    raster.is_top_down = drawing->is_top_down;
    uint32_t bands = raster.tiles[0] + raster.tiles[1];
    uint64_t tiles = (uint64_t)raster.tiles[0] * raster.tiles[1];
    uint64_t words = (32 * (uint64_t)bands + tiles) * wk_next_power_of_two(raster.summaries);
    wk_resource crossings = wk_graph_buffer(graph, "bins", words * sizeof(uint32_t));
    wk_resource bins = wk_graph_revise(graph, crossings);

    wk_pass cross = {
        .name = "bin",
        .kernel = {.path = "raster2d/binning.wgsl", .entry = "bands"},
        WK_UNIFORMS(raster),
        .bindings = {[1] = WK_READ(drawing->shapes), [2] = WK_WRITE(crossings)},
        .groups = {wk_divide_up(bands, 64), raster.summaries, WK_MIN(raster.words, 32)},
        .is_light = raster.is_for_rays,
    };
    wk_graph_add(graph, &cross);
    wk_pass summarise = {
        .name = "bin",
        .kernel = {.path = "raster2d/binning.wgsl", .entry = "summarise"},
        WK_UNIFORMS(raster),
        .bindings = {[2] = WK_WRITE(bins)},
        .groups = {wk_divide_up(raster.tiles[0], 8), wk_divide_up(raster.tiles[1], 8),
                   raster.summaries},
        .is_light = raster.is_for_rays,
    };
    wk_graph_add(graph, &summarise);
    return (wk_binned){*grid, raster, *drawing, bins};
}

wk_binned wk_drawing_bin(wk_graph *graph, const wk_drawing *drawing, const wk_grid *grid) {
    return add_binning(graph, drawing, grid, lay_out_tiles(grid, drawing->shape_count));
}

wk_binned wk_drawing_bin_for_rays(wk_graph *graph, const wk_drawing *drawing, wk_bounds focus,
                                  wk_bounds world, uint32_t tiles) {
    double side = fmax(focus.right - focus.left, focus.bottom - focus.top);
    wk_bounds square = {
        (focus.left + focus.right - side) / 2, (focus.top + focus.bottom - side) / 2,
        (focus.left + focus.right + side) / 2, (focus.top + focus.bottom + side) / 2};
    double overhang = wk_bounds_overhang(world, square);
    uint32_t fringe = overhang > 1e-6 * side ? WK_MAX(3 * tiles / 16, 1) : 0;
    uint32_t inner = tiles - 2 * fringe;
    wk_grid grid = {.scale = inner * WK_TILE / side, .size = {inner * WK_TILE, inner * WK_TILE}};
    grid.corner[0] = square.left * grid.scale;
    grid.corner[1] = square.top * grid.scale;

    wk_raster raster = lay_out_tiles(&grid, drawing->shape_count);
    raster.is_for_rays = true;
    raster.tiles[0] = raster.tiles[1] = tiles;
    raster.fringe_tiles = (float)fringe;
    if (fringe > 0)
        raster.fringe_growth = (float)fmax((overhang / side * inner / fringe - 1) / fringe, 0);
    return add_binning(graph, drawing, &grid, raster);
}

void wk_bind_binned(const wk_binned *binned, wk_pass *pass) {
    pass->bindings[1] = WK_READ(binned->drawing.shapes);
    pass->bindings[2] = WK_READ(binned->bins);
    pass->bindings[3] = WK_READ(binned->drawing.texels);
}

void wk_add_painting_pass(wk_graph *graph, const wk_binned *binned, wk_pass *pass) {
    wk_bind_binned(binned, pass);
    pass->groups[0] = binned->raster.tiles[0];
    pass->groups[1] = binned->raster.tiles[1];
    wk_graph_add(graph, pass);
}

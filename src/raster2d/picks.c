#include "raster2d/picks.h"

static bool continues(const wk_run *run, const wk_run *earlier) {
    return run->first_shape == earlier->first_shape + earlier->count &&
           run->offset[0] == earlier->offset[0] && run->offset[1] == earlier->offset[1];
}

bool wk_picks_add(const wick_allocator *allocator, wk_picks *picks, size_t given, uint32_t shape,
                  wick_vec2 offset) {
    if (!WK_RESERVE(allocator, &picks->shapes, 1) || !WK_RESERVE(allocator, &picks->runs, 1))
        return false;
    wk_run own = {.offset = {offset.x, offset.y},
                  .first_shape = (uint32_t)(given + picks->shapes.count),
                  .first_pick = (uint32_t)picks->shapes.count,
                  .count = 1};
    wk_run *runs = picks->runs.items;
    if (picks->runs.count > 0 && continues(&own, &runs[picks->runs.count - 1]))
        runs[picks->runs.count - 1].count++;
    else
        runs[picks->runs.count++] = own;
    picks->shapes.items[picks->shapes.count++] = shape;
    return true;
}

void wk_picks_truncate(wk_picks *picks, size_t count) {
    picks->shapes.count = count;
    for (; picks->runs.count > 0; picks->runs.count--) {
        wk_run *last = &picks->runs.items[picks->runs.count - 1];
        if (last->first_pick < count) {
            last->count = (uint32_t)count - last->first_pick;
            return;
        }
    }
}

void wk_picks_release(const wick_allocator *allocator, wk_picks *picks) {
    wk_free(allocator, picks->shapes.items);
    wk_free(allocator, picks->runs.items);
}

void wk_drawing_add_picks(wk_graph *graph, wk_drawing *drawing, const wk_picks *picks) {
    if (picks->shapes.count == 0)
        return;
    wk_assembly assembly = {.shape_count = drawing->shape_count + (uint32_t)picks->shapes.count,
                            .run_count = (uint32_t)picks->runs.count};
    wk_resource runs = WK_UPLOAD(graph, "runs", picks->runs);
    wk_resource picked = WK_UPLOAD(graph, "picks", picks->shapes);
    wk_resource shapes = wk_graph_buffer(
        graph, "all shapes", wk_next_power_of_two(assembly.shape_count * sizeof(wk_shape)));
    wk_pass pass = {
        .name = "assemble",
        .kernel = {.path = "raster2d/assemble.wgsl", .entry = "assemble"},
        WK_UNIFORMS(assembly),
        .bindings = {[1] = WK_READ(drawing->shapes),
                     WK_READ(runs),
                     WK_READ(drawing->texels),
                     WK_READ(picked),
                     WK_WRITE(shapes)},
        .groups = {wk_divide_up(assembly.shape_count, WK_ASSEMBLY_GROUP)},
    };
    wk_graph_add(graph, &pass);
    drawing->shapes = shapes;
    drawing->shape_count = assembly.shape_count;
}

/* What can be had of a canvas's last frame. */
#include "base/numbers.h"
#include "light2d/renderer.h"

const wk_storage *wk_renderer2d_result(const wk_renderer2d *renderer, const char *name) {
    return wk_graph_result(renderer->graph,
                           renderer->desc.format == WICK_FORMAT_LIGHT ? WK_LIGHT : name);
}

wick_status wk_renderer2d_query(wk_renderer2d *renderer, const wick_vec2 *points, uint32_t count,
                                const wk_storage **answers, wick_error *err) {
    const wk_grid *view = &renderer->last_view;
    wick_vec2 *on_canvas = wk_allocate(&renderer->gpu->allocator, count * sizeof *on_canvas);
    if (!on_canvas)
        return wk_out_of_memory(err);
    for (uint32_t i = 0; i < count; i++) {
        on_canvas[i].x = (float)((points[i].x * view->scale - view->corner[0]) / view->size[0]);
        on_canvas[i].y = (float)((points[i].y * view->scale - view->corner[1]) / view->size[1]);
    }

    wk_graph *graph = renderer->query_graph;
    wk_graph_begin(graph);
    wk_resource light =
        wk_graph_import(graph, WK_LIGHT, wk_graph_result(renderer->graph, WK_LIGHT));
    wk_resource places = wk_graph_upload(graph, "points", on_canvas, count * sizeof *on_canvas);
    wk_resource samples =
        wk_graph_buffer(graph, "answers", wk_next_power_of_two(count) * sizeof(wick_rgb));
    wk_pass pass = {
        .name = "query",
        .kernel = {.path = "light2d/query.wgsl", .entry = "query"},
        WK_UNIFORMS(count),
        .bindings = {[1] = WK_LINEAR_SAMPLER, WK_READ(light), WK_READ(places), WK_WRITE(samples)},
        .groups = {wk_divide_up(count, WK_FLAT_GROUP)},
    };
    wk_graph_add(graph, &pass);
    wk_graph_keep(graph, samples);
    wick_status status = wk_graph_run(graph, WICK_TIMING_OFF, err);
    wk_free(&renderer->gpu->allocator, on_canvas);
    *answers = wk_graph_result(graph, "answers");
    return status;
}

wick_status wk_renderer2d_encode_map(wk_renderer2d *renderer, const wk_storage **map,
                                     wick_error *err) {
    const wk_storage *light = wk_graph_result(renderer->graph, WK_LIGHT);
    wk_graph *graph = renderer->map_graph;
    wk_graph_begin(graph);
    wk_resource bytes = wk_graph_texture(graph, "light map", WGPUTextureFormat_RGBA8Unorm,
                                         light->width, light->height);
    float gain = exp2f(renderer->last_exposure);
    wk_pass pass = {
        .name = "light map",
        .kernel = {.path = "light2d/light_map.wgsl", .entry = "encode"},
        WK_UNIFORMS(gain),
        .bindings = {[1] = WK_READ(wk_graph_import(graph, WK_LIGHT, light)), WK_WRITE(bytes)},
        .groups = {wk_divide_up(light->width, 8), wk_divide_up(light->height, 8)},
    };
    wk_graph_add(graph, &pass);
    wk_graph_keep(graph, bytes);
    WK_TRY(wk_graph_run(graph, WICK_TIMING_OFF, err));
    *map = wk_graph_result(graph, "light map");
    return WICK_OK;
}

#include "light2d/renderer.h"

#include "light2d/picture.h"

wick_status wk_renderer2d_init(wk_renderer2d *renderer, wk_gpu *gpu, const wick_canvas_desc *desc,
                               wick_error *err) {
    *renderer = (wk_renderer2d){
        .gpu = gpu,
        .desc = *desc,
        .graph = wk_graph_create(gpu),
        .query_graph = wk_graph_create(gpu),
        .map_graph = wk_graph_create(gpu),
    };
    return renderer->graph && renderer->query_graph && renderer->map_graph ? WICK_OK
                                                                           : wk_out_of_memory(err);
}

void wk_renderer2d_release(wk_renderer2d *renderer) {
    wk_graph_destroy(renderer->graph);
    wk_graph_destroy(renderer->query_graph);
    wk_graph_destroy(renderer->map_graph);
    wk_solver_release(&renderer->gpu->allocator, &renderer->solver);
    wk_reference_release(renderer->gpu, &renderer->reference);
}

static void add_light(wk_renderer2d *renderer, const wk_reference_frame *exact, wk_scene2d *scene,
                      wk_guests *guests, wk_binned *field, wk_lit *lit) {
    wk_graph *graph = renderer->graph;
    lit->light = wk_graph_texture(graph, WK_LIGHT, WGPUTextureFormat_RGBA16Float,
                                  scene->view.size[0], scene->view.size[1]);
    if (renderer->desc.quality == WICK_QUALITY_REFERENCE) {
        wk_reference_add_light(&renderer->reference, exact, lit);
    } else {
        *field = wk_drawing_bin(graph, &field->drawing, &renderer->solver.lattice.field);
        wk_solver_add_passes(&renderer->gpu->allocator, graph, &renderer->solver, scene, field,
                             lit);
    }
    guests->light = lit->light;
    guests->light = lit->light = wk_admit(
        guests, (wk_offer){WICK_STAGE_LIGHT, lit->light, WK_LIGHT, WGPUTextureFormat_RGBA16Float});
    wk_graph_keep(graph, lit->light);
    if (scene->frame.show == WICK_SHOW_DISTANCE)
        lit->light = wk_reference_add_contours(&renderer->reference, exact);
}

wick_status wk_renderer2d_render(wk_renderer2d *renderer, wk_scene2d *scene,
                                 const wk_images *images, wk_guests *guests, wick_error *err) {
    wick_quality quality = renderer->desc.quality;
    bool is_lit = !scene->frame.is_unlit;
    bool is_traced = quality == WICK_QUALITY_REFERENCE;
    const wick_allocator *allocator = &renderer->gpu->allocator;
    if (is_lit && !is_traced && !wk_solver_plan(allocator, &renderer->solver, scene, quality))
        return wk_out_of_memory(err);

    wk_graph *graph = renderer->graph;
    wk_graph_begin(graph);
    wk_admit(guests, (wk_offer){.stage = WICK_STAGE_START});
    wk_drawing drawing = wk_drawing_upload(graph, scene->shapes.items, scene->shapes.count, images);
    wk_drawing_add_customs(graph, &drawing, &scene->customs);
    wk_drawing_add_picks(graph, &drawing, &scene->picks);
    wk_binned field = {.drawing = drawing};
    wk_lit lit = {0};
    wk_reference_frame exact = {renderer->gpu, graph, scene, images, drawing.texels};
    if (is_lit)
        add_light(renderer, &exact, scene, guests, &field, &lit);
    if (renderer->desc.format != WICK_FORMAT_LIGHT)
        wk_add_picture(renderer, scene, &field, &lit, guests);
    WK_TRY(wk_graph_run(graph, scene->frame.timing, err));

    renderer->reference.frames = is_lit ? renderer->reference.frames + is_traced : 0;
    if (is_lit)
        wk_solver_advance(&renderer->solver);
    renderer->last_view = scene->view;
    renderer->last_exposure = scene->frame.exposure;
    return WICK_OK;
}

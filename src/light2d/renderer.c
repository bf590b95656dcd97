#include "light2d/renderer.h"

#include <assert.h>

#include "base/numbers.h"
#include "post/layout.h"

static_assert(WK_SHOW_COLOR == WICK_SHOW_COLOR && WK_SHOW_LIGHT == WICK_SHOW_LIGHT &&
                  WK_SHOW_DISTANCE == WICK_SHOW_DISTANCE && WK_SHOW_ALBEDO == WICK_SHOW_ALBEDO &&
                  WK_SHOW_EMISSION == WICK_SHOW_EMISSION,
              "the shaders' views are the API's");
static_assert(WK_TONE_MAP_FAITHFUL == WICK_TONE_MAP_FAITHFUL &&
                  WK_TONE_MAP_REINHARD == WICK_TONE_MAP_REINHARD &&
                  WK_TONE_MAP_FILMIC == WICK_TONE_MAP_FILMIC,
              "the shaders' tone maps are the API's");

/* The uniforms of picture.wgsl. */
typedef struct picture_uniforms {
    wk_picture picture;
    wk_look look;
    wk_raster raster;
} picture_uniforms;

static_assert(offsetof(picture_uniforms, look) % 16 == 0 &&
                  offsetof(picture_uniforms, raster) % 16 == 0,
              "WGSL starts each struct in a uniform at a multiple of 16 bytes");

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

static wk_look make_look(const wk_scene2d *scene) {
    wk_look look = {.gain = 1, .tone_map = WK_TONE_MAP_FAITHFUL};
    if (scene->frame.show != WICK_SHOW_ALBEDO && scene->frame.show != WICK_SHOW_DISTANCE)
        look = (wk_look){.gain = exp2f(scene->frame.exposure), .tone_map = scene->frame.tone_map};
    for (int axis = 0; axis < 2; axis++)
        look.dither_origin[axis] = (int32_t)fmod(floor(scene->view.corner[axis]), 1 << 30);
    return look;
}

/* The picture shares the field's bins if their pixels are the same size. */
static wk_binned bin_for_picture(wk_graph *graph, const wk_grid *view, const wk_binned *field) {
    if (field->grid.scale == view->scale)
        return *field;
    wk_grid grid = {.corner = {floor(view->corner[0]), floor(view->corner[1])},
                    .scale = view->scale,
                    .size = {view->size[0], view->size[1]}};
    return wk_drawing_bin(graph, &field->drawing, &grid, WK_BINS_FOR_PIXELS);
}

static void add_picture(wk_renderer2d *renderer, const wk_scene2d *scene, const wk_binned *binned,
                        const wk_lit *lit) {
    const wk_grid *view = &scene->view;
    bool is_linear = renderer->desc.format == WICK_FORMAT_LINEAR;
    wk_resource picture =
        wk_graph_texture(renderer->graph, WK_PICTURE,
                         is_linear ? WGPUTextureFormat_RGBA16Float : WGPUTextureFormat_RGBA8Unorm,
                         view->size[0], view->size[1]);
    wick_rgb distant = wk_scene2d_distant_light(scene);
    picture_uniforms uniforms = {
        .picture = {.background = {scene->background.r, scene->background.g, scene->background.b},
                    .show = scene->frame.show,
                    .distant_light = {distant.r, distant.g, distant.b},
                    .corner = {(float)(view->corner[0] - binned->grid.corner[0]),
                               (float)(view->corner[1] - binned->grid.corner[1])}},
        .look = make_look(scene),
        .raster = binned->raster,
    };
    for (int axis = 0; axis < 2; axis++) {
        uniforms.picture.direction_scale[axis] = lit->direction_scale[axis];
        uniforms.picture.direction_shift[axis] = lit->direction_shift[axis];
    }
    bool has_normals = lit->toward[0].id != 0;
    wk_pass pass = {
        .name = "picture",
        .kernel = {"light2d/picture.wgsl",
                   "compose",
                   {WK_FEATURE("linear", is_linear), WK_FEATURE("normals", has_normals)}},
        WK_UNIFORMS(uniforms),
        .bindings = {[4] = WK_READ(lit->light), [5] = WK_WRITE(picture)},
    };
    if (has_normals) {
        pass.bindings[6] = WK_LINEAR_SAMPLER;
        pass.bindings[7] = WK_READ(lit->toward[0]);
        pass.bindings[8] = WK_READ(lit->toward[1]);
    }
    wk_add_painting_pass(renderer->graph, binned, &pass);
    wk_graph_keep(renderer->graph, picture);
}

wick_status wk_renderer2d_render(wk_renderer2d *renderer, wk_scene2d *scene,
                                 const wk_images *images, wick_error *err) {
    wick_quality quality = renderer->desc.quality;
    bool is_traced = quality == WICK_QUALITY_REFERENCE;
    const wick_allocator *allocator = &renderer->gpu->allocator;
    if (!is_traced && !wk_solver_plan(allocator, &renderer->solver, scene, quality))
        return wk_out_of_memory(err);

    wk_graph *graph = renderer->graph;
    wk_graph_begin(graph);
    wk_drawing drawing = wk_drawing_upload(graph, scene->shapes.items, scene->shapes.count, images);
    wk_drawing_add_picks(graph, &drawing, &scene->picks);
    wk_binned field = {.drawing = drawing};
    wk_lit lit = {.light = wk_graph_texture(graph, WK_LIGHT, WGPUTextureFormat_RGBA16Float,
                                            scene->view.size[0], scene->view.size[1])};
    wk_reference_frame exact = {renderer->gpu, graph, scene, images, drawing.texels};
    if (is_traced) {
        wk_reference_add_light(&renderer->reference, &exact, &lit);
    } else {
        field =
            wk_drawing_bin(graph, &drawing, &renderer->solver.lattice.field, WK_BINS_FOR_PIXELS);
        wk_solver_add_passes(allocator, graph, &renderer->solver, scene, &field, &lit);
    }
    wk_graph_keep(graph, lit.light);
    if (scene->frame.show == WICK_SHOW_DISTANCE)
        lit.light = wk_reference_add_contours(&renderer->reference, &exact);
    if (renderer->desc.format != WICK_FORMAT_LIGHT) {
        wk_binned binned = bin_for_picture(graph, &scene->view, &field);
        add_picture(renderer, scene, &binned, &lit);
    }
    WK_TRY(wk_graph_run(graph, scene->frame.timing, err));

    renderer->reference.frames += is_traced;
    wk_solver_advance(&renderer->solver);
    renderer->last_view = scene->view;
    renderer->last_exposure = scene->frame.exposure;
    return WICK_OK;
}

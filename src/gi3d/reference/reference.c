#include "gi3d/reference/reference.h"

#include <assert.h>

#include "gi3d/reference/layout.h"

enum {
    /* In one submission. */
    BAND_PATHS = 1 << 20
};

/* Those of uniforms.wgsl. */
typedef struct path_uniforms {
    wk_frame_uniforms frame;
    wk_tracing tracing;
} path_uniforms;

static_assert(sizeof(path_uniforms) <= WK_MAX_UNIFORM_BYTES, "the uniforms fit");

typedef struct film {
    const char *lit_name, *unlit_name;
    uint32_t width, height;
    bool is_for_meter;
    wk_resource lit, unlit;
} film;

static wk_pass path_pass(const wk_passes *passes, const wk_rays *rays) {
    wk_pass pass = {
        .name = "paths",
        .kernel = {.path = "gi3d/reference/paths.wgsl",
                   .entry = "trace",
                   .features = {[2] = WK_FEATURE("layers", passes->layers.id)}},
        .bindings = {[WK_AT_DEPTH] = WK_READ(passes->depth),
                     [WK_AT_BASICS] = WK_READ(passes->basics)},
        .is_light = true,
        .is_long = true,
    };
    if (passes->layers.id)
        pass.bindings[WK_AT_LAYERS] = WK_READ(passes->layers);
    wk_bind_rays(passes, rays, &pass);
    return pass;
}

/* Stands for the means before the first frame. */
static wk_resource add_blank(wk_graph *graph) {
    wk_resource blank = wk_graph_texture(graph, "no mean", WGPUTextureFormat_RGBA32Float, 1, 1);
    wk_graph_add(graph, &(wk_pass){.name = "paths", .bindings = {[1] = WK_TARGET(0, blank)}});
    return blank;
}

static void add_paths(const wk_passes *passes, const wk_rays *rays, film *to) {
    wk_graph *graph = passes->graph;
    const WGPUTextureFormat format = WGPUTextureFormat_RGBA32Float;
    wk_resource last = wk_graph_previous(graph, to->lit_name);
    path_uniforms uniforms = {
        passes->uniforms,
        {.size = {to->width, to->height}, .frames = last.id ? passes->now.repeats : 0}};
    uniforms.frame.settings.is_metering = to->is_for_meter;

    wk_pass pass = path_pass(passes, rays);
    pass.uniforms = &uniforms;
    pass.uniform_bytes = sizeof uniforms;
    wk_resource last_unlit = wk_graph_previous(graph, to->unlit_name);
    if (!last.id)
        last = last_unlit = add_blank(graph);
    pass.bindings[WK_AT_LAST_LIT] = WK_READ(last);
    pass.bindings[WK_AT_LAST_UNLIT] = WK_READ(last_unlit);

    to->lit = wk_graph_texture(graph, to->lit_name, format, to->width, to->height);
    to->unlit = wk_graph_texture(graph, to->unlit_name, format, to->width, to->height);
    uint32_t band_groups = wk_divide_up(BAND_PATHS, to->width * WK_PATH_GROUP_SIDE * WK_PIXEL_PATHS);
    for (uint32_t row = 0; row < to->height; row += band_groups * WK_PATH_GROUP_SIDE) {
        if (row > 0) {
            to->lit = wk_graph_revise(graph, to->lit);
            to->unlit = wk_graph_revise(graph, to->unlit);
        }
        uniforms.tracing.first_row = row;
        pass.bindings[WK_AT_LIT] = WK_WRITE(to->lit);
        pass.bindings[WK_AT_UNLIT] = WK_WRITE(to->unlit);
        pass.groups[0] = wk_divide_up(to->width, WK_PATH_GROUP_SIDE);
        pass.groups[1] = WK_MIN(band_groups, wk_divide_up(to->height - row, WK_PATH_GROUP_SIDE));
        wk_graph_add(graph, &pass);
    }
    wk_graph_keep(graph, to->lit);
    wk_graph_keep(graph, to->unlit);
}

static void add_developing(const wk_passes *passes, const film *from, wk_resource output) {
    wk_pass pass = {
        .name = "develop",
        .kernel = {.path = "gi3d/reference/develop.wgsl",
                   .entry = from->is_for_meter ? "take_readings" : "develop"},
        .bindings = {[WK_AT_LIT] = WK_READ(from->lit),
                     [WK_AT_UNLIT] = WK_READ(from->unlit),
                     [WK_AT_EXPOSURE] = WK_READ(passes->exposure),
                     [WK_AT_OUTPUT] = WK_WRITE(output)},
        .groups = WK_OVER_PIXELS(from->width, from->height),
    };
    wk_graph_add(passes->graph, &pass);
}

/* The means are not exposed, so a still picture can follow its meter at once. */
static void add_meter(wk_passes *passes, const wk_rays *rays) {
    film meter = {"metered light", "metered kinds", WK_METER_SIZE, WK_METER_SIZE,
                  .is_for_meter = true};
    wk_resource readings = wk_graph_texture(
        passes->graph, "readings", WGPUTextureFormat_RGBA16Float, WK_METER_SIZE, WK_METER_SIZE);
    add_paths(passes, rays, &meter);
    add_developing(passes, &meter, readings);
    wk_add_metering(passes, readings, passes->now.is_moving);
}

wick_status wk_reference3d_render(wk_renderer3d *renderer, wk_tracer3d *tracer, wk_gpu *gpu,
                                  wk_graph *graph, const wick_canvas_desc *canvas,
                                  wk_scene3d *scene, wk_assets *assets, wick_error *err) {
    if (scene->frame.show != WICK_SHOW_COLOR && scene->frame.show != WICK_SHOW_LIGHT) {
        wick_canvas_desc rasterised = *canvas;
        rasterised.quality = WICK_QUALITY_HIGH;
        return wk_renderer3d_render(renderer, gpu, graph, &rasterised, scene, assets, err);
    }
    wk_passes passes = {0};
    wk_rays rays = {0};
    WK_TRY(wk_begin_passes(renderer, gpu, graph, canvas, scene, assets, &passes, err));
    WK_TRY(wk_add_rays(gpu, tracer, assets, &passes, &rays, err));

    if (wk_begin_shading(&passes))
        add_meter(&passes, &rays);
    film picture = {"mean light", "mean unlit colour", canvas->width, canvas->height,
                    .is_for_meter = false};
    add_paths(&passes, &rays, &picture);
    add_developing(&passes, &picture, passes.radiance);

    /* The radiance is a mean already, so it is resolved with no history. */
    wk_passes alone = passes;
    alone.history = alone.motion = (wk_resource){0};
    alone.now.samples = 1;
    alone.now.is_moving = false;
    wk_add_resolve(&alone);
    return wk_run_passes(renderer, &passes, err);
}

#include "gi3d/reference/reference.h"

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
                   .features = {[2] = WK_FEATURE("layers", passes->gbuffer.layers.id)}},
        .is_light = true,
        .is_long = true,
    };
    wk_bind_gbuffer(&passes->gbuffer, &pass);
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
    uint32_t band_groups =
        wk_divide_up(BAND_PATHS, to->width * WK_PATH_GROUP_SIDE * WK_PIXEL_PATHS);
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

void wk_add_reference(wk_passes *passes, const wk_rays *rays) {
    if (wk_is_metered(passes))
        add_meter(passes, rays);
    film picture = {"mean light", "mean unlit colour", passes->canvas->width,
                    passes->canvas->height, .is_for_meter = false};
    add_paths(passes, rays, &picture);
    add_developing(passes, &picture, passes->radiance);

    /* The radiance is a mean already, so it is resolved with no history. */
    wk_passes alone = *passes;
    alone.history = alone.gbuffer.motion = (wk_resource){0};
    alone.now.samples = 1;
    alone.now.is_moving = false;
    wk_add_resolve(&alone);
}

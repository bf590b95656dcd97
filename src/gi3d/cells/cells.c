#include "gi3d/cells/cells.h"

#include <assert.h>

#include "base/vectors.h"

static_assert(offsetof(wk_gi_uniforms, gathering) % 16 == 0 &&
                  offsetof(wk_gi_uniforms, caching) % 16 == 0,
              "the uniforms are laid out as in WGSL");

enum {
    /* Histories stay short for so many frames after a change, and at first. */
    SETTLING_FRAMES = 16,
    STARTING_FRAMES = 6,
    FORGETTING_FRAMES = 6,
    SETTLING_SAMPLES = 3,
    /* The filter's last step is at least the first of these, or the cells' rows over the second. */
    LEAST_LAST_STEP = 16,
    LAST_STEPS_IN_PICTURE = 16
};

/* How many frames a cell's light counts for: just after a change has ended, while the light
 * changes, while only the camera moves, and at most. */
static const float FORGETTING_AGE = 2;
static const float CHANGING_AGE = 3;
static const float MOVING_AGE = 32;
static const float MOST_AGE = 128;

/* How many frames histories then gain in each. After a change it is few, so that what is left of
 * that fades fast, even beside light that has become a thousand times as dim. */
static const float AGEING = 0.25f;
static const float FIRST_AGEING = 0.75f;

/* Indexed by wick_quality. Cells grow with the picture, so that it takes about so many. */
static const struct {
    float count, least_stride;
} CELLS[] = {{400000, 1}, {120000, 2}, {1500000, 1}};

typedef struct wk_layer_names {
    const char *guides, *light, *reflections, *smooth;
} wk_layer_names;

static const wk_layer_names OPAQUE = {"cells", "cells' light", "cells' reflections",
                                      "cells' smooth light"};
static const wk_layer_names BLENDED = {"blended cells", "blended cells' light",
                                       "blended cells' reflections", "blended cells' smooth light"};

static bool has_changed(wk_pace pace) {
    return pace.calm < pace.frames;
}

/* By how many frames histories have grown. It is negative until they start to. */
static float growth(wk_pace pace) {
    return has_changed(pace) ? AGEING * ((float)pace.calm - SETTLING_FRAMES)
                             : FIRST_AGEING * ((float)pace.calm - STARTING_FRAMES);
}

wk_pace wk_advance_pace(wk_pace last, wk_passes *passes) {
    wk_memento *now = &passes->now;
    if (now->is_cut)
        return (wk_pace){0};
    wk_pace pace = {last.frames + 1, now->is_relit ? 0 : last.calm + 1};
    if (pace.calm == 0 || !passes->history.id)
        return pace;
    if (growth(pace) < 0)
        now->is_moving = true;
    if (growth(pace) < 0 || has_changed(pace))
        now->samples =
            (uint32_t)WK_MIN((float)now->samples, SETTLING_SAMPLES + WK_MAX(growth(pace), 0));
    return pace;
}

static wk_cells cut_into_cells(const wk_passes *passes, uint32_t coarseness) {
    const wick_canvas_desc *canvas = passes->canvas;
    const wick_frame_3d *frame = &passes->scene->frame;
    float pixels = (float)canvas->width * (float)canvas->height;
    float wanted = sqrtf(pixels / CELLS[canvas->quality].count) + 0.5f;
    uint32_t stride = coarseness * (uint32_t)WK_MAX(wanted, CELLS[canvas->quality].least_stride);
    bool has_gloss = passes->scene->has_gloss && frame->shading != WICK_SHADING_DIFFUSE;
    return (wk_cells){
        .count = {wk_divide_up(canvas->width, stride), wk_divide_up(canvas->height, stride)},
        .stride = stride,
        .flags = has_gloss ? WK_HAS_REFLECTIONS : 0,
    };
}

static float most_age(wk_pace pace, bool is_moving) {
    if (has_changed(pace) && pace.calm > 0 && pace.calm < FORGETTING_FRAMES)
        return FORGETTING_AGE;
    float age = CHANGING_AGE + WK_MAX(growth(pace), 0);
    return WK_MIN(age, is_moving ? MOVING_AGE : MOST_AGE);
}

static void recall(wk_graph *graph, wk_layer *layer) {
    const wk_layer_names *names = layer->names;
    layer->last = (wk_indirect){.guides = wk_graph_previous(graph, names->guides),
                                .light = wk_graph_previous(graph, names->light),
                                .reflections = wk_graph_previous(graph, names->reflections)};
    layer->last_smooth = wk_graph_previous(graph, names->smooth);
}

static wk_layer make_layer(const wk_passes *passes, wk_pace pace, const wk_layer_names *names,
                           wk_gbuffer gbuffer) {
    const wk_settings *settings = &passes->uniforms.settings;
    const wk_memento *last = &passes->renderer->last;
    wk_layer layer = {.names = names, .gbuffer = gbuffer};
    if (pace.frames > 0)
        recall(passes->graph, &layer);

    bool is_moving = passes->now.view != last->view;
    layer.uniforms = (wk_gi_uniforms){
        .camera = settings->camera,
        .last_camera = layer.last_smooth.id
                           ? wk_frustum_view(&last->camera, passes->scene->frame.camera.eye)
                           : settings->camera,
        .sky = passes->uniforms.sky,
        .cells = cut_into_cells(passes, names == &BLENDED ? 2 : 1),
        .gathering = {.ambient = {settings->ambient[0], settings->ambient[1], settings->ambient[2]},
                      .frame = pace.frames,
                      .size = {settings->size[0], settings->size[1]},
                      .most_age = layer.last_smooth.id ? most_age(pace, is_moving) : 0,
                      .is_moving = is_moving || (has_changed(pace) && growth(pace) < 0)},
    };
    memcpy(layer.uniforms.last_camera.shift, settings->camera.shift, sizeof settings->camera.shift);
    return layer;
}

wk_layer wk_opaque_layer(const wk_passes *passes, wk_pace pace) {
    return make_layer(passes, pace, &OPAQUE, passes->gbuffer);
}

wk_layer wk_blended_layer(wk_passes *passes, wk_pace pace) {
    return make_layer(passes, pace, &BLENDED, wk_add_veil(passes));
}

wk_pass wk_cell_pass(const wk_layer *layer, const char *name, const char *path, const char *entry) {
    const uint32_t *count = layer->uniforms.cells.count;
    wk_pass pass = {
        .name = name,
        .kernel = {path, entry, .features = {[2] = WK_FEATURE("layers", layer->gbuffer.layers.id)}},
        WK_UNIFORMS(layer->uniforms),
        .groups = {wk_divide_up(count[0], WK_CELL_GROUP_SIDE),
                   wk_divide_up(count[1], WK_CELL_GROUP_SIDE)},
        .is_light = true,
    };
    wk_bind_gbuffer(&layer->gbuffer, &pass);
    return pass;
}

static wk_resource write_cells(wk_graph *graph, const wk_layer *layer, const char *name,
                               uint32_t binding, wk_pass *pass) {
    const uint32_t *count = layer->uniforms.cells.count;
    WGPUTextureFormat format =
        binding == WK_AT_GUIDES ? WGPUTextureFormat_RG32Uint : WGPUTextureFormat_RGBA32Uint;
    wk_resource texture = wk_graph_texture(graph, name, format, count[0], count[1]);
    pass->bindings[binding] = WK_WRITE(texture);
    return texture;
}

static wk_binding read_either(wk_resource wanted, wk_resource otherwise) {
    return WK_READ(wanted.id ? wanted : otherwise);
}

wk_pass wk_gathering_pass(wk_graph *graph, wk_layer *layer, const char *path) {
    const wk_layer_names *names = layer->names;
    wk_pass pass = wk_cell_pass(layer, "gather", path, "gather");
    wk_resource unread = layer->gbuffer.basics;
    pass.bindings[WK_AT_LAST_GUIDES] = read_either(layer->last.guides, unread);
    pass.bindings[WK_AT_LAST_LIGHT] = read_either(layer->last.light, unread);
    pass.bindings[WK_AT_LAST_SMOOTH] = read_either(layer->last_smooth, unread);
    if (layer->gbuffer.motion.id) {
        pass.kernel.features[3] = "motion";
        pass.bindings[WK_AT_MOTION] = WK_READ(layer->gbuffer.motion);
    }

    layer->now = (wk_indirect){.cells = layer->uniforms.cells};
    layer->now.guides = write_cells(graph, layer, names->guides, WK_AT_GUIDES, &pass);
    layer->now.light = write_cells(graph, layer, names->light, WK_AT_LIGHT, &pass);
    if (layer->now.cells.flags & WK_HAS_REFLECTIONS) {
        pass.kernel.features[4] = "reflections";
        pass.bindings[WK_AT_LAST_REFLECTIONS] =
            read_either(layer->last.reflections, pass.bindings[WK_AT_LAST_LIGHT].resource);
        layer->now.reflections =
            write_cells(graph, layer, names->reflections, WK_AT_REFLECTIONS, &pass);
    }
    return pass;
}

static wk_indirect add_smoothing(wk_graph *graph, const wk_layer *layer, wk_indirect rough) {
    wk_pass pass = wk_cell_pass(layer, "filter", "gi3d/cells/smooth.wgsl", "smoothen");
    wk_indirect smooth = rough;
    pass.bindings[WK_AT_GUIDES] = WK_READ(rough.guides);
    pass.bindings[WK_AT_LAST_LIGHT] = WK_READ(rough.light);
    smooth.light = write_cells(graph, layer, layer->names->smooth, WK_AT_LIGHT, &pass);
    if (rough.reflections.id) {
        pass.kernel.features[4] = "reflections";
        pass.bindings[WK_AT_LAST_REFLECTIONS] = WK_READ(rough.reflections);
        smooth.reflections =
            write_cells(graph, layer, "smooth reflections", WK_AT_REFLECTIONS, &pass);
    }
    wk_graph_add(graph, &pass);
    return smooth;
}

wk_indirect wk_finish_layer(wk_graph *graph, wk_layer *layer) {
    wk_indirect smooth = layer->now;
    uint32_t last = WK_MAX(smooth.cells.count[1] / LAST_STEPS_IN_PICTURE, LEAST_LAST_STEP);
    for (uint32_t step = 1; step <= last; step *= 2) {
        layer->uniforms.gathering.step = step;
        smooth = add_smoothing(graph, layer, smooth);
    }
    wk_graph_keep(graph, layer->now.guides);
    wk_graph_keep(graph, layer->now.light);
    wk_graph_keep(graph, layer->now.reflections);
    wk_graph_keep(graph, smooth.light);
    return smooth;
}

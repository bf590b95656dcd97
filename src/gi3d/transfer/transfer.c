#include "gi3d/transfer/transfer.h"

#include "base/vectors.h"
#include "gi3d/cells/cells.h"
#include "gi3d/transfer/bake.h"

enum {
    /* What the picture's history is worth while the bake improves. */
    BAKING_SAMPLES = 2
};

static uint64_t subject_of(const wk_passes *passes) {
    uint64_t modes = passes->scene->frame.shading | passes->canvas->quality << 4;
    return wk_scene3d_pose_fingerprint(passes->scene) + (passes->assets->version << 8 | modes);
}

static wk_resource add_sky_terms(const wk_passes *passes) {
    wk_graph *graph = passes->graph;
    const wk_environment *environment = passes->scene->environment;
    wk_resource terms = wk_graph_buffer(graph, "sky's terms", sizeof(wk_row[2][WK_TRANSFER_TERMS]));
    wk_pass pass = {
        .name = "relight",
        .kernel = {.path = "gi3d/transfer/sky.wgsl",
                   .entry = "project",
                   .features = {WK_FEATURE("environment", environment)}},
        WK_UNIFORMS(passes->uniforms),
        .bindings = {[WK_AT_SUNS] =
                         WK_READ(WK_UPLOAD(graph, "suns", passes->renderer->lights.suns)),
                     [WK_AT_SKY_TERMS] = WK_WRITE(terms)},
        .groups = {1},
        .is_light = true,
    };
    wk_sky_bind(graph, environment, &pass);
    wk_graph_add(graph, &pass);
    return terms;
}

static wk_resource add_relighting(const wk_passes *passes, wk_bake bake) {
    uint32_t most = wk_most_patches(passes->canvas->quality);
    wk_resource light = wk_graph_buffer(passes->graph, "patches' light", most * sizeof(wk_row));
    wk_pass pass = {
        .name = "relight",
        .kernel = {.path = "gi3d/transfer/relight.wgsl", .entry = "relight"},
        .bindings = {[WK_AT_PATCHES] = WK_READ(bake.patches),
                     [WK_AT_TRANSFER] = WK_READ(bake.transfer),
                     [WK_AT_SKY_TERMS] = WK_READ(add_sky_terms(passes)),
                     [WK_AT_PATCH_LIGHT] = WK_WRITE(light)},
        .groups = {most / WK_PATCH_GROUP},
        .is_light = true,
    };
    wk_graph_add(passes->graph, &pass);
    return light;
}

static wk_indirect add_gathering(const wk_passes *passes, wk_layer layer, wk_resource patches,
                                 wk_resource light) {
    wk_graph *graph = passes->graph;
    const wk_environment *environment = passes->scene->environment;
    const uint32_t *count = layer.uniforms.cells.count;
    layer.uniforms.cells.flags = 0;
    layer.uniforms.caching = (wk_caching){.origin = WK_XYZ(passes->scene->frame.camera.eye)};
    wk_indirect cells = {
        .cells = layer.uniforms.cells,
        .guides = wk_graph_texture(graph, "guides", WGPUTextureFormat_RG32Uint, count[0], count[1]),
        .light = wk_graph_texture(graph, "transferred light", WGPUTextureFormat_RGBA32Uint,
                                  count[0], count[1]),
    };
    wk_pass pass = wk_cell_pass(&layer, "gather", "gi3d/transfer/gather.wgsl", "gather");
    pass.kernel.features[1] = WK_FEATURE("environment", environment);
    pass.bindings[WK_AT_PATCHES] = WK_READ(patches);
    pass.bindings[WK_AT_PATCH_LIGHT] = WK_READ(light);
    pass.bindings[WK_AT_GUIDES] = WK_WRITE(cells.guides);
    pass.bindings[WK_AT_LIGHT] = WK_WRITE(cells.light);
    wk_sky_bind(graph, environment, &pass);
    wk_graph_add(graph, &pass);
    return cells;
}

static void add_indirect(wk_passes *passes, wk_bake bake) {
    const wk_pace no_history = {0};
    wk_resource light = add_relighting(passes, bake);
    passes->indirect =
        add_gathering(passes, wk_opaque_layer(passes, no_history), bake.patches, light);
    if (passes->renderer->drawer.blended.count > 0)
        passes->blended_indirect =
            add_gathering(passes, wk_blended_layer(passes, no_history), bake.patches, light);
    wk_graph_keep(passes->graph, bake.patches);
    wk_graph_keep(passes->graph, bake.transfer);
}

wick_status wk_add_transferred_light(wk_transfer *state, wk_tracer3d *tracer, const wk_job3d *job,
                                     wk_passes *passes, wick_error *err) {
    wk_bake bake = {wk_graph_previous(passes->graph, WK_PATCHES),
                    wk_graph_previous(passes->graph, WK_TRANSFER),
                    wk_graph_previous(passes->graph, WK_MEAN_TRANSFER)};
    uint64_t subject = subject_of(passes);
    if (state->frames == 0 || !bake.transfer.id || subject != state->subject ||
        passes->renderer->motion.has_changed) {
        *state = (wk_transfer){.subject = subject};
        bake = (wk_bake){0};
    }
    if (state->frames < WK_BAKE_FRAMES) {
        wk_rays rays = {0};
        WK_TRY(wk_add_rays(tracer, job, passes, &rays, err));
        if (tracer->bvh.obstacles.count > 0)
            wk_add_baking(passes, &rays, &tracer->bvh, state->frames, &bake);
        if (bake.transfer.id && state->frames++ > 0)
            passes->now.samples = WK_MIN(passes->now.samples, BAKING_SAMPLES);
    }
    if (bake.transfer.id)
        add_indirect(passes, bake);
    wk_add_shading(passes);
    return WICK_OK;
}

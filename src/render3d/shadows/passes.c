/* The passes that draw the shadow maps, and take their moments. */
#include "render3d/passes.h"

#include "base/numbers.h"

static wk_resource add_moments(const wk_passes *passes) {
    const uint32_t *size = passes->renderer->lights.atlas_size;
    wk_resource moments = wk_graph_buffer(passes->graph, "moments",
                                          ((uint64_t)size[0] * size[1] / 3 + 1) * sizeof(float[2]));
    for (uint32_t level = 1; level <= WK_MOMENT_LEVELS; level++) {
        if (level > 1)
            moments = wk_graph_revise(passes->graph, moments);
        wk_pass pass = {
            .name = "moments",
            .kernel = {.path = "render3d/shadows/moments.wgsl", .entry = "halve"},
            WK_UNIFORMS(level),
            .bindings = {[WK_AT_ATLAS] = WK_READ(passes->atlas),
                         [WK_AT_MOMENTS] = WK_WRITE(moments)},
            .groups = WK_OVER_PIXELS(wk_level_size(size[0], level), wk_level_size(size[1], level)),
        };
        wk_graph_add(passes->graph, &pass);
    }
    return moments;
}

void wk_add_shadow_maps(wk_passes *passes) {
    const wk_drawer *drawer = &passes->renderer->drawer;
    const uint32_t *size = passes->renderer->lights.atlas_size;
    passes->atlas =
        wk_graph_texture(passes->graph, "shadow maps", WK_DEPTH_FORMAT, size[0], size[1]);
    wk_resource views = WK_UPLOAD(passes->graph, "shadow views", drawer->views);
    wk_pass pass = {.name = "shadow maps",
                    .bindings = {[WK_AT_VIEWS] = WK_READ_IN(WGPUShaderStage_Vertex, views),
                                 [WK_AT_DEPTH] = WK_DEPTH_TARGET(passes->atlas)}};
    wk_style usual = {.kernel.path = "render3d/shadows/casters.wgsl"};
    wk_bind_draws(passes, &drawer->casters, usual, passes->caster_styles, &pass);
    for (int outline = 0; outline < WK_OUTLINE_COUNT; outline++) {
        wk_style *masked = &passes->caster_styles[WK_COATING_MASKED * WK_OUTLINE_COUNT + outline];
        masked->state.vertex_entry = "place_masked";
        masked->kernel.entry = "mask";
        if (passes->scene->code)
            masked->kernel.path = "render3d/shadows/custom_casters.wgsl";
    }
    wk_graph_add(passes->graph, &pass);
    if (passes->scene->frame.shadows == WICK_SHADOWS_VARIANCE)
        passes->moments = add_moments(passes);
}

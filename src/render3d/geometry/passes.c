/* The passes that pose meshes, and draw the G-buffer. */
#include "render3d/passes.h"

#include "base/numbers.h"

static wk_resource add_posing(const wk_passes *passes) {
    wk_graph *graph = passes->graph;
    const wk_scene3d *scene = passes->scene;
    uint32_t count = (uint32_t)scene->poses.count;
    wk_resource last = wk_graph_previous(graph, WK_POSED);
    wk_resource posed = wk_graph_buffer(
        graph, WK_POSED, scene->posed_count * 2 * WK_VERTEX_WORDS * sizeof(uint32_t));
    wk_pass pass = {
        .name = "pose",
        .kernel = {.path = "render3d/geometry/pose.wgsl", .entry = "deform"},
        WK_UNIFORMS(count),
        .bindings = {[1] = WK_READ(WK_UPLOAD(graph, "poses", scene->poses)),
                     [2] = WK_READ(WK_UPLOAD(graph, "joints and weights", scene->controls)),
                     [WK_AT_VERTICES] = WK_READ(passes->vertices),
                     [WK_AT_ATTRIBUTES] = WK_READ(passes->attributes),
                     [5] = WK_READ(
                         wk_graph_import_or_empty(graph, "rigs", &passes->assets->rigs.buffer)),
                     [6] = WK_READ(last.id ? last : passes->vertices),
                     [7] = WK_WRITE(posed)},
        .groups = {wk_divide_up((uint32_t)scene->posed_count, WK_POSE_GROUP)},
    };
    wk_graph_add(graph, &pass);
    wk_graph_keep(graph, posed);
    return posed;
}

void wk_add_geometry(wk_passes *passes) {
    wk_graph *graph = passes->graph;
    const wk_assets *assets = passes->assets;
    passes->entries = WK_UPLOAD(graph, "instances in view", passes->renderer->drawer.entries);
    passes->placements = WK_UPLOAD(graph, "instances", passes->scene->placements);
    passes->vertices = wk_graph_import_or_empty(graph, "vertices", &assets->vertices.buffer);
    passes->attributes = wk_graph_import_or_empty(graph, "attributes", &assets->attributes.buffer);
    passes->indices = wk_graph_import_or_empty(graph, "indices", &assets->indices.buffer);
    passes->surfaces = wk_graph_import_or_empty(graph, "surfaces", &assets->surfaces.buffer);
    passes->posed = passes->scene->poses.count > 0 ? add_posing(passes) : passes->vertices;
}

void wk_bind_draws(const wk_passes *passes, const wk_draws *draws, wk_style usual,
                   wk_style styles[WK_MAX_STYLES], wk_pass *pass) {
    for (uint32_t i = 0; i < WK_COATING_COUNT * WK_OUTLINE_COUNT; i++) {
        styles[i] = (wk_style){usual.kernel, wk_outline_state(i % WK_OUTLINE_COUNT)};
        styles[i].state.vertex_entry = "place";
        styles[i].state.blends = usual.state.blends;
        if (i / WK_OUTLINE_COUNT != WK_COATING_PLAIN) {
            styles[i].kernel.features[WK_MAX_FEATURES - 1] = "maps";
            styles[i].kernel.constants[WK_MAX_CONSTANTS - 1] =
                (wk_constant){"HAS_RICH_MAPS", passes->scene->has_rich_maps};
            styles[i].kernel.code = passes->scene->code;
            styles[i].state.second_group = passes->assets->maps_layout;
        }
    }
    pass->uniforms = &passes->uniforms;
    pass->uniform_bytes = sizeof passes->uniforms;
    pass->styles = styles;
    pass->draws = draws->items;
    pass->draw_count = draws->count;
    pass->bindings[WK_AT_ENTRIES] = WK_READ_IN(WGPUShaderStage_Vertex, passes->entries);
    pass->bindings[WK_AT_PLACEMENTS] = WK_READ_IN(WGPUShaderStage_Vertex, passes->placements);
    pass->bindings[WK_AT_VERTICES] = WK_READ_IN(WGPUShaderStage_Vertex, passes->vertices);
    pass->bindings[WK_AT_ATTRIBUTES] = WK_READ_IN(WGPUShaderStage_Vertex, passes->attributes);
    pass->bindings[WK_AT_POSED] = WK_READ_IN(WGPUShaderStage_Vertex, passes->posed);
    pass->bindings[WK_AT_SURFACES] = WK_READ_IN(WGPUShaderStage_Vertex, passes->surfaces);
    pass->bindings[WK_AT_INDICES] = WK_INDICES(passes->indices);
}

static wk_gbuffer draw_gbuffer(const wk_passes *passes, const wk_draws *draws,
                               wk_style styles[WK_MAX_STYLES]) {
    const wk_motion *motion = &passes->renderer->motion;
    wick_shading shading = passes->scene->frame.shading;
    bool has_layers = passes->scene->has_layers && shading != WICK_SHADING_DIFFUSE;
    bool has_motion = motion->has_moved && passes->now.is_moving;
    wk_gbuffer drawn = {.depth = wk_screen_texture(passes, "depth", WK_DEPTH_FORMAT),
                        .basics =
                            wk_screen_texture(passes, "basics", WGPUTextureFormat_RGBA32Uint)};
    wk_pass pass = {.name = "G-buffer",
                    .bindings = {[WK_AT_DEPTH] = WK_DEPTH_TARGET(drawn.depth),
                                 [WK_AT_BASICS] = WK_TARGET(0, drawn.basics)}};
    if (has_layers) {
        drawn.layers = wk_screen_texture(passes, "layers", WGPUTextureFormat_RG32Uint);
        pass.bindings[WK_AT_LAYERS] = WK_TARGET(1, drawn.layers);
    }
    if (has_motion) {
        wk_resource last_rows = WK_UPLOAD(passes->graph, "last places", motion->last_rows);
        drawn.motion = wk_screen_texture(passes, "motion", WGPUTextureFormat_RGBA16Float);
        pass.bindings[WK_AT_LAST_ROWS] = WK_READ_IN(WGPUShaderStage_Vertex, last_rows);
        pass.bindings[WK_AT_OUTPUT] = WK_TARGET(2, drawn.motion);
    }

    wk_style usual = {.kernel = {.path = "render3d/opaque.wgsl",
                                 .entry = "fill",
                                 .features = {WK_FEATURE("motion", has_motion)},
                                 .constants = {{"SHADING", shading}}}};
    wk_bind_draws(passes, draws, usual, styles, &pass);
    for (int outline = 0; outline < WK_OUTLINE_COUNT; outline++)
        styles[WK_COATING_MASKED * WK_OUTLINE_COUNT + outline].kernel.constants[1] =
            (wk_constant){"IS_MASKED", true};
    wk_graph_add(passes->graph, &pass);
    return drawn;
}

void wk_add_gbuffer(wk_passes *passes) {
    passes->gbuffer = draw_gbuffer(passes, &passes->renderer->drawer.opaque, passes->opaque_styles);
}

wk_gbuffer wk_add_veil(wk_passes *passes) {
    return draw_gbuffer(passes, &passes->renderer->drawer.blended, passes->veil_styles);
}

void wk_bind_gbuffer(const wk_gbuffer *gbuffer, wk_pass *pass) {
    pass->bindings[WK_AT_DEPTH] = WK_READ(gbuffer->depth);
    pass->bindings[WK_AT_BASICS] = WK_READ(gbuffer->basics);
    pass->bindings[WK_AT_LAYERS] = WK_READ_ANY(gbuffer->layers);
}

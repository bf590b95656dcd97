#include "gi3d/world/world.h"

#include "gi3d/probes/probes.h"

enum {
    /* An empty cache is filled by rehearsing the frame. */
    REHEARSALS = 4,
    REHEARSED_BOUNCES = 12
};

/* In each frame. Indexed by wick_quality. */
static const uint32_t BOUNCES[] = {6, 4, 8};

typedef struct world {
    const wk_passes *passes;
    const wk_rays *rays;
    wk_probes cache;
} world;

/* Returns the next version of the findings. */
static wk_resource add_splashes(wk_graph *graph, wk_gi_uniforms uniforms, wk_pass pass,
                                wk_resource findings) {
    uniforms.caching.is_splashing = true;
    pass.uniforms = &uniforms;
    pass.groups[0] = WK_SPLASHES / (WK_CELL_GROUP_SIDE * WK_CELL_GROUP_SIDE);
    pass.groups[1] = 1;
    pass.bindings[WK_AT_FINDINGS] = WK_WRITE(findings);
    wk_graph_add(graph, &pass);
    return wk_graph_revise(graph, findings);
}

static wk_resource add_rays(const world *in, wk_layer *layer, bool with_probes) {
    const wk_cells *cells = &layer->uniforms.cells;
    uint32_t rays_per_cell = cells->flags & WK_HAS_REFLECTIONS ? 2 : 1;
    uint32_t probe_rays = wk_probe_slots(&in->cache) * WK_PROBE_RAYS;
    uint64_t count =
        probe_rays + WK_SPLASHES + (uint64_t)cells->count[0] * cells->count[1] * rays_per_cell;
    wk_resource findings =
        wk_graph_buffer(in->passes->graph, "findings", count * sizeof(wk_finding));

    wk_pass pass = wk_cell_pass(layer, "rays", "gi3d/world/trace.wgsl", "trace");
    wk_caching *caching = &layer->uniforms.caching;
    *caching = in->cache.uniforms.caching;
    caching->makes_wishes = with_probes;
    if (with_probes)
        caching->probe_rows =
            wk_divide_up(probe_rays, pass.groups[0] * WK_CELL_GROUP_SIDE * WK_CELL_GROUP_SIDE);
    pass.groups[1] = caching->probe_rows + pass.groups[1] * rays_per_cell;
    pass.bindings[WK_AT_ROSTER] = WK_READ(in->cache.roster);
    pass.bindings[WK_AT_PROBES] = WK_READ(in->cache.probes);
    wk_bind_rays(in->passes, in->rays, &pass);
    if (wk_scene3d_has_lamps(in->passes->scene))
        findings = add_splashes(in->passes->graph, layer->uniforms, pass, findings);
    pass.bindings[WK_AT_FINDINGS] = WK_WRITE(findings);
    wk_graph_add(in->passes->graph, &pass);
    return findings;
}

static void add_gathering(world *in, wk_layer *layer, wk_resource *findings) {
    wk_pass pass = wk_gathering_pass(in->passes->graph, layer, "gi3d/world/gather.wgsl");
    wk_bind_probes(&in->cache, &pass);
    wk_bind_wishes(&in->cache, findings, &pass);
    wk_graph_add(in->passes->graph, &pass);
}

static void add_round(world *in, wk_layer *layer, uint32_t bounces) {
    in->cache.findings = add_rays(in, layer, true);
    wk_add_bounces(&in->cache, bounces);
    add_gathering(in, layer, &in->cache.findings);
}

static void rehearse(world *in, const wk_layer *layer) {
    wk_layer stand_in = *layer;
    for (uint32_t i = 0; i < REHEARSALS; i++) {
        in->cache.uniforms.gathering.frame = stand_in.uniforms.gathering.frame = i - REHEARSALS;
        add_round(in, &stand_in, i > 0 ? REHEARSED_BOUNCES : 0);
        wk_add_admission(&in->cache);
    }
    in->cache.uniforms.gathering.frame = layer->uniforms.gathering.frame;
}

void wk_add_world_light(wk_passes *passes, const wk_rays *rays, wk_pace pace) {
    wk_layer opaque = wk_opaque_layer(passes, pace);
    world in = {passes, rays, wk_open_probes(passes, &opaque)};
    if (in.cache.is_new)
        rehearse(&in, &opaque);
    add_round(&in, &opaque, in.cache.is_new ? REHEARSED_BOUNCES : BOUNCES[passes->canvas->quality]);
    passes->indirect = wk_finish_layer(passes->graph, &opaque);

    if (passes->scene->frame.show == WICK_SHOW_PROBES) {
        wk_add_exposure(passes);
        wk_add_probe_view(passes, &in.cache, &opaque);
    } else {
        if (passes->renderer->drawer.blended.count > 0) {
            wk_layer blended = wk_blended_layer(passes, pace);
            wk_resource findings = add_rays(&in, &blended, false);
            add_gathering(&in, &blended, &findings);
            passes->blended_indirect = wk_finish_layer(passes->graph, &blended);
        }
        wk_add_shading(passes);
    }
    wk_add_admission(&in.cache);
    wk_keep_probes(&in.cache);
}

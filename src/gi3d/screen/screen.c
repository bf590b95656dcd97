#include "gi3d/screen/screen.h"

/* Indexed by wick_quality. */
static const uint32_t STEPS[] = {20, 12, 32};

void wk_add_screen_light(wk_passes *passes, wk_pace pace) {
    wk_graph *graph = passes->graph;
    const wk_environment *environment = passes->scene->environment;
    wk_layer layer = wk_opaque_layer(passes, pace);
    layer.uniforms.gathering.most_steps = STEPS[passes->canvas->quality];
    layer.uniforms.cells.flags |= WK_HOLDS_AMBIENT;

    wk_resource glow = wk_add_glow(passes, layer.uniforms.cells);
    wk_pass pass = wk_gathering_pass(graph, &layer, "gi3d/screen/march.wgsl");
    pass.kernel.features[1] = WK_FEATURE("environment", environment);
    pass.bindings[WK_AT_GLOW] = WK_READ(glow);
    wk_sky_bind(graph, environment, &pass);
    wk_graph_add(graph, &pass);
    passes->indirect = wk_finish_layer(graph, &layer);
    wk_add_shading(passes);
}

#include "gi3d/probes/probes.h"

#include "base/vectors.h"

enum {
    CELLS_PER_SLOT = 8,
    LEAST_SLOTS = 8192,
    MOST_SLOTS = 131072
};

/* A patch's width over its distance, times the root of the number of slots. */
static const float FINENESS = 20;

static const char ROSTER[] = "probes' roster";
static const char KEYS[] = "probes' keys";
static const char WISHES[] = "wishes for probes";
static const char PROBES[] = "probes";
static const char WALLS[] = "probes' walls";
static const char LINKS[] = "probes' links";
static const char LIGHT[] = "probes' light";

/* A narrow or orthographic view looks on from afar. Its focus is where an ordinary one would stand
 * to see as much of what is nearest. */
static wk_caching describe(const wk_passes *passes, const wk_cells *cells) {
    const wk_frustum *camera = &passes->now.camera;
    const float *distances = passes->uniforms.settings.depth_range;
    float nearest = WK_MAX(distances[0], camera->near);
    float half = camera->half_size[1] * (camera->has_perspective ? nearest : 1);
    wick_vec3 focus = wk_scale(camera->axes.forward, WK_MAX(nearest - 2 * half, 0));
    uint32_t slots = (uint32_t)wk_clamp(
        (double)wk_next_power_of_two(cells->count[0] * cells->count[1] / CELLS_PER_SLOT),
        LEAST_SLOTS, MOST_SLOTS);
    return (wk_caching){
        .origin = WK_XYZ(camera->origin),
        .nearest = WK_MAX(half, 1e-15f),
        .focus = WK_XYZ(focus),
        .fineness = FINENESS / sqrtf((float)slots),
        .bucket_count = slots / WK_BUCKET_SLOTS,
    };
}

static wk_pass cache_pass(const wk_probes *cache, const char *path, const char *entry,
                          uint32_t threads) {
    return (wk_pass){.name = "probes",
                     .kernel = {.path = path, .entry = entry},
                     WK_UNIFORMS(cache->uniforms),
                     .groups = {wk_divide_up(threads, WK_PROBE_GROUP)},
                     .is_light = true};
}

static wk_binding revised(wk_graph *graph, wk_resource *resource) {
    *resource = wk_graph_revise(graph, *resource);
    return WK_WRITE(*resource);
}

static wk_resource new_roster(const wk_probes *cache) {
    return wk_graph_buffer(cache->graph, ROSTER,
                           (WK_ROSTER_HEAD + wk_probe_slots(cache)) * sizeof(uint32_t));
}

static wk_resource new_light(const wk_probes *cache) {
    return wk_graph_buffer(cache->graph, LIGHT, wk_probe_slots(cache) * sizeof(float[4]));
}

static void make_empty(wk_probes *cache) {
    wk_graph *graph = cache->graph;
    uint64_t slots = wk_probe_slots(cache);
    cache->roster = new_roster(cache);
    cache->light = new_light(cache);
    cache->keys = wk_graph_buffer(graph, KEYS, slots * sizeof(uint32_t));
    cache->wishes = wk_graph_buffer(graph, WISHES,
                                    slots / WK_BUCKET_SLOTS * sizeof(uint32_t[WK_BUCKET_WISHES]));
    cache->probes = wk_graph_buffer(graph, PROBES, slots * sizeof(wk_patch_probe));
    cache->walls = wk_graph_buffer(graph, WALLS, slots * sizeof(wk_walls));
    cache->links = wk_graph_buffer(graph, LINKS, slots * WK_PROBE_LINKS * sizeof(uint32_t[4]));
    wk_pass pass = cache_pass(cache, "gi3d/probes/admit.wgsl", "clear", wk_probe_slots(cache));
    pass.bindings[WK_AT_NEXT] = WK_WRITE(cache->roster);
    pass.bindings[WK_AT_KEYS] = WK_WRITE(cache->keys);
    pass.bindings[WK_AT_WISHES] = WK_WRITE(cache->wishes);
    pass.bindings[WK_AT_PROBES] = WK_WRITE(cache->probes);
    pass.bindings[WK_AT_WALLS] = WK_WRITE(cache->walls);
    pass.bindings[WK_AT_LINKS] = WK_WRITE(cache->links);
    pass.bindings[WK_AT_PROBE_LIGHT] = WK_WRITE(cache->light);
    wk_graph_add(graph, &pass);
}

wk_probes wk_open_probes(const wk_passes *passes, const wk_layer *layer) {
    wk_graph *graph = passes->graph;
    wk_probes cache = {.graph = graph,
                       .uniforms = layer->uniforms,
                       .is_new = !layer->last_smooth.id || !wk_graph_result(graph, ROSTER)};
    cache.uniforms.caching = describe(passes, &layer->uniforms.cells);
    if (cache.is_new) {
        make_empty(&cache);
        return cache;
    }
    const float *step = layer->uniforms.last_camera.origin;
    memcpy(cache.uniforms.caching.eye_step, step, sizeof cache.uniforms.caching.eye_step);
    cache.roster = wk_graph_previous(graph, ROSTER);
    cache.keys = wk_graph_previous(graph, KEYS);
    cache.wishes = wk_graph_previous(graph, WISHES);
    cache.probes = wk_graph_previous(graph, PROBES);
    cache.walls = wk_graph_previous(graph, WALLS);
    cache.links = wk_graph_previous(graph, LINKS);
    cache.light = wk_graph_previous(graph, LIGHT);
    return cache;
}

void wk_bind_probes(const wk_probes *cache, wk_pass *pass) {
    pass->bindings[WK_AT_ROSTER] = WK_READ(cache->roster);
    pass->bindings[WK_AT_KEYS] = WK_READ(cache->keys);
    pass->bindings[WK_AT_PROBES] = WK_READ(cache->probes);
    pass->bindings[WK_AT_WALLS] = WK_READ(cache->walls);
    pass->bindings[WK_AT_PROBE_LIGHT] = WK_READ(cache->light);
}

void wk_bind_wishes(wk_probes *cache, wk_resource *findings, wk_pass *pass) {
    pass->bindings[WK_AT_FINDINGS] = revised(cache->graph, findings);
    pass->bindings[WK_AT_WISHES] = revised(cache->graph, &cache->wishes);
}

/* One that imports links.wgsl. */
static wk_pass link_pass(wk_probes *cache, const char *entry, uint32_t threads) {
    wk_pass pass = cache_pass(cache, "gi3d/probes/links.wgsl", entry, threads);
    wk_bind_probes(cache, &pass);
    pass.bindings[WK_AT_PROBES] = revised(cache->graph, &cache->probes);
    pass.bindings[WK_AT_LINKS] = revised(cache->graph, &cache->links);
    return pass;
}

static void add_survey(wk_probes *cache) {
    wk_pass pass = cache_pass(cache, "gi3d/probes/survey.wgsl", "survey", wk_probe_slots(cache));
    wk_bind_probes(cache, &pass);
    pass.bindings[WK_AT_FINDINGS] = WK_READ(cache->findings);
    pass.bindings[WK_AT_WALLS] = revised(cache->graph, &cache->walls);
    wk_graph_add(cache->graph, &pass);
}

void wk_add_bounces(wk_probes *cache, uint32_t count) {
    add_survey(cache);
    wk_pass link = link_pass(cache, "link", wk_probe_slots(cache) * WK_PROBE_RAYS);
    wk_bind_wishes(cache, &cache->findings, &link);
    wk_graph_add(cache->graph, &link);

    float steadying = 1 / WK_MAX(cache->uniforms.gathering.most_age, 1);
    for (uint32_t i = 1; i <= count; i++) {
        cache->uniforms.caching.steadying = i == count ? steadying : 0;
        wk_pass bounce = link_pass(cache, "bounce", wk_probe_slots(cache));
        cache->light = new_light(cache);
        bounce.bindings[WK_AT_NEXT] = WK_WRITE(cache->light);
        wk_graph_add(cache->graph, &bounce);
    }
}

void wk_add_admission(wk_probes *cache) {
    wk_graph *graph = cache->graph;
    wk_resource next = new_roster(cache);
    wk_pass begin = cache_pass(cache, "gi3d/probes/admit.wgsl", "begin_roster", 1);
    begin.bindings[WK_AT_ROSTER] = WK_READ(cache->roster);
    begin.bindings[WK_AT_NEXT] = WK_WRITE(next);
    wk_graph_add(graph, &begin);

    wk_pass admit =
        cache_pass(cache, "gi3d/probes/admit.wgsl", "admit", cache->uniforms.caching.bucket_count);
    admit.bindings[WK_AT_ROSTER] = WK_READ(cache->roster);
    admit.bindings[WK_AT_NEXT] = revised(graph, &next);
    admit.bindings[WK_AT_KEYS] = revised(graph, &cache->keys);
    admit.bindings[WK_AT_PROBES] = revised(graph, &cache->probes);
    admit.bindings[WK_AT_PROBE_LIGHT] = revised(graph, &cache->light);
    wk_bind_wishes(cache, &cache->findings, &admit);
    wk_graph_add(graph, &admit);
    cache->roster = next;
}

void wk_keep_probes(const wk_probes *cache) {
    const wk_resource all[] = {cache->roster, cache->keys,  cache->wishes, cache->probes,
                               cache->walls,  cache->links, cache->light};
    for (size_t i = 0; i < WK_COUNT(all); i++)
        wk_graph_keep(cache->graph, all[i]);
}

void wk_add_probe_view(const wk_passes *passes, const wk_probes *cache, const wk_layer *layer) {
    wk_layer pixels = *layer;
    pixels.uniforms.caching = cache->uniforms.caching;
    pixels.uniforms.cells =
        (wk_cells){.count = {passes->canvas->width, passes->canvas->height}, .stride = 1};
    wk_pass pass = wk_cell_pass(&pixels, "inspect", "gi3d/probes/view.wgsl", "show_probes");
    pass.is_light = false;
    pass.bindings[WK_AT_EXPOSURE] = WK_READ(passes->exposure);
    pass.bindings[WK_AT_OUTPUT] = WK_WRITE(passes->radiance);
    wk_bind_probes(cache, &pass);
    wk_graph_add(passes->graph, &pass);
}

#include "gi3d/transfer/bake.h"

#include "base/vectors.h"
#include "gi3d/transfer/core.h"

enum {
    /* For each patch that there is room for. */
    WALKS = 8,
    BUCKETS = 4,
    /* The first round's paths are followed to their ends, and serve only the next round's. */
    FIRST_PATHS = 4,
    ROUND_PATHS = 16,

    RESIZINGS = 3,
    /* In one submission. */
    BAND_PATHS = 1 << 19
};

/* Indexed by wick_quality. */
static const uint32_t MOST_PATCHES[] = {1 << 15, 1 << 14, 1 << 17};
static const uint32_t FRAME_ROUNDS[] = {1, 1, 4};

/* Of the lattice, before it is resized. */
static const float FIRST_WIDTH = 1.0f / 16;

typedef struct baker {
    const wk_passes *passes;
    const wk_rays *rays;
    wk_baking uniforms;
    wk_bake *bake;
    wk_resource seeds, votes;
} baker;

uint32_t wk_most_patches(wick_quality quality) {
    return MOST_PATCHES[quality];
}

static wk_baking describe(const wk_passes *passes, const wk_bvh *bvh) {
    const wk_scene3d *scene = passes->scene;
    wick_vec3 eye = scene->frame.camera.eye;
    wk_core core = wk_find_core(scene, bvh);
    uint32_t most = wk_most_patches(passes->canvas->quality);
    return (wk_baking){.lattice = {.middle = WK_XYZ(core.middle),
                                   .radius = core.radius,
                                   .width = FIRST_WIDTH,
                                   .bucket_count = BUCKETS * most,
                                   .most_patches = most},
                       .eye = WK_XYZ(eye),
                       .low = WK_XYZ(wk_subtract(scene->bounds.low, eye)),
                       .high = WK_XYZ(wk_subtract(scene->bounds.high, eye))};
}

static wk_pass ray_pass(const baker *in, const char *path, const char *entry) {
    wk_pass pass = {.name = "bake",
                    .kernel = {.path = path, .entry = entry},
                    WK_UNIFORMS(in->uniforms),
                    .is_light = true,
                    .is_long = true};
    wk_bind_rays(in->passes, in->rays, &pass);
    /* No environment has a part in it. */
    pass.kernel.features[1] = NULL;
    return pass;
}

/* Adds a pass in as many submissions as it takes, and returns the last version of what it writes.
 */
static wk_resource add_in_bands(baker *in, wk_pass *pass, uint32_t written, uint32_t threads,
                                uint32_t thread_paths) {
    wk_graph *graph = in->passes->graph;
    wk_resource *result = &pass->bindings[written].resource;
    uint32_t band = BAND_PATHS / thread_paths;
    for (uint32_t first = 0; first < threads; first += band) {
        if (first > 0)
            *result = wk_graph_revise(graph, *result);
        in->uniforms.first_thread = first;
        pass->groups[0] = WK_MIN(band, threads - first) / WK_PATCH_GROUP;
        wk_graph_add(graph, pass);
    }
    return *result;
}

static void add_seeds(baker *in, uint32_t walks) {
    wk_pass pass = ray_pass(in, "gi3d/transfer/seeds.wgsl", "strew");
    pass.bindings[WK_AT_SEEDS] = WK_WRITE(
        wk_graph_buffer(in->passes->graph, "seeds", walks * sizeof(wk_seed[WK_WALK_SEEDS])));
    in->seeds = add_in_bands(in, &pass, WK_AT_SEEDS, walks, WK_WALK_SEEDS);
}

static void add_census_step(baker *in, const char *entry, uint32_t groups) {
    wk_graph *graph = in->passes->graph;
    wk_graph_add(graph, &(wk_pass){.name = "bake",
                                   .kernel = {.path = "gi3d/transfer/census.wgsl", .entry = entry},
                                   WK_UNIFORMS(in->uniforms),
                                   .bindings = {[WK_AT_PATCHES] = WK_WRITE(in->bake->patches),
                                                [WK_AT_SEEDS] = WK_READ(in->seeds),
                                                [WK_AT_VOTES] = WK_WRITE(in->votes)},
                                   .groups = {groups},
                                   .is_light = true});
}

static void add_next_census_step(baker *in, const char *entry, uint32_t groups) {
    in->bake->patches = wk_graph_revise(in->passes->graph, in->bake->patches);
    in->votes = wk_graph_revise(in->passes->graph, in->votes);
    add_census_step(in, entry, groups);
}

static void add_census(baker *in, uint32_t seed_count) {
    wk_graph *graph = in->passes->graph;
    const wk_lattice *lattice = &in->uniforms.lattice;
    uint32_t rows = WK_LATTICE_ROWS + lattice->bucket_count + lattice->most_patches * WK_PATCH_ROWS;
    in->bake->patches = wk_graph_buffer(graph, WK_PATCHES, rows * sizeof(wk_row));
    in->votes = wk_graph_buffer(graph, "votes", lattice->most_patches * sizeof(uint32_t));
    add_census_step(in, "begin", 1);
    for (uint32_t i = 0; i <= RESIZINGS; i++) {
        add_next_census_step(in, "clear", lattice->bucket_count / WK_PATCH_GROUP);
        add_next_census_step(in, "claim", seed_count / WK_PATCH_GROUP);
        add_next_census_step(in, i < RESIZINGS ? "resize" : "conclude", 1);
    }
    add_next_census_step(in, "elect", seed_count / WK_PATCH_GROUP);
}

static void add_patches(baker *in) {
    uint32_t most = in->uniforms.lattice.most_patches;
    add_seeds(in, WALKS * most);
    add_census(in, WALKS * most * WK_WALK_SEEDS);
    wk_pass pass = ray_pass(in, "gi3d/transfer/fences.wgsl", "fence");
    pass.bindings[WK_AT_PATCHES] = WK_WRITE(wk_graph_revise(in->passes->graph, in->bake->patches));
    pass.bindings[WK_AT_SEEDS] = WK_READ(in->seeds);
    pass.bindings[WK_AT_VOTES] = WK_READ(in->votes);
    in->bake->patches = add_in_bands(in, &pass, WK_AT_PATCHES, most, FIRST_PATHS);
}

static wk_resource new_transfer(const baker *in, const char *name) {
    uint32_t most = in->uniforms.lattice.most_patches;
    return wk_graph_buffer(in->passes->graph, name, most * sizeof(wk_row[WK_TRANSFER_ROWS]));
}

static void add_round(baker *in, uint32_t first_path, uint32_t path_count) {
    wk_bake *bake = in->bake;
    uint32_t most = in->uniforms.lattice.most_patches;
    in->uniforms.first_path = first_path;
    in->uniforms.path_count = path_count;
    in->uniforms.has_last = bake->mean.id != 0;
    wk_pass pass = ray_pass(in, "gi3d/transfer/bake.wgsl", "bake");
    pass.bindings[WK_AT_PATCHES] = WK_READ(bake->patches);
    pass.bindings[WK_AT_LAST_TRANSFER] = WK_READ(bake->mean.id ? bake->mean : bake->patches);
    pass.bindings[WK_AT_TRANSFER] = WK_WRITE(new_transfer(in, WK_MEAN_TRANSFER));
    bake->mean = add_in_bands(in, &pass, WK_AT_TRANSFER, most, ROUND_PATHS);
}

static wk_resource add_smoothing(const baker *in, wk_resource rough) {
    wk_resource smooth = new_transfer(in, WK_TRANSFER);
    wk_pass pass = {.name = "bake",
                    .kernel = {.path = "gi3d/transfer/smooth.wgsl", .entry = "smoothen"},
                    WK_UNIFORMS(in->uniforms),
                    .bindings = {[WK_AT_PATCHES] = WK_READ(in->bake->patches),
                                 [WK_AT_LAST_TRANSFER] = WK_READ(rough),
                                 [WK_AT_TRANSFER] = WK_WRITE(smooth)},
                    .groups = {in->uniforms.lattice.most_patches / WK_PATCH_GROUP},
                    .is_light = true};
    wk_graph_add(in->passes->graph, &pass);
    return smooth;
}

void wk_add_baking(const wk_passes *passes, const wk_rays *rays, const wk_bvh *bvh, uint32_t frame,
                   wk_bake *bake) {
    baker in = {.passes = passes, .rays = rays, .uniforms = describe(passes, bvh), .bake = bake};
    if (frame == 0) {
        add_patches(&in);
        add_round(&in, 0, FIRST_PATHS);
    }
    uint32_t rounds = FRAME_ROUNDS[passes->canvas->quality];
    for (uint32_t round = frame * rounds; round < (frame + 1) * rounds; round++)
        add_round(&in, round * ROUND_PATHS, ROUND_PATHS);

    bake->transfer = add_smoothing(&in, bake->mean);
    if (frame + 1 < WK_BAKE_FRAMES)
        wk_graph_keep(passes->graph, bake->mean);
    else
        bake->transfer = add_smoothing(&in, bake->transfer);
}

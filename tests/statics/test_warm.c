/* Once a canvas has seen its largest frames, no other makes a GPU object or takes more memory. */
#include <webgpu.h>

#include "support.h"

static int objects_made;

/* The linker chooses these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */
#define COUNT_CREATIONS(Kind)                                                                      \
    WGPU##Kind __real_wgpuDeviceCreate##Kind(WGPUDevice, const WGPU##Kind##Descriptor *);          \
    WGPU##Kind __wrap_wgpuDeviceCreate##Kind(WGPUDevice device,                                    \
                                             const WGPU##Kind##Descriptor *descriptor) {           \
        objects_made++;                                                                            \
        return __real_wgpuDeviceCreate##Kind(device, descriptor);                                  \
    }

COUNT_CREATIONS(Buffer)
COUNT_CREATIONS(Texture)
COUNT_CREATIONS(BindGroup)
COUNT_CREATIONS(ComputePipeline)
COUNT_CREATIONS(QuerySet)

/* Memory does not depend on what the kernels do, and 10,000 frames of them would take minutes. */
void __wrap_wgpuComputePassEncoderDispatchWorkgroups(WGPUComputePassEncoder pass, uint32_t x,
                                                     uint32_t y, uint32_t z) {
    (void)pass, (void)x, (void)y, (void)z;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */

enum {
    SIDE = 64,
    MOST_SPRITES = 300,
    MOST_LIGHTS = 12
};

typedef struct game {
    size_t heap_bytes;
    wick_context *ctx;
    wick_canvas canvas;
    wick_image atlas;
    wick_tilemap map;
    wick_group group;
    uint32_t seed;
} game;

/* Each block follows its own size. */
static void *reallocate(void *user, void *block, size_t size) {
    size_t *total = user;
    max_align_t *start = block ? (max_align_t *)block - 1 : NULL;
    size_t old_size = 0;
    if (start)
        memcpy(&old_size, start, sizeof old_size);
    *total += size - old_size;
    if (size == 0) {
        free(start);
        return NULL;
    }
    max_align_t *moved = realloc(start, sizeof *moved + size);
    assert_non_null(moved);
    memcpy(moved, &size, sizeof size);
    return moved + 1;
}

static wick_vec2 random_point(game *play, wick_vec2 center, float extent) {
    float x = random_between(&play->seed, -extent, extent);
    return (wick_vec2){center.x + x, center.y + random_between(&play->seed, -extent, extent)};
}

static int start_game(void **state) {
    static game play = {.seed = 1};
    *state = &play;
    if (wick_create(&(wick_desc){.allocator = {reallocate, &play.heap_bytes}}, &play.ctx, NULL))
        return -1;
    play.canvas = wick_canvas_create(play.ctx, &(wick_canvas_desc){.width = 32, .height = 24});
    play.atlas = make_atlas(play.ctx, 1);
    uint16_t cells[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        cells[i] = random_between(&play.seed, 0, 1) < 0.1f;
    wick_sprite tile = {.image = play.atlas, .source = art(0)};
    play.map =
        wick_tilemap_create(play.ctx, &(wick_tilemap_desc){SIDE, SIDE, {8, 8}, &tile, 1, cells});
    wick_group_begin(play.ctx);
    for (int i = 0; i < 500; i++)
        wick_add_circle(play.ctx, &(wick_circle){.center = random_point(&play, (wick_vec2){0}, 150),
                                                 .radius = 2});
    play.group = wick_group_end(play.ctx);
    return 0;
}

static int end_game(void **state) {
    game *play = *state;
    wick_destroy(play->ctx);
    return play->heap_bytes == 0 ? 0 : -1;
}

static void draw(game *play, wick_camera camera, int sprites, int lights) {
    wick_context *ctx = play->ctx;
    wick_begin(ctx, play->canvas, &(wick_frame){.camera = camera});
    wick_add_tilemap(ctx, play->map, (wick_vec2){0, 0});
    wick_add_group(ctx, play->group, (wick_vec2){0, 0});
    float extent = 30 / camera.zoom;
    for (int i = 0; i < sprites; i++)
        wick_add_sprite(ctx,
                        &(wick_sprite){play->atlas, art(1),
                                       random_point(play, camera.center, extent), .size = {2, 2}});
    for (int i = 0; i < lights; i++)
        wick_add_light(ctx, &(wick_light){random_point(play, camera.center, extent), .radius = 1,
                                          .intensity = 10});
    wick_error err;
    assert_ok(wick_end(ctx, &err), &err);
}

/* The group comes and goes, and some frames have no lights. */
static void play_at_random(game *play, int frames, float share) {
    for (int i = 0; i < frames; i++) {
        wick_camera camera = {random_point(play, (wick_vec2){256, 256}, 250), 1};
        camera.zoom = exp2f(random_between(&play->seed, -2, 2) * share);
        int sprites = (int)random_between(&play->seed, 0, MOST_SPRITES * share);
        draw(play, camera, sprites, (int)random_between(&play->seed, 0, MOST_LIGHTS * share));
        wick_tilemap_set_cells(play->ctx, play->map, (wick_rect){i % SIDE, 30, 1, 1},
                               &(uint16_t){i % 2});
    }
}

static void a_warm_frame_makes_no_gpu_object(void **state) {
    play_at_random(*state, 400, 1);
    assert_true(objects_made > 0);
    objects_made = 0;
    play_at_random(*state, 100, 0.9f);
    assert_int_equal(objects_made, 0);
}

typedef struct footprint {
    uint64_t gpu_bytes, heap_bytes;
} footprint;

/* The most that was held in any of 1,000 frames. */
static footprint play_with_resizes(game *play) {
    footprint most = {0};
    play->seed = 2;
    for (uint32_t i = 0; i < 1000; i++) {
        if (i % 25 == 0)
            wick_canvas_resize(play->ctx, play->canvas, 1 + i % 11, 1 + i % 7);
        draw(play, (wick_camera){{(float)i / 4, 100}, 1}, (int)i % 5, 1);
        most.gpu_bytes = WK_MAX(most.gpu_bytes, wick_device_describe(play->ctx).allocated_bytes);
        most.heap_bytes = WK_MAX(most.heap_bytes, play->heap_bytes);
    }
    return most;
}

static void memory_is_flat_over_10000_frames(void **state) {
    play_with_resizes(*state);
    footprint early = play_with_resizes(*state);
    for (int round = 2; round < 10; round++) {
        footprint later = play_with_resizes(*state);
        assert_uint_in_range(later.gpu_bytes, 1, early.gpu_bytes);
        assert_uint_in_range(later.heap_bytes, 1, early.heap_bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warm_frame_makes_no_gpu_object),
        cmocka_unit_test(memory_is_flat_over_10000_frames),
    };
    return cmocka_run_group_tests(tests, start_game, end_game);
}

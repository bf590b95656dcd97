/* Fails each allocation in turn. The call must say so, leak nothing, and work when tried again. */
#include <webgpu.h>

#include "heap.h"
#include "support.h"

typedef struct session {
    heap memory;
    wick_context *ctx;
    wick_canvas_desc desc;
    wick_canvas canvas;
    wick_image image;
    wick_tilemap map;
    wick_group group;
    wick_texture texture;
    wick_instance instance;
} session;

typedef wick_status step_fn(session *run, wick_error *err);

static void fail_in_turn(session *run, step_fn *step) {
    heap *memory = &run->memory;
    for (long spared = 0, failures = 0;; failures++) {
        long blocks = memory->live_blocks;
        *memory = (heap){.until_failure = spared, .live_blocks = blocks};
        wick_error err;
        wick_status status = step(run, &err);
        memory->until_failure = -1;
        if (!memory->has_failed) {
            assert_ok(status, &err);
            assert_true(failures > 0);
            return;
        }
        assert_int_equal(status, WICK_OUT_OF_MEMORY);
        assert_says(&err, "out of memory");
        /* What a try leaves cached, the next does not allocate, so the count starts again. */
        spared = memory->live_blocks == blocks ? spared + 1 : 0;
    }
}

static wick_status create_context(session *run, wick_error *err) {
    return wick_create(&(wick_desc){.allocator = {reallocate, &run->memory}}, &run->ctx, err);
}

static wick_status create_canvas(session *run, wick_error *err) {
    run->canvas = wick_canvas_create(run->ctx, &run->desc);
    return wick_take_error(run->ctx, err);
}

static wick_status create_image(session *run, wick_error *err) {
    const uint8_t texels[] = {200, 90, 0, 255, 0, 90, 200, 255};
    run->image = wick_image_create(run->ctx, &(wick_image_desc){2, 1, .pixels = texels});
    return wick_take_error(run->ctx, err);
}

static wick_status create_map(session *run, wick_error *err) {
    wick_sprite tile = {.image = run->image};
    const uint16_t cells[] = {1, 0, 1};
    run->map = wick_tilemap_create(run->ctx, &(wick_tilemap_desc){3, 1, {4, 2}, &tile, 1, cells});
    return wick_take_error(run->ctx, err);
}

static wick_status create_group(session *run, wick_error *err) {
    wick_group_begin(run->ctx);
    add_room(run->ctx, NULL);
    wick_add_sprite(run->ctx, &(wick_sprite){run->image, .center = {16, 12}, .size = {8, 4}});
    run->group = wick_group_end(run->ctx);
    wick_status status = wick_take_error(run->ctx, err);
    if (status != WICK_OK)
        wick_group_destroy(run->ctx, run->group);
    return status;
}

static void add_scene(wick_context *ctx, const void *user) {
    const session *run = user;
    wick_add_group(ctx, run->group, (wick_vec2){0, 0});
    wick_add_tilemap(ctx, run->map, (wick_vec2){18, 28});
    wick_add_sprite(ctx, &(wick_sprite){run->image, .center = {4, 16}, .size = {4, 2}});
}

static wick_status draw(session *run, wick_error *err) {
    wick_begin(run->ctx, run->canvas, &(wick_frame){.timing = WICK_TIMING_PASSES});
    add_scene(run->ctx, run);
    return wick_end(run->ctx, err);
}

static wick_status read_light(session *run, wick_error *err) {
    wick_rgb light;
    wick_read read = wick_read_light(run->ctx, run->canvas, &(wick_vec2){8, 14}, 1);
    return wick_read_wait(run->ctx, read, &light, sizeof light, err);
}

static wick_status copy_texture(session *run, wick_error *err) {
    WGPUTextureDescriptor descriptor = {.usage = WGPUTextureUsage_TextureBinding,
                                        .dimension = WGPUTextureDimension_2D,
                                        .size = {40, 3, 1},
                                        .format = WGPUTextureFormat_R8Unorm,
                                        .mipLevelCount = 1,
                                        .sampleCount = 1};
    WGPUTexture texture =
        wgpuDeviceCreateTexture(wick_get_device_info(run->ctx).device, &descriptor);
    wick_image_from_textures(run->ctx, &(wick_textures){.occluder = texture});
    wgpuTextureRelease(texture);
    return wick_take_error(run->ctx, err);
}

static void add_level(wick_context *ctx, void *run) {
    add_scene(ctx, run);
}

static wick_status ignore_tile(void *user, wick_rect place, const float *light, wick_error *err) {
    (void)user, (void)place, (void)light, (void)err;
    return WICK_OK;
}

static wick_status bake(session *run, wick_error *err) {
    wick_bake_desc desc = {
        8,          8, .frame.light_depth = 1, .add_level = add_level, .take_tile = ignore_tile,
        .user = run};
    return wick_bake(run->ctx, &desc, err);
}

static void survive(wick_quality quality) {
    session run = {.desc = {32, 32, quality, WICK_FORMAT_SRGB}};
    step_fn *steps[] = {create_context, create_canvas, create_image, copy_texture, create_map,
                        create_group,   draw,          read_light,   bake};
    for (size_t i = 0; i < WK_COUNT(steps); i++)
        fail_in_turn(&run, steps[i]);

    /* Frames that lost a shape were still drawn, so their light has to fade. */
    render_frames(run.ctx, run.canvas, NULL, 16, add_scene, &run);
    picture *survivor = read_picture(run.ctx, run.canvas, &run.desc);
    picture *fresh = render_picture(run.ctx, &run.desc, NULL, 17, add_scene, &run);
    assert_same_picture(survivor, fresh, 1);
    free(survivor);
    free(fresh);
    wick_destroy(run.ctx);
    assert_int_equal(run.memory.live_blocks, 0);
}

static void the_solver_survives(void **state) {
    (void)state;
    survive(WICK_QUALITY_DEFAULT);
}

static void the_path_tracer_survives(void **state) {
    (void)state;
    survive(WICK_QUALITY_REFERENCE);
}

static wick_status create_texture(session *run, wick_error *err) {
    const uint8_t texel[] = {200, 90, 0, 255};
    run->texture = wick_texture_create(run->ctx, &(wick_texture_desc){1, 1, .pixels = texel});
    return wick_take_error(run->ctx, err);
}

static wick_status create_surface(session *run, wick_error *err) {
    wick_surface_desc desc = {.maps[WICK_MAP_COLOR].texture = run->texture};
    run->instance.surface = wick_surface_create(run->ctx, &desc);
    return wick_take_error(run->ctx, err);
}

static wick_status create_mesh(session *run, wick_error *err) {
    run->instance.mesh = wick_mesh_sphere(run->ctx, 1);
    return wick_take_error(run->ctx, err);
}

static wick_status draw_3d(session *run, wick_error *err) {
    wick_begin_3d(run->ctx, run->canvas, &(wick_frame_3d){.camera.eye = {0, 0, 3}});
    wick_add_mesh(run->ctx, &run->instance);
    wick_add_light_3d(run->ctx, &(wick_light_3d){WICK_LIGHT_SUN, .intensity = 1});
    wick_add_light_3d(run->ctx, &(wick_light_3d){.position = {0, 0, 2}, .intensity = 3});
    return wick_end(run->ctx, err);
}

static void the_3d_renderer_survives(void **state) {
    (void)state;
    session run = {.desc = {32, 32, WICK_QUALITY_LOW, WICK_FORMAT_SRGB}};
    step_fn *steps[] = {create_context, create_canvas, create_texture,
                        create_surface, create_mesh,   draw_3d};
    for (size_t i = 0; i < WK_COUNT(steps); i++)
        fail_in_turn(&run, steps[i]);
    picture *survivor = read_picture(run.ctx, run.canvas, &run.desc);
    assert_true(pixel_at(survivor, 16, 16)[0] > 100);
    free(survivor);
    wick_destroy(run.ctx);
    assert_int_equal(run.memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_survives),
        cmocka_unit_test(the_path_tracer_survives),
        cmocka_unit_test(the_3d_renderer_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

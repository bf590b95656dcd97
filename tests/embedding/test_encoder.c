/* Recording into the host's encoder gives what submitting does, and never spoils the encoder. */
#include "support.h"

enum {
    SIDE = 32,
    FRAMES = 4
};

static const wick_canvas_desc CANVAS = {SIDE, SIDE, .format = WICK_FORMAT_LINEAR};

typedef struct results {
    float pixels[FRAMES][2][SIDE * SIDE][4];
    wick_rgb lights[FRAMES];
} results;

/* Each is larger than the last, so the store grows, and then lies where an earlier one did. */
static wick_image create_stripes(wick_context *ctx, int frame) {
    static uint8_t texels[160 * 160][4];
    uint32_t side = frame % 2 ? 160 : 8;
    for (uint32_t i = 0; i < side * side; i++)
        memcpy(texels[i], (uint8_t[]){60 * frame, 255 * (i % side < side / 2), 90, 255}, 4);
    return wick_image_create(ctx, &(wick_image_desc){side, side, .pixels = texels[0]});
}

static void draw(wick_context *ctx, wick_canvas canvas, wick_image image, float shift) {
    wick_error err;
    wick_begin(ctx, canvas,
               &(wick_frame){.camera = {{16 + shift, 16}, 1}, .sky = {shift / 8, 0, 0}});
    add_room(ctx, NULL);
    wick_add_sprite(ctx, &(wick_sprite){image, .center = {14, 12 + shift}, .size = {6, 4}});
    assert_ok(wick_end(ctx, &err), &err);
}

/* Several frames of two canvases, with images coming and going, and reads between them. */
static results *play(const host *program, bool in_one_encoder) {
    wick_context *ctx = program->ctx;
    wick_canvas canvases[] = {wick_canvas_create(ctx, &CANVAS), wick_canvas_create(ctx, &CANVAS)};
    WGPUCommandEncoder encoder = in_one_encoder ? lend_encoder(program) : NULL;
    wick_read reads[FRAMES][3];
    for (int frame = 0; frame < FRAMES; frame++) {
        wick_image image = create_stripes(ctx, frame);
        for (int i = 0; i < 2; i++) {
            draw(ctx, canvases[i], image, (float)(frame + 3 * i));
            reads[frame][i] = wick_read_pixels(ctx, canvases[i]);
        }
        reads[frame][2] = wick_read_light(ctx, canvases[0], &(wick_vec2){12, (float)frame + 2}, 1);
        wick_image_destroy(ctx, image);
    }
    wick_canvas_destroy(ctx, canvases[0]);
    wick_canvas_destroy(ctx, canvases[1]);
    if (encoder)
        submit(program, encoder);

    results *got = test_malloc(sizeof *got);
    wick_error err;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < 2; i++)
            assert_ok(wick_read_wait(ctx, reads[frame][i], got->pixels[frame][i],
                                     sizeof got->pixels[0][0], &err),
                      &err);
        assert_ok(wick_read_wait(ctx, reads[frame][2], &got->lights[frame], sizeof(wick_rgb), &err),
                  &err);
    }
    return got;
}

static void one_encoder_holds_many_frames_in_order(void **state) {
    results *recorded = play(*state, true);
    results *submitted = play(*state, false);
    assert_true(submitted->lights[0].g > 0.1f);
    assert_memory_not_equal(submitted->pixels[0], submitted->pixels[1],
                            sizeof submitted->pixels[0]);
    assert_memory_equal(recorded, submitted, sizeof *recorded);
    test_free(recorded);
    test_free(submitted);
}

static wick_read light_sky(wick_context *ctx, wick_canvas canvas, float sky) {
    render_frames(ctx, canvas, &(wick_frame){.sky = {sky, sky, sky}}, 1, add_nothing, NULL);
    return wick_read_light(ctx, canvas, &(wick_vec2){9, 9}, 1);
}

static void a_read_arrives_once_its_encoder_is_submitted(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    wick_rgb light;
    wick_error err;
    WGPUCommandEncoder encoder = lend_encoder(program);
    wick_read read = light_sky(ctx, canvas, 2);
    assert_int_equal(wick_read_poll(ctx, read, &light, sizeof light, &err), WICK_PENDING);
    assert_broke(wick_read_wait(ctx, light_sky(ctx, canvas, 3), &light, sizeof light, &err), &err,
                 WICK_RULE_CALL_ORDER, "awaits wick_notify_submitted");
    submit(program, encoder);

    uint64_t warm = 0;
    for (int frame = 0; frame < 8; frame++) {
        encoder = lend_encoder(program);
        wick_read next = light_sky(ctx, canvas, (float)frame + 3);
        assert_ok(wick_read_wait(ctx, read, &light, sizeof light, &err), &err);
        assert_close(light.g, frame + 2, 0.01);
        submit(program, encoder);
        read = next;
        if (frame == 3)
            warm = wick_device_describe(ctx).allocated_bytes;
    }
    assert_int_equal(wick_device_describe(ctx).allocated_bytes, warm);
    wick_canvas_destroy(ctx, canvas);
}

static void each_frame_in_an_encoder_has_its_own_timings(void **state) {
    (void)state;
    void *opened = NULL;
    assert_int_equal(open_context(&opened), 0);
    wick_device_info info = wick_device_describe(opened);
    if (!info.has_timestamps) {
        wick_destroy(opened);
        skip();
    }
    host program = {.device = info.device, .ctx = opened};
    wick_canvas canvas = wick_canvas_create(program.ctx, &CANVAS);
    WGPUCommandEncoder encoder = lend_encoder(&program);
    wick_read reads[2];
    for (int i = 0; i < 2; i++) {
        wick_frame frame = {.sky = WHITE, .timing = i ? WICK_TIMING_PASSES : WICK_TIMING_STAGES};
        render_frames(program.ctx, canvas, &frame, 1, add_nothing, NULL);
        reads[i] = wick_read_timings(program.ctx, canvas);
    }
    submit(&program, encoder);
    for (int i = 0; i < 2; i++) {
        wick_timings timings;
        wick_error err;
        assert_ok(wick_read_wait(program.ctx, reads[i], &timings, sizeof timings, &err), &err);
        assert_true(timings.light_ms > 0 && timings.light_ms < timings.frame_ms);
        assert_int_equal(timings.pass_count > 0, i);
    }
    wick_destroy(opened);
}

static void what_webgpu_refuses_leaves_the_encoder_whole(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    WGPUTexture texture =
        create_texture(program, WGPUTextureFormat_RGBA8Unorm, SIDE, SIDE,
                       WGPUTextureUsage_TextureBinding | WGPUTextureUsage_RenderAttachment);
    WGPUTextureView view = wgpuTextureCreateView(texture, NULL);
    wick_image image = wick_image_from_textures(ctx, &(wick_textures){.albedo = texture});
    wick_error err;

    WGPUCommandEncoder encoder = lend_encoder(program);
    wick_image_update(ctx, image, &(wick_textures){.albedo = texture});
    light_sky(ctx, canvas, 1);
    assert_ok(wick_canvas_blit(ctx, canvas, view, WGPUTextureFormat_RGBA8Unorm, &err), &err);
    assert_int_equal(wick_canvas_blit(ctx, canvas, view, WGPUTextureFormat_BGRA8Unorm, &err),
                     WICK_GPU_ERROR);
    submit(program, encoder);

    wgpuTextureDestroy(texture);
    encoder = lend_encoder(program);
    wick_image_update(ctx, image, &(wick_textures){.albedo = texture});
    assert_int_equal(wick_take_error(ctx, &err), WICK_GPU_ERROR);
    assert_says(&err, "destroyed");
    wick_read read = light_sky(ctx, canvas, 5);
    submit(program, encoder);

    wick_rgb light;
    assert_ok(wick_read_wait(ctx, read, &light, sizeof light, &err), &err);
    assert_close(light.r, 5, 0.01);
    wgpuTextureViewRelease(view);
    wgpuTextureRelease(texture);
    wick_image_destroy(ctx, image);
    wick_canvas_destroy(ctx, canvas);
}

static void calls_out_of_order_are_named(void **state) {
    const host *program = *state;
    wick_context *ctx = program->ctx;
    wick_use_encoder(NULL, NULL);
    wick_notify_submitted(NULL);
    wick_notify_submitted(ctx);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_notify_submitted: no encoder is in use");
    wick_use_encoder(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "encoder is NULL");

    /* The host forgets to say that it is done with an encoder. */
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    WGPUCommandEncoder forgotten = lend_encoder(program);
    wgpuCommandBufferRelease(wgpuCommandEncoderFinish(forgotten, NULL));
    wgpuCommandEncoderRelease(forgotten);
    WGPUCommandEncoder encoder = lend_encoder(program);
    wick_error err;
    wick_begin(ctx, canvas, NULL);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_CALL_ORDER, "awaits wick_notify_submitted");
    submit(program, encoder);
    wick_canvas_destroy(ctx, canvas);

    /* Left for wick_destroy to let go of. */
    wgpuCommandEncoderRelease(lend_encoder(program));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_encoder_holds_many_frames_in_order),
        cmocka_unit_test(a_read_arrives_once_its_encoder_is_submitted),
        cmocka_unit_test(each_frame_in_an_encoder_has_its_own_timings),
        cmocka_unit_test(what_webgpu_refuses_leaves_the_encoder_whole),
        cmocka_unit_test(calls_out_of_order_are_named),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}

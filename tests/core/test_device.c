/* Choosing a device, using the host's, and losing one. */
#include <ctype.h>

#include "api/context.h"
#include "host.h"

static const wick_canvas_desc CANVAS = {.width = 32, .height = 32};

static void an_adapter_is_chosen_by_part_of_its_name(void **state) {
    (void)state;
    wick_adapter_info first;
    assert_true(wick_list_adapters(&first, 1) >= 1);
    /* Two drivers for one device may differ only at the end of its name. */
    char part[sizeof first.name] = "";
    for (size_t i = 0; first.name[i + 1]; i++)
        part[i] = (char)toupper((unsigned char)first.name[i + 1]);

    wick_context *ctx = NULL;
    wick_error err;
    assert_ok(wick_create(&(wick_desc){.adapter = part}, &ctx, &err), &err);
    wick_device_info info = wick_device_describe(ctx);
    assert_string_equal(info.adapter_info.name, first.name);
    wick_destroy(ctx);

    assert_int_equal(wick_create(&(wick_desc){.adapter = "abacus"}, &ctx, &err), WICK_NO_ADAPTER);
    assert_says(&err, "\"abacus\"");
    assert_null(ctx);
}

static void a_hosts_adapter_tells_what_its_device_is(void **state) {
    void *owner = NULL;
    assert_int_equal(open_context(&owner), 0);
    wick_device_info own = wick_device_describe(owner);
    wick_desc desc = {.device = own.device, .device_adapter = own.adapter};
    wick_context *guest = NULL;
    wick_error err;
    assert_ok(wick_create(&desc, &guest, &err), &err);
    wick_adapter_info told = wick_device_describe(guest).adapter_info;
    assert_string_equal(told.name, own.adapter_info.name);
    assert_int_equal(told.is_software, strcmp(own.adapter_info.kind, "software") == 0);
    assert_int_equal(guest->gpu.cuts_loops, told.is_software);
    wick_destroy(guest);
    wick_destroy(owner);

    /* Untold, Wick does what is right on any driver. */
    assert_true(((host *)*state)->ctx->gpu.cuts_loops);
}

static void every_quality_renders_within_the_default_limits(void **state) {
    const host *program = *state;
    wick_device_info info = wick_device_describe(program->ctx);
    assert_ptr_equal(info.device, program->device);
    assert_int_equal(info.max_texture_size, 8192);
    assert_int_equal(info.max_buffer_bytes, 128 << 20);

    for (wick_quality quality = 0; quality <= WICK_QUALITY_REFERENCE; quality++) {
        for (wick_show show = 0; show <= WICK_SHOW_EMISSION; show++) {
            wick_canvas_desc desc = {32, 32, quality, WICK_FORMAT_LINEAR};
            picture *result =
                render_picture(program->ctx, &desc, &(wick_frame){.show = show}, 2, add_room, NULL);
            if (show == WICK_SHOW_LIGHT)
                assert_true(pixel_at(result, 8, 14)[0] > 0.9 * 9 * asin(2 / 6.5) / WK_PI);
            free(result);
        }
    }
    assert_int_equal(wick_device_describe(program->ctx).allocated_bytes >> 20, 0);
}

static void contexts_share_a_device_and_leave_it_open(void **state) {
    const host *program = *state;
    wick_context *second = NULL;
    wick_error err;
    assert_ok(wick_create(&(wick_desc){.device = program->device}, &second, &err), &err);
    picture *before = render_picture(second, &CANVAS, NULL, 1, add_room, NULL);
    wick_destroy(second);
    picture *after = render_picture(program->ctx, &CANVAS, NULL, 1, add_room, NULL);
    assert_same_picture(before, after, 0);
    free(before);
    free(after);
}

static void a_device_without_timestamps_renders_untimed(void **state) {
    wick_context *ctx = ((host *)*state)->ctx;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    render_frames(ctx, canvas, &(wick_frame){.timing = WICK_TIMING_PASSES}, 1, add_room, NULL);
    assert_int_equal(wick_read_timings(ctx, canvas).id, 0);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "the device has no timestamps");
    wick_canvas_destroy(ctx, canvas);
}

static void what_the_device_cannot_hold_is_refused(void **state) {
    wick_context *ctx = ((host *)*state)->ctx;
    uint8_t *pixels = calloc((size_t)8192 * 8192, 4);
    wick_image image =
        wick_image_create(ctx, &(wick_image_desc){.width = 8192, .height = 8192, .pixels = pixels});
    free(pixels);
    assert_int_equal(image.id, 0);
    assert_recorded(ctx, WICK_RULE_OVER_LIMIT, "this device allows 128");

    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    render_frames(ctx, canvas, NULL, 1, add_room, NULL);
    wick_canvas_resize(ctx, canvas, WICK_MAX_CANVAS_SIZE, WICK_MAX_CANVAS_SIZE);
    wick_begin(ctx, canvas, NULL);
    add_room(ctx, NULL);
    wick_add_box(
        ctx, &(wick_box){.size = {9, 9}, .material.layer = WICK_LAYER_GLASS}); /* Larger rays. */
    wick_error err;
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_OVER_LIMIT, "this device allows");
    assert_int_equal(wick_device_describe(ctx).allocated_bytes >> 24, 0);

    wick_canvas_resize(ctx, canvas, CANVAS.width, CANVAS.height);
    render_frames(ctx, canvas, NULL, 1, add_room, NULL);
    wick_canvas_destroy(ctx, canvas);
}

static wick_status collect_read(wick_context *ctx, wick_read read) {
    uint8_t pixels[32 * 32 * 4];
    return wick_read_wait(ctx, read, pixels, sizeof pixels, NULL);
}

static void after_loss_every_call_fails_safely(void **state) {
    wick_context *ctx = ((host *)*state)->ctx;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    render_frames(ctx, canvas, NULL, 1, add_room, NULL);
    wick_read in_flight = wick_read_pixels(ctx, canvas);
    wick_read_pixels(ctx, canvas);
    wick_begin(ctx, canvas, NULL);
    wick_notify_lost(ctx);
    add_room(ctx, NULL);

    wick_error err;
    const uint8_t pixels[4] = {0};
    assert_int_equal(wick_end(ctx, &err), WICK_DEVICE_LOST);
    assert_says(&err, "lost");
    assert_int_equal(collect_read(ctx, in_flight), WICK_DEVICE_LOST);
    assert_int_equal(collect_read(ctx, wick_read_pixels(ctx, canvas)), WICK_DEVICE_LOST);
    assert_int_equal(wick_read_light(ctx, canvas, &(wick_vec2){0}, 1).id, 0);
    assert_int_equal(wick_image_create(ctx, &(wick_image_desc){1, 1, .pixels = pixels}).id, 0);
    assert_int_equal(wick_canvas_create(ctx, &CANVAS).id, 0);
    assert_int_equal(wick_canvas_blit(ctx, canvas, wick_canvas_view(ctx, canvas),
                                      WGPUTextureFormat_RGBA8Unorm, NULL),
                     WICK_DEVICE_LOST);
    assert_int_equal(wick_take_error(ctx, NULL), WICK_DEVICE_LOST);
    assert_int_equal(wick_take_error(ctx, NULL), WICK_DEVICE_LOST);
}

static void a_loss_that_nobody_reported_is_noticed(void **state) {
    const host *program = *state;
    wick_context *reader = program->ctx;
    wick_canvas canvas = wick_canvas_create(reader, &CANVAS);
    render_frames(reader, canvas, NULL, 1, add_nothing, NULL);
    wick_read in_flight = wick_read_pixels(reader, canvas);
    wick_desc desc = {.device = program->device};
    wick_context *painter = NULL;
    assert_int_equal(wick_create(&desc, &painter, NULL), WICK_OK);

    wgpuDeviceDestroy(program->device);
    assert_int_equal(collect_read(reader, in_flight), WICK_DEVICE_LOST);
    wick_begin(painter, wick_canvas_create(painter, &CANVAS), NULL);
    assert_int_equal(wick_end(painter, NULL), WICK_DEVICE_LOST);
    wick_destroy(painter);
    assert_int_equal(wick_create(&desc, &painter, NULL), WICK_DEVICE_LOST);
}

static void a_context_can_replace_one_that_lost_its_own_device(void **state) {
    for (int life = 0; life < 2; life++) {
        assert_int_equal(open_context(state), 0);
        wick_context *ctx = *state;
        wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
        render_frames(ctx, canvas, NULL, 3, add_nothing, NULL);
        wgpuDeviceDestroy(wick_device_describe(ctx).device);
        wick_begin(ctx, canvas, NULL);
        assert_int_equal(wick_end(ctx, NULL), WICK_DEVICE_LOST);
        wick_destroy(ctx);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_adapter_is_chosen_by_part_of_its_name),
        cmocka_unit_test(a_hosts_adapter_tells_what_its_device_is),
        cmocka_unit_test(every_quality_renders_within_the_default_limits),
        cmocka_unit_test(contexts_share_a_device_and_leave_it_open),
        cmocka_unit_test(a_device_without_timestamps_renders_untimed),
        cmocka_unit_test(what_the_device_cannot_hold_is_refused),
    };
    /* Loss is permanent, so each of these has a device to itself. */
    const struct CMUnitTest losses[] = {
        cmocka_unit_test_setup_teardown(after_loss_every_call_fails_safely, open_host, close_host),
        cmocka_unit_test_setup_teardown(a_loss_that_nobody_reported_is_noticed, open_host,
                                        close_host),
        cmocka_unit_test(a_context_can_replace_one_that_lost_its_own_device),
    };
    return cmocka_run_group_tests(tests, open_host, close_host) +
           cmocka_run_group_tests(losses, NULL, NULL);
}

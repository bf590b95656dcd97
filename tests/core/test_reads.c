/* Reading pixels, light and timings back. */
#include <time.h>

#include "support.h"

/* An odd width, so that the GPU's rows are padded. */
static const wick_canvas_desc CANVAS = {.width = 37, .height = 21};

typedef struct bytes {
    uint8_t pixels[21][37][4];
} bytes;

static void add_grey(wick_context *ctx, const void *byte) {
    float grey = (float)decode_srgb(*(const int *)byte);
    wick_set_background(ctx, (wick_rgb){grey, grey, grey});
}

static wick_read draw_and_read(wick_context *ctx, wick_canvas canvas, int grey) {
    render_frames(ctx, canvas, &(wick_frame){.show = WICK_SHOW_ALBEDO}, 1, add_grey, &grey);
    return wick_read_pixels(ctx, canvas);
}

static void assert_brings_grey(wick_context *ctx, wick_read read, int grey) {
    bytes result;
    wick_error err;
    wick_status status = WICK_PENDING;
    for (time_t start = time(NULL); status == WICK_PENDING && time(NULL) < start + 120;)
        status = wick_read_poll(ctx, read, &result, sizeof result, &err);
    assert_ok(status, &err);
    const uint8_t expected[] = {grey, grey, grey, 255};
    for (uint32_t y = 0; y < CANVAS.height; y++)
        for (uint32_t x = 0; x < CANVAS.width; x++)
            assert_memory_equal(result.pixels[y][x], expected, 4);
}

static void each_read_brings_its_own_frame_though_the_canvas_is_gone(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    wick_read reads[5];
    for (int i = 0; i < 5; i++)
        reads[i] = draw_and_read(ctx, canvas, 50 * i);
    wick_canvas_destroy(ctx, canvas);
    for (int i = 5; i-- > 0;)
        assert_brings_grey(ctx, reads[i], 50 * i);
}

static void a_resize_shows_from_the_next_frame(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &(wick_canvas_desc){.width = 90, .height = 3});
    render_frames(ctx, canvas, NULL, 1, add_room, NULL);
    wick_canvas_resize(ctx, canvas, CANVAS.width, CANVAS.height);
    assert_brings_grey(ctx, draw_and_read(ctx, canvas, 70), 70);
    wick_canvas_resize(ctx, canvas, 200, 200);
    assert_brings_grey(ctx, wick_read_pixels(ctx, canvas), 70);
    wick_canvas_destroy(ctx, canvas);
}

static void reading_every_frame_takes_no_more_memory(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    uint64_t warm = 0;
    for (int frame = 0; frame < 12; frame++) {
        assert_brings_grey(ctx, draw_and_read(ctx, canvas, frame), frame);
        if (frame == 2)
            warm = wick_device_describe(ctx).allocated_bytes;
    }
    assert_int_equal(wick_device_describe(ctx).allocated_bytes, warm);
    wick_canvas_destroy(ctx, canvas);
}

static void a_read_that_is_given_up_leaves_its_memory_to_the_next(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    uint64_t warm = 0;
    wick_read read = {0};
    for (int frame = 0; frame < 12; frame++) {
        read = draw_and_read(ctx, canvas, frame);
        wick_read_destroy(ctx, read);
        if (frame == 2)
            warm = wick_device_describe(ctx).allocated_bytes;
    }
    assert_brings_grey(ctx, draw_and_read(ctx, canvas, 90), 90);
    assert_int_equal(wick_device_describe(ctx).allocated_bytes, warm);
    wick_read_destroy(ctx, read);
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_read_destroy: read is null, ended");
    wick_canvas_destroy(ctx, canvas);
}

static void a_refused_read_ends_and_harms_no_other(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    bytes result;
    wick_error err;
    assert_broke(wick_read_poll(ctx, wick_read_pixels(ctx, canvas), &result, sizeof result, &err),
                 &err, WICK_RULE_CALL_ORDER, "wick_read_pixels: the canvas has no frame yet");
    wick_read read = draw_and_read(ctx, canvas, 10);
    assert_broke(wick_read_poll(ctx, read, &result, sizeof result - 1, &err), &err,
                 WICK_RULE_OUT_OF_RANGE, "size is 3107, and the result has 3108 bytes");
    assert_broke(wick_read_wait(ctx, read, &result, sizeof result, &err), &err, WICK_RULE_STALE_ID,
                 "wick_read_wait: read is null, ended");
    assert_broke(wick_read_wait(ctx, wick_read_pixels(ctx, canvas), NULL, sizeof result, &err),
                 &err, WICK_RULE_NULL_ARGUMENT, "out is NULL");
    assert_brings_grey(ctx, draw_and_read(ctx, canvas, 20), 20);

    wick_read_light(ctx, canvas, NULL, 1);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "points is NULL");
    wick_read_light(ctx, canvas, &(wick_vec2){NAN, 0}, 1);
    assert_recorded(ctx, WICK_RULE_NOT_FINITE, "points[].x");
    wick_read_light(ctx, canvas, &(wick_vec2){0}, WICK_MAX_READ_POINTS + 1);
    assert_recorded(ctx, WICK_RULE_OVER_LIMIT, "count");

    /* Left for wick_destroy to end. */
    assert_int_not_equal(draw_and_read(ctx, canvas, 30).id, 0);
}

static void the_light_at_a_point_is_that_of_its_pixel(void **state) {
    wick_context *ctx = *state;
    wick_canvas_desc desc = {64, 48, .format = WICK_FORMAT_LINEAR};
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    wick_frame frame = {.camera = {{20, 14}, 2}, .show = WICK_SHOW_LIGHT};
    render_frames(ctx, canvas, &frame, 1, add_room, NULL);
    const wick_vec2 points[] = {{12.25f, 8.25f}, {30.75f, 12.25f}, {4, 12.25f}};
    const int pixels[][2] = {{16, 12}, {53, 20}, {0, 20}};
    wick_rgb lights[3];
    wick_error err;
    assert_ok(
        wick_read_wait(ctx, wick_read_light(ctx, canvas, points, 3), lights, sizeof lights, &err),
        &err);
    picture *result = read_picture(ctx, canvas, &desc);
    for (int i = 0; i < 3; i++) {
        assert_true(lights[i].g > 0.1f);
        assert_pixel(result, pixels[i][0], pixels[i][1], lights[i], 0.005);
    }
    free(result);
    wick_canvas_destroy(ctx, canvas);
}

static void the_most_points_can_be_read(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    render_frames(ctx, canvas, &(wick_frame){.sky = WHITE}, 1, add_nothing, NULL);
    wick_vec2 *points = test_calloc(WICK_MAX_READ_POINTS, sizeof *points);
    wick_rgb *lights = test_calloc(WICK_MAX_READ_POINTS, sizeof *lights);
    wick_error err;
    assert_ok(wick_read_wait(ctx, wick_read_light(ctx, canvas, points, WICK_MAX_READ_POINTS),
                             lights, WICK_MAX_READ_POINTS * sizeof *lights, &err),
              &err);
    assert_close(lights[WICK_MAX_READ_POINTS - 1].b, 1, 0.01);
    test_free(points);
    test_free(lights);
    wick_canvas_destroy(ctx, canvas);
}

static wick_timings time_room(wick_context *ctx, wick_canvas canvas, wick_timing timing) {
    render_frames(ctx, canvas, &(wick_frame){.timing = timing}, 1, add_room, NULL);
    wick_timings timings;
    wick_error err;
    assert_ok(wick_read_wait(ctx, wick_read_timings(ctx, canvas), &timings, sizeof timings, &err),
              &err);
    assert_true(timings.light_ms > 0 && timings.light_ms < timings.frame_ms);
    return timings;
}

static void the_parts_of_a_frame_fit_in_its_time(void **state) {
    wick_context *ctx = *state;
    if (!wick_device_describe(ctx).has_timestamps)
        skip();
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    assert_int_equal(time_room(ctx, canvas, WICK_TIMING_STAGES).pass_count, 0);

    wick_timings timings = time_room(ctx, canvas, WICK_TIMING_PASSES);
    assert_true(timings.pass_count > 3);
    assert_string_equal(timings.passes[timings.pass_count - 1].name, "picture");
    double sum = 0;
    for (size_t i = 0; i < timings.pass_count; i++) {
        sum += timings.passes[i].ms;
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_string_not_equal(timings.passes[earlier].name, timings.passes[i].name);
    }
    assert_true(sum > timings.light_ms && sum <= 1.001 * timings.frame_ms);

    render_frames(ctx, canvas, NULL, 1, add_room, NULL);
    wick_read_timings(ctx, canvas);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "was not timed");
    wick_canvas_destroy(ctx, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_read_brings_its_own_frame_though_the_canvas_is_gone),
        cmocka_unit_test(a_resize_shows_from_the_next_frame),
        cmocka_unit_test(reading_every_frame_takes_no_more_memory),
        cmocka_unit_test(a_read_that_is_given_up_leaves_its_memory_to_the_next),
        cmocka_unit_test(the_light_at_a_point_is_that_of_its_pixel),
        cmocka_unit_test(the_most_points_can_be_read),
        cmocka_unit_test(the_parts_of_a_frame_fit_in_its_time),
        cmocka_unit_test(a_refused_read_ends_and_harms_no_other),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

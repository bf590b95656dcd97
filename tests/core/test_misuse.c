/* Each misuse of the API names its rule, and costs nothing but the call itself. */
#include "support.h"

static const wick_canvas_desc CANVAS = {.width = 32, .height = 32};
static const uint8_t TEXELS[4 * 4 * 4] = {255, 255, 255, 255};

static wick_image create_image(wick_context *ctx, uint32_t side) {
    return wick_image_create(ctx,
                             &(wick_image_desc){.width = side, .height = side, .pixels = TEXELS});
}

static void add_bad_shapes(wick_context *ctx) {
    wick_add_circle(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "wick_add_circle: circle is NULL");
    wick_add_circle(ctx, &(wick_circle){.center.y = NAN, .radius = 9});
    assert_recorded(ctx, WICK_RULE_NOT_FINITE, "wick_add_circle: center.y is");
    wick_add_circle(ctx, &(wick_circle){.radius = -9});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "wick_add_circle: radius is -9");
    wick_add_circle(ctx, &(wick_circle){.radius = 9, .material.albedo.g = 1.5f});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "material.albedo.g is 1.5");
    wick_add_circle(ctx, &(wick_circle){.radius = 9, .material.emission.b = INFINITY});
    assert_recorded(ctx, WICK_RULE_NOT_FINITE, "material.emission.b is inf");
    wick_add_circle(ctx, &(wick_circle){.radius = 9, .material.layer = (wick_layer)7});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "material.layer is 7");

    wick_add_box(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "wick_add_box: box is NULL");
    wick_add_box(ctx, &(wick_box){.size = {9, -9}});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "size.y is -9");
    wick_add_box(ctx, &(wick_box){.size = {9, 9}, .angle = INFINITY});
    assert_recorded(ctx, WICK_RULE_NOT_FINITE, "angle is inf");
    wick_add_box(ctx, &(wick_box){.size = {9, 9}, .corner_radius = -1});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "corner_radius is -1");

    wick_add_segment(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "wick_add_segment: segment is NULL");
    wick_add_segment(ctx, &(wick_segment){.to.x = 2 * WICK_MAX_COORDINATE, .width = 9});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "to.x is 2e+07");

    const wick_vec2 points[] = {{0, 0}, {30, 0}, {0, 30}, {NAN, 0}};
    wick_add_polygon(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "wick_add_polygon: polygon is NULL");
    wick_add_polygon(ctx, &(wick_polygon){.point_count = 3});
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "points is NULL");
    wick_add_polygon(ctx, &(wick_polygon){.points = points, .point_count = 2});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "point_count is 2");
    wick_add_polygon(ctx, &(wick_polygon){.points = points, .point_count = SIZE_MAX});
    assert_recorded(ctx, WICK_RULE_OVER_LIMIT, "the limit is 16384");
    wick_add_polygon(ctx, &(wick_polygon){.points = points, .point_count = 4});
    assert_recorded(ctx, WICK_RULE_NOT_FINITE, "points[].x");

    wick_add_light(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "wick_add_light: light is NULL");
    wick_add_light(ctx, &(wick_light){.radius = 9, .emission = {9, -1, 9}});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "emission.g is -1");
    wick_set_background(ctx, (wick_rgb){0, 0, 2});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "wick_set_background: albedo.b is 2");
}

static void add_bad_sprites(wick_context *ctx) {
    wick_image image = create_image(ctx, 4);
    wick_image smaller = create_image(ctx, 2);
    wick_add_sprite(ctx, NULL);
    assert_recorded(ctx, WICK_RULE_NULL_ARGUMENT, "wick_add_sprite: sprite is NULL");
    wick_add_sprite(ctx, &(wick_sprite){0});
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_add_sprite: image is null");
    wick_add_sprite(ctx, &(wick_sprite){.image = image, .source = {2, 0, 3, 4}});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "source.width is 3, and must be from 1 to 2");
    wick_add_sprite(ctx, &(wick_sprite){.image = image, .source = {0, UINT32_MAX, 4, 2}});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "source.y");
    wick_add_sprite(ctx, &(wick_sprite){.image = image, .transparency = 2});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "transparency is 2");
    wick_add_sprite(ctx, &(wick_sprite){.image = image, .emission_image = smaller});
    assert_recorded(ctx, WICK_RULE_OUT_OF_RANGE, "emission_image's width is 2");
    wick_image_destroy(ctx, smaller);
    wick_add_sprite(ctx, &(wick_sprite){.image = image, .emission_image = smaller});
    assert_recorded(ctx, WICK_RULE_STALE_ID, "emission_image is null, destroyed");
    wick_image_destroy(ctx, image);
}

static void add_room_and_mistakes(wick_context *ctx, const void *user) {
    add_bad_shapes(ctx);
    add_room(ctx, user);
    add_bad_sprites(ctx);
}

/* Frees the picture. */
static void assert_shows_room(wick_context *ctx, picture *result) {
    picture *clean = render_picture(ctx, &CANVAS, NULL, 1, add_room, NULL);
    assert_same_picture(result, clean, 0);
    free(clean);
    free(result);
}

static void a_refused_shape_adds_nothing(void **state) {
    assert_shows_room(*state,
                      render_picture(*state, &CANVAS, NULL, 1, add_room_and_mistakes, NULL));
}

static void the_end_reports_the_first_mistake_and_still_renders(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    wick_begin(ctx, canvas, NULL);
    wick_add_circle(ctx, &(wick_circle){.radius = -1});
    add_room(ctx, NULL);
    wick_add_box(ctx, NULL);
    wick_error err;
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_OUT_OF_RANGE, "radius is -1");
    assert_ok(wick_take_error(ctx, &err), &err);
    assert_shows_room(ctx, read_picture(ctx, canvas, &CANVAS));
    wick_canvas_destroy(ctx, canvas);
}

static void a_refused_frame_leaves_the_last_picture(void **state) {
    const struct {
        wick_frame frame;
        wick_rule rule;
        const char *text;
    } cases[] = {
        {{.camera.center.x = INFINITY}, WICK_RULE_NOT_FINITE, "wick_begin: camera.center.x is inf"},
        {{.camera.zoom = -1}, WICK_RULE_OUT_OF_RANGE, "camera.zoom is -1"},
        {{.sky.r = -1}, WICK_RULE_OUT_OF_RANGE, "sky.r is -1"},
        {{.light_depth = NAN}, WICK_RULE_NOT_FINITE, "light_depth"},
        {{.exposure = 33}, WICK_RULE_OUT_OF_RANGE, "exposure is 33"},
        {{.tone_map = (wick_tone_map)99}, WICK_RULE_OUT_OF_RANGE, "tone_map is 99"},
        {{.show = (wick_show)99}, WICK_RULE_OUT_OF_RANGE, "show is 99"},
        {{.timing = (wick_timing)99}, WICK_RULE_OUT_OF_RANGE, "timing is 99"},
    };
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    render_frames(ctx, canvas, NULL, 1, add_room, NULL);
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        wick_error err;
        wick_begin(ctx, canvas, &cases[i].frame);
        wick_add_circle(ctx, &(wick_circle){.radius = 20});
        assert_broke(wick_end(ctx, &err), &err, cases[i].rule, cases[i].text);
    }
    assert_shows_room(ctx, read_picture(ctx, canvas, &CANVAS));
    wick_canvas_destroy(ctx, canvas);
}

static void calls_out_of_order_are_refused(void **state) {
    wick_context *ctx = *state;
    wick_error err;
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_CALL_ORDER, "wick_end: no frame is open");
    wick_add_circle(ctx, &(wick_circle){.radius = 20});
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_add_circle: no frame is open");
    assert_null(wick_canvas_view(ctx, canvas));
    assert_int_equal(wick_read_pixels(ctx, canvas).id, 0);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_read_pixels: the canvas has no frame yet");

    wick_begin(ctx, canvas, NULL);
    add_room(ctx, NULL);
    wick_begin(ctx, canvas, NULL);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_begin: the last frame is still open");
    wick_canvas_resize(ctx, canvas, 8, 8);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_canvas_resize: the canvas's frame is still");
    wick_canvas_destroy(ctx, canvas);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "wick_canvas_destroy: the canvas's frame is still");
    assert_ok(wick_end(ctx, &err), &err);
    assert_shows_room(ctx, read_picture(ctx, canvas, &CANVAS));
    wick_canvas_destroy(ctx, canvas);
}

static void bad_canvases_are_not_created(void **state) {
    const struct {
        wick_canvas_desc desc;
        wick_rule rule;
        const char *text;
    } cases[] = {
        {{.height = 8}, WICK_RULE_OUT_OF_RANGE, "wick_canvas_create: width is 0"},
        {{.width = 8, .height = 8001},
         WICK_RULE_OVER_LIMIT,
         "height is 8001, and the limit is 8000"},
        {{8, 8, .quality = (wick_quality)99}, WICK_RULE_OUT_OF_RANGE, "quality is 99"},
        {{8, 8, .format = (wick_format)99}, WICK_RULE_OUT_OF_RANGE, "format is 99"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        assert_int_equal(wick_canvas_create(*state, &cases[i].desc).id, 0);
        assert_recorded(*state, cases[i].rule, cases[i].text);
    }
    assert_int_equal(wick_canvas_create(*state, NULL).id, 0);
    assert_recorded(*state, WICK_RULE_NULL_ARGUMENT, "desc is NULL");
}

static void bad_images_are_not_created(void **state) {
    const struct {
        wick_image_desc desc;
        wick_rule rule;
        const char *text;
    } cases[] = {
        {{.width = 1, .height = 1}, WICK_RULE_NULL_ARGUMENT, "wick_image_create: pixels is NULL"},
        {{.width = 1, .pixels = TEXELS}, WICK_RULE_OUT_OF_RANGE, "height is 0"},
        {{16385, 1, TEXELS, WICK_FILTER_PIXELS}, WICK_RULE_OVER_LIMIT, "width is 16385"},
        {{1, 1, TEXELS, (wick_filter)99}, WICK_RULE_OUT_OF_RANGE, "filter is 99"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        assert_int_equal(wick_image_create(*state, &cases[i].desc).id, 0);
        assert_recorded(*state, cases[i].rule, cases[i].text);
    }
    assert_int_equal(wick_image_create(*state, NULL).id, 0);
    assert_recorded(*state, WICK_RULE_NULL_ARGUMENT, "desc is NULL");
}

static void assert_stale(wick_context *ctx, wick_canvas canvas) {
    wick_error err;
    wick_begin(ctx, canvas, NULL);
    add_room(ctx, NULL);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_STALE_ID, "wick_begin: canvas");
    wick_canvas_resize(ctx, canvas, 8, 8);
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_canvas_resize: canvas");
    assert_null(wick_canvas_light_view(ctx, canvas));
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_canvas_light_view: canvas");
    assert_int_equal(wick_read_timings(ctx, canvas).id, 0);
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_read_timings: canvas");
    wick_canvas_destroy(ctx, canvas);
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_canvas_destroy: canvas");
}

static void ids_that_are_destroyed_foreign_or_of_another_kind_are_stale(void **state) {
    wick_context *ctx = *state;
    wick_canvas destroyed = wick_canvas_create(ctx, &CANVAS);
    wick_canvas_destroy(ctx, destroyed);
    wick_canvas successor = wick_canvas_create(ctx, &CANVAS);
    assert_stale(ctx, destroyed);
    wick_canvas_destroy(ctx, successor);

    wick_image image = create_image(ctx, 1);
    assert_stale(ctx, (wick_canvas){image.id});
    wick_image_destroy(ctx, image);
    wick_image_destroy(ctx, image);
    assert_recorded(ctx, WICK_RULE_STALE_ID, "wick_image_destroy: image");

    void *other = NULL;
    assert_int_equal(open_context(&other), 0);
    assert_stale(ctx, wick_canvas_create(other, &CANVAS));
    wick_destroy(other);
}

static void polygon_points_count_toward_the_limit_on_shapes(void **state) {
    static const wick_vec2 points[999] = {{0, 0}, {9, 0}, {0, 9}};
    wick_context *ctx = NULL;
    assert_int_equal(open_context((void **)&ctx), 0);
    (void)state;
    wick_begin(ctx, wick_canvas_create(ctx, &CANVAS), NULL);
    for (size_t i = 0; i < WICK_MAX_SHAPES / (WK_COUNT(points) + 1); i++)
        wick_add_polygon(ctx, &(wick_polygon){.points = points, .point_count = WK_COUNT(points)});
    wick_add_circle(ctx, &(wick_circle){.center = {1e6f, 0}, .radius = 1});
    assert_int_equal(wick_take_error(ctx, NULL), WICK_OK);
    wick_add_circle(ctx, &(wick_circle){.radius = 1});
    assert_recorded(ctx, WICK_RULE_OVER_LIMIT, "over 1000000 shapes");
    wick_destroy(ctx);
}

static void a_null_context_is_harmless(void **state) {
    (void)state;
    wick_error err;
    wick_canvas canvas = wick_canvas_create(NULL, &CANVAS);
    wick_canvas_resize(NULL, canvas, 8, 8);
    wick_begin(NULL, canvas, NULL);
    add_room(NULL, NULL);
    wick_add_sprite(NULL, &(wick_sprite){.image = create_image(NULL, 1)});
    assert_broke(wick_end(NULL, &err), &err, WICK_RULE_NULL_ARGUMENT, "wick_end: ctx is NULL");
    assert_null(wick_canvas_view(NULL, canvas));
    assert_int_equal(wick_read_light(NULL, canvas, NULL, 1).id, 0);
    assert_int_equal(wick_read_timings(NULL, canvas).id, 0);
    assert_int_equal(wick_read_wait(NULL, wick_read_pixels(NULL, canvas), NULL, 0, NULL),
                     WICK_INVALID);
    assert_int_equal(wick_canvas_blit(NULL, canvas, NULL, 0, NULL), WICK_INVALID);
    assert_int_equal(wick_take_error(NULL, NULL), WICK_INVALID);
    assert_null(wick_device_describe(NULL).device);
    assert_broke(wick_create(NULL, NULL, &err), &err, WICK_RULE_NULL_ARGUMENT, "out is NULL");
    wick_image_destroy(NULL, (wick_image){1});
    wick_canvas_destroy(NULL, (wick_canvas){1});
    wick_notify_lost(NULL);
    wick_destroy(NULL);
}

static void add_extremes(wick_context *ctx, const void *user) {
    (void)user;
    const float far = WICK_MAX_COORDINATE;
    const wick_rgb blinding = {WICK_MAX_EMISSION, WICK_MAX_EMISSION, 0};
    const wick_vec2 corners[] = {{-far, -far}, {far, far}, {far, 0}, {far, 0}};
    wick_add_polygon(ctx, &(wick_polygon){corners, WK_COUNT(corners), {.albedo = WHITE}});
    wick_add_segment(ctx,
                     &(wick_segment){{-far, far}, {far, -far}, 1e-10f, {.emission = blinding}});
    wick_add_segment(ctx, &(wick_segment){{3, 3}, {3, 3}, 0, {.emission = blinding}});
    wick_add_circle(ctx, &(wick_circle){{0, 0}, 1e-11f, {.emission = blinding}});
    wick_add_light(ctx, &(wick_light){{-far, far}, .radius = far, .emission = blinding});
    wick_add_light(ctx, &(wick_light){{0, 0}, .radius = 1e-11f, .emission = blinding});
}

static void the_extremes_that_are_allowed_give_a_finite_picture(void **state) {
    const wick_camera cameras[] = {{.zoom = 1e-4f},
                                   {.zoom = 1},
                                   {.zoom = 1e4f},
                                   {{WICK_MAX_COORDINATE, -WICK_MAX_COORDINATE}, 1e4f}};
    const uint32_t sizes[][2] = {{1, 1}, {1, 37}, {37, 2}, {19, 23}};
    for (size_t i = 0; i < WK_COUNT(cameras) * WK_COUNT(sizes); i++) {
        const uint32_t *size = sizes[i % WK_COUNT(sizes)];
        wick_canvas_desc desc = {size[0], size[1], .format = WICK_FORMAT_LINEAR};
        wick_frame frame = {.camera = cameras[i / WK_COUNT(sizes)], .sky.b = WICK_MAX_EMISSION};
        picture *result = render_picture(*state, &desc, &frame, 2, add_extremes, NULL);
        /* A half float's infinity or NaN would read as 65536 or more. */
        for (int at = 0; at < result->width * result->height; at++)
            assert_pixel(result, at % result->width, at / result->width,
                         (wick_rgb){32752, 32752, 32752}, 32752);
        free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_shape_adds_nothing),
        cmocka_unit_test(the_end_reports_the_first_mistake_and_still_renders),
        cmocka_unit_test(a_refused_frame_leaves_the_last_picture),
        cmocka_unit_test(calls_out_of_order_are_refused),
        cmocka_unit_test(bad_canvases_are_not_created),
        cmocka_unit_test(bad_images_are_not_created),
        cmocka_unit_test(ids_that_are_destroyed_foreign_or_of_another_kind_are_stale),
        cmocka_unit_test(polygon_points_count_toward_the_limit_on_shapes),
        cmocka_unit_test(a_null_context_is_harmless),
        cmocka_unit_test(the_extremes_that_are_allowed_give_a_finite_picture),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

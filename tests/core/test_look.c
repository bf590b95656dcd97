/* The picture's layers, bloom, and light snapped to art pixels. */
#include "base/color.h"
#include "support/rig.h"

#define SIDE 96

typedef struct boxes {
    wick_box items[4];
    wick_light lamp;
    float background;
} boxes;

static void add_boxes(wick_context *ctx, const void *user) {
    const boxes *scene = user;
    wick_set_background(ctx, (wick_rgb){scene->background, scene->background, scene->background});
    for (size_t i = 0; i < 4 && scene->items[i].size.x > 0; i++)
        wick_add_box(ctx, &scene->items[i]);
    wick_add_light(ctx, &scene->lamp);
}

static wick_box square(wick_layer layer, float albedo, float emission) {
    return (wick_box){
        .center = {48, 48},
        .size = {20, 20},
        .material = {{albedo, albedo, albedo}, {emission, emission, emission}, .layer = layer}};
}

static picture *shoot(void **state, wick_format format, wick_frame frame, const boxes *scene) {
    wick_canvas_desc desc = {.width = SIDE, .height = SIDE, .format = format};
    return render_picture(*state, &desc, &frame, 1, add_boxes, scene);
}

static float middle_of(void **state, wick_format format, wick_frame frame, const boxes *scene) {
    picture *shot = shoot(state, format, frame, scene);
    float value = pixel_at(shot, 48, 48)[1];
    free(shot);
    return value;
}

/* The largest difference between `a` and `b`, whose camera lies `shift` pixels further on. */
static float difference(const picture *a, const picture *b, int shift, int margin) {
    float most = 0;
    for (int y = margin; y < SIDE - margin - shift; y++)
        for (int x = margin; x < SIDE - margin - shift; x++)
            most = fmaxf(most, fabsf(pixel_at(a, x + shift, y + shift)[1] - pixel_at(b, x, y)[1]));
    return most;
}

static void an_overlay_keeps_its_colours(void **state) {
    boxes scene = {.lamp = {{30, 48}, 4, .emission = {900, 900, 900}}, .background = 1};
    for (int level = 3; level < 256; level += 21) {
        scene.items[0] = square(WICK_LAYER_OVERLAY, wk_srgb_to_linear((float)level / 255), 0);
        wick_frame frame = {.exposure = (float)(level % 9 - 4),
                            .tone_map = (wick_tone_map)(level / 21 % 3),
                            .bloom = (float)(level % 2) / 2};
        picture *shot = shoot(state, WICK_FORMAT_SRGB, frame, &scene);
        for (int i = 0; i < 400; i++)
            assert_int_equal((int)pixel_at(shot, 38 + i % 20, 38 + i / 20)[1], level);
        free(shot);
    }
}

static void the_distant_layer_takes_sky_and_ambient_light_only(void **state) {
    boxes scene = {.items = {square(WICK_LAYER_DISTANT, 0.5f, 0.125f)},
                   .lamp = {{30, 48}, 4, .emission = {9, 9, 9}}};
    wick_frame frame = {.sky = {0.5f, 0.5f, 0.5f}};
    assert_close(middle_of(state, WICK_FORMAT_LINEAR, frame, &scene), 0.375, 1e-3);
    scene.lamp = (wick_light){.type = WICK_LIGHT_AMBIENT, .intensity = 2};
    assert_close(middle_of(state, WICK_FORMAT_LINEAR, frame, &scene), 1.375, 1e-3);
}

static void glass_filters_only_what_lies_under_it(void **state) {
    const wick_layer layers[] = {WICK_LAYER_BACKDROP, WICK_LAYER_DISTANT, WICK_LAYER_OVERLAY};
    wick_box glass = square(WICK_LAYER_GLASS, 0.25f, 0.125f);
    for (size_t i = 0; i < 3; i++) {
        wick_box glow = square(layers[i], 0, 0.5f);
        assert_close(
            middle_of(state, WICK_FORMAT_LINEAR, (wick_frame){0}, &(boxes){.items = {glow, glass}}),
            0.25, 1e-3);
        assert_close(
            middle_of(state, WICK_FORMAT_LINEAR, (wick_frame){0}, &(boxes){.items = {glass, glow}}),
            0.5, 1e-3);
        /* 0.25 in sRGB. */
        assert_close(
            middle_of(state, WICK_FORMAT_SRGB, (wick_frame){0}, &(boxes){.items = {glow, glass}}),
            137, 0.01);
    }
}

static void later_shapes_lie_on_top_and_roofs_are_unseen(void **state) {
    const wick_layer layers[] = {WICK_LAYER_SOLID, WICK_LAYER_BACKDROP, WICK_LAYER_ACTOR,
                                 WICK_LAYER_OVERLAY, WICK_LAYER_DISTANT};
    for (size_t i = 0; i < 25; i++) {
        boxes scene = {.items = {square(layers[i / 5], 0, 0.75f), square(layers[i % 5], 0, 0.25f),
                                 square(WICK_LAYER_ROOF, 1, 1)}};
        assert_close(middle_of(state, WICK_FORMAT_LINEAR, (wick_frame){0}, &scene), 0.25, 1e-3);
    }
}

static void an_actor_is_lit_all_over_and_a_solid_is_not(void **state) {
    boxes scene = {.items = {square(WICK_LAYER_ACTOR, 0.5f, 0)},
                   .lamp = {{8, 48}, 1, .intensity = 40},
                   .background = 1};
    picture *shot = shoot(state, WICK_FORMAT_LINEAR, (wick_frame){.light_depth = 1}, &scene);
    for (int x = 40; x < 57; x += 4)
        assert_close(pixel_at(shot, x, 48)[1], 0.5 * 40 / (x + 0.5 - 8), 0.05);
    assert_true(pixel_at(shot, 70, 48)[1] < 0.01f);
    free(shot);
    scene.items[0].material.layer = WICK_LAYER_SOLID;
    assert_true(middle_of(state, WICK_FORMAT_LINEAR, (wick_frame){.light_depth = 1}, &scene) <
                0.01f);
}

typedef struct slope {
    wick_sprite sprite;
    wick_vec2 lamp;
} slope;

static void add_slope(wick_context *ctx, const void *user) {
    const slope *scene = user;
    wick_add_sprite(ctx, &scene->sprite);
    wick_add_light(ctx, &(wick_light){scene->lamp, 1, .intensity = 40});
}

/* A normal of (0.6, 0, 0.8) takes 0.8 of the light, and 0.6 more or less along its lean. */
static void a_normal_map_is_lit_from_the_side_that_it_faces(void **state) {
    wick_image white = wick_image_create(
        *state, &(wick_image_desc){1, 1, .pixels = (uint8_t[]){255, 255, 255, 255}});
    wick_image right = wick_image_create(
        *state, &(wick_image_desc){1, 1, .pixels = (uint8_t[]){204, 128, 230, 255}});
    const struct {
        wick_vec2 lamp;
        bool flip_x;
        float angle, art_pixel, expected;
    } cases[] = {{{88, 48}, .expected = 1.4f},
                 {{8, 48}, .expected = 0.2f},
                 {{48, 8}, .expected = 0.8f},
                 {{8, 48}, .flip_x = true, .expected = 1.4f},
                 {{48, 88}, .angle = 90, .expected = 1.4f},
                 {{88, 48}, .art_pixel = 2, .expected = 1.4f}};
    wick_canvas_desc desc = {SIDE, SIDE, .format = WICK_FORMAT_LINEAR};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        slope scene = {{white, .center = {48, 48}, .size = {20, 20}, .angle = cases[i].angle,
                        .flip_x = cases[i].flip_x, .layer = WICK_LAYER_BACKDROP,
                        .normal_image = right},
                       cases[i].lamp};
        picture *shot = render_picture(
            *state, &desc, &(wick_frame){.art_pixel = cases[i].art_pixel}, 1, add_slope, &scene);
        assert_close(pixel_at(shot, 48, 48)[1], cases[i].expected, 0.06);
        free(shot);
    }
    wick_image_destroy(*state, white);
    wick_image_destroy(*state, right);
}

static boxes speck_at(float x, float y, float emission) {
    boxes scene = {.items = {square(WICK_LAYER_BACKDROP, 0, emission)}};
    scene.items[0].center = (wick_vec2){x, y};
    scene.items[0].size = (wick_vec2){8, 8};
    return scene;
}

static void bloom_moves_light_and_adds_none(void **state) {
    boxes scene = speck_at(200, 200, 1);
    scene.items[0].size = (wick_vec2){60, 60};
    wick_canvas_desc desc = {.width = 400, .height = 400};
    picture *shot =
        render_picture(*state, &desc, &(wick_frame){.bloom = 0.8f}, 1, add_boxes, &scene);
    double sum = 0;
    for (int i = 0; i < 400 * 400; i++)
        sum += wk_srgb_to_linear(shot->pixels[i][1] / 255);
    assert_close(sum, 60 * 60, 0.01);
    for (int x = 235; x < 295; x += 10)
        assert_true(pixel_at(shot, x, 200)[1] > pixel_at(shot, x + 10, 200)[1]);
    free(shot);
}

static void bloom_leaves_an_even_picture_alone(void **state) {
    boxes scene = {
        .items = {square(WICK_LAYER_BACKDROP, 0, 0.3f), square(WICK_LAYER_OVERLAY, 1, 0)}};
    scene.items[0].size = (wick_vec2){200, 200};
    picture *plain = shoot(state, WICK_FORMAT_SRGB, (wick_frame){0}, &scene);
    picture *bloomed = shoot(state, WICK_FORMAT_SRGB, (wick_frame){.bloom = 1}, &scene);
    assert_true(difference(plain, bloomed, 0, 0) <= 1);
    free(plain);
    free(bloomed);
}

static void bloom_holds_still_in_a_scroll(void **state) {
    boxes scene = speck_at(-3, 2, 40);
    picture *still =
        shoot(state, WICK_FORMAT_SRGB, (wick_frame){.bloom = 0.2f, .camera.zoom = 1}, &scene);
    assert_true(pixel_at(still, 60, 50)[1] > 30);
    for (int shift = 1; shift <= 4; shift++) {
        wick_frame frame = {.bloom = 0.2f, .camera = {{(float)shift, (float)shift}, 1}};
        picture *moved = shoot(state, WICK_FORMAT_SRGB, frame, &scene);
        assert_true(difference(still, moved, shift, 12) <= 1);
        free(moved);
    }
    free(still);
}

/* The glow is read at one distance from the speck, wherever that lies among the blurs' cells. */
static void a_moving_speck_does_not_flicker(void **state) {
    float last = 0;
    for (int step = 0; step < 18; step++) {
        boxes scene = speck_at(30 + 1.05f * (float)step, 48, 2000);
        scene.items[0].size = (wick_vec2){1, 1};
        picture *shot = shoot(state, WICK_FORMAT_SRGB, (wick_frame){.bloom = 0.2f}, &scene);
        float glow = pixel_at(shot, (int)scene.items[0].center.x, 60)[1];
        assert_true(glow > 50);
        assert_true(step == 0 || fabsf(glow - last) <= 2);
        last = glow;
        free(shot);
    }
}

static void a_linear_canvas_has_no_bloom(void **state) {
    boxes scene = speck_at(40, 48, 40);
    assert_true(middle_of(state, WICK_FORMAT_LINEAR, (wick_frame){.bloom = 1}, &scene) == 0);
    assert_true(middle_of(state, WICK_FORMAT_SRGB, (wick_frame){.bloom = 1}, &scene) > 100);
}

static void an_art_pixel_shows_the_light_at_its_centre(void **state) {
    boxes scene = {.lamp = {{-21, -14}, 1, .emission = {30, 30, 30}}, .background = 1};
    for (int step = 0; step < 3; step++) {
        float pan = 0.7f * (float)step;
        wick_frame frame = {.art_pixel = 4, .camera = {{pan, -pan}, 2}};
        picture *shot = shoot(state, WICK_FORMAT_LINEAR, frame, &scene);
        /* The square from (-4, 8) to (0, 12). */
        int left = (int)roundf(48 + 2 * (-4 - pan));
        int top = (int)roundf(48 + 2 * (8 + pan));
        float value = pixel_at(shot, left, top)[1];
        assert_close(value, 30 * asin(1 / hypot(19, 24)) / acos(-1), 0.01);
        for (int i = 0; i < 64; i++)
            assert_true(pixel_at(shot, left + i % 8, top + i / 8)[1] == value);
        assert_true(pixel_at(shot, left - 1, top)[1] > value);
        assert_true(pixel_at(shot, left, top + 8)[1] < value);
        free(shot);
    }
}

static void snapped_light_crosses_no_wall(void **state) {
    boxes scene = {.items = {{.center = {44, 48}, .size = {3, 4000}, .angle = 10}},
                   .lamp = {{20, 48}, 2, .emission = {30, 30, 30}},
                   .background = 1};
    wick_frame frame = {.art_pixel = 24, .light_depth = 0.01f};
    picture *shot = shoot(state, WICK_FORMAT_LINEAR, frame, &scene);
    for (int y = 0; y < SIDE; y++) {
        int wall = (int)(44 - tanf(0.17453f) * (float)(y - 48));
        assert_true(pixel_at(shot, wall - 4, y)[1] > 0.2f);
        for (int x = wall + 4; x < SIDE; x++)
            assert_true(pixel_at(shot, x, y)[1] < 0.005f);
    }
    free(shot);
}

static void bad_values_are_named(void **state) {
    wick_canvas canvas = wick_canvas_create(*state, &(wick_canvas_desc){.width = 8, .height = 8});
    wick_error err;
    wick_begin(*state, canvas, &(wick_frame){.bloom = 1.5f});
    assert_int_equal(wick_end(*state, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_OUT_OF_RANGE);
    wick_begin(*state, canvas, &(wick_frame){.art_pixel = NAN});
    assert_int_equal(wick_end(*state, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_NOT_FINITE);
    wick_canvas_destroy(*state, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overlay_keeps_its_colours),
        cmocka_unit_test(the_distant_layer_takes_sky_and_ambient_light_only),
        cmocka_unit_test(glass_filters_only_what_lies_under_it),
        cmocka_unit_test(later_shapes_lie_on_top_and_roofs_are_unseen),
        cmocka_unit_test(an_actor_is_lit_all_over_and_a_solid_is_not),
        cmocka_unit_test(a_normal_map_is_lit_from_the_side_that_it_faces),
        cmocka_unit_test(bloom_moves_light_and_adds_none),
        cmocka_unit_test(bloom_leaves_an_even_picture_alone),
        cmocka_unit_test(bloom_holds_still_in_a_scroll),
        cmocka_unit_test(a_moving_speck_does_not_flicker),
        cmocka_unit_test(a_linear_canvas_has_no_bloom),
        cmocka_unit_test(an_art_pixel_shows_the_light_at_its_centre),
        cmocka_unit_test(snapped_light_crosses_no_wall),
        cmocka_unit_test(bad_values_are_named),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

/* The real-time solver's lights against closed forms. */
#include "light/scenes.h"

enum {
    WIDTH = 640,
    HEIGHT = 40
};

static const wick_canvas_desc LINEAR = {WIDTH, HEIGHT, .format = WICK_FORMAT_LINEAR};
static const wick_frame SHOW_LIGHT = {.show = WICK_SHOW_LIGHT};

/* Glass makes their tables large, so that they take several batches. A wall hides the right half.
 */
static void add_many_lights(wick_context *ctx, const void *user) {
    for (int i = 0; i < *(const int *)user; i++)
        wick_add_light(ctx, &(wick_light){{20.5f, 20.5f}, 1, .intensity = 1});
    wick_add_box(
        ctx, &(wick_box){{60, 20}, {10, 200}, .material = {grey(0.5f), .layer = WICK_LAYER_GLASS}});
    wick_add_box(ctx, &(wick_box){.center = {320, 20}, .size = {4, 100}});
}

static void every_light_counts(void **state) {
    int count = 700;
    picture *light = render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_many_lights, &count);
    assert_close(mean_around(light, 220, 20, 0), 0.5 * count / 200, 0.02);
    assert_true(mean_around(light, 420, 20, 10) == 0);
    free(light);
}

/* Each is 10 wide and 10 high, and they stand 50 apart from far off the screen. */
static void add_fences(wick_context *ctx, const void *user) {
    for (int i = -20; i < 20; i++)
        wick_add_box(ctx,
                     &(wick_box){{50.0f * (float)i + 5, 20}, {10, 200}, .material.height = 10});
    wick_add_light(ctx, user);
}

static void every_low_shadow_of_a_sun_ends(void **state) {
    wick_light sun = {.type = WICK_LIGHT_SUN, .intensity = 1, .elevation = 26.565f};
    picture *light = render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_fences, &sun);
    for (int x = 0; x + 50 < WIDTH; x += 50) {
        assert_true(mean_around(light, x + 20, 20, 2) < 0.01);
        assert_close(mean_around(light, x + 40, 20, 2), 1, 0.02);
    }
    free(light);
}

static void every_low_shadow_of_a_raised_light_ends(void **state) {
    wick_light lamp = {{-20, 20.5f}, 2, .intensity = 500, .height = 500};
    picture *light = render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_fences, &lamp);
    for (int x = 300; x + 50 < WIDTH; x += 50) {
        assert_true(mean_around(light, x + 13, 20, 0) < 0.05);
        assert_close(mean_around(light, x + 38, 20, 0), 500 / hypot(x + 58.5, 500), 0.02);
    }
    free(light);
}

static void the_smallest_source_casts_a_sharp_shadow(void **state) {
    scene lit = {.boxes = {{.center = {100, 10}, .size = {4, 20}}},
                 .lights = {{{10, 20}, .intensity = 100}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 1);
    for (int x = 110; x < 300; x += 19) {
        assert_true(mean_around(light, x, 18, 0) == 0);
        assert_close(mean_around(light, x, 21, 0), 100 / (x - 9.5), 0.01);
    }
    free(light);
}

static void add_glowing_sprite(wick_context *ctx, const void *user) {
    wick_add_sprite(ctx, &(wick_sprite){*(const wick_image *)user, .center = {320, 20.5f},
                                        .size = {12, 12}, .emission = grey(5)});
}

/* Its middle is a square of 4 pixels, which is red on the left and green on the right. */
static void a_small_sprite_shines_from_its_texels(void **state) {
    uint8_t pixels[6][6][4] = {0};
    for (int i = 0; i < 4; i++)
        pixels[2 + i / 2][2 + i % 2][i % 2] = pixels[2 + i / 2][2 + i % 2][3] = 255;
    wick_image image =
        wick_image_create(*state, &(wick_image_desc){6, 6, .pixels = &pixels[0][0][0]});
    picture *light = render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_glowing_sprite, &image);
    for (int away = 30; away < 300; away += 17) {
        const float *right = pixel_at(light, 320 + away, 20);
        assert_close(right[1], 5 * 4 / (2 * PI * away), 0.15);
        assert_true(right[0] < 0.1 * right[1]);
        assert_close(pixel_at(light, 319 - away, 20)[0], right[1], 0.05);
    }
    free(light);
    wick_image_destroy(*state, image);
}

static void a_strip_on_a_thin_wall_does_not_shine_through(void **state) {
    for (int i = 0; i < 4; i++) {
        float length = 8 + 4 * (float)i;
        scene lit = {.boxes = {{.center = {100, 20}, .size = {2, 400}},
                               {{102, 20}, {2, length}, .material.emission = grey(10)}}};
        picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 200, HEIGHT, 1);
        assert_close(mean_around(light, 163, 20, 1), 10 * atan(length / 2 / 60.5) / PI, 0.1);
        for (int x = 60; x < 98; x++)
            for (int y = 0; y < HEIGHT; y++)
                assert_true(mean_around(light, x, y, 0) < 0.002);
        free(light);
    }
}

static void a_shape_drawn_over_a_glowing_one_hides_it(void **state) {
    scene lit = {
        .boxes = {{{100, 20}, {16, 16}, .material.emission = grey(9)},
                  {.center = {100, 20}, .size = {16, 16}}},
        .circles = {{{200, 20}, 8, {.emission = grey(9)}}, {.center = {200, 20}, .radius = 8}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 1);
    assert_true(mean_around(light, 150, 20, 19) == 0);
    free(light);

    lit.circles[1].radius = 7;
    light = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 1);
    assert_close(mean_around(light, 300, 20, 1), 9 * asin(8 / 100.5) / PI, 0.02);
    free(light);
}

static void add_glowing_wall(wick_context *ctx, const void *user) {
    add_glowing_sprite(ctx, user);
    wick_add_box(ctx, &(wick_box){.center = {320, -186}, .size = {12, 404}});
    wick_add_box(ctx, &(wick_box){.center = {320, 227}, .size = {12, 404}});
}

static void a_sprite_that_glows_on_one_side_leaves_the_other_dark(void **state) {
    const uint8_t pixels[] = {255, 0, 0, 255, 0, 0, 0, 255};
    wick_image image = wick_image_create(*state, &(wick_image_desc){2, 1, .pixels = pixels});
    picture *light = render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_glowing_wall, &image);
    assert_true(pixel_at(light, 283, 20)[0] > 0.2);
    for (int x = 328; x < 400; x++)
        for (int y = 0; y < HEIGHT; y++)
            assert_true(pixel_at(light, x, y)[0] == 0);
    free(light);
    wick_image_destroy(*state, image);
}

/* More of one kind than a line can hold, and then one of the other. */
static void add_both_kinds(wick_context *ctx, const void *user) {
    const wick_material kinds[] = {{grey(0.95f), .layer = WICK_LAYER_GLASS}, {.height = 1}};
    int first = *(const int *)user;
    for (int i = 0; i < 14; i++)
        wick_add_box(ctx, &(wick_box){{10 + 8 * (float)i, 20}, {2, 99}, .material = kinds[first]});
    wick_material last = first == 0 ? (wick_material){.height = 20}
                                    : (wick_material){grey(0.25f), .layer = WICK_LAYER_GLASS};
    wick_add_box(ctx, &(wick_box){{125, 20}, {2, 99}, .material = last});
    wick_add_light(ctx, &(wick_light){.type = WICK_LIGHT_SUN, .intensity = 1, .elevation = 45});
}

static void neither_glass_nor_low_things_crowd_out_the_other(void **state) {
    for (int first = 0; first < 2; first++) {
        picture *light = render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_both_kinds, &first);
        assert_true(fabs(mean_around(light, 136, 20, 1) - (first == 0 ? 0 : 0.25)) < 0.01);
        assert_close(mean_around(light, 200, 20, 1), first == 0 ? pow(0.95, 14) : 0.25, 0.03);
        free(light);
    }
}

static void add_one_strong_light(wick_context *ctx, const void *user) {
    wick_add_box(ctx, &(wick_box){.center = {100, 10}, .size = {4, 21}});
    wick_add_box(ctx, &(wick_box){{600, 20}, {4, 4}, .material.layer = WICK_LAYER_GLASS});
    wick_add_light(ctx, &(wick_light){{10, 20.5f}, 3, .intensity = 100});
    for (int i = 0; i < *(const int *)user; i++)
        wick_add_light(ctx, &(wick_light){{400, 20}, .intensity = 1e-6f});
}

static void faint_lights_do_not_blur_a_strong_ones_shadow(void **state) {
    int counts[] = {0, 400};
    picture *alone =
        render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_one_strong_light, &counts[0]);
    picture *among =
        render_picture(*state, &LINEAR, &SHOW_LIGHT, 1, add_one_strong_light, &counts[1]);
    for (int x = 60; x < 300; x++)
        for (int y = 0; y < HEIGHT; y++)
            assert_true(fabsf(pixel_at(alone, x, y)[1] - pixel_at(among, x, y)[1]) < 0.004f);
    free(alone);
    free(among);
}

/* More than can be lamps, in a row along the top. */
static void add_sparks(wick_context *ctx, const void *user) {
    for (int i = 0; i < *(const int *)user; i++)
        wick_add_circle(ctx, &(wick_circle){{20 + 12.3f * (float)i, 0}, 5, {.emission = grey(1)}});
}

static void glow_that_is_shared_with_the_cascades_counts_once(void **state) {
    int count = 50;
    wick_canvas_desc desc = {WIDTH, 200, .format = WICK_FORMAT_LINEAR};
    picture *light = render_picture(*state, &desc, &SHOW_LIGHT, 1, add_sparks, &count);
    desc.quality = WICK_QUALITY_HIGH; /* Which has room for them all. */
    picture *lamps = render_picture(*state, &desc, &SHOW_LIGHT, 1, add_sparks, &count);
    for (int x = 40; x < 600; x += 40)
        assert_close(mean_around(light, x, 150, 20), mean_around(lamps, x, 150, 20), 0.08);
    free(light);
    free(lamps);
}

static void a_suns_shadow_holds_at_any_reach(void **state) {
    scene lit = {.frame.reach = 1e7f,
                 .boxes = {{.center = {100, 10}, .size = {20, 20}}},
                 .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 1);
    assert_close(mean_around(light, 84, 10, 4), 1, 0.01);
    assert_true(mean_around(light, 120, 10, 4) == 0);
    free(light);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_light_counts),
        cmocka_unit_test(every_low_shadow_of_a_sun_ends),
        cmocka_unit_test(every_low_shadow_of_a_raised_light_ends),
        cmocka_unit_test(the_smallest_source_casts_a_sharp_shadow),
        cmocka_unit_test(a_small_sprite_shines_from_its_texels),
        cmocka_unit_test(a_strip_on_a_thin_wall_does_not_shine_through),
        cmocka_unit_test(a_shape_drawn_over_a_glowing_one_hides_it),
        cmocka_unit_test(a_sprite_that_glows_on_one_side_leaves_the_other_dark),
        cmocka_unit_test(neither_glass_nor_low_things_crowd_out_the_other),
        cmocka_unit_test(faint_lights_do_not_blur_a_strong_ones_shadow),
        cmocka_unit_test(glow_that_is_shared_with_the_cascades_counts_once),
        cmocka_unit_test(a_suns_shadow_holds_at_any_reach),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

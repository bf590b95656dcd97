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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_light_counts),
        cmocka_unit_test(every_low_shadow_of_a_sun_ends),
        cmocka_unit_test(every_low_shadow_of_a_raised_light_ends),
        cmocka_unit_test(the_smallest_source_casts_a_sharp_shadow),
        cmocka_unit_test(a_small_sprite_shines_from_its_texels),
        cmocka_unit_test(a_strip_on_a_thin_wall_does_not_shine_through),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

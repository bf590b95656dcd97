/* The real-time solver against closed forms. */
#include "light/scenes.h"

static const wick_quality QUALITIES[] = {WICK_QUALITY_DEFAULT, WICK_QUALITY_HIGH};

/* Each spacing of the probes, from 3 to 6 pixels. */
static const struct {
    wick_quality quality;
    uint32_t width;
} SETUPS[] = {{WICK_QUALITY_HIGH, 200},
              {WICK_QUALITY_DEFAULT, 200},
              {WICK_QUALITY_DEFAULT, 1281},
              {WICK_QUALITY_DEFAULT, 1601}};

static void assert_light_of_disc(const picture *light, wick_vec2 center, float radius) {
    for (int y = 0; y < light->height; y++) {
        for (int x = 0; x < light->width; x++) {
            double away = hypot(x + 0.5 - center.x, y + 0.5 - center.y);
            if (away > radius + 2)
                assert_close(pixel_at(light, x, y)[1], 5 * asin(radius / away) / PI, 0.04);
        }
    }
}

static void a_disc_gives_its_share_of_the_circle(void **state) {
    const float radii[] = {0.7f, 3, 12, 40, 100};
    for (size_t i = 0; i < sizeof radii / sizeof *radii; i++) {
        scene lit = {.circles = {{{150.3f, 101.7f}, radii[i], {.emission = grey(5)}}}};
        picture *light = light_of(state, &lit, QUALITIES[i % 2], 333, 211, 1);
        assert_light_of_disc(light, lit.circles[0].center, radii[i]);
        free(light);
    }
}

static void a_point_light_shines_like_a_disc(void **state) {
    const wick_vec2 centers[] = {{80.5f, 60}, {-200, 50}, {400, -300}};
    for (size_t i = 0; i < sizeof centers / sizeof *centers; i++) {
        scene lit = {.lights = {{.center = centers[i], .radius = 3, .emission = grey(5)}}};
        picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 201, 130, 1);
        assert_light_of_disc(light, centers[i], 3);
        free(light);
    }
}

static void a_glowing_box_gives_the_angle_that_it_fills(void **state) {
    scene lit = {.boxes = {{{30, 100}, {20, 80}, .material.emission = grey(2)}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 300, 200, 1);
    for (int y = 64; y < 140; y += 9) {
        for (int x = 50; x < 290; x += 13) {
            double angle =
                atan2(140 - (y + 0.5), x + 0.5 - 40) - atan2(60 - (y + 0.5), x + 0.5 - 40);
            assert_close(mean_around(light, x, y, 2), 2 * angle / (2 * PI), 0.05);
        }
    }
    free(light);
}

static void so_does_a_small_one_right_up_to_its_face(void **state) {
    scene lit = {.boxes = {{{30, 50}, {10, 24}, .material.emission = grey(2)}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 200, 100, 1);
    for (int x = 36; x < 200; x++)
        assert_close(mean_around(light, x, 50, 0), 2 * atan(12 / (x + 0.5 - 35)) / PI, 0.03);
    free(light);
}

static void an_empty_scene_of_any_size_is_the_sky(void **state) {
    const uint32_t sizes[][2] = {{1, 1}, {3, 257}, {515, 2}, {127, 129}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        scene lit = {.frame.sky = {0.2f, 0.5f, 1.5f}};
        picture *light = light_of(state, &lit, QUALITIES[i % 2], sizes[i][0], sizes[i][1], 1);
        for (int pixel = 0; pixel < light->width * light->height; pixel++) {
            assert_close(light->pixels[pixel][0], 0.2, 0.03);
            assert_close(light->pixels[pixel][2], 1.5, 0.01);
        }
        free(light);
    }
}

static scene furnace(wick_rgb albedo, float degrees) {
    scene lit = {0};
    make_room(lit.boxes, (wick_vec2){80, 80}, 100, 8, degrees,
              (wick_material){.albedo = albedo, .emission = grey(1)});
    return lit;
}

static void a_furnace_holds_every_bounce(void **state) {
    for (int i = 0; i < 6; i++) {
        scene lit = furnace((wick_rgb){0.3f, 0.5f, 0.8f}, 15 * (float)i);
        picture *light = light_of(state, &lit, SETUPS[i % 4].quality, SETUPS[i % 4].width, 160, 32);
        for (int y = 50; y < 110; y += 3) {
            for (int x = 50; x < 110; x += 3) {
                assert_close(pixel_at(light, x, y)[0], 1 / 0.7, 0.03);
                assert_close(pixel_at(light, x, y)[1], 1 / 0.5, 0.03);
                assert_close(pixel_at(light, x, y)[2], 1 / 0.2, 0.03);
            }
        }
        free(light);
    }
}

static void bounce_is_nine_tenths_there_in_eight_frames(void **state) {
    scene lit = furnace(grey(0.7f), 20);
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 160, 160, 8);
    assert_true(mean_around(light, 80, 80, 20) - 1 >= 0.9 * (1 / 0.3 - 1));
    free(light);
}

/* A Lambert floor under a sky sends back albedo times the sky, into half of all directions. */
static void a_floor_reflects_the_sky(void **state) {
    scene lit = {.frame.sky = grey(1),
                 .boxes = {{{200, 90}, {400, 20}, .material.albedo = grey(0.6f)}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 400, 100, 3);
    double floor = atan(200 / 9.5) / PI;
    assert_close(mean_around(light, 200, 70, 1), 1 - floor + 0.6 * floor, 0.02);
    free(light);
}

static void a_sealed_room_with_thin_slanted_walls_stays_dark(void **state) {
    uint32_t seed = 1;
    for (int i = 0; i < 24; i++) {
        scene lit = {
            .frame.sky = grey(1),
            .circles = {{{14, 200 * next_random(&seed)}, 8, {.emission = grey(20)}}},
            .lights = {{.center = {190, 200 * next_random(&seed)}, 1, .emission = grey(200)}},
        };
        wick_vec2 center = {100 + next_random(&seed), 100 + next_random(&seed)};
        float degrees = 90 * next_random(&seed);
        make_room(lit.boxes, center, 100, 2, degrees, (wick_material){.albedo = grey(0.7f)});
        picture *light = light_of(state, &lit, SETUPS[i % 4].quality, SETUPS[i % 4].width, 200, 4);

        double c = cos(degrees * PI / 180);
        double s = sin(degrees * PI / 180);
        for (int y = 0; y < 200; y++) {
            for (int x = 0; x < 200; x++) {
                double dx = x + 0.5 - center.x;
                double dy = y + 0.5 - center.y;
                bool is_inside = fmax(fabs(c * dx + s * dy), fabs(c * dy - s * dx)) < 48;
                if (is_inside && pixel_at(light, x, y)[1] >= 0.002)
                    fail_msg("room %d has %g at %d, %d", i, pixel_at(light, x, y)[1], x, y);
            }
        }
        free(light);
    }
}

/* Across a penumbra, the share of the source in view grows evenly. */
static void a_penumbra_widens_with_distance(void **state) {
    scene lit = {.boxes = {{.center = {120, 150}, .size = {2, 100}}},
                 .lights = {{.center = {20, 100}, .radius = 10, .emission = grey(50)}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 330, 200, 1);
    for (int x = 170; x < 330; x += 50) {
        double half_width = 10 * (x + 0.5 - 120) / 100;
        for (int y = 70; y < 130; y++) {
            double seen = fmin(fmax(0.5 - (y + 0.5 - 100) / (2 * half_width), 0), 1);
            double full = 50 * asin(10 / hypot(x + 0.5 - 20, y + 0.5 - 100)) / PI;
            assert_float_equal(pixel_at(light, x, y)[1] / full, seen, 0.09);
        }
    }
    free(light);
}

static void light_shows_inside_solids_but_does_not_pass(void **state) {
    scene lit = {.frame.light_depth = 40,
                 .boxes = {{{10, 50}, {20, 100}, .material.emission = grey(4)},
                           {.center = {100, 50}, .size = {100, 100}}}};
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, 200, 100, 1);
    double outside = mean_around(light, 46, 50, 1);
    assert_close(mean_around(light, 53, 50, 1), outside, 0.1);
    assert_close(mean_around(light, 70, 50, 1), outside / 2, 0.2);
    assert_true(mean_around(light, 96, 50, 1) == 0);
    assert_true(mean_around(light, 155, 50, 4) < 0.002 * outside);
    free(light);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_gives_its_share_of_the_circle),
        cmocka_unit_test(a_point_light_shines_like_a_disc),
        cmocka_unit_test(a_glowing_box_gives_the_angle_that_it_fills),
        cmocka_unit_test(so_does_a_small_one_right_up_to_its_face),
        cmocka_unit_test(an_empty_scene_of_any_size_is_the_sky),
        cmocka_unit_test(a_furnace_holds_every_bounce),
        cmocka_unit_test(bounce_is_nine_tenths_there_in_eight_frames),
        cmocka_unit_test(a_floor_reflects_the_sky),
        cmocka_unit_test(a_sealed_room_with_thin_slanted_walls_stays_dark),
        cmocka_unit_test(a_penumbra_widens_with_distance),
        cmocka_unit_test(light_shows_inside_solids_but_does_not_pass),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

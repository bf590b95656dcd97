/* The real-time solver's light belongs to the world, wherever the camera is. */
#include "light/scenes.h"

enum {
    WIDTH = 240,
    HEIGHT = 160,
    REACH = 3 * WIDTH
};

static const wick_canvas_desc SRGB = {.width = WIDTH, .height = HEIGHT};
static const wick_canvas_desc LINEAR = {WIDTH, HEIGHT, .format = WICK_FORMAT_LINEAR};
static const wick_vec2 MIDDLE = {WIDTH / 2.0f, HEIGHT / 2.0f};

/* Boxes and lights, whose centres lie up to `beyond` outside the view. */
static scene scatter(float beyond, float albedo, int lights) {
    scene made = {.frame.camera = {MIDDLE, 1}};
    uint32_t seed = 7;
    for (int i = 0; i < 20 + lights; i++) {
        wick_vec2 center = {next_random(&seed) * (WIDTH + 2 * beyond) - beyond, 0};
        center.y = next_random(&seed) * (HEIGHT + 2 * beyond) - beyond;
        float size = next_random(&seed);
        if (i < 20)
            made.boxes[i] = (wick_box){
                center, {12 + 24 * size, 6}, 37.0f * (float)i, 0, {.albedo = grey(albedo)}};
        else
            made.lights[i - 20] = (wick_light){center, .radius = 0.5f + 6 * size, .intensity = 15};
    }
    return made;
}

typedef struct change {
    double largest, share; /* In 255ths, and the share of values that changed by 2 or more. */
} change;

static change change_by_scroll(void **state, scene lit, int right, int down) {
    picture *before = render_picture(*state, &SRGB, &lit.frame, 6, add_scene, &lit);
    lit.frame.camera.center.x += (float)right;
    lit.frame.camera.center.y += (float)down;
    picture *after = render_picture(*state, &SRGB, &lit.frame, 6, add_scene, &lit);
    change found = {0};
    for (int y = down; y < HEIGHT; y++) {
        for (int x = right; x < WIDTH; x++) {
            double apart =
                fabsf(pixel_at(before, x, y)[1] - pixel_at(after, x - right, y - down)[1]);
            found.largest = fmax(found.largest, apart);
            found.share += (apart >= 2) / (double)((WIDTH - right) * (HEIGHT - down));
        }
    }
    free(before);
    free(after);
    return found;
}

static void a_scroll_does_not_change_the_light_of_lamps(void **state) {
    scene lit = scatter(150, 0, 6);
    lit.lights[6] =
        (wick_light){{-400, 90}, 2, .type = WICK_LIGHT_SPOT, .intensity = 80, .spread = 9};
    assert_true(change_by_scroll(state, lit, 1, 0).largest < 2);
    assert_true(change_by_scroll(state, lit, 13, 7).largest < 2);
    assert_true(change_by_scroll(state, lit, 101, 58).largest < 2);
}

static void a_scroll_does_not_change_soft_light_that_stays_near(void **state) {
    scene lit = scatter(-20, 0.6f, 2);
    lit.frame.sky = grey(0.2f);
    lit.boxes[3].material.emission = grey(3);
    assert_true(change_by_scroll(state, lit, 1, 0).largest < 2);
    assert_true(change_by_scroll(state, lit, 13, 7).largest < 2);
    assert_true(change_by_scroll(state, lit, 30, 29).largest < 2);
}

/* What leaves the field is traced in another way, whose small errors are not the same. */
static void a_scroll_hardly_changes_soft_light_from_afar(void **state) {
    scene lit = scatter(150, 0.6f, 4);
    lit.frame.sky = grey(0.2f);
    change found = change_by_scroll(state, lit, 13, 7);
    assert_true(found.share < 0.01);
    assert_true(found.largest <= 4);
}

/* A hard edge falls on other pixels as it moves, so this looks through a small soft window. An
 * edge that slid by a fifth of a pixel would change it by 4% of the brighter side. */
static double seen_at(const picture *shown, double x, double y) {
    double sum = 0;
    double weights = 0;
    for (int row = (int)y - 6; row <= (int)y + 6; row++) {
        for (int column = (int)x - 6; column <= (int)x + 6; column++) {
            double weight = exp(-(pow(column + 0.5 - x, 2) + pow(row + 0.5 - y, 2)) / 8);
            sum += weight * pixel_at(shown, column, row)[1];
            weights += weight;
        }
    }
    return sum / weights;
}

static double brightest_around(const picture *shown, int x, int y) {
    double brightest = 0;
    for (int i = 0; i < 9 * 9; i++)
        brightest = fmax(brightest, pixel_at(shown, x + i % 9 - 4, y + i / 9 - 4)[1]);
    return brightest;
}

static void a_scroll_by_fractions_does_not_shimmer(void **state) {
    scene lit = scatter(0, 0.5f, 2);
    lit.frame.sky = grey(0.3f);
    wick_canvas canvas = wick_canvas_create(*state, &LINEAR);
    render_frames(*state, canvas, &lit.frame, 10, add_scene, &lit);
    picture *first = read_picture(*state, canvas, &LINEAR);
    for (int step = 1; step < 16; step++) {
        wick_vec2 moved = {0.37f * (float)step, 0.21f * (float)step};
        lit.frame.camera.center = (wick_vec2){MIDDLE.x + moved.x, MIDDLE.y + moved.y};
        render_frames(*state, canvas, &lit.frame, 1, add_scene, &lit);
        picture *later = read_picture(*state, canvas, &LINEAR);
        for (int y = 14; y < HEIGHT - 8; y += 5) {
            for (int x = 14; x < WIDTH - 8; x += 5) {
                double now = seen_at(later, x - (double)moved.x, y - (double)moved.y);
                assert_true(fabs(now - seen_at(first, x, y)) <
                            0.04 * brightest_around(first, x, y));
            }
        }
        free(later);
    }
    free(first);
    wick_canvas_destroy(*state, canvas);
}

static void low_quality_is_in_the_same_place(void **state) {
    const uint32_t widths[] = {WIDTH + 1, 1283};
    for (int i = 0; i < 2; i++) {
        scene lit = scatter(0, 0.5f, 2);
        lit.frame.sky = grey(0.3f);
        lit.frame.camera.center = (wick_vec2){(float)widths[i] / 2 - 3.3f, 81.6f};
        picture *low = light_of(state, &lit, WICK_QUALITY_LOW, widths[i], HEIGHT, 6);
        picture *high = light_of(state, &lit, WICK_QUALITY_HIGH, widths[i], HEIGHT, 6);
        double apart = 0;
        double sum = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                apart += fabsf(pixel_at(low, x, y)[1] - pixel_at(high, x, y)[1]);
                sum += pixel_at(high, x, y)[1];
            }
        }
        assert_true(apart < 0.1 * sum);
        free(low);
        free(high);
    }
}

static void any_zoom_gives_the_same_light(void **state) {
    const float zooms[] = {0.1f, 0.37f, 1, 3.3f, 10};
    for (size_t i = 0; i < sizeof zooms / sizeof *zooms; i++) {
        scene lit = {.frame.camera = {{5000, -3000}, zooms[i]},
                     .lights = {{{5000 - 100 / zooms[i], -3000}, 2, .intensity = 50}}};
        picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH + 1, HEIGHT + 1, 1);
        assert_close(mean_around(light, WIDTH / 2, HEIGHT / 2, 0), 50 * zooms[i] / 100, 0.02);
        free(light);
    }
}

static double light_in_middle(void **state, const scene *lit, int frames) {
    picture *light = light_of(state, lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, frames);
    double mean = mean_around(light, WIDTH / 2, HEIGHT / 2, 20);
    free(light);
    return mean;
}

/* These three put something at a distance to the right of the view, and return the share of its
 * full effect that it has there. */
static double effect_of_light(void **state, float beyond) {
    scene lit = {.lights = {{{WIDTH + beyond, MIDDLE.y}, 2, .intensity = 100}}};
    return light_in_middle(state, &lit, 1) / (100 / (MIDDLE.x + beyond));
}

static double effect_of_glow(void **state, float beyond) {
    scene lit = {
        .boxes = {{{WIDTH + beyond + 5, MIDDLE.y}, {10, 300}, .material.emission = grey(1)}}};
    return light_in_middle(state, &lit, 1) / (atan(150.0 / (MIDDLE.x + beyond)) / PI);
}

static double effect_of_wall(void **state, float beyond) {
    scene lit = {.boxes = {{.center = {WIDTH + beyond + 5, MIDDLE.y}, .size = {10, 300}}},
                 .lights = {{.type = WICK_LIGHT_SUN, .angle = 180, .intensity = 1}}};
    return 1 - light_in_middle(state, &lit, 1);
}

static void things_off_the_screen_count_and_then_fade(void **state) {
    double (*const effects[])(void **, float) = {effect_of_light, effect_of_glow, effect_of_wall};
    for (int i = 0; i < 3; i++) {
        assert_close(effects[i](state, 100), 1, 0.04);
        double last = effects[i](state, 0.74f * REACH);
        assert_close(last, 1, 0.04);
        for (int step = 1; step <= 14; step++) {
            double effect = effects[i](state, (0.74f + 0.02f * (float)step) * REACH);
            assert_true(effect < last + 0.01 && effect > last - 0.15);
            last = effect;
        }
        assert_true(fabs(last) < 0.005);
    }
}

static void a_sealed_room_that_leaves_the_screen_stays_dark(void **state) {
    scene lit = {.frame.sky = grey(1),
                 .lights = {{{-100, -150}, 3, .intensity = 200},
                            {.type = WICK_LIGHT_SUN, .angle = 115, .intensity = 1}}};
    make_room(lit.boxes, (wick_vec2){250, 120}, 330, 2, 20, (wick_material){.albedo = grey(0.7f)});
    picture *light = light_of(state, &lit, WICK_QUALITY_DEFAULT, WIDTH, HEIGHT, 12);
    assert_true(mean_around(light, 190, 100, 40) < 0.002 * mean_around(light, 20, 20, 10));
    free(light);
}

static void a_furnace_larger_than_the_screen_holds_every_bounce(void **state) {
    scene lit = {0};
    make_room(lit.boxes, (wick_vec2){200, 30}, 600, 20, 20,
              (wick_material){.albedo = grey(0.6f), .emission = grey(1)});
    assert_close(light_in_middle(state, &lit, 20), 1 / (1 - 0.6), 0.03);
}

static void add_cut(wick_context *ctx, const void *user) {
    add_scene(ctx, user);
    wick_settle(ctx);
}

static void one_call_settles_the_bounce_after_a_cut(void **state) {
    scene lit = {.frame = {.camera = {MIDDLE, 1}, .show = WICK_SHOW_LIGHT}};
    make_room(lit.boxes, MIDDLE, 300, 10, 0,
              (wick_material){.albedo = grey(0.5f), .emission = grey(9)});
    make_room(lit.boxes + 4, (wick_vec2){5000, 0}, 400, 10, 30,
              (wick_material){.albedo = grey(0.8f), .emission = grey(0.1f)});
    wick_canvas_desc desc = LINEAR;
    wick_canvas canvas = wick_canvas_create(*state, &desc);
    render_frames(*state, canvas, &lit.frame, 3, add_scene, &lit);
    lit.frame.camera.center = (wick_vec2){5060, 40};
    render_frames(*state, canvas, &lit.frame, 1, add_cut, &lit);

    picture *light = read_picture(*state, canvas, &desc);
    assert_close(mean_around(light, 100, 70, 30), 0.1 / (1 - 0.8), 0.03);
    free(light);
    wick_canvas_destroy(*state, canvas);
}

static void bounce_survives_a_zoom_and_a_resize(void **state) {
    scene lit = {.frame = {.camera = {MIDDLE, 1}, .show = WICK_SHOW_LIGHT}};
    make_room(lit.boxes, MIDDLE, 100, 10, 10,
              (wick_material){.albedo = grey(0.8f), .emission = grey(0.1f)});
    wick_canvas_desc desc = LINEAR;
    wick_canvas canvas = wick_canvas_create(*state, &desc);
    render_frames(*state, canvas, &lit.frame, 1, add_cut, &lit);
    desc.width = 1700;
    wick_canvas_resize(*state, canvas, desc.width, desc.height);
    lit.frame.camera.zoom = 1.1f;
    render_frames(*state, canvas, &lit.frame, 1, add_scene, &lit);

    picture *light = read_picture(*state, canvas, &desc);
    assert_close(mean_around(light, 850, 80, 20), 0.1 / (1 - 0.8), 0.1);
    free(light);
    wick_canvas_destroy(*state, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scroll_does_not_change_the_light_of_lamps),
        cmocka_unit_test(a_scroll_does_not_change_soft_light_that_stays_near),
        cmocka_unit_test(a_scroll_hardly_changes_soft_light_from_afar),
        cmocka_unit_test(a_scroll_by_fractions_does_not_shimmer),
        cmocka_unit_test(low_quality_is_in_the_same_place),
        cmocka_unit_test(any_zoom_gives_the_same_light),
        cmocka_unit_test(things_off_the_screen_count_and_then_fade),
        cmocka_unit_test(a_sealed_room_that_leaves_the_screen_stays_dark),
        cmocka_unit_test(a_furnace_larger_than_the_screen_holds_every_bounce),
        cmocka_unit_test(one_call_settles_the_bounce_after_a_cut),
        cmocka_unit_test(bounce_survives_a_zoom_and_a_resize),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

/* From radiance to bytes: sRGB, exposure, tone maps and dither. */
#include "support.h"

enum {
    SIDE = 32
};

static const wick_canvas_desc SCREEN = {.width = SIDE, .height = SIDE};

static void add_glow(wick_context *ctx, const void *radiance) {
    wick_material glow = {.emission = *(const wick_rgb *)radiance, .layer = WICK_LAYER_BACKDROP};
    wick_add_box(ctx, &(wick_box){.size = {1000, 1000}, .material = glow});
}

static wick_rgb grey(double value) {
    return (wick_rgb){(float)value, (float)value, (float)value};
}

/* The mean of the bytes that show a radiance, which the dither makes finer than a step. */
static wick_rgb shown(wick_context *ctx, wick_frame frame, wick_rgb radiance) {
    picture *result = render_picture(ctx, &SCREEN, &frame, 1, add_glow, &radiance);
    wick_rgb mean = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        mean.r += result->pixels[i][0] / (SIDE * SIDE);
        mean.g += result->pixels[i][1] / (SIDE * SIDE);
        mean.b += result->pixels[i][2] / (SIDE * SIDE);
        assert_true(result->pixels[i][3] == 255);
    }
    free(result);
    return mean;
}

static void assert_byte_shows(float byte, double linear) {
    if (fabs(byte - encode_srgb(linear)) > 0.12)
        fail_msg("%g shows as %g, not %g", linear, byte, encode_srgb(linear));
}

static void every_byte_comes_out_exactly(void **state) {
    for (int byte = 0; byte < 86; byte++) {
        const int bytes[] = {byte, byte + 85, byte + 170};
        wick_rgb radiance = {(float)decode_srgb(bytes[0]), (float)decode_srgb(bytes[1]),
                             (float)decode_srgb(bytes[2])};
        picture *result = render_picture(*state, &SCREEN, NULL, 1, add_glow, &radiance);
        for (int at = 0; at < SIDE * SIDE; at++)
            assert_pixel(result, at % SIDE, at / SIDE,
                         (wick_rgb){(float)bytes[0], (float)bytes[1], (float)bytes[2]}, 0);
        free(result);
    }
}

static void add_art(wick_context *ctx, const void *image) {
    wick_add_sprite(ctx,
                    &(wick_sprite){*(const wick_image *)image, .center = {SIDE / 2.0f, SIDE / 2.0f},
                                   .layer = WICK_LAYER_BACKDROP});
}

static void under_light_of_one_a_sprite_shows_its_own_colours(void **state) {
    uint8_t texels[SIDE * SIDE][4];
    for (int i = 0; i < SIDE * SIDE; i++)
        memcpy(texels[i], (uint8_t[]){i % 256, i * 7 % 256, 255 - i / 4, 255}, 4);
    wick_image image =
        wick_image_create(*state, &(wick_image_desc){SIDE, SIDE, .pixels = texels[0]});
    for (wick_quality quality = 0; quality <= WICK_QUALITY_REFERENCE; quality++) {
        wick_canvas_desc desc = {SIDE, SIDE, quality, WICK_FORMAT_SRGB};
        picture *result =
            render_picture(*state, &desc, &(wick_frame){.sky = WHITE}, 1, add_art, &image);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_pixel(result, i % SIDE, i / SIDE,
                         (wick_rgb){texels[i][0], texels[i][1], texels[i][2]}, 0);
        free(result);
    }
}

static void faithful_keeps_a_bright_hue_and_pales_it(void **state) {
    float paleness = 0;
    for (int stops = 0; stops <= 10; stops += 2) {
        wick_rgb color =
            shown(*state, (wick_frame){.exposure = (float)stops}, (wick_rgb){1, 0.5f, 0});
        assert_byte_shows(color.r, 1);
        assert_close(decode_srgb(color.g), (1 + decode_srgb(color.b)) / 2, 0.005);
        assert_true(stops == 0 ? color.b == 0 : color.b > paleness);
        paleness = color.b;
    }
    assert_true(paleness > 250);
}

static void reinhard_follows_its_formula(void **state) {
    wick_frame frame = {.tone_map = WICK_TONE_MAP_REINHARD};
    wick_rgb color = shown(*state, frame, (wick_rgb){0.1f, 1, 9});
    assert_byte_shows(color.r, 0.1 / 1.1);
    assert_byte_shows(color.g, 0.5);
    assert_byte_shows(color.b, 0.9);
}

static void filmic_adds_contrast_about_middle_grey(void **state) {
    wick_frame frame = {.tone_map = WICK_TONE_MAP_FILMIC};
    assert_byte_shows(shown(*state, frame, grey(0.18)).g, 0.18);
    assert_true(shown(*state, frame, grey(0.02)).g < encode_srgb(0.02) - 5);
    assert_true(shown(*state, frame, grey(2)).g < 250);
    assert_true(shown(*state, frame, (wick_rgb){0, 0, 60000}).r > 250);
}

static void every_tone_map_rises_from_black_to_white(void **state) {
    for (wick_tone_map map = 0; map <= WICK_TONE_MAP_FILMIC; map++) {
        wick_frame frame = {.tone_map = map};
        float last = shown(*state, frame, BLACK).r;
        assert_true(last == 0);
        for (int stops = -32; stops <= 32; stops += 4) {
            frame.exposure = (float)stops;
            wick_rgb color = shown(*state, frame, grey(stops < 32 ? 0.5 : WICK_MAX_EMISSION));
            assert_true(color.r >= last && color.g == color.r && color.b == color.r);
            last = color.r;
        }
        assert_true(last == 255);
    }
}

static void a_stop_of_exposure_doubles_the_radiance(void **state) {
    assert_byte_shows(shown(*state, (wick_frame){.exposure = 1}, grey(0.2)).r, 0.4);
    assert_byte_shows(shown(*state, (wick_frame){.exposure = -4.5f}, grey(16)).r, sqrt(0.5));
}

static void a_linear_canvas_is_neither_exposed_nor_tone_mapped(void **state) {
    wick_canvas_desc desc = {SIDE, SIDE, .format = WICK_FORMAT_LINEAR};
    wick_frame frame = {.exposure = 3, .tone_map = WICK_TONE_MAP_FILMIC};
    wick_rgb radiance = {0x1p-20f, 0.75f, 40000};
    picture *result = render_picture(*state, &desc, &frame, 1, add_glow, &radiance);
    assert_pixel(result, 5, 5, radiance, 0);
    free(result);
}

static void dither_shows_what_lies_between_two_steps(void **state) {
    for (int tenths = 0; tenths <= 10; tenths++) {
        double linear = decode_srgb(20 + tenths / 10.0);
        assert_byte_shows(shown(*state, (wick_frame){0}, grey(linear)).r, linear);
    }
}

static void dither_scrolls_with_the_scene(void **state) {
    wick_rgb between = grey(decode_srgb(20.5));
    wick_frame frames[] = {{.camera = {{3, 20}, 1}}, {.camera = {{8, 17}, 1}}};
    picture *before = render_picture(*state, &SCREEN, &frames[0], 1, add_glow, &between);
    picture *after = render_picture(*state, &SCREEN, &frames[1], 1, add_glow, &between);
    for (int y = 3; y < SIDE; y++)
        for (int x = 5; x < SIDE; x++) {
            assert_pixel(after, x, y, grey(20.5), 0.5);
            assert_pixel(after, x - 5, y, grey(pixel_at(before, x, y - 3)[0]), 0);
        }
    free(before);
    free(after);
}

static void add_wall(wick_context *ctx, const void *user) {
    (void)user;
    wick_material wall = {.albedo = {0.5f, 0.25f, 0}, .emission = {0, 1, 2}};
    wick_set_background(ctx, grey(0.5));
    wick_add_box(ctx, &(wick_box){{8, 16}, {8, 24}, .material = wall});
}

static void the_colour_is_albedo_times_light_plus_emission(void **state) {
    wick_canvas_desc desc = {SIDE, SIDE, .format = WICK_FORMAT_LINEAR};
    picture *views[WICK_SHOW_EMISSION + 1];
    for (wick_show show = 0; show <= WICK_SHOW_EMISSION; show++)
        views[show] = render_picture(*state, &desc, &(wick_frame){.sky = WHITE, .show = show}, 2,
                                     add_wall, NULL);
    assert_pixel(views[WICK_SHOW_ALBEDO], 8, 16, (wick_rgb){0.5f, 0.25f, 0}, 0);
    assert_pixel(views[WICK_SHOW_EMISSION], 8, 16, (wick_rgb){0, 1, 2}, 0);
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int channel = 0; channel < 3; channel++)
            assert_close(views[WICK_SHOW_COLOR]->pixels[i][channel],
                         views[WICK_SHOW_ALBEDO]->pixels[i][channel] *
                                 views[WICK_SHOW_LIGHT]->pixels[i][channel] +
                             views[WICK_SHOW_EMISSION]->pixels[i][channel],
                         0.002);
    for (size_t i = 0; i < WK_COUNT(views); i++)
        free(views[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_comes_out_exactly),
        cmocka_unit_test(under_light_of_one_a_sprite_shows_its_own_colours),
        cmocka_unit_test(faithful_keeps_a_bright_hue_and_pales_it),
        cmocka_unit_test(reinhard_follows_its_formula),
        cmocka_unit_test(filmic_adds_contrast_about_middle_grey),
        cmocka_unit_test(every_tone_map_rises_from_black_to_white),
        cmocka_unit_test(a_stop_of_exposure_doubles_the_radiance),
        cmocka_unit_test(a_linear_canvas_is_neither_exposed_nor_tone_mapped),
        cmocka_unit_test(dither_shows_what_lies_between_two_steps),
        cmocka_unit_test(dither_scrolls_with_the_scene),
        cmocka_unit_test(the_colour_is_albedo_times_light_plus_emission),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

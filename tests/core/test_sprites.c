/* Sprites, and the images behind them. */
#include "support.h"

enum {
    SIDE = 48
};

#define RED ((wick_rgb){1, 0, 0})
#define GREEN ((wick_rgb){0, 1, 0})
#define BLUE ((wick_rgb){0, 0, 1})

/* Each letter is a texel: red, green, blue, white, black, or clear with green left in it. */
static wick_image create_image(wick_context *ctx, uint32_t width, const char *letters,
                               wick_filter filter) {
    uint8_t texels[256][4];
    uint32_t count = (uint32_t)strlen(letters);
    assert_true(count <= WK_COUNT(texels));
    for (uint32_t i = 0; i < count; i++) {
        texels[i][0] = strchr("rw", letters[i]) ? 255 : 0;
        texels[i][1] = strchr("gw.", letters[i]) ? 255 : 0;
        texels[i][2] = strchr("bw", letters[i]) ? 255 : 0;
        texels[i][3] = letters[i] == '.' ? 0 : 255;
    }
    return wick_image_create(ctx, &(wick_image_desc){width, count / width, texels[0], filter});
}

static void add_sprite(wick_context *ctx, const void *sprite) {
    wick_set_background(ctx, BLACK);
    wick_add_sprite(ctx, sprite);
}

/* In the middle of the canvas. */
static picture *draw(wick_context *ctx, wick_sprite sprite) {
    sprite.center = (wick_vec2){SIDE / 2.0f, SIDE / 2.0f};
    return render_albedo(ctx, SIDE, SIDE, (wick_camera){0}, add_sprite, &sprite);
}

static void a_sprite_is_flipped_and_then_turned_clockwise(void **state) {
    const struct {
        bool flip_x, flip_y;
        float angle;
        const char *looks;
    } cases[] = {
        {false, false, 0, "rgbw"}, {true, false, 0, "grwb"},    {false, true, 0, "bwrg"},
        {true, true, 0, "wbgr"},   {false, false, 90, "brwg"},  {false, false, 180, "wbgr"},
        {true, false, 90, "wgbr"}, {false, false, -90, "gwrb"}, {false, true, 450, "rbgw"},
    };
    wick_image image = create_image(*state, 2, "rgbw", WICK_FILTER_PIXELS);
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        picture *result =
            draw(*state, (wick_sprite){image, .size = {SIDE, SIDE}, .angle = cases[i].angle,
                                       .flip_x = cases[i].flip_x, .flip_y = cases[i].flip_y});
        for (int at = 0; at < SIDE * SIDE; at++) {
            int x = at % SIDE;
            int y = at / SIDE;
            char letter = cases[i].looks[2 * (2 * y / SIDE) + 2 * x / SIDE];
            wick_rgb color = letter == 'r'   ? RED
                             : letter == 'g' ? GREEN
                             : letter == 'b' ? BLUE
                                             : WHITE;
            assert_pixel(result, x, y, color, 0.001);
        }
        free(result);
    }
}

static double sum_of(const picture *result, int channel) {
    double sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        sum += result->pixels[i][channel];
    return sum;
}

static void a_turned_sprite_covers_its_area_however_thin(void **state) {
    wick_image image = create_image(*state, 1, "w", WICK_FILTER_PIXELS);
    const float heights[] = {0.2f, 1, 14};
    for (size_t i = 0; i < WK_COUNT(heights); i++) {
        picture *result = draw(*state, (wick_sprite){image, .size = {36, heights[i]}, .angle = 33});
        assert_close(sum_of(result, 0), 36 * heights[i], 0.03);
        free(result);
    }
}

static const char ATLAS[] = "gggggggg"
                            "gggggggg"
                            "gggrrrgg"
                            "gggrrrgg"
                            "gggrrrgg"
                            "gggggggg"
                            "gggggggg";

static void nothing_bleeds_in_from_the_rest_of_an_atlas(void **state) {
    const float sides[] = {1, 2, 3, 7.3f, 30};
    for (wick_filter filter = 0; filter <= WICK_FILTER_SMOOTH; filter++) {
        wick_image atlas = create_image(*state, 8, ATLAS, filter);
        for (size_t i = 0; i < 2 * WK_COUNT(sides); i++) {
            float side = sides[i / 2];
            picture *result = draw(
                *state,
                (wick_sprite){atlas, {3, 2, 3, 3}, .size = {side, side}, .angle = i % 2 ? 20 : 0});
            assert_true(sum_of(result, 0) > 0);
            assert_close(sum_of(result, 1), 0, 0);
            free(result);
        }
    }
}

static void the_colour_of_clear_texels_never_shows(void **state) {
    wick_image image = create_image(*state, 4, "r.r..r.rr.r..r.r", WICK_FILTER_SMOOTH);
    for (int side = 2; side <= 32; side *= 4) {
        picture *result = draw(*state, (wick_sprite){image, .size = {(float)side, (float)side}});
        assert_close(sum_of(result, 0), side * side / 2.0, 0.01);
        assert_close(sum_of(result, 1), 0, 0);
        free(result);
    }
}

static void a_shrunken_image_is_averaged_in_linear_light(void **state) {
    char checks[257] = "";
    for (int i = 0; i < 256; i++)
        checks[i] = (i + i / 16) % 2 ? 'w' : 'k';
    wick_image image = create_image(*state, 16, checks, WICK_FILTER_PIXELS);
    for (int side = 2; side <= 8; side++) {
        picture *result = draw(*state, (wick_sprite){image, .size = {(float)side, (float)side}});
        assert_pixel(result, SIDE / 2, SIDE / 2, (wick_rgb){0.5f, 0.5f, 0.5f}, 0.01);
        free(result);
    }
}

static void the_smooth_filter_blends_between_texels(void **state) {
    wick_image image = create_image(*state, 2, "rb", WICK_FILTER_SMOOTH);
    picture *result = draw(*state, (wick_sprite){image, .size = {SIDE, SIDE}});
    for (int x = 0; x < SIDE; x++) {
        float blue = (float)wk_clamp((x + 0.5) / (SIDE / 2.0) - 0.5, 0, 1);
        assert_pixel(result, x, 9, (wick_rgb){1 - blue, 0, blue}, 0.002);
    }
    free(result);
}

static void tint_transparency_and_emission_multiply(void **state) {
    wick_sprite sprite = {create_image(*state, 2, "ww", WICK_FILTER_PIXELS),
                          .size = {SIDE, SIDE},
                          .center = {SIDE / 2.0f, SIDE / 2.0f},
                          .transparency = 0.75f,
                          .tint = {1, 0.5f, 0},
                          .emission = {8, 8, 4},
                          .emission_image = create_image(*state, 2, "b.", WICK_FILTER_PIXELS)};
    picture *albedo = draw(*state, sprite);
    assert_pixel(albedo, 9, 9, (wick_rgb){0.25f, 0.125f, 0}, 0.001);
    free(albedo);

    wick_canvas_desc desc = {SIDE, SIDE, .format = WICK_FORMAT_LINEAR};
    picture *glow = render_picture(*state, &desc, &(wick_frame){.show = WICK_SHOW_EMISSION}, 1,
                                   add_sprite, &sprite);
    assert_pixel(glow, 9, 9, BLUE, 0.001);
    assert_pixel(glow, 39, 9, BLACK, 0);
    free(glow);
}

/* Half transparent, so that an overlap shows as well as a gap. */
static void add_floor(wick_context *ctx, const void *image) {
    wick_set_background(ctx, BLACK);
    for (int row = -10; row < 10; row++)
        for (int column = -10; column < 10; column++)
            wick_add_sprite(ctx,
                            &(wick_sprite){*(const wick_image *)image,
                                           {3, 2, 3, 3},
                                           .center = {16.0f * (float)column, 16.0f * (float)row},
                                           .size = {16, 16},
                                           .angle = 90.0f * (float)(row + column),
                                           .flip_x = row % 2,
                                           .transparency = 0.5f});
}

static void a_floor_of_tiles_has_no_seams_under_any_camera(void **state) {
    wick_image atlas = create_image(*state, 8, ATLAS, WICK_FILTER_SMOOTH);
    uint32_t seed = 5;
    for (int i = 0; i < 96; i++) {
        /* Steps of a 256th of a pixel bring the tiles' borders onto the centres of pixels. */
        wick_camera camera = {{0.5f + (float)(i - 8) / 256, 0.5f - (float)(i - 8) / 256}, 1};
        if (i >= 16) {
            camera.center.x = random_between(&seed, -20, 20);
            camera.center.y = random_between(&seed, -20, 20);
            camera.zoom = random_between(&seed, 0.25f, 3);
        }
        picture *result = render_albedo(*state, SIDE, SIDE, camera, add_floor, &atlas);
        for (int at = 0; at < SIDE * SIDE; at++)
            assert_pixel(result, at % SIDE, at / SIDE, (wick_rgb){0.5f, 0, 0}, 0.001);
        free(result);
    }
}

static void add_odd_floor(wick_context *ctx, const void *image) {
    wick_set_background(ctx, BLACK);
    for (int i = 0; i < 32; i++)
        wick_add_sprite(ctx, &(wick_sprite){*(const wick_image *)image,
                                            .center = {5000.3f + 0.7f * (float)i, 0},
                                            .size = {0.7f, 9}});
}

static void tiles_whose_borders_were_rounded_leave_no_gaps(void **state) {
    wick_image red = create_image(*state, 1, "r", WICK_FILTER_PIXELS);
    for (int i = 0; i < 30; i++) {
        /* So close that the rounding is several pixels wide. */
        wick_camera camera = {{5000.65f + 0.7f * (float)i, 0}, 8192};
        picture *result = render_albedo(*state, SIDE, SIDE, camera, add_odd_floor, &red);
        assert_close(sum_of(result, 0), SIDE * SIDE, 0.001);
        free(result);
    }
}

static void add_and_replace_image(wick_context *ctx, const void *user) {
    (void)user;
    wick_image red = create_image(ctx, 1, "r", WICK_FILTER_PIXELS);
    wick_add_sprite(ctx, &(wick_sprite){red, .center = {8, 8}, .size = {8, 8}});
    wick_image_destroy(ctx, red);
    wick_image blue = create_image(ctx, 1, "b", WICK_FILTER_PIXELS);
    wick_add_sprite(ctx, &(wick_sprite){blue, .center = {24, 8}, .size = {8, 8}});
}

static void an_image_destroyed_within_a_frame_still_shows_in_it(void **state) {
    picture *result =
        render_albedo(*state, SIDE, SIDE, (wick_camera){0}, add_and_replace_image, NULL);
    assert_pixel(result, 8, 8, RED, 0.001);
    assert_pixel(result, 24, 8, BLUE, 0.001);
    free(result);
}

static void images_outlast_their_neighbours_coming_and_going(void **state) {
    static const uint8_t blank[64 * 64 * 4];
    wick_context *ctx = *state;
    wick_image green = create_image(ctx, 1, "g", WICK_FILTER_PIXELS);
    uint64_t before = wick_device_describe(ctx).allocated_bytes;
    for (uint32_t i = 0; i < 256; i++)
        wick_image_destroy(
            ctx, wick_image_create(ctx, &(wick_image_desc){1 + i % 64, 64, .pixels = blank}));
    assert_true(wick_device_describe(ctx).allocated_bytes < before + 4 * sizeof blank);
    picture *result = draw(ctx, (wick_sprite){green, .size = {8, 8}});
    assert_pixel(result, SIDE / 2, SIDE / 2, GREEN, 0.001);
    free(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_is_flipped_and_then_turned_clockwise),
        cmocka_unit_test(a_turned_sprite_covers_its_area_however_thin),
        cmocka_unit_test(nothing_bleeds_in_from_the_rest_of_an_atlas),
        cmocka_unit_test(the_colour_of_clear_texels_never_shows),
        cmocka_unit_test(a_shrunken_image_is_averaged_in_linear_light),
        cmocka_unit_test(the_smooth_filter_blends_between_texels),
        cmocka_unit_test(tint_transparency_and_emission_multiply),
        cmocka_unit_test(a_floor_of_tiles_has_no_seams_under_any_camera),
        cmocka_unit_test(tiles_whose_borders_were_rounded_leave_no_gaps),
        cmocka_unit_test(an_image_destroyed_within_a_frame_still_shows_in_it),
        cmocka_unit_test(images_outlast_their_neighbours_coming_and_going),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

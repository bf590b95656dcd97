/* Reading pictures of the sky. */
#include "exr_writer.h"
#include "io/support.h"

#include <math.h>
#include <string.h>
#include <wick/model.h>

#define PUT(path, literal) put_bytes(path, literal, sizeof(literal) - 1)
#define HEADER "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n"

/* Red counts from 1 to 6. */
#define SIX_PIXELS "\1\0\0\x88\2\0\0\x88\3\0\0\x88\4\0\0\x88\5\0\0\x88\6\0\0\x88"

/* Eight pixels: red is 1, 2, 3 and then 9, green 0 and blue 128, all times 2. */
#define PACKED_LINE                                                                                \
    "\2\2\0\10"                                                                                    \
    "\3\1\2\3\x85\11"                                                                              \
    "\x88\0"                                                                                       \
    "\x88\x80"                                                                                     \
    "\x88\x89"

static const exr_attr_box2i_t WINDOW = {.min = {.x = 0, .y = 0}, .max = {.x = 36, .y = 40}};

static wick_environment_desc sky;

static void load_sky(const char *path, uint32_t width, uint32_t height) {
    wick_sky_free(&sky);
    wick_error err;
    if (wick_sky_load(path, &sky, &err) != WICK_OK)
        fail_msg("%s", err.message);
    assert_int_equal(sky.width, width);
    assert_int_equal(sky.height, height);
}

static void assert_sky_refused(const char *path, const char *expected) {
    wick_sky_free(&sky);
    wick_error err;
    assert_int_equal(wick_sky_load(path, &sky, &err), WICK_BAD_FILE);
    assert_null(sky.pixels);
    if (strncmp(err.message, path, strlen(path)) != 0 || !strstr(err.message, expected))
        fail_msg("\"%s\" does not say \"%s\"", err.message, expected);
}

static void reads_radiance_files_in_every_orientation(void **state) {
    (void)state;
    const char *const cases[][2] = {{"-Y 2 +X 3", "123456"}, {"-Y 2 -X 3", "321654"},
                                    {"+Y 2 +X 3", "456123"}, {"+Y 2 -X 3", "654321"},
                                    {"+X 3 -Y 2", "135246"}, {"+X 3 +Y 2", "246135"},
                                    {"-X 3 -Y 2", "531642"}, {"-X 3 +Y 2", "642531"}};
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        char file[] = HEADER "-Y 2 +X 3\n" SIX_PIXELS;
        memcpy(file + strlen(HEADER), cases[i][0], strlen(cases[i][0]));
        PUT("a.hdr", file);
        load_sky("a.hdr", 3, 2);
        for (int pixel = 0; pixel < 6; pixel++)
            assert_rgb(sky.pixels[pixel], cases[i][1][pixel] - '0', 0, 0);
    }
}

static void reads_runs_and_exposures(void **state) {
    (void)state;
    PUT("a.hdr",
        "#?RGBE\r\n# EXPOSURE=9\r\nEXPOSURE= .5\r\nEXPOSURE=8e0 \r\n\r\n-Y 2 +X 8\r\n" PACKED_LINE
        "\4\6\10\x88"
        "\1\1\1\6"
        "\x80\x80\x80\0");
    load_sky("a.hdr", 8, 2);
    assert_rgb(sky.pixels[2], 1.5, 0, 64);
    assert_rgb(sky.pixels[7], 4.5, 0, 64);
    assert_rgb(sky.pixels[14], 1, 1.5, 2);
    assert_rgb(sky.pixels[15], 0, 0, 0);

    PUT("a.hdr", HEADER "-Y 1 +X 259\n"
                        "\4\6\10\x88"
                        "\1\1\1\2"
                        "\1\1\1\1");
    load_sky("a.hdr", 259, 1);
    assert_rgb(sky.pixels[258], 4, 6, 8);
}

static void refuses_bad_radiance_files(void **state) {
    (void)state;
    assert_sky_refused(put("a.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n"),
                       ":2: FORMAT must be");
    assert_sky_refused(put("a.hdr", "#?RADIANCE\nEXPOSURE=0\n\n"), ":2: EXPOSURE must be");
    assert_sky_refused(put("a.hdr", HEADER "-Y 2 +Y 2\n"), ":4: expected a size");
    assert_sky_refused(put("a.hdr", HEADER "-Y 0 +X 2\n"), "2x0 pixels");
    assert_sky_refused(put("a.hdr", HEADER "-Y 2 +X 99999999999\n"), "99999999999x2 pixels");
    assert_sky_refused(put("a.hdr", HEADER "-Y 16384 +X 16384\n"), "134217728 in all");
    assert_sky_refused(put("a.hdr", "<html>"), "not a Radiance or OpenEXR image");
    assert_sky_refused("none.hdr", "cannot open");
    PUT("a.hdr", HEADER "-Y 2 +X 8\n" PACKED_LINE "\2\2\0\10\x89\0");
    assert_sky_refused("a.hdr", "scanline 2 of 2: a run goes past its end");
    PUT("a.hdr", HEADER "-Y 1 +X 9\n" PACKED_LINE);
    assert_sky_refused("a.hdr", "scanline 1 of 1: its length");
    assert_int_equal(wick_sky_load(NULL, &sky, NULL), WICK_INVALID);
}

/* `rgb` names the channels that should give red, green and blue. */
static void assert_exr_read(const exr_recipe *recipe, const char *rgb, float tolerance) {
    exr_attr_box2i_t data = recipe->data;
    exr_attr_box2i_t shown = recipe->display;
    put_exr("a.exr", recipe);
    load_sky("a.exr", shown.max.x - shown.min.x + 1, shown.max.y - shown.min.y + 1);
    const wick_rgb *pixel = sky.pixels;
    for (int y = shown.min.y; y <= shown.max.y; y++)
        for (int x = shown.min.x; x <= shown.max.x; x++, pixel++) {
            bool has_data =
                x >= data.min.x && x <= data.max.x && y >= data.min.y && y <= data.max.y;
            const float channels[] = {pixel->r, pixel->g, pixel->b};
            for (int i = 0; i < 3; i++)
                assert_float_equal(channels[i], has_data ? exr_value(rgb[i], x, y) : 0, tolerance);
        }
}

static void reads_exr_files_of_every_kind(void **state) {
    (void)state;
    for (int compression = 0; compression < EXR_COMPRESSION_LAST_TYPE; compression++)
        for (int kind = 0; kind < 12; kind++) {
            exr_recipe recipe = {.channels = (const char *[]){"RGB", "RGBA", "Y"}[kind % 3],
                                 .type = kind / 3 % 2 ? EXR_PIXEL_HALF : EXR_PIXEL_FLOAT,
                                 .compression = (exr_compression_t)compression,
                                 .tile_size = kind < 6 ? 0 : 16,
                                 .display = WINDOW,
                                 .data = WINDOW};
            bool is_lossy =
                compression >= EXR_COMPRESSION_B44 && compression <= EXR_COMPRESSION_DWAB;
            assert_exr_read(&recipe, kind % 3 == 2 ? "YYY" : "RGB", is_lossy ? 1 : 0);
        }
}

static void shows_the_display_window(void **state) {
    (void)state;
    exr_attr_box2i_t other = {.min = {.x = -5, .y = 7}, .max = {.x = 20, .y = 50}};
    for (uint32_t tile = 0; tile <= 64; tile += 8) {
        exr_recipe recipe = {"RGBZ", EXR_PIXEL_HALF, EXR_COMPRESSION_ZIP, tile, WINDOW,
                             other,  false};
        assert_exr_read(&recipe, "RGB", 0);
        recipe.display = other;
        recipe.data = WINDOW;
        assert_exr_read(&recipe, "RGB", 0);
    }
}

static void refuses_exr_files_that_are_no_sky(void **state) {
    (void)state;
    exr_recipe recipe = {
        .channels = "Z", .type = EXR_PIXEL_HALF, .display = WINDOW, .data = WINDOW};
    put_exr("a.exr", &recipe);
    assert_sky_refused("a.exr", "it needs the channels R, G and B");
    recipe.channels = "RGB";
    recipe.display.max.x = 16384;
    put_exr("a.exr", &recipe);
    assert_sky_refused("a.exr", "16385x41 pixels");
    recipe.is_cube = true;
    put_exr("a.exr", &recipe);
    assert_sky_refused("a.exr", "it is a cube map");
}

static void makes_wild_values_harmless(void **state) {
    (void)state;
    float pixels[] = {-1, NAN, INFINITY, 1, -INFINITY, 0.5f, 70, 1};
    assert_int_equal(wick_picture_save("a.exr", 2, 1, pixels, NULL), WICK_OK);
    load_sky("a.exr", 2, 1);
    assert_memory_equal(sky.pixels, ((float[]){0, 0, 70, 0, 0.5f, 70}), 2 * sizeof *sky.pixels);

    PUT("a.hdr", HEADER "-Y 1 +X 1\n\xff\0\0\xff");
    load_sky("a.hdr", 1, 1);
    assert_rgb(sky.pixels[0], WICK_MAX_INTENSITY, 0, 0);
}

static void reads_srgb_images(void **state) {
    (void)state;
    const uint8_t pixels[] = {255, 128, 0, 255, 0, 0, 255, 255};
    assert_int_equal(wick_picture_save("a.png", 2, 1, pixels, NULL), WICK_OK);
    load_sky("a.png", 2, 1);
    assert_rgb(sky.pixels[0], 1, LINEAR_128, 0);
    assert_rgb(sky.pixels[1], 0, 0, 1);
}

static void assert_in_range_or_refused(const char *path) {
    wick_sky_free(&sky);
    wick_error err;
    if (wick_sky_load(path, &sky, &err) != WICK_OK) {
        assert_int_equal(err.status, WICK_BAD_FILE);
        assert_memory_equal(err.message, path, strlen(path));
    }
    for (size_t i = 0; i < (size_t)sky.width * sky.height; i++) {
        wick_rgb pixel = sky.pixels[i];
        assert_true(pixel.r >= 0 && pixel.g >= 0 && pixel.b >= 0);
        assert_true(fmaxf(pixel.r, fmaxf(pixel.g, pixel.b)) <= WICK_MAX_INTENSITY);
    }
}

static void cut_and_damage(const char *path) {
    uint8_t original[4096];
    size_t size = get_bytes(path, original, sizeof original);
    for (size_t length = 4; length < size; length += 1 + size / 100) {
        put_bytes(path, original, length);
        assert_sky_refused(path, "cut off");
    }
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        uint8_t mutant[sizeof original];
        memcpy(mutant, original, size);
        for (int change = 0; change <= round % 3; change++) {
            seed = seed * 1664525u + 1013904223u;
            mutant[(seed >> 16) % size] = (uint8_t)(seed >> 8);
        }
        put_bytes(path, mutant, size);
        assert_in_range_or_refused(path);
    }
}

static void survives_cut_and_damaged_files(void **state) {
    (void)state;
    PUT("a.hdr",
        "#?RADIANCE\nEXPOSURE=1.5\n\n-Y 3 +X 8\n" PACKED_LINE "\4\6\10\x88\1\1\1\7" PACKED_LINE);
    cut_and_damage("a.hdr");

    exr_attr_box2i_t window = {.max = {.x = 15, .y = 7}};
    for (int compression = 0; compression <= EXR_COMPRESSION_DWAA; compression++) {
        exr_recipe recipe = {
            "RGB",  EXR_PIXEL_HALF, (exr_compression_t)compression, compression % 2 ? 8 : 0, window,
            window, false};
        put_exr("a.exr", &recipe);
        cut_and_damage("a.exr");
    }
    wick_sky_free(&sky);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_radiance_files_in_every_orientation),
        cmocka_unit_test(reads_runs_and_exposures),
        cmocka_unit_test(refuses_bad_radiance_files),
        cmocka_unit_test(reads_exr_files_of_every_kind),
        cmocka_unit_test(shows_the_display_window),
        cmocka_unit_test(refuses_exr_files_that_are_no_sky),
        cmocka_unit_test(makes_wild_values_harmless),
        cmocka_unit_test(reads_srgb_images),
        cmocka_unit_test(survives_cut_and_damaged_files),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

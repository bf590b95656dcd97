#include "support.h"

#include <png.h>
#include <stdio.h>
#include <string.h>
#include <turbojpeg.h>
#include <webp/encode.h>
#include <zlib.h>

typedef struct png_case {
    int color_type, depth;
    uint8_t row[16];     /* Two pixels. */
    uint8_t expected[8]; /* As RGBA. */
    bool hides_zero;
} png_case;

static void put_png(const char *path, const png_case *sample, int interlace) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 2, 2, sample->depth, sample->color_type, interlace, 0, 0);
    if (sample->color_type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_color[]){{1, 2, 3}, {200, 100, 50}}, 2);
    if (sample->hides_zero)
        png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
    png_set_rows(png, info, (png_bytep[]){(png_bytep)sample->row, (png_bytep)sample->row});
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static const png_case png_cases[] = {
    {PNG_COLOR_TYPE_GRAY, 1, {0x40}, {0, 0, 0, 255, 255, 255, 255, 255}, false},
    {PNG_COLOR_TYPE_GRAY, 2, {0x60}, {85, 85, 85, 255, 170, 170, 170, 255}, false},
    {PNG_COLOR_TYPE_GRAY, 4, {0x08}, {0, 0, 0, 0, 136, 136, 136, 255}, true},
    {PNG_COLOR_TYPE_GRAY, 8, {9, 128}, {9, 9, 9, 255, 128, 128, 128, 255}, false},
    {PNG_COLOR_TYPE_GRAY, 16, {9, 9, 128, 128}, {9, 9, 9, 255, 128, 128, 128, 255}, false},
    {PNG_COLOR_TYPE_GA, 8, {9, 10, 128, 200}, {9, 9, 9, 10, 128, 128, 128, 200}, false},
    {PNG_COLOR_TYPE_GA, 16, {9, 9, 10, 10, 99, 99, 7, 7}, {9, 9, 9, 10, 99, 99, 99, 7}, false},
    {PNG_COLOR_TYPE_PALETTE, 1, {0x40}, {1, 2, 3, 255, 200, 100, 50, 255}, false},
    {PNG_COLOR_TYPE_PALETTE, 8, {0, 1}, {1, 2, 3, 0, 200, 100, 50, 255}, true},
    {PNG_COLOR_TYPE_RGB, 8, {0, 0, 0, 4, 5, 6}, {0, 0, 0, 0, 4, 5, 6, 255}, true},
    {PNG_COLOR_TYPE_RGB, 16, {1, 1, 90, 90, 3, 3}, {1, 90, 3, 255, 0, 0, 0, 255}, false},
    {PNG_COLOR_TYPE_RGBA, 8, {1, 2, 3, 4, 5, 6, 7, 8}, {1, 2, 3, 4, 5, 6, 7, 8}, false},
    {PNG_COLOR_TYPE_RGBA, 16, {1, 1, 90, 90, 3, 3, 128, 128}, {1, 90, 3, 128}, false},
};

static void decodes_every_kind_of_png(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * WK_COUNT(png_cases); i++) {
        const png_case *sample = &png_cases[i / 2];
        put_png("KIND.PNG", sample, (int)(i % 2));
        const uint8_t *pixels = load("KIND.PNG")->images[0].desc.pixels;
        assert_memory_equal(pixels, sample->expected, 8);
        assert_memory_equal(pixels + 8, sample->expected, 8);
    }
}

/* Also checks that the file is refused once it is cut short. */
static void assert_decodes(const char *path, const uint8_t *bytes, size_t size,
                           const uint8_t color[4], int tolerance) {
    put_bytes(path, bytes, size);
    const uint8_t *pixel = load(path)->images[0].desc.pixels;
    for (int i = 0; i < 4; i++)
        assert_int_in_range(pixel[i], color[i] - tolerance, color[i] + tolerance);
    put_bytes(path, bytes, size - 8);
    assert_refused(path, "cannot decode");
}

static void decodes_jpeg_and_webp(void **state) {
    (void)state;
    uint8_t pixels[32 * 32 * 4];
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t[]){200, 100, 50, 128}[i % 4];

    uint8_t *bytes = NULL;
    size_t size = WebPEncodeLosslessRGBA(pixels, 32, 32, 32 * 4, &bytes);
    assert_decodes("a.webp", bytes, size, pixels, 0);
    WebPFree(bytes);

    tjhandle jpeg = tjInitCompress();
    unsigned long length = 0;
    bytes = NULL;
    assert_int_equal(
        tjCompress2(jpeg, pixels, 32, 0, 32, TJPF_RGBA, &bytes, &length, TJSAMP_444, 95, 0), 0);
    assert_decodes("a.jpg", bytes, length, (uint8_t[]){200, 100, 50, 255}, 2);
    tjFree(bytes);
    tjDestroy(jpeg);
}

static void an_image_is_a_solid_in_daylight(void **state) {
    (void)state;
    wick_scene *scene = load("sheet.png");
    assert_int_equal(scene->width, 8);
    assert_near(scene->frame.camera.zoom, 1);
    assert_vec2(scene->frame.camera.center, 4, 4);
    assert_true(scene->frame.sky.g >= 1);
    assert_int_equal(label_at(scene, 5, 6), 65);
    assert_int_equal(scene->shapes[0].sprite.layer, WICK_LAYER_SOLID);
    assert_rgb(scene->shapes[0].sprite.emission, 0, 0, 0);
}

static void finds_the_emission_image(void **state) {
    (void)state;
    put_png("lamp.png", &png_cases[3], 0);
    put_png("lamp.emission.png", &png_cases[1], 0);
    wick_scene *scene = load("lamp.png");
    assert_int_equal(scene->images[scene->shapes[0].emission_image].desc.pixels[0], 85);
    assert_rgb(scene->shapes[0].sprite.emission, 4, 4, 4);
    assert_string_equal(scene->files[1], "lamp.emission.png");
    assert_int_equal(scene->warning_count, 0);
    put_png("lamp.png", &png_cases[2], 0);
    put_png("lamp.emission.png", &(png_case){.depth = 8, .row = {255, 255}}, 0);
    assert_int_equal(load("lamp.png")->warning_count, 1);

    uint8_t bytes[1024];
    put_bytes("lamp.emission.png", bytes, get_bytes("sheet.png", bytes, sizeof bytes));
    assert_refused("lamp.png",
                   "lamp.emission.png: the emission image is 8x8, but its image is 2x2");
    assert_refused(put("lamp.json", "{'wick':1,'shapes':[{'type':'sprite','image':'lamp.png',"
                                    "'emission_image':'sheet.png'}]}"),
                   "shapes[0].emission_image: the emission image is 8x8");
}

static const char *put_png_that_claims(uint32_t width, uint32_t height) {
    uint8_t bytes[1024];
    size_t size = get_bytes("sheet.png", bytes, sizeof bytes);
    png_save_uint_32(bytes + 16, width);
    png_save_uint_32(bytes + 20, height);
    png_save_uint_32(bytes + 29, (uint32_t)crc32(0, bytes + 12, 17));
    put_bytes("claim.png", bytes, size);
    return "claim.png";
}

static void refuses_large_images_by_their_header(void **state) {
    (void)state;
    assert_refused(put_png_that_claims(16385, 1), "16385x1 pixels; the limit is 16384 on a side");
    assert_refused(put_png_that_claims(16384, 16384), "the limit is 134217728");
    assert_refused(put_png_that_claims(8, 9), "cannot decode the PNG image");
    assert_refused(put("text.png", "hello"), "not a PNG, JPEG, WebP or Aseprite image");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_every_kind_of_png),
        cmocka_unit_test(decodes_jpeg_and_webp),
        cmocka_unit_test(an_image_is_a_solid_in_daylight),
        cmocka_unit_test(finds_the_emission_image),
        cmocka_unit_test(refuses_large_images_by_their_header),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

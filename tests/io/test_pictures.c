#include "support.h"

#include <glob.h>
#include <openexr.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wick/output.h>

enum {
    WIDTH = 3,
    HEIGHT = 37
}; /* More rows than one EXR chunk holds. */

static const char *const names[] = {"out.png", "out.exr", "out.pfm"};

static const float *ramp(void) {
    static float pixels[WIDTH * HEIGHT * 4];
    for (size_t i = 0; i < WK_COUNT(pixels); i++)
        pixels[i] = (float)i * 1000.1f;
    return pixels;
}

static void save(const char *path) {
    assert_int_equal(wick_picture_save(path, WIDTH, HEIGHT, ramp(), NULL), WICK_OK);
}

static void png_is_tagged_rgb(void **state) {
    (void)state;
    const uint8_t pixels[] = {1, 2, 3, 0, 250, 128, 7, 9};
    assert_int_equal(wick_picture_save("a.PNG", 1, 2, pixels, NULL), WICK_OK);
    const uint8_t opaque[] = {1, 2, 3, 255, 250, 128, 7, 255};
    assert_memory_equal(load("a.PNG")->images[0].desc.pixels, opaque, sizeof opaque);

    char bytes[1024];
    get_bytes("a.PNG", bytes, sizeof bytes);
    assert_memory_equal(bytes + 24, "\x08\x02", 2);
    assert_memory_equal(bytes + 37, "sRGB", 4);
}

static void pfm_starts_at_the_bottom(void **state) {
    (void)state;
    const float pixels[] = {1, 0, 0, 9, 0, 2, -2, 9};
    assert_int_equal(wick_picture_save("a.pfm", 1, 2, pixels, NULL), WICK_OK);
    const char expected[] = "PF\n1 2\n-1.0\n"
                            "\0\0\0\0\0\0\0\x40\0\0\0\xc0"
                            "\0\0\x80\x3f\0\0\0\0\0\0\0\0";
    char bytes[64];
    assert_int_equal(get_bytes("a.pfm", bytes, sizeof bytes), sizeof expected - 1);
    assert_memory_equal(bytes, expected, sizeof expected - 1);
}

static void exr_keeps_every_float(void **state) {
    (void)state;
    save("a.exr");
    exr_context_t exr = NULL;
    assert_int_equal(exr_start_read(&exr, "a.exr", NULL), 0);
    float pixels[HEIGHT * WIDTH * 4] = {0};
    exr_chunk_info_t chunk = {0};
    for (int y = 0; y < HEIGHT; y += chunk.height) {
        exr_decode_pipeline_t decoder = {.pipe_size = sizeof decoder};
        assert_int_equal(exr_read_scanline_chunk_info(exr, 0, y, &chunk), 0);
        assert_int_equal(exr_decoding_initialize(exr, 0, &chunk, &decoder), 0);
        for (int i = 0; i < decoder.channel_count; i++) {
            exr_coding_channel_info_t *channel = &decoder.channels[i];
            size_t offset = strcspn("RGB", channel->channel_name);
            channel->decode_to_ptr = (uint8_t *)&pixels[(size_t)y * WIDTH * 4 + offset];
            channel->user_pixel_stride = 16;
            channel->user_line_stride = 16 * WIDTH;
        }
        assert_int_equal(exr_decoding_choose_default_routines(exr, 0, &decoder), 0);
        assert_int_equal(exr_decoding_run(exr, 0, &decoder), 0);
        exr_decoding_destroy(exr, &decoder);
    }
    exr_finish(&exr);
    const float *expected = ramp();
    for (size_t i = 0; i < WK_COUNT(pixels); i++)
        assert_true(pixels[i] == (i % 4 == 3 ? 0 : expected[i]));
}

static void a_failed_write_changes_nothing(void **state) {
    (void)state;
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    for (size_t i = 0; i < WK_COUNT(names); i++) {
        put(names[i], "old");
        wick_error err;
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), 0);
        wick_status status = wick_picture_save(names[i], WIDTH, HEIGHT, ramp(), &err);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_int_equal(status, WICK_BAD_FILE);
        assert_string_equal(err.message + strlen(names[i]), ": cannot write: File too large");

        char bytes[8] = {0};
        get_bytes(names[i], bytes, sizeof bytes);
        assert_string_equal(bytes, "old");
        glob_t litter;
        assert_int_equal(glob(".wick*", 0, NULL, &litter), GLOB_NOMATCH);
    }
}

static void the_same_pixels_give_the_same_bytes(void **state) {
    (void)state;
    for (size_t i = 0; i < WK_COUNT(names); i++) {
        char first[4096];
        char second[4096];
        save(names[i]);
        size_t size = get_bytes(names[i], first, sizeof first);
        save(names[i]);
        assert_int_equal(get_bytes(names[i], second, sizeof second), size);
        assert_memory_equal(first, second, size);
    }
}

static void keeps_links_and_permissions(void **state) {
    (void)state;
    assert_int_equal(chmod(put("real.pfm", "old"), 0640), 0);
    assert_int_equal(symlink("real.pfm", "link.pfm"), 0);
    save("link.pfm");
    struct stat info;
    assert_int_equal(stat("real.pfm", &info), 0);
    assert_int_equal(info.st_mode & 0777, 0640);
    assert_true(info.st_size > 1000);
}

static void refuses_bad_targets(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe.png", 0666), 0);
    static const char *const cases[][2] = {
        {"gone/a.png", "gone/a.png: cannot write: No such file or directory"},
        {"pipe.png", "pipe.png: is a pipe or a device, not a regular file"},
        {"a.gif", "a.gif: a picture's name must end in .png, .exr or .pfm"}};
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        wick_error err;
        assert_int_equal(wick_picture_save(cases[i][0], 1, 1, ramp(), &err), WICK_BAD_FILE);
        assert_string_equal(err.message, cases[i][1]);
    }
    assert_int_equal(wick_picture_save("a.png", 0, 1, ramp(), NULL), WICK_INVALID);
    assert_int_equal(wick_picture_save("a.png", 1, 1, NULL, NULL), WICK_INVALID);

    wick_format format = WICK_FORMAT_SRGB;
    assert_int_equal(wick_picture_format("A.EXR", &format, NULL), WICK_OK);
    assert_int_equal(format, WICK_FORMAT_LINEAR);
    assert_int_equal(wick_picture_format("png", &format, NULL), WICK_BAD_FILE);
}

static void shrinking_keeps_every_flat_colour(void **state) {
    (void)state;
    for (int value = 0; value < 256; value++) {
        uint8_t pixels[3 * 3 * 4];
        memset(pixels, value, sizeof pixels);
        assert_int_equal(wick_picture_shrink(pixels, 3, 3, WICK_FORMAT_SRGB, 3, NULL), WICK_OK);
        for (size_t i = 0; i < 4; i++)
            assert_int_equal(pixels[i], value);
    }
}

static void shrinking_refuses_bad_factors(void **state) {
    (void)state;
    uint8_t pixels[9 * 9 * 4] = {0};
    static const uint32_t factors[] = {0, 2, 9};
    for (size_t i = 0; i < WK_COUNT(factors); i++)
        assert_int_equal(wick_picture_shrink(pixels, 9, 9, WICK_FORMAT_SRGB, factors[i], NULL),
                         WICK_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(png_is_tagged_rgb),
        cmocka_unit_test(pfm_starts_at_the_bottom),
        cmocka_unit_test(exr_keeps_every_float),
        cmocka_unit_test(a_failed_write_changes_nothing),
        cmocka_unit_test(the_same_pixels_give_the_same_bytes),
        cmocka_unit_test(keeps_links_and_permissions),
        cmocka_unit_test(refuses_bad_targets),
        cmocka_unit_test(shrinking_keeps_every_flat_colour),
        cmocka_unit_test(shrinking_refuses_bad_factors),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

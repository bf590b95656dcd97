/* Aseprite files, written here field by field from the format's specification. */
#include "support.h"

#include <string.h>
#include <zlib.h>

enum {
    HIDDEN = 0,
    VISIBLE = 1,
    RAW = 0,
    COMPRESSED = 2,
    TILEMAP = 3,
    HEADER_SIZE = 128
};

typedef struct drawing {
    uint8_t bytes[1024];
    size_t size;
} drawing;

static void add_number(drawing *file, size_t number, size_t size) {
    for (size_t i = 0; i < size; i++, number >>= 8)
        file->bytes[file->size++] = (uint8_t)number;
}

static void add_bytes(drawing *file, const void *bytes, size_t size) {
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

/* Of 2x1 pixels. */
static drawing start_drawing(size_t bits) {
    drawing file = {0};
    add_number(&file, 0, 4);
    add_bytes(&file, "\xe0\xa5\1\0\2\0\1\0", 8);
    add_number(&file, bits, 2);
    add_number(&file, 1, 4); /* Layers' opacity counts. */
    file.size = HEADER_SIZE + 16;
    return file;
}

static void start_chunk(drawing *file, size_t type, size_t size) {
    add_number(file, size + 6, 4);
    add_number(file, type, 2);
}

static void add_layer(drawing *file, size_t flags, size_t level, size_t opacity) {
    start_chunk(file, 0x2004, 18);
    add_number(file, flags, 4);
    add_number(file, level, 8);
    add_number(file, opacity, 6);
}

/* Two pixels, from `x`. */
static void add_cel(drawing *file, size_t layer, int16_t x, size_t type, const char *pixels,
                    size_t size) {
    uint8_t packed[64];
    uLongf packed_size = sizeof packed;
    assert_int_equal(compress(packed, &packed_size, (const Bytef *)pixels, size), Z_OK);
    start_chunk(file, 0x2005, 20 + (type == RAW ? size : packed_size));
    add_number(file, layer, 2);
    add_number(file, (uint16_t)x, 4);
    add_number(file, UINT8_MAX, 1);
    add_number(file, type, 9);
    add_bytes(file, "\2\0\1\0", 4);
    if (type == RAW)
        add_bytes(file, pixels, size);
    else
        add_bytes(file, packed, packed_size);
}

static const char *put_drawing(drawing file) {
    size_t size = file.size;
    file.size = HEADER_SIZE;
    add_number(&file, size - HEADER_SIZE, 4);
    put_bytes("a.aseprite", file.bytes, size);
    return "a.aseprite";
}

static void assert_pixels(drawing file, const char *expected) {
    assert_memory_equal(load(put_drawing(file))->images[0].desc.pixels, expected, 8);
}

static drawing layered(void) {
    drawing file = start_drawing(32);
    add_layer(&file, VISIBLE, 0, 255);
    add_layer(&file, HIDDEN, 0, 255);
    add_layer(&file, VISIBLE, 1, 255);
    add_layer(&file, VISIBLE, 0, 51);
    add_cel(&file, 0, 0, COMPRESSED, "\x64\0\0\xff\1\2\3\4", 8);
    add_cel(&file, 2, 0, RAW, "hidden\xff\xff", 8);
    add_cel(&file, 3, -1, RAW, "left\0\0\x64\xff", 8);
    return file;
}

static void blends_the_visible_layers(void **state) {
    (void)state;
    assert_pixels(layered(), "\x50\0\x14\xff\1\2\3\4");
}

static void reads_grey_and_indexed_pixels(void **state) {
    (void)state;
    drawing file = start_drawing(16);
    add_layer(&file, VISIBLE, 0, 255);
    add_cel(&file, 0, 0, RAW, "\7\xff\x09\x80", 4);
    assert_pixels(file, "\7\7\7\xff\x09\x09\x09\x80");

    file = start_drawing(8);
    start_chunk(&file, 0x2019, 32);
    add_number(&file, 2, 8);
    add_number(&file, 1, 12);
    add_bytes(&file, "\0\0\1\2\3\xff\0\0\4\5\6\xff", 12);
    add_layer(&file, VISIBLE, 0, 255);
    add_cel(&file, 0, 0, COMPRESSED, "\0\1", 2);
    assert_pixels(file, "\0\0\0\0\4\5\6\xff");
}

static void refuses_what_it_cannot_paint(void **state) {
    (void)state;
    drawing file = layered();
    file.size--;
    assert_refused(put_drawing(file), "cannot decode the Aseprite image: it is damaged or cut off");
    file = layered();
    add_cel(&file, 0, 0, TILEMAP, "\0\0\0\0\0\0\0", 8);
    assert_refused(put_drawing(file), "it has a tilemap layer");
}

static void survives_damage(void **state) {
    (void)state;
    damage(put_drawing(layered()), "a.aseprite");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blends_the_visible_layers),
        cmocka_unit_test(reads_grey_and_indexed_pixels),
        cmocka_unit_test(refuses_what_it_cannot_paint),
        cmocka_unit_test(survives_damage),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

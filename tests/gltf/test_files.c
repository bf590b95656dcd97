/* Containers, URIs, versions and extensions. */
#include "builder.h"

#include <stdio.h>
#include <sys/stat.h>

static void assert_triangle(const char *path) {
    const wick_model *model = load_model(path);
    assert_int_equal(model->triangle_count, 1);
    assert_vec3(corner_of(model, 0, 1), 1, 0, 0);
    assert_vec3(corner_of(model, 0, 2), 0, 1, 0);
}

static void reads_every_container(void **state) {
    (void)state;
    start_triangle();
    assert_triangle(save("a.glb", SHOW(POSITIONS)));
    assert_triangle(save("a.gltf", SHOW(POSITIONS)));
    const wick_model *model = load_model(save_apart("a.gltf", "a.bin", "a.bin", SHOW(POSITIONS)));
    assert_int_equal(model->file_count, 2);
    assert_string_equal(model->files[0], "a.gltf");
    assert_string_equal(model->files[1], "a.bin");

    /* The contents tell which it is. */
    assert_int_equal(rename("a.glb", "misnamed.gltf"), 0);
    assert_triangle("misnamed.gltf");
}

static void finds_files_however_they_are_spelled(void **state) {
    (void)state;
    static const char *const names[][2] = {
        {"a%20b.bin", "in/a b.bin"},   {"c d.bin", "in/c d.bin"},
        {"%E2%9D%A4.bin", "in/❤.bin"}, {"♻.bin", "in/♻.bin"},
        {"100%.bin", "in/100%.bin"},   {"raw%20.bin", "in/raw%20.bin"},
        {"a+b#1.bin", "in/a+b#1.bin"}, {"..\\\\in\\\\e.bin", "in/e.bin"},
        {"./../up.bin", "up.bin"}};
    assert_int_equal(mkdir("in", 0777), 0);
    start_triangle();
    for (size_t i = 0; i < WK_COUNT(names); i++)
        assert_triangle(save_apart("in/a.gltf", names[i][0], names[i][1], SHOW(POSITIONS)));
}

static void reads_escaped_data_uris(void **state) {
    (void)state;
    start_file();
    BYTES("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    assert_triangle(save_apart("a.gltf", "data:,%00%00%00%01%00%00%00%01%00abc", "unused.bin",
                               SHOW(POSITIONS)));
    assert_triangle(
        save_apart("a.gltf", "DATA:a/b;BASE64,AAAA%41QAA AAEAAAAA", "unused.bin", SHOW(POSITIONS)));
}

/* These are refused by their spelling: the reader has no means to open a connection. */
static void refuses_what_is_not_a_path(void **state) {
    (void)state;
    static const char *const uris[] = {"https://example.invalid/a.bin", "blob:a", "file:///a.bin",
                                       "//example.invalid/a.bin"};
    start_triangle();
    for (size_t i = 0; i < WK_COUNT(uris); i++)
        assert_model_refused(save_apart("a.gltf", uris[i], "a.bin", SHOW(POSITIONS)),
                             "nothing is fetched from a network");
    static const char *const faults[][2] = {
        {"gone.bin", "buffers[0].uri: gone.bin: cannot open"},
        {".", "buffers[0].uri: .: is a folder"},
        {"", "buffers[0].uri: the path is empty"},
        {"data:;base64", "buffers[0].uri: a data URI needs a comma"},
        {"data:;base64,A?", "buffers[0].uri: the data is not valid base64"},
        {"data:;base64,AAAA", "buffers[0]: the data is cut off after 3 of its 36 bytes"}};
    for (size_t i = 0; i < WK_COUNT(faults); i++)
        assert_model_refused(save_apart("a.gltf", faults[i][0], "a.bin", SHOW(POSITIONS)),
                             faults[i][1]);
}

static void refuses_a_file_cut_off_anywhere(void **state) {
    (void)state;
    start_triangle();
    uint8_t bytes[1024];
    size_t size = get_bytes(save("a.glb", SHOW(POSITIONS)), bytes, sizeof bytes);
    for (size_t length = 1; length < size; length++) {
        put_bytes("a.glb", bytes, length);
        assert_model_refused("a.glb", "cut off");
    }
    assert_model_refused("a.glb", "buffers[0]: the file is cut off after 35 of this chunk's 36");

    size = get_bytes(save_apart("a.gltf", "a.bin", "a.bin", SHOW(POSITIONS)), bytes, sizeof bytes);
    put_bytes("a.bin", bytes, 30);
    assert_model_refused("a.gltf", "buffers[0]: a.bin is cut off after 30 of its 36 bytes");
    put_bytes("a.gltf", bytes, size - 9);
    assert_model_refused("a.gltf", "invalid JSON");
}

static void takes_json_as_exporters_write_it(void **state) {
    (void)state;
    start_triangle();
    uint8_t bytes[1024] = {0xEF, 0xBB, 0xBF};
    save("a.gltf", "'scene':9,'scene':0.0,\r\n'extras':['\\u0000',123456789012345678901234567890],"
                   "'extensions':null," SHOW(POSITIONS));
    put_bytes("a.gltf", bytes, 3 + get_bytes("a.gltf", bytes + 3, sizeof bytes - 3));
    assert_triangle("a.gltf");

    size_t size = get_bytes(save("a.glb", SHOW(POSITIONS) ",'extras':1     "), bytes, sizeof bytes);
    uint8_t *end = memchr(bytes + 20, ' ', size - 20);
    assert_non_null(end);
    memcpy(end, (uint8_t[]){'}', 0, 0, 0, 0}, 5);
    memset(end + 5, 0, (size_t)(bytes + size - 44 - (end + 5)));
    put_bytes("a.glb", bytes, size);
    assert_triangle("a.glb");
}

static void checks_versions(void **state) {
    (void)state;
    assert_model_refused(put("a.gltf", "{'asset':{'version':'1.0'}}"),
                         "asset.version: the file is glTF version 1.0");
    assert_model_refused(put("a.gltf", "{'asset':{'version':'2.9','minVersion':'2.9'}}"),
                         "asset.minVersion: the file needs glTF version 2.9");
    assert_model_refused(put("a.gltf", "{'wick':1}"), "not a glTF file");
    put_bytes("a.glb", "glTF\1\0\0\0\14\0\0\0", 12);
    assert_model_refused("a.glb", "glTF version 1");

    const wick_model *model = load_model(put("a.gltf", "{'asset':{'version':'2.1'}}"));
    assert_int_equal(model->warning_count, 1);
    assert_string_equal(model->warnings[0], "a.gltf: the scene has nothing to draw");
}

static void warns_of_optional_extensions_and_refuses_required_ones(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model =
        LOAD("'extensionsUsed':['KHR_materials_sheen','KHR_materials_ior','KHR_materials_sheen'],"
             "'extensionsRequired':['KHR_materials_ior']," SHOW(POSITIONS));
    assert_int_equal(model->warning_count, 1);
    assert_string_equal(
        model->warnings[0],
        "a.glb: the extension KHR_materials_sheen is not supported, and is ignored");
    REFUSE("extensionsRequired[1]: the extension KHR_texture_basisu is not supported",
           "'extensionsRequired':['EXT_texture_webp','KHR_texture_basisu']," SHOW(POSITIONS));
}

static void takes_null_arguments(void **state) {
    (void)state;
    wick_model *model = NULL;
    wick_error err;
    assert_int_equal(wick_model_load(NULL, 0, &model, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_NULL_ARGUMENT);
    assert_int_equal(wick_model_load("a.glb", 0, NULL, NULL), WICK_INVALID);
    assert_int_equal(wick_model_load("gone.glb", 0, &model, NULL), WICK_BAD_FILE);
    assert_false(wick_model_animate(NULL, 1));
    wick_model_free(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_container),
        cmocka_unit_test(finds_files_however_they_are_spelled),
        cmocka_unit_test(reads_escaped_data_uris),
        cmocka_unit_test(refuses_what_is_not_a_path),
        cmocka_unit_test(refuses_a_file_cut_off_anywhere),
        cmocka_unit_test(takes_json_as_exporters_write_it),
        cmocka_unit_test(checks_versions),
        cmocka_unit_test(warns_of_optional_extensions_and_refuses_required_ones),
        cmocka_unit_test(takes_null_arguments),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}

/* What the build generates from the shaders in this folder. */
#include "sample/layout.h"
#include "support.h"

static void every_shader_is_embedded_byte_for_byte(void **state) {
    (void)state;
    const char *paths[] = {"sample/layout.wgsl", "sample/main.wgsl", "shared/grain.wgsl",
                           "shared/noise.wgsl"};
    const wk_wgsl_module *module = wk_wgsl_builtin_modules;
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++, module++) {
        assert_string_equal(module->path, paths[i]);
        char path[64];
        char text[2048] = "";
        snprintf(path, sizeof path, "shaders/%s", paths[i]);
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        size_t length = fread(text, 1, sizeof text - 1, file);
        fclose(file);
        assert_int_equal(strlen(module->text), length);
        assert_string_equal(module->text, text);
    }
    assert_null(module->path);
}

static void structs_follow_the_alignment_rules(void **state) {
    (void)state;
    assert_int_equal(offsetof(wk_inner, w), 8);
    assert_int_equal(offsetof(wk_inner, x), 16);
    assert_int_equal(sizeof(wk_inner), 24);

    assert_int_equal(offsetof(wk_light2d_outer, b), 16);
    assert_int_equal(offsetof(wk_light2d_outer, c), 28);
    assert_int_equal(offsetof(wk_light2d_outer, d), 32);
    assert_int_equal(offsetof(wk_light2d_outer, e), 40);
    assert_int_equal(offsetof(wk_light2d_outer, f), 64);
    assert_int_equal(offsetof(wk_light2d_outer, g), 80);
    assert_int_equal(offsetof(wk_light2d_outer, h), 152);
    assert_int_equal(offsetof(wk_light2d_outer, points[1]), 176);
    assert_int_equal(offsetof(wk_light2d_outer, grid[2][1]), 272);
    assert_int_equal(offsetof(wk_light2d_outer, last), 288);
    assert_int_equal(sizeof(wk_light2d_outer), 304);
}

#define TYPE_OF(value) _Generic(value, float: "f32", uint32_t: "u32", int32_t: "i32")

static void members_and_constants_keep_their_types(void **state) {
    (void)state;
    wk_light2d_outer outer;
    assert_string_equal(TYPE_OF(outer.b[0]), "f32");
    assert_string_equal(TYPE_OF(outer.f[0]), "i32");
    assert_string_equal(TYPE_OF(outer.points[0][0]), "u32");

    assert_string_equal(TYPE_OF(WK_COUNT), "u32");
    assert_string_equal(TYPE_OF(WK_PLAIN), "i32");
    assert_string_equal(TYPE_OF(WK_HALF), "f32");
    assert_string_equal(TYPE_OF(WK_TYPED), "f32");
    assert_string_equal(TYPE_OF(WK_MASK), "u32");
    assert_float_equal(WK_HALF * WK_TYPED, 1, 0);
    assert_int_equal(WK_COUNT + WK_MASK, 258);
    assert_int_equal(WK_PLAIN - WK_BELOW, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shader_is_embedded_byte_for_byte),
        cmocka_unit_test(structs_follow_the_alignment_rules),
        cmocka_unit_test(members_and_constants_keep_their_types),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Uniforms by name. The compiler's own layout is the judge of Wick's. */
#include <stdio.h>

#include "support.h"

#define UNIFORM(name, ...)                                                                         \
    {name, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double)}

static void defaults_are_what_the_compiler_makes_of_them(void **state) {
    const char *expressions[] = {"1.5e-2",    "-.25 + 3.",     "7 / 2",           "7.0 / 2",
                                 "0x1Fu",     "1 << 4",        "256 >> HALF",     "2 + 3 * 4 % 5",
                                 "-(1 - 3)",  "f32(u32(2.9))", "WHOLE / 2",       "0x1.8p+1",
                                 "8 - 2 - 1", "1E+2f",         "1 << (HALF + 1)", "64 >> (HALF)"};
    for (size_t i = 0; i < COUNT(expressions); i++) {
        char text[1024];
        snprintf(text, sizeof text,
                 PAINT("const HALF = 2u; const WHOLE: f32 = 5; var<uniform> given: f32 = f32(%s);",
                       "return vec4f(given, f32(%s), 0.0, 0.0);"),
                 expressions[i], expressions[i]);
        picture *shown =
            play_frames(*state, SMALL_CANVAS, (wick_pass){.shader = must_create(*state, text)}, 1);
        assert_close(pixel_at(shown, 0, 0)[0], pixel_at(shown, 0, 0)[1], 1e-6);
        free(shown);
    }
}

static const char *const NESTED = PAINT(
    "struct Lamp { glow: vec3f, size: f32, place: vec2<f32> }"
    "struct Params { count: i32, turn: mat3x3f, lamps: array<Lamp, 2>, seed: u32, rows: "
    "array<vec4f, 2,>, }"
    "var<uniform> params: Params;"
    "const GREY = vec3f(0.5);"
    "var<uniform> lamp: Lamp = Lamp(GREY, 2, vec2(3, 4));"
    "var<uniform> unset: vec2i = vec2i();",
    "let all = array(vec4f(f32(params.count), params.turn[2].y, params.lamps[1].place.y,"
    "                      f32(params.seed - 4000000000u)),"
    "                vec4f(params.rows[1].z, lamp.glow.z, lamp.size, lamp.place.y + f32(unset.y)));"
    "return all[u32(place.x) % 2u];");

static void values_land_where_the_compiler_looks(void **state) {
    const wick_uniform uniforms[] = {
        UNIFORM("params.count", -3),
        UNIFORM("turn", 1, 2, 3, 4, 5, 6, 7, 8, 9),
        UNIFORM("lamps[1].place", 10, 11),
        UNIFORM("seed", 4000000001),
        UNIFORM("rows", 1, 2, 3, 4, 5, 6, 7, 8),
        UNIFORM("lamp.size", 9),
    };
    wick_pass pass = {.shader = must_create(*state, NESTED),
                      .uniforms = uniforms,
                      .uniform_count = COUNT(uniforms)};
    picture *shown = play_frames(*state, SMALL_CANVAS, pass, 1);
    assert_pixel(shown, 0, 0, -3, 8, 11, 1);
    assert_pixel(shown, 1, 0, 7, 0.5f, 9, 4);
    assert_int_equal(wick_shader_uniform_size(*state, pass.shader, "turn"), 9);
    assert_int_equal(wick_shader_uniform_size(*state, pass.shader, "frame"), 0);
    free(shown);
}

static void wrong_values_are_refused_by_name(void **state) {
    const struct {
        wick_uniform uniform;
        wick_rule rule;
        const char *words;
    } cases[] = {
        {UNIFORM("speed", 1), WICK_RULE_SHADER, "no uniform 'speed'"},
        {UNIFORM("wick::frame", 1), WICK_RULE_SHADER, "no uniform 'wick::frame'"},
        {UNIFORM("turn", 1, 2), WICK_RULE_OUT_OF_RANGE, "'turn' holds 9 numbers, and was given 2"},
        {UNIFORM("count", 1.5), WICK_RULE_OUT_OF_RANGE, "'count' cannot hold 1.5"},
        {UNIFORM("seed", -1), WICK_RULE_OUT_OF_RANGE, "'seed' cannot hold -1"},
        {UNIFORM("lamp.size", NAN), WICK_RULE_NOT_FINITE, "'lamp.size' cannot hold"},
    };
    wick_canvas canvas = wick_canvas_create(*state, &SMALL_CANVAS);
    wick_pass pass = {.shader = must_create(*state, NESTED), .uniform_count = 1};
    for (size_t i = 0; i < COUNT(cases); i++) {
        pass.uniforms = &cases[i].uniform;
        wick_error err = {0};
        play(*state, canvas, &pass, &err);
        check_message(&err, cases[i].rule, cases[i].words);
    }
}

static void a_block_may_be_large(void **state) {
    static double values[4000];
    values[3999] = 42;
    wick_pass pass = {.shader = must_create(*state, PAINT("var<uniform> table: array<vec4f, 1000>;",
                                                          "return table[999] + frame.size.y;")),
                      .uniforms = &(wick_uniform){"table", values, COUNT(values)},
                      .uniform_count = 1};
    picture *shown = play_frames(*state, SMALL_CANVAS, pass, 1);
    assert_pixel(shown, 0, 0, 4, 4, 4, 46);
    free(shown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_what_the_compiler_makes_of_them),
        cmocka_unit_test(values_land_where_the_compiler_looks),
        cmocka_unit_test(wrong_values_are_refused_by_name),
        cmocka_unit_test(a_block_may_be_large),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

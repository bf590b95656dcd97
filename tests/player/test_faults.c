/* Bad shaders, and calls in the wrong order. */
#include <stdio.h>
#include <string.h>

#include "support.h"
#include "wgsl/guest.h"

static void faults_name_their_file_and_line(void **state) {
    const char *cases[][2] = {
        {"\n\nfn f() -> f32 { return nothing; }", "toys/a.wgsl:3: no definition in scope"},
        {"import package::broken::f; fn g() { f(); }", "toys/broken.wgsl:2: "},
        {"import package::broken::f; fn g() { f(); }", "\n    let x: u32 = 1.5;"},
        {"\nimport package::gone::f;",
         "toys/a.wgsl:2: there is no module toys/gone.wgsl\n    import"},
        {"import package::loop::X; const Y = 1;",
         "import cycle: toys/loop.wgsl -> toys/a.wgsl -> toys/loop.wgsl"},
        {"import wick::frame::clock;", "declares no 'clock'"},
        {"\nvar<uniform> on: bool;", ":2: expected a type of f32, i32 or u32"},
        {"\nvar<uniform> a: f32;\nvar<uniform> b: array<f32, 2>;", "toys/a.wgsl:"},
        {"var<uniform> a: f32 = sin(1.0);",
         "take only numbers, constants and arithmetic, not 'sin'"},
        {"var<uniform> a: vec3f = vec2f(1, 2);",
         "the default has 2 numbers, and the uniform holds 3"},
        {"var<uniform> a: u32 = -1;", "'a' cannot hold -1"},
        {"var<uniform> a: array<vec4f, 2000>;", "uniforms may have 16384 bytes at most"},
        {"var<uniform> a = 1.0;", "'a' needs a type"},
        {"var count: u32;", "any other variable needs <uniform>"},
        {"const N = N + 1; var<storage> a: array<u32, N>;", "refers to itself"},
        {"struct S { s: S } var<storage> a: S;", "refers to itself"},
        {"var<storage> a: array<u32, 1 / 0>;", "a size must be an integer"},
        {"var<storage> a: array<array<u32, 4000000000>, 4000000000>;", "too large"},
        {"var t: texture_storage_2d<r32float, read_write>;", "write-only"},
        {"@vertex fn v() -> @builtin(position) vec4f { return vec4f(); }", "no vertex shader"},
        {"@compute @workgroup_size(1) @output(t) fn c() {}", "@output goes on the storage texture"},
        {"@fragment @output(t, rgb) fn f() -> @location(0) vec4f { return vec4f(); }",
         "'t' must be rgba8unorm"},
        {"var t: texture_3d<f32>; @compute @workgroup_size(1) fn c() { _ = textureDimensions(t); }",
         "'t' needs an input"},
    };
    const wick_source imports[] = {{"toys/broken.wgsl", "fn f() {\n    let x: u32 = 1.5;\n}"},
                                   {"toys/loop.wgsl", "const X = package::a::Y;"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        wick_shader_desc desc = {{"toys/a.wgsl", cases[i][0]}, imports, COUNT(imports), NULL, 0};
        assert_int_equal(wick_shader_create(*state, &desc).id, 0);
        expect_error(*state, WICK_RULE_SHADER, cases[i][1]);
    }
}

static void an_oversized_shader_is_refused(void **state) {
    char *text = test_calloc(WICK_MAX_SHADER_BYTES + 2, 1);
    memset(text, ' ', WICK_MAX_SHADER_BYTES + 1);
    wick_shader_create(*state, &(wick_shader_desc){.wgsl.text = text});
    expect_error(*state, WICK_RULE_SHADER, "1 MiB at most");
    test_free(text);
}

static void a_frame_that_cannot_run_leaves_the_last_picture(void **state) {
    const struct {
        const char *text;
        wick_rule rule;
        const char *words;
    } cases[] = {
        {PAINT("\nvar typo: texture_2d<f32>;", "return textureLoad(typo, vec2i(), 0);"),
         WICK_RULE_GRAPH, "shader.wgsl:2: no pass has @output(typo)"},
        {"@fragment fn f(@location(3) a: f32) -> @location(0) vec4f { return vec4f(a); }",
         WICK_RULE_SHADER, "shader.wgsl:1: "},
        {"@compute @workgroup_size(9999) fn c() {}"
         "var<storage, read_write> a: array<vec4f, 4000000000>;"
         "@compute @workgroup_size(1) fn d() { a[0].x = 1; }",
         WICK_RULE_SHADER, "shader.wgsl"},
        {"var<storage, read_write> a: u32;"
         "@compute @workgroup_size(1) @workgroups(4000000) fn c() { a = 1; }",
         WICK_RULE_OVER_LIMIT, "too large for this device"},
    };
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL_CANVAS);
    wick_pass good = {.shader = must_create(ctx, PAINT("", "return vec4f(7);"))};
    for (size_t i = 0; i < COUNT(cases); i++) {
        wick_error err = {0};
        assert_ok(play(ctx, canvas, &good, &err), &err);
        wick_shader shader =
            wick_shader_create(ctx, &(wick_shader_desc){.wgsl.text = cases[i].text});
        if (wick_take_error(ctx, &err) == WICK_OK)
            play(ctx, canvas, &(wick_pass){.shader = shader}, &err);
        check_message(&err, cases[i].rule, cases[i].words);
        picture *shown = read_picture(ctx, canvas, &SMALL_CANVAS);
        assert_pixel(shown, 0, 0, 7, 7, 7, 7);
        free(shown);
    }
}

static void calls_are_checked(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL_CANVAS);
    wick_pass pass = {.shader = must_create(ctx, PAINT("", "return place;"))};
    wick_add_pass(ctx, &pass);
    expect_error(ctx, WICK_RULE_CALL_ORDER, "no frame is open");

    wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    wick_add_circle(ctx, &(wick_circle){.radius = 1});
    expect_error(ctx, WICK_RULE_CALL_ORDER, "the open frame is blank");
    wick_add_pass(ctx, &(wick_pass){.shader = pass.shader, .entry = "other"});
    expect_error(ctx, WICK_RULE_SHADER, "no entry point 'other'");
    wick_add_pass(ctx, &(wick_pass){.shader = must_create(ctx, "const A = 1;")});
    expect_error(ctx, WICK_RULE_SHADER, "no @fragment or @compute function");
    for (int i = 0; i <= WICK_MAX_PASSES; i++)
        wick_add_pass(ctx, &pass);
    expect_error(ctx, WICK_RULE_OVER_LIMIT, "256 passes at most");
    wick_shader_destroy(ctx, pass.shader);
    expect_error(ctx, WICK_RULE_CALL_ORDER, "in the open frame");
    wick_error err;
    assert_ok(wick_end(ctx, &err), &err);

    wick_shader_destroy(ctx, pass.shader);
    play(ctx, canvas, &pass, &err);
    check_message(&err, WICK_RULE_STALE_ID, "shader");
}

static const char *read_nothing(void *user, const char *path) {
    (void)user, (void)path;
    return NULL;
}

/* Wick reads declarations before any compiler has checked them. */
static void scrambled_declarations_get_an_answer(void **state) {
    (void)state;
    const char *words[] = {"const",
                           "N",
                           "=",
                           "2",
                           "<<",
                           "1",
                           ";",
                           "alias",
                           "A",
                           "=",
                           "array",
                           "<",
                           "S",
                           ",",
                           "N",
                           ">",
                           ";",
                           "struct",
                           "S",
                           "{",
                           "@",
                           "align",
                           "(",
                           "16",
                           ")",
                           "a",
                           ":",
                           "vec3",
                           "<",
                           "f32",
                           ">",
                           ",",
                           "}",
                           "var",
                           "<",
                           "uniform",
                           ">",
                           "u",
                           ":",
                           "S",
                           "=",
                           "S",
                           "(",
                           "vec3",
                           "(",
                           "-",
                           ".5",
                           ")",
                           ")",
                           ";",
                           "var",
                           "<",
                           "storage",
                           ",",
                           "read_write",
                           ">",
                           "b",
                           ":",
                           "A",
                           ";",
                           "@",
                           "output",
                           "(",
                           "x",
                           ")",
                           "var",
                           "t",
                           ":",
                           "texture_storage_2d",
                           "<",
                           "r32uint",
                           ",",
                           "write",
                           ">",
                           ";",
                           "@",
                           "compute",
                           "@",
                           "workgroup_size",
                           "(",
                           "N",
                           ",",
                           "1",
                           ")",
                           "fn",
                           "f",
                           "(",
                           ")",
                           "{",
                           "u",
                           ";",
                           "}"};
    uint32_t seed = 1;
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        char text[2048];
        int length = 0;
        for (size_t i = 0; i < COUNT(words); i++) {
            seed = seed * 1664525U + 1013904223U;
            uint32_t roll = seed >> 24;
            const char *word = roll < 2 ? "" : words[roll < 5 ? (seed >> 8) % COUNT(words) : i];
            length += snprintf(text + length, sizeof text - (size_t)length, "%s ", word);
        }
        wk_code code = {0};
        wk_interface interface = {0};
        wick_error err = {0};
        wk_guest_request request = {{"m.wgsl", text}, 1, read_nothing, NULL};
        if (wk_guest_gather(NULL, &request, &code, &interface, &err) == WICK_OK)
            accepted++;
        else
            check_message(&err, WICK_RULE_SHADER, "m.wgsl:1: ");
        wk_guest_release(NULL, &code, &interface);
    }
    assert_int_in_range(accepted, 1000, 19000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_their_file_and_line),
        cmocka_unit_test(an_oversized_shader_is_refused),
        cmocka_unit_test(a_frame_that_cannot_run_leaves_the_last_picture),
        cmocka_unit_test(calls_are_checked),
        cmocka_unit_test(scrambled_declarations_get_an_answer),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

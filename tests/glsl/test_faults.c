/* Messages, limits, and compiling on several threads. */
#include <stdio.h>
#include <string.h>

#include "base/parallel.h"
#include "support.h"

static wick_status compile(const char *common, const char *text, wk_toy_code *out,
                           wick_error *err) {
    const wk_glsl_piece pieces[] = {{"common.glsl", 1, common}, {"toy.glsl", 10, text}};
    wk_glsl_pass pass = {.pieces = pieces, .piece_count = COUNT(pieces), .target = WK_TOY_IMAGE};
    return wk_glsl_compile(&pass, out, err);
}

static void expect_fault(const char *common, const char *text, const char *words) {
    wk_toy_code code;
    wick_error err;
    assert_int_not_equal(compile(common, text, &code, &err), WICK_OK);
    check_message(&err, WICK_RULE_SHADER, words);
    assert_null(code.words);
}

static void a_message_has_the_place_and_the_line(void **state) {
    (void)state;
    expect_fault("/* a\r\n b */\r  float a = missing;\r\n", PASS("", ""),
                 "common.glsl:3: 'missing': undeclared identifier\n    float a = missing;");
    expect_fault("#define TWICE(x) \\\n (x + wrong)\n", "\nfloat a =\n TWICE(1.);",
                 "toy.glsl:12: 'wrong': undeclared identifier\n    TWICE(1.);");
    expect_fault("#define SAME(x) x\n", "float a = SAME(1. +\n wrong);", "toy.glsl:11: 'wrong'");
    expect_fault("uniform float a;", "\nvec2 b = texture(iChannel0);",
                 "toy.glsl:11: 'texture': no matching overloaded function");
}

static void each_fault_names_its_cause(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {"", "toy.glsl: expected a function void mainImage(out vec4 color, in vec2 pixel)"},
        {"\nvoid mainImage() {}", "toy.glsl:11: expected a function void mainImage("},
        {"void mainImage(out vec4 c, vec2 p) {\nc.r = 1.;", "toy.glsl:11: the text ends too soon"},
        {PASS("float f();", "f();"), "toy.glsl:10: 'f' is called, but has no body"},
        {PASS("float f() { return f(); }", "f();"), "toy.glsl:10: 'f' is recursive"},
        {"float sin(float x) { return x; }", "toy.glsl:10: a built-in function has this name"},
        {PASS("", "gl_FragColor = color;"), "toy.glsl:11: 'gl_FragColor': undeclared identifier"},
        {"\n/* open", "toy.glsl:11: this comment never ends"},
        {"float \xc3\xa9;", "toy.glsl:10: unexpected character '\xc3\xa9'"},
        {"#if 1\n", "toy.glsl:10: #if has no #endif"},
        {"#endif", "toy.glsl:10: #endif has no #if"},
        {"#if 1 +\n#endif", "toy.glsl:10: the condition ends too soon"},
        {"#defin A", "toy.glsl:10: #defin is not a directive"},
        {"#error too slow", "#error\n    #error too slow"},
        {"#define F(a) a\nF(1, 2)", "toy.glsl:11: the macro F takes 1 argument, not 2"},
        {"#define F(a) a\nF(1", "toy.glsl:11: the call of the macro F has no ')'"},
        {"uniform float a = iTime;", "toy.glsl:10: the default of 'a' is not a constant"},
        {"uniform vec4 a[2000];", "toy.glsl:10: the uniforms take over 16384 bytes"},
        {"uniform Block { float a; };", "blocks are not supported"},
    };
    for (size_t i = 0; i < COUNT(FAULTS); i++)
        expect_fault("", FAULTS[i][0], FAULTS[i][1]);
}

static void expect_excess(const char *start, const char *part, size_t count, const char *words) {
    size_t size = strlen(start) + count * strlen(part) + 1;
    char *text = malloc(size);
    assert_non_null(text);
    size_t length = (size_t)snprintf(text, size, "%s", start);
    while (length + 1 < size)
        length += (size_t)snprintf(text + length, size - length, "%s", part);
    expect_fault("", text, words);
    free(text);
}

static void limits_are_kept(void **state) {
    (void)state;
    expect_excess("", " ", WICK_MAX_SHADER_BYTES + 1, "the limit is 1048576");
    expect_excess("float ", "a", 2000, "a word has over 1000 characters");
    expect_excess("float a = iTime", "+iTime", 100000, "an expression chains over 2000 operators");
    expect_excess("float a = ", "(", 100000, "brackets nest over 500 deep");
    expect_excess("#if ", "!", 100000, "the condition nests over 200 deep");
    expect_fault("#define A(x) x x x x x x x x\n", "A(A(A(A(A(A(A(A(A(A(A(A(1))))))))))))",
                 "toy.glsl:10: macros expand to over 2000000 tokens");
}

static void compile_one(void *user, size_t index) {
    wk_toy_code *codes = user;
    compile("uniform float a = 1.;", PASS("", "color = texture(iChannel0, pixel * a);"),
            &codes[index], NULL);
}

static void threads_get_the_same_code(void **state) {
    (void)state;
    wk_toy_code codes[8];
    wk_in_parallel(COUNT(codes), COUNT(codes), compile_one, codes);
    assert_true(codes[0].word_count > 0);
    for (size_t i = COUNT(codes); i-- > 0;) {
        assert_int_equal(codes[i].word_count, codes[0].word_count);
        assert_memory_equal(codes[i].words, codes[0].words, codes[0].word_count * sizeof(uint32_t));
        wk_glsl_free(&codes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_the_same_code),
        cmocka_unit_test(a_message_has_the_place_and_the_line),
        cmocka_unit_test(each_fault_names_its_cause),
        cmocka_unit_test(limits_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

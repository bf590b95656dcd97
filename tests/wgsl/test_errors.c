/* What the linker says about bad modules, and what it makes of a compiler's messages. */
#include "support.h"

static void expect_refusal(const wk_wgsl_module *modules, const char *message) {
    wk_wgsl_request request = {.modules = modules, .root = "m.wgsl"};
    wk_wgsl_shader *shader = NULL;
    wick_error err = {0};
    assert_int_equal(wk_wgsl_link(NULL, &request, &shader, &err), WICK_INVALID);
    err.message[strcspn(err.message, "\n")] = '\0'; /* The quoted line has its own test. */
    assert_shader_error(&err, message);
    assert_null(shader);
    assert_int_equal(wk_wgsl_link(NULL, &request, &shader, NULL), WICK_INVALID);
}

static void faults_name_file_line_and_cause(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"\nimport package::lib::b::x;", "m.wgsl:2: there is no module lib/b.wgsl"},
        {"import package::lib::b;", "m.wgsl:1: there is no module lib/b.wgsl"},
        {"import package::lib::a::{x,\nz};", "m.wgsl:2: lib/a.wgsl declares no 'z'"},
        {"import package::lib::a::off;", "m.wgsl:1: lib/a.wgsl declares no 'off'"},
        {"import package::lib::a::borrowed;", "m.wgsl:1: lib/a.wgsl declares no 'borrowed'"},
        {"fn f() {\r\n\r\n package::lib::a::z(); }", "m.wgsl:3: lib/a.wgsl declares no 'z'"},
        {"const r = package::lib::a;", "m.wgsl:1: 'a' is a module, not an item in one"},
        {"const r = a::x;",
         "m.wgsl:1: unknown module 'a': a path starts with package::, super:: or wick::"},
        {"const r = package::;", "m.wgsl:1: expected a name after '::'"},
        {"import super::super::x;", "m.wgsl:1: super:: leads out of the package"},
        {"import package::lib::a::*;", "m.wgsl:1: expected a name to import, found '*'"},
        {"import package::lib::a::{x y};", "m.wgsl:1: expected ',' or '}', found 'y'"},
        {"import package::lib::a", "m.wgsl:1: expected ';' after the import, but the file ends"},
        {"import package::broken::x;", "broken.wgsl:2: this '{' is never closed"},
        {"import package::loop::x; const y = 1;",
         "loop.wgsl:1: import cycle: m.wgsl -> loop.wgsl -> m.wgsl"},
        {"const x = 1;\nfn x() {}", "m.wgsl:2: 'x' is already declared on line 1"},
        {"import package::lib::a::x;\nfn x() {}", "m.wgsl:2: 'x' is already imported on line 1"},
        {"fn f() {}\n}", "m.wgsl:2: '}' closes nothing"},
        {"fn f() {\n g(;\n}", "m.wgsl:3: '}' does not match the '(' on line 2"},
        {"\n/* /* */\n\n", "m.wgsl:2: this comment is never closed"},
        {"const x = 1\nfn f() {}", "m.wgsl:1: expected ';' after '1'"},
        {"// caf\xe9\nconst caf\xe9 = 1;", "m.wgsl:2: this line is not UTF-8"},
        {"const x = 1\xf0", "m.wgsl:1: this line is not UTF-8"},
        {"const \xa9\xa9 = 1;", "m.wgsl:1: this line is not UTF-8"},
        {"const \xc0\xaf = 1;", "m.wgsl:1: this line is not UTF-8"},
        {"const \xed\xa0\x80 = 1;", "m.wgsl:1: this line is not UTF-8"},
        {"const \xf8\x90\x80\x80 = 1;", "m.wgsl:1: this line is not UTF-8"},
        {"fn f();", "m.wgsl:1: expected '{' after ')'"},
        {"fn () {}", "m.wgsl:1: expected a name, found '('"},
        {"#include <x>", "m.wgsl:1: expected a declaration, found '#'"},
        {"@if(A & B) fn f() {}", "m.wgsl:1: expected '&&', '||' or ')', found '&'"},
        {"@if() fn f() {}", "m.wgsl:1: expected a feature's name, found ')'"},
        {"@else fn f() {}", "m.wgsl:1: @else is not supported: use @if with '!'"},
        {"fn f() {\n@if(A) g(); }",
         "m.wgsl:2: @if applies only to a module's own declarations and imports"},
        {"override gain = package::lib::a::gain;",
         "lib/a.wgsl:2: an override or entry point cannot be renamed, but 'gain' means something "
         "else at m.wgsl:1"},
        {"@compute fn abs() { _ = package::lib::a::x; }",
         "m.wgsl:1: an override or entry point cannot be renamed, but 'abs' means something else "
         "at lib/a.wgsl:1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(MODULES({"m.wgsl", cases[i][0]},
                               {"lib/a.wgsl", "const x = abs(1); @if(A) const off = 1;\n"
                                              "override gain = 1; import super::c::borrowed;"},
                               {"lib/c.wgsl", "const borrowed = 1;"},
                               {"broken.wgsl", "const x = 1;\nfn f() {\n{}"},
                               {"loop.wgsl", "const x = package::m::y;"}),
                       cases[i][1]);
    expect_refusal(MODULES({"a.wgsl", ""}), "there is no module m.wgsl");
}

static void faults_quote_their_line(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"\xef\xbb\xbf"
         "fn f();",
         "m.wgsl:1: expected '{' after ')'\n    fn f();"},
        {"\r\r\n\t fn f(); // Why?\r\n", "m.wgsl:3: expected '{' after ')'\n    fn f(); // Why?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        wk_wgsl_request request = {.modules = MODULES({"m.wgsl", cases[i][0]}), .root = "m.wgsl"};
        wk_wgsl_shader *shader = NULL;
        wick_error err = {0};
        wk_wgsl_link(NULL, &request, &shader, &err);
        assert_shader_error(&err, cases[i][1]);
    }
}

/* Expects a refusal of `start` followed by `count` openers and as many closers. */
static void expect_limit(const char *start, const char *opener, const char *closer, size_t count,
                         const char *message) {
    char *text = test_malloc(strlen(start) + count * (strlen(opener) + strlen(closer)) + 1);
    size_t length = (size_t)sprintf(text, "%s", start);
    for (size_t i = 0; i < 2 * count; i++)
        length += (size_t)sprintf(text + length, "%s", i < count ? opener : closer);
    expect_refusal(MODULES({"m.wgsl", text}), message);
    test_free(text);
}

static void limits_are_stated(void **state) {
    (void)state;
    expect_limit("@if", "(", ")", 100000, "m.wgsl:1: nested more than 64 deep");
    expect_limit("import ", "{", "}", 100000, "m.wgsl:1: nested more than 64 deep");
    expect_limit("import package", "::a", "", 200, "m.wgsl:1: a path is longer than 255 bytes");
    expect_limit("const ", "a", "", 256, "m.wgsl:1: a name is longer than 255 bytes");
    expect_limit("", "                ", "", 70000,
                 "m.wgsl:1: a shader and its imports may have 1 MiB at most");

    enum {
        CHAIN = 70
    };
    char paths[CHAIN][16] = {"m.wgsl"};
    char texts[CHAIN][48];
    wk_wgsl_module modules[CHAIN + 1] = {{0}};
    for (int i = 0; i < CHAIN; i++) {
        if (i > 0)
            snprintf(paths[i], sizeof paths[i], "m%d.wgsl", i);
        snprintf(texts[i], sizeof texts[i], "const x = package::m%d::x;", i + 1);
        modules[i] = (wk_wgsl_module){paths[i], texts[i]};
    }
    expect_refusal(modules, "m63.wgsl:1: imports are nested more than 64 deep");
}

static void expect_explanation(const char *message, const char *explanation) {
    char library[] = "// A comment.\r\n\r\nfn g() -> u32 {\r\n    return 1.0f; // Why?\r\n}\r\n";
    wk_wgsl_shader *shader =
        must_link(MODULES({"m.wgsl", "import package::lib::a::g;\n\nfn f() { g(); }"},
                          {"lib/a.wgsl", library}),
                  NULL);
    memset(library, 0, sizeof library); /* The shader must not borrow it. */
    wick_error err;
    assert_int_equal(wk_wgsl_explain(shader, message, &err), WICK_INVALID);
    assert_shader_error(&err, explanation);
    wk_wgsl_free(NULL, shader);
}

static void tint_messages_point_to_the_source(void **state) {
    (void)state;
    expect_explanation("Error while parsing WGSL: :1:10 error: unresolved call target 'g'\n"
                       "fn f() { g(); }\n         ^\n",
                       "m.wgsl:3: unresolved call target 'g'\n    fn f() { g(); }");
    expect_explanation(":1:1 warning: unused\n:3:1 error: wrong type\n",
                       "lib/a.wgsl:4: wrong type\n    return 1.0f; // Why?");
}

static void messages_without_a_place_are_kept_whole(void **state) {
    (void)state;
    expect_explanation("out of registers", "m.wgsl: out of registers");
    expect_explanation(":0:0 error: x", "m.wgsl: :0:0 error: x");
    expect_explanation(":5:1 error: x", "m.wgsl: :5:1 error: x");
    expect_explanation("wgsl:99999999999999999999:1\n", "m.wgsl: wgsl:99999999999999999999:1");
    expect_explanation("Validation Error\n\nCaused by:\n  In wgpuCreate\n    Bad\n      Very\n",
                       "m.wgsl: Bad: Very");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_file_line_and_cause),
        cmocka_unit_test(faults_quote_their_line),
        cmocka_unit_test(limits_are_stated),
        cmocka_unit_test(tint_messages_point_to_the_source),
        cmocka_unit_test(messages_without_a_place_are_kept_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

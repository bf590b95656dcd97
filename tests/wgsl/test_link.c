/* The exact text that linking gives. */
#include "support.h"

static void expect_with(const char *features, const wk_wgsl_module *modules, const char *text) {
    wk_wgsl_shader *shader = must_link(modules, features);
    assert_string_equal(wk_wgsl_text(shader), text);
    wk_wgsl_free(NULL, shader);
}

static void expect(const wk_wgsl_module *modules, const char *text) {
    expect_with(NULL, modules, text);
}

static void keeps_the_root_and_only_what_it_uses(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "import package::a::{f, idle};\n"
                              "fn g() { f(); }\n"
                              "const unused = 1;"},
                   {"a.wgsl", "struct S { n: Count }\n"
                              "alias Count = array<u32, N>;\n"
                              "fn idle() { other = 1; }\n"
                              "const N = 2;\n"
                              "override GAIN: u32;\n"
                              "@group(0) @binding(N) var<uniform> s: S;\n"
                              "var<private> other: u32;\n"
                              "var<workgroup> sum: u32;\n"
                              "@compute @workgroup_size(1) fn main() {}\n"
                              "fn f() { sum = s.n[0] * GAIN; }"}),
           "fn g() { f(); }\n"
           "const unused = 1;\n"
           "struct S { n: Count }\n"
           "alias Count = array<u32, N>;\n"
           "const N = 2;\n"
           "override GAIN: u32;\n"
           "@group(0) @binding(N) var<uniform> s: S;\n"
           "var<workgroup> sum: u32;\n"
           "fn f() { sum = s.n[0] * GAIN; }\n");
}

static void every_form_of_import_reaches_the_item(void **state) {
    (void)state;
    const char *roots[] = {
        "import package::a::b::x; const r = x;",
        "import package::a::b::x as z; const r = z;",
        "import package::a::b::{y, x as z,}; const r = z;",
        "import package::{a::{b::{x}, b}}; const r = x;",
        "import {package::a::b::x, super::b::y}; const r = x;",
        "import super::b::x; const r = x;",
        "import super::super::a::b::x; const r = x;",
        "import package::a::b; const r = b::x;",
        "import package::a::b as c; const r = c::x;",
        "import package::a; const r = a::b::x;",
        "const r = package::a::b::x;",
        "const r = super :: b /* here */ :: x;",
        "const r = x; import package::a::b::x;",
    };
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++)
        expect(MODULES({"a/m.wgsl", roots[i]}, {"a/b.wgsl", "const x = 1; const y = 2;"}),
               "const r = x;\nconst x = 1;\n");
}

static void a_module_may_share_its_name_with_a_folder(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "const r = package::a::x;"},
                   {"a.wgsl", "const x = package::a::b::y + package::a::z; const z = 2;"},
                   {"a/b.wgsl", "const y = 1;"}),
           "const r = x;\nconst x = y + z;\nconst z = 2;\nconst y = 1;\n");
}

static void a_module_imported_twice_appears_once(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "const r = package::a::a + package::b::b;"},
                   {"a.wgsl", "const a = package::c::c;"}, {"b.wgsl", "const b = package::c::c;"},
                   {"c.wgsl", "const c = 1;"}),
           "const r = a + b;\nconst a = c;\nconst c = 1;\nconst b = c;\n");
}

static void used_modules_bring_directives_and_assertions(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "import package::{a::x, b::y}; requires r; const f16 = x;"},
                   {"a.wgsl", "enable f16; diagnostic(off, x); const x = 1;\n"
                              "const_assert k > 0; const k = 2;"},
                   {"b.wgsl", "enable subgroups; const y = 1; const_assert y > 0;"}),
           "requires r;\nenable f16;\ndiagnostic(off, x);\n"
           "const f16 = x;\nconst x = 1;\nconst_assert k > 0;\nconst k = 2;\n");
}

static void conditions_follow_boolean_logic(void **state) {
    (void)state;
    const wk_wgsl_module *modules = MODULES({"m.wgsl", "@if(A) const a = 1;"
                                                       "@if(!A) const a = 0;"
                                                       "@if(A || B && C) const b = 1;"
                                                       "@if((A || B) && !!C) const c = 1;"
                                                       "@if(B) @if(true) const d = 1;"
                                                       "@if(false) const e = 1;"});
    expect_with(NULL, modules, "const a = 0;\n");
    expect_with("AB BC", modules, "const a = 0;\n");
    expect_with("A", modules, "const a = 1;\nconst b = 1;\n");
    expect_with("B", modules, "const a = 0;\nconst d = 1;\n");
    expect_with(" C  B ", modules, "const a = 0;\nconst b = 1;\nconst c = 1;\nconst d = 1;\n");
}

static void conditions_apply_to_imports_and_directives(void **state) {
    (void)state;
    const wk_wgsl_module *modules = MODULES({"m.wgsl", "@if(A) import package::a::x;\n"
                                                       "@if(B) import package::missing::x;\n"
                                                       "@if(A) enable f16;\n"
                                                       "@must_use@if(A)fn f() { return x; }"},
                                            {"a.wgsl", "const x = 1;"});
    expect_with("", modules, "");
    expect_with("A", modules, "enable f16;\n@must_use fn f() { return x; }\nconst x = 1;\n");
}

static void clashing_names_get_unused_ones(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "const x = package::a::x + package::b::x; const x_1 = 0;"},
                   {"a.wgsl", "const x = 1;"}, {"b.wgsl", "const x = 2;"}),
           "const x = x_2 + x_3;\nconst x_1 = 0;\nconst x_2 = 1;\nconst x_3 = 2;\n");
}

static void no_module_hides_a_builtin_from_another(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "fn min() { package::a::max(max(1, 2)); min(); }"},
                   {"a.wgsl", "fn max(x: i32) { _ = min(x, 1); }"}),
           "fn min_1() { max_2(max(1, 2)); min_1(); }\n"
           "fn max_2(x: i32) { _ = min(x, 1); }\n");
    expect(MODULES({"m.wgsl", "import package::mix; const r = mix(mix::k, 1, 2);"},
                   {"mix.wgsl", "const k = 0;"}),
           "const r = mix(k, 1, 2);\nconst k = 0;\n");
}

static void overrides_keep_their_names(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "fn size() { let size = package::a::size; }"},
                   {"a.wgsl", "override size = 1;"}),
           "fn size_1() { let size_2 = size; }\noverride size = 1;\n");
}

static void locals_do_not_capture_a_global(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "import package::x; import package::x::y as z;\n"
                              "fn f(y: i32) { let x = 1; _ = x + x::x + y + z + s.y; }\n"
                              "fn g(y: i32) { let x = y; }"},
                   {"x.wgsl", "const x = 1; const y = 2;"}),
           "fn f(y_1: i32) { let x_2 = 1; _ = x_2 + x + y_1 + y + s.y; }\n"
           "fn g(y: i32) { let x = y; }\n"
           "const x = 1;\nconst y = 2;\n");
}

/* Where `x` means the import, it comes out as `G`. */
static void scopes_are_those_of_wgsl(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"fn f(x: x) -> x { x; }", "fn f(x: G) -> G { x; }"},
        {"fn f(x: i32, y: array<i32, x>) {}", "fn f(x: i32, y: array<i32, G>) {}"},
        {"fn f() { x; let x = x; x; }", "fn f() { G; let x = G; x; }"},
        {"fn f() { { const x: x = 1; { x; } } x; }", "fn f() { { const x: G = 1; { x; } } G; }"},
        {"fn f() { var<function> x = x; x; }", "fn f() { var<function> x = G; x; }"},
        {"fn f() { var<function,> x = x; x; }", "fn f() { var<function,> x = G; x; }"},
        {"fn f() { for (var x = x; x < (x); x++) { x; } x; }",
         "fn f() { for (var x = G; x < (x); x++) { x; } G; }"},
        {"fn f() { loop { var x = 1; continuing { break if x > 0; } } x; }",
         "fn f() { loop { var x = 1; continuing { break if x > 0; } } G; }"},
        {"fn f() { switch x { case x: { x; } default: { x; } } }",
         "fn f() { switch G { case G: { G; } default: { G; } } }"},
        {"fn f() { x.x = x . x + x[x].x.x + 1. * x; }",
         "fn f() { G.x = G . x + G[G].x.x + 1. * G; }"},
        {"struct S { @size(x) x: x, y: array<x, x> }",
         "struct S { @size(G) x: G, y: array<G, G> }"},
        {"@x(x) fn f(@builtin(x) @interpolate(x) y: x) @diagnostic(x, x) {}",
         "@x(G) fn f(@builtin(x) @interpolate(x) y: G) @diagnostic(x, x) {}"},
        {"fn f() { let x = 1; } fn g() { x; }", "fn f() { let x = 1; }\nfn g() { G; }"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char root[256];
        char linked[256];
        snprintf(root, sizeof root, "import package::a::G as x; %s", cases[i][0]);
        snprintf(linked, sizeof linked, "%s\nconst G = 1;\n", cases[i][1]);
        expect(MODULES({"m.wgsl", root}, {"a.wgsl", "const G = 1;"}), linked);
    }
}

static void operators_and_numbers_pass_unchanged(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "import package::a::G as f; import package::a::G as e;\n"
                              "const r = 1.f+1.e-3f- -0x1.fp+2>>1 > /**/> a/**/b&&c;"},
                   {"a.wgsl", "const G = 1;"}),
           "const r = 1.f+1.e-3f- -0x1.fp+2>>1 > > a b&&c;\n");
}

static void text_is_read_as_editors_save_it(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "\xef\xbb\xbfimport package::a::\xcf\x80;\r\n"
                              "// one }\rconst r = /* { /* \r\n */ */\t\xcf\x80;;\r\n"
                              "// two\xe2\x80\xa8"
                              "const s = 1; // three"},
                   {"a.wgsl", "const \xcf\x80 = 3;"}),
           "const r =\n\xcf\x80;\nconst s = 1;\nconst \xcf\x80 = 3;\n");
}

static void a_variable_in_a_block_gets_its_zero(void **state) {
    (void)state;
    expect(MODULES({"m.wgsl", "fn f() { var a: u32; loop { var b: u32 = 1; var c = 2; var d:\n"
                              "array<package::a::T,2>; for (var<function> i:i32;;) {} } }"},
                   {"a.wgsl", "alias T = u32;"}),
           "fn f() { var a: u32; loop { var b: u32 = 1; var c = 2; var d:\n"
           "array<T,2> = array<T,2>(); for (var<function> i:i32 = i32();;) {} } }\n"
           "alias T = u32;\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_root_and_only_what_it_uses),
        cmocka_unit_test(every_form_of_import_reaches_the_item),
        cmocka_unit_test(a_module_may_share_its_name_with_a_folder),
        cmocka_unit_test(a_module_imported_twice_appears_once),
        cmocka_unit_test(used_modules_bring_directives_and_assertions),
        cmocka_unit_test(conditions_follow_boolean_logic),
        cmocka_unit_test(conditions_apply_to_imports_and_directives),
        cmocka_unit_test(clashing_names_get_unused_ones),
        cmocka_unit_test(no_module_hides_a_builtin_from_another),
        cmocka_unit_test(overrides_keep_their_names),
        cmocka_unit_test(locals_do_not_capture_a_global),
        cmocka_unit_test(scopes_are_those_of_wgsl),
        cmocka_unit_test(operators_and_numbers_pass_unchanged),
        cmocka_unit_test(text_is_read_as_editors_save_it),
        cmocka_unit_test(a_variable_in_a_block_gets_its_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

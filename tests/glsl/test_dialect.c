/* One small shader for each way in which WebGL differs from glslang or naga. */
#include "support.h"

typedef struct example {
    const char *name, *text;
    float color[3];
} example;

static const example EXAMPLES[] = {
    {"variables start as zero each time",
     PASS("struct S { float v; };",
          "for (int i = zero; i < 3; i++) { float a, b[2]; S s; a++; b[1] += 2.; s.v += 3.;"
          "    color.rgb += vec3(a, b[1], s.v); for (int j; j < 2; j++) color.r += 10.; }"),
     {63, 6, 9}},
    {"globals and out parameters start as zero",
     PASS("float g; void f(out float a, out vec2 b[2]) { a++; b[1].y += 2.; }",
          "for (int i = zero; i < 3; i++) { float a = 5.; vec2 b[2]; f(a, b);"
          "    color.rgb += vec3(a, b[1].y, ++g); }"),
     {3, 6, 6}},
    {"a missing return gives zero",
     PASS("vec2 f(int i) { if (i > 0) return vec2(7); }", "color.rgb = vec3(f(zero), f(1).x);"),
     {0, 0, 7}},
    {"indices are clamped",
     PASS("const float TABLE[] = float[](1., 2., 3.);",
          "vec3 v = vec3(4, 5, 6); color.rgb = vec3(TABLE[zero - 1], TABLE[zero + 9], v[zero - "
          "1]);"),
     {1, 3, 4}},
    {"a constant vector may be indexed",
     PASS("const vec3 V = vec3(1, 2, 3);",
          "color.rgb = vec3(V[zero - 1], V[uint(zero + 1)], V[zero + 9]);"),
     {1, 2, 3}},
    {"integers keep their bits",
     PASS("", "color.rgb = vec3((zero + 2147483647) % 10, (ivec2(zero - 7) % 5).x,"
              "                 -uint(zero + 1) >> 28);"),
     {7, 3, 15}},
    {"constants may be infinite or NaN",
     PASS("const vec2 FAR = vec2(1. / 0., 1);",
          "float nan = uintBitsToFloat(0x7fc00000u + uint(zero));"
          "color.rgb = vec3(isinf(FAR[zero]), min(1e39, float(zero + 5)), nan != 1.);"),
     {1, 5, 1}},
    {"default may come anywhere",
     PASS("int f(int k) { int a; switch (k) { case 0: a += 1; default: a += 2; case 2: a += 4;"
          "    break; case 3: a = 9; } return a; }",
          "color.rgb = vec3(f(zero), f(zero + 1), f(zero + 2));"),
     {7, 6, 4}},
    {"cases that share a body may fall through",
     PASS("int f(int k) { int a; switch (k) { case 0: case 1: a += 1; case 2: case 3: a += 2;"
          "    case 4: break; case 5: default: a = 9; } return a; }",
          "color.rgb = vec3(f(zero + 1), f(zero + 3), f(zero + 7));"),
     {3, 2, 9}},
    {"operands are read after side effects",
     PASS("float g = 1.; float f() { g += 5.; return 1.; }",
          "vec3 v = vec3(2); float i = 1.; color.r = g + f();"
          "color.g = (v.xy * (v.x += 1.)).x; color.b = i++ * 10. + i++;"),
     {7, 9, 12}},
    {"geometry takes scalars, and modf exists",
     PASS("", "float x = float(zero) - 2.5, whole, part = modf(x, whole);"
              "color.rgb = vec3(normalize(x), reflect(x, 1.), whole * 10. + part);"),
     {-1, 2.5f, -20.5f}},
    {"an outer product need not be square",
     PASS("", "mat2x3 m = outerProduct(vec3(1, 2, zero + 3), vec2(1, 10)); color.rgb = m[1];"),
     {10, 20, 30}},
    {"Vulkan's words are free",
     PASS("struct buffer { float shared; }; float fma(float sampler) { return sampler + 1.; }"
          "float wk_iTime = 2., a__b = 1.;",
          "buffer texture2D = buffer(3.); float length = length(vec2(3, 4));"
          "color.rgb = vec3(fma(texture2D.shared), length, wk_iTime + a__b);"),
     {4, 5, 3}},
    {"built-in functions may be overloaded or replaced",
     PASS("vec2 pow(vec2 x, float y) { return pow(x, vec2(y)); } float round(float x) { return 9.; "
          "}",
          "color.rgb = vec3(pow(vec2(2, 1), 2.), round(1.));"),
     {4, 1, 9}},
    {"globals may start as anything",
     PASS("const mat2 M = inverse(mat2(.5)); const float K = M[0][0] + 1.;;"
          "float f() { return iResolution.y; } float height = f();",
          "color.rgb = vec3(M[1][1], K, height);"),
     {2, 3, 4}},
    {"precision is ignored",
     PASS("precision mediump float; float f(lowp float x); highp float f(float x) { return x; }",
          "mediump int big = zero + 100001; color.rgb = vec3(f(1.), big - 100000, 1);"),
     {1, 1, 1}},
    {"mainImage may be a macro", "#define mainImage(o, p) o.rgb = vec3(1, 2, p.x)", {1, 2, 0.5f}},
    {"files of other players work",
     "#version 330 core\n#extension GL_OES_standard_derivatives : enable\n"
     "uniform vec2 iResolution; uniform float iTime, iGlobalTime; uniform sampler2D iChannel0;\n"
     "uniform sampler2D; in vec2 uv; layout(location = 0) out vec4 result;\n"
     "void mainImage(out vec4 c, vec2 p) { c.rgb = vec3(iResolution, 2 + iGlobalTime); }\n"
     "void main(void) { mainImage(gl_FragColor, gl_FragCoord.xy); }",
     {8, 4, 2}},
    {"macros follow the rules of C",
     PASS("#define SUM(a, b,) a + b\n#define CALL SUM\n#define x x * 2.\n#define MINUS -\n"
          "#define JOIN(a, b) a##b\n#undef x\nfloat x = 3.;\n#define x x * 2.\n",
          "color.rgb = vec3(CALL(SUM(1., 2.),\n#if 1\n4.\n#endif\n), x -MINUS 1., JOIN(1, 2));"),
     {7, 7, 12}},
    {"conditions are worked out",
     PASS("#if HW_PERFORMANCE && defined(GL_ES) && !defined X && 1 + 2 * 3 == 7 && -8 >> 1 < 0\n"
          "#  if 0\n#nonsense '\n#  elif __VERSION__ / 100 == 3\n#    define A 1\n#  else\n"
          "#    error\n#  endif\n#endif\n",
          "color.rgb = vec3(A, __LINE__, 0);"),
     {1, 11, 0}},
    {"text may be saved in any way",
     "\xef\xbb\xbf#define A 1 \\\r\n + 1\r// \xc3\xa9 \\\r goes on\r\n"
     "void\xc2\xa0mainImage(out vec4 c, vec2 p) { c.rg\\\nb = vec3(A, __LINE__, /*/ */ 3); }\\",
     {2, 6, 3}},
    {"a failed assertion shows", PASS("", "st_assert(true); st_assert(zero > 0, 3);"), {1, 1, 0}},
};

static void check_examples(wick_context *ctx, wk_toy_channel channel) {
    for (const example *each = EXAMPLES; each < EXAMPLES + COUNT(EXAMPLES); each++) {
        print_message("%s\n", each->name);
        picture *drawn = draw_toy(ctx, &(text_pass){each->text, WK_TOY_IMAGE, {channel}}, 1);
        assert_pixel(drawn, 0, 0, each->color[0], each->color[1], each->color[2], 1);
        free(drawn);
    }
}

static void each_example_draws_its_color(void **state) {
    check_examples(*state, (wk_toy_channel){0});
}

/* That brings a specialisation constant, for which naga goes over the code a second time. */
static void each_does_so_beside_a_filtered_buffer(void **state) {
    check_examples(*state, (wk_toy_channel){.source = WK_TOY_BUFFER_A, .filter = WK_TOY_LINEAR});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_draws_its_color),
        cmocka_unit_test(each_does_so_beside_a_filtered_buffer),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

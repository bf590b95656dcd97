/* A damaged shader is either refused by name, or loads. */
#include "toys.h"

static void survives_damaged_json(void **state) {
    (void)state;
    put_square("wood.png", 0);
    put_volume("fog.bin", 3);
    put("a.json", SHADER(IMAGE("%s,%s,%s", "x") "," PASS("buffer", "257", "%s", "y")),
        BUFFER(0, "257"), MEDIA(1, "texture", "/media/wood.png", "'vflip':'true','wrap':'clamp'"),
        MEDIA(2, "volume", "fog.bin", ""), MEDIA(3, "keyboard", "", ""));
    damage("a.json", "a.json");
    damage("fog.bin", "a.json");
}

static void survives_damaged_glsl(void **state) {
    (void)state;
    put("1.glsl", "#ifndef A1\n#define A1\n#include '3.glsl'\n#endif\n");
    put("3.glsl", "#pragma once\n#iKeyboard\n/* 0 */ #iUniform float a = 1.0 in {0, 2} step 1\n");
    put("a.glsl", "#include '1.glsl' // 2\n#iChannel0 'self'\n#iChannel1 'file://3.glsl'\n"
                  "#iChannel1::WrapMode 'Repeat'\n#if 0\n#include '0.glsl'\n#endif\n");
    damage("a.glsl", "a.glsl");
    damage("1.glsl", "a.glsl");
}

static void survives_damaged_passes(void **state) {
    (void)state;
    put("a.wgsl", "var wood: texture_2d<f32>;\nvar<uniform> a: f32 = 1;\n@fragment fn main() -> "
                  "@location(0) vec4f { return a * textureLoad(wood, vec2(0), 0); }\n");
    put("s.json", "{'wick':1,'size':[8,8],'passes':[{'shader':'a.wgsl','stage':'picture',"
                  "'uniforms':{'a':1,'b':[2,[3]]},'inputs':{'wood':'sheet.png'}}]}");
    damage("s.json", "s.json");
    damage("a.wgsl", "s.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_damaged_json),
        cmocka_unit_test(survives_damaged_glsl),
        cmocka_unit_test(survives_damaged_passes),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

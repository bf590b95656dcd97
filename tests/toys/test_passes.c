/* Loading WGSL files, a scene file's passes, and the options for them. */
#include "toys.h"

#include <sys/stat.h>

#define SCENE(rest, pass) put("s.json", "{'wick':1," rest "'passes':[{" pass "}]}")
#define TEXTURED                                                                                   \
    "var wood: texture_2d<f32>;\n"                                                                 \
    "@fragment fn main() -> @location(0) vec4f { return textureLoad(wood, vec2(0), 0); }\n"

static void follows_imports(void **state) {
    (void)state;
    assert_int_equal(mkdir("toy", 0700) | mkdir("toy/lib", 0700), 0);
    put("toy/lib/tint.wgsl", "const TINT = vec4f(1);");
    put("toy/a.wgsl", "import package::lib::tint::TINT;\n"
                      "@fragment fn main() -> @location(0) vec4f { return TINT; }\n");
    const wick_scene *scene = load("toy/a.wgsl");
    assert_true(scene->is_blank && is_watched(scene, "toy/lib/tint.wgsl"));
    uint64_t before = scene->passes[0].fingerprint;
    put("toy/lib/tint.wgsl", "const TINT = vec4f(0);");
    assert_true(load("toy/a.wgsl")->passes[0].fingerprint != before);
    assert_int_equal(remove("toy/lib/tint.wgsl"), 0);
    assert_refused("toy/a.wgsl", "toy/a.wgsl:1");
}

static void tells_blank_scenes_from_lit_ones(void **state) {
    (void)state;
    put("a.glsl", MAIN("1"));
    wick_scene *scene = load(SCENE("'size':[64,32],", "'shader':'a.glsl'},{'shader':'a.glsl'"));
    assert_true(scene->is_blank && scene->width == 64 && scene->pass_count == 2);
    assert_int_equal(scene->passes[0].code->passes[0].channels[0].source, WK_TOY_NOTHING);
    assert_int_equal(scene->passes[1].code->passes[0].channels[0].source, WK_TOY_IMAGE);
    assert_true(wick_scene_animate(NULL, scene, 2.5) && scene->moment.time == 2.5);

    scene = load(SCENE("'shapes':[],", "'shader':'a.glsl','stage':'light'"));
    assert_true(!scene->is_blank && scene->passes[0].stage == WICK_STAGE_LIGHT);
    assert_int_equal(code_of(scene)->passes[0].channels[0].source, WK_TOY_IMAGE);
}

static void reads_passes_of_3d_scenes(void **state) {
    (void)state;
    put("a.glsl", MAIN("1"));
    put("m.gltf", "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{}]}");
    wick_scene *scene = load(SCENE("'model':'m.gltf',", "'shader':'a.glsl','stage':'radiance'"));
    assert_true(scene->in_3d && !scene->is_blank && wick_scene_animate(NULL, scene, 1));
    assert_int_equal(code_of(scene)->passes[0].channels[0].source, WK_TOY_IMAGE);
    assert_refused(SCENE("'model':'m.gltf',", "'shader':'a.glsl','stage':'light'"),
                   "only a 2D scene has this stage");
}

static void options_replace_the_files_values(void **state) {
    (void)state;
    put("a.glsl", "#iChannel0 'gone.png'\n");
    put_square("wood.png", 40);
    SCENE("", "'shader':'a.glsl','uniforms':{'on':true,'m':[[1,2],[3,4]],'speed':2},"
              "'inputs':{'iChannel0':'sheet.png'}");
    wick_scene_options options = {.uniforms = &(wick_uniform){"speed", (double[]){5}, 1},
                                  .uniform_count = 1,
                                  .inputs = &(wick_scene_input){"iChannel0", "wood.png"},
                                  .input_count = 1};
    wick_scene *scene = NULL;
    assert_int_equal(wick_scene_load_with("s.json", &options, &scene, NULL), WICK_OK);
    const wick_uniform *uniforms = scene->passes[0].uniforms;
    assert_int_equal(scene->passes[0].uniform_count, 3);
    assert_true(uniforms[0].values[0] == 1 && uniforms[1].count == 4 && uniforms[2].values[0] == 5);
    assert_int_equal(input_of(scene, 0).pixels[0], 42);
    assert_int_equal(scene->warning_count, 0);
    wick_scene_free(scene);

    wick_error err;
    assert_int_equal(wick_scene_load_with("wood.png", &options, &scene, &err), WICK_BAD_FILE);
    assert_says(&err, "wood.png: no shader has a uniform called \"speed\"");
    options.inputs = &(wick_scene_input){"iChanel0", "wood.png"};
    assert_int_equal(wick_scene_load_with("s.json", &options, &scene, &err), WICK_BAD_FILE);
    assert_says(&err, "s.json: no shader has a texture called \"iChanel0\"");
}

static void gives_inputs_by_name(void **state) {
    (void)state;
    put("t.wgsl", TEXTURED);
    const wick_scene *scene =
        load(SCENE("", "'shader':'t.wgsl','inputs':{'wood':{'path':'sheet.png','srgb':true}}"));
    wick_input wood = code_of(scene)->inputs.items[0];
    assert_string_equal(wood.name, "wood");
    assert_true(wood.is_srgb && wood.pixels[4] == 1 && is_watched(scene, "sheet.png"));
}

static void refuses_bad_passes(void **state) {
    (void)state;
    put("t.wgsl", TEXTURED);
    put("a.glsl", MAIN("1"));
    static const char *const cases[][2] = {
        {"'shader':'t.wgsl','inputs':{'wod':'sheet.png'}",
         "passes[0].inputs.wod: t.wgsl has no texture of this name"},
        {"'shader':'t.wgsl','inputs':{'wood':'gone.png'}", "the input wood: gone.png: cannot open"},
        {"'shader':'gone.glsl'", "passes[0].shader: gone.glsl: cannot open"},
        {"'shader':'sheet.png'", "the name of a shader ends in"},
        {"'shader':'s.json'", "not a Shadertoy shader"},
        {"'shader':'a.glsl','stage':'start'", "passes[0].stage: a GLSL shader draws a picture"},
        {"'shader':'a.glsl','stage':'light'", "only a 2D scene has this stage"},
        {"'shader':'a.glsl','uniforms':{'a':[1,'x']}",
         "passes[0].uniforms.a[1]: expected a number"},
        {"'stage':'picture'", "passes[0].shader: required"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_refused(put("s.json", "{'wick':1,'passes':[{%s}]}", cases[i][0]), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_imports),
        cmocka_unit_test(tells_blank_scenes_from_lit_ones),
        cmocka_unit_test(reads_passes_of_3d_scenes),
        cmocka_unit_test(options_replace_the_files_values),
        cmocka_unit_test(gives_inputs_by_name),
        cmocka_unit_test(refuses_bad_passes),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

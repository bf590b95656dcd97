/* What loaded shaders draw. A label is a texel's red, from 0 to 255. */
#include "support/rig.h"
#include "toys.h"

#include <stdio.h>

#define SIDE 4
#define FIRST(channel) "texelFetch(iChannel" #channel ", ivec2(0), 0).r"
#define LABEL(channel, at) "texture(iChannel" #channel ", " at ").r * 255."

static picture *drawn;

static int set_up(void **state) {
    return enter_scratch(state) || open_context(state);
}

static int tear_down(void **state) {
    free(drawn);
    return close_context(state) || leave_scratch(state);
}

static void play(wick_context *ctx, wick_scene *scene, int frames) {
    wick_error err;
    assert_ok(wick_scene_upload(ctx, scene, &err), &err);
    wick_canvas_desc desc = {SIDE, SIDE, .format = WICK_FORMAT_LINEAR};
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    for (int i = 0; i < frames; i++) {
        wick_frame frame = wick_scene_frame(scene, SIDE, SIDE);
        if (scene->is_blank)
            wick_begin_blank(ctx, canvas, frame.timing);
        else
            wick_begin(ctx, canvas, &frame);
        wick_add_scene(ctx, scene);
        assert_ok(wick_end(ctx, &err), &err);
        wick_moment_advance(&scene->moment, 1.0 / 60);
    }
    free(drawn);
    drawn = read_picture(ctx, canvas, &desc);
    wick_canvas_destroy(ctx, canvas);
    wick_scene_unload(ctx, scene);
}

static void assert_pixel(int x, int y, float red, float green, float blue) {
    const float *pixel = pixel_at(drawn, x, y);
    if (!(fabsf(pixel[0] - red) + fabsf(pixel[1] - green) + fabsf(pixel[2] - blue) < 0.1f))
        fail_msg("(%d, %d) is %g %g %g, not %g %g %g", x, y, pixel[0], pixel[1], pixel[2], red,
                 green, blue);
}

static void assert_upload_fails(wick_context *ctx, const char *path, const char *message) {
    wick_scene *scene = load(path);
    wick_error err;
    assert_int_not_equal(wick_scene_upload(ctx, scene, &err), WICK_OK);
    assert_says(&err, message);
    assert_int_equal(scene->passes[0].uploaded.id, 0);
}

static void buffers_run_in_order_and_feed_back(void **state) {
    put("a.json", SHADER("%s,%s,%s,%s"),
        IMAGE(BUFFER(0, "257") "," BUFFER(1, "258") "," BUFFER(2, "260"),
              MAIN(FIRST(0) "," FIRST(1) "," FIRST(2) ", 1")),
        PASS("buffer", "258", BUFFER(0, "257"), MAIN(FIRST(0) " * 2.")),
        PASS("buffer", "257", BUFFER(0, "258"), MAIN(FIRST(0) " + ONE")),
        PASS("common", "0", "", "#define ONE 1."));
    play(*state, load("a.json"), 3);
    assert_pixel(0, 0, 7, 14, 0);
}

static void a_file_reads_itself_and_others(void **state) {
    put("b.glsl", MAIN("p, iFrame, 1"));
    put("a.glsl", "#iChannel0 'self'\n#iChannel1 'b.glsl'\n" MAIN(
                      "texelFetch(iChannel0, ivec2(p), 0) + texelFetch(iChannel1, ivec2(p), 0)"));
    play(*state, load("a.glsl"), 4);
    assert_pixel(1, 0, 6, 14, 6);
}

static void sees_keys_and_the_mouse(void **state) {
    wick_scene *scene = load(
        put("a.glsl", "#iKeyboard\n" MAIN(
                          "iMouse.xy, int(isKeyDown(Key_A)) + 2 * int(isKeyToggled(Key_UpArrow)) + "
                          "4 * int(isKeyPressed(Key_A)) + 8 * int(isKeyDown(Key_UpArrow)), 1")));
    wick_moment_key(&scene->moment, 'A', true);
    wick_moment_key(&scene->moment, 38, true);
    wick_moment_key(&scene->moment, 38, false);
    wick_moment_point(&scene->moment, (wick_vec2){1, 1}, true);
    play(*state, scene, 2);
    assert_pixel(0, 0, 1, 3, 3);
}

static void flips_wraps_and_filters(void **state) {
    put_square("w.png", 10);
    put("a.json", SHADER(IMAGE("%s,%s,%s", "%s")),
        MEDIA(0, "texture", "w.png", "'vflip':'true','wrap':'repeat','filter':'nearest'"),
        MEDIA(1, "texture", "w.png", "'vflip':'false','wrap':'clamp','filter':'nearest'"),
        MEDIA(2, "texture", "w.png", "'vflip':'false','wrap':'clamp','filter':'linear'"),
        MAIN(LABEL(0, "p / 2.") "," LABEL(1, "p / 2.") "," LABEL(2, "vec2(0, .5)") ", 1"));
    play(*state, load("a.json"), 1);
    assert_pixel(0, 3, 12, 10, 11);
    assert_pixel(2, 0, 10, 13, 11);
}

static void reads_cubemaps_and_volumes(void **state) {
    static const char *const faces[] = {"px", "nx", "py", "ny", "pz", "nz"};
    for (int i = 0; i < 6; i++) {
        char name[32];
        snprintf(name, sizeof name, "sky_%s.png", faces[i]);
        put_square(name, 10 * (i + 1));
        snprintf(name, sizeof name, i == 0 ? "site.png" : "site_%d.png", i);
        put_square(name, 10 * (i + 1));
    }
    put_volume("fog.bin", 1);
    put("a.glsl", "#iChannel0 'file://sky_{}.png'\n#iChannel0::MagFilter 'Nearest'\n"
                  "#iChannel1 'fog.bin'\n" MAIN(LABEL(0, "vec3(1, .5, .5)") "," LABEL(
                      0, "vec3(.5, -1, -.5)") "," LABEL(1, "vec3(.75, .25, .75)") ", 1"));
    play(*state, load("a.glsl"), 1);
    assert_pixel(0, 0, 10, 43, 6);

    put("a.json", SHADER(IMAGE("%s", "%s")),
        MEDIA(0, "cubemap", "site.png", "'vflip':'true','filter':'nearest'"),
        MAIN(LABEL(0, "vec3(1, .5, .5)") "," LABEL(0, "vec3(.5, -1, -.5)") "," LABEL(
            0, "vec3(.5, .5, -1)") ", 1"));
    play(*state, load("a.json"), 1);
    assert_pixel(0, 0, 12, 31, 62);
}

static void reads_the_cube_pass(void **state) {
    put("a.json", SHADER("%s,%s"),
        IMAGE(INPUT(0, "cubemap", "41", "", ""), MAIN("texture(iChannel0, vec3(2, -1, 2))")),
        PASS("cubemap", "41", "",
             "void mainCubemap(out vec4 c, vec2 p, vec3 o, vec3 d) { c = vec4(3. * d, 1); }"));
    play(*state, load("a.json"), 1);
    assert_pixel(0, 0, 2, -1, 2);
}

static void conditions_decide_which_includes_count(void **state) {
    put("b.glsl", "#pragma once\nfloat two() { return 2.; }\n");
    put("a.glsl", "#ifdef NEVER\n#include 'b.glsl'\n#include 'gone.glsl'\n#else\n"
                  "#include 'b.glsl'\n#endif\n#include 'b.glsl'\n" MAIN("two()"));
    play(*state, load("a.glsl"), 1);
    assert_pixel(0, 0, 2, 2, 2);
    assert_upload_fails(*state, put("a.glsl", "#if 1\n#include 'gone.glsl'\n#endif\n"),
                        "cannot include gone.glsl");
    put("b.glsl", "#iUniform float a\n\nfloat b = oops;\n");
    assert_upload_fails(*state, put("a.glsl", "#include 'b.glsl'\n" MAIN("b")), "b.glsl:3: ");
}

static void passes_take_uniforms_and_follow_each_other(void **state) {
    put("a.glsl", "#iUniform float a = 1 in {0, 9} step 1\n#iUniform color3 b = color3(2.0)\n"
                  "#iUniform float least in {3, 9}\n" MAIN("a * p.y, b.g, least, 1"));
    put("b.wgsl", "import wick::frame::color;\nvar<uniform> gain: f32 = 1;\n"
                  "@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {\n"
                  "    return gain * textureLoad(color, vec2u(at.xy), 0);\n}\n");
    put("c.glsl", MAIN("texture(iChannel0, p / iResolution.xy) + 1."));
    const char *format = "{'wick':1,'passes':[{'shader':'a.glsl','uniforms':{%s}},"
                         "{'shader':'b.wgsl'},{'shader':'c.glsl'}]}";
    wick_scene_options options = {.uniforms = &(wick_uniform){"gain", (double[]){10}, 1},
                                  .uniform_count = 1};
    wick_scene *scene = NULL;
    wick_error err;
    assert_ok(wick_scene_load_with(put("s.json", format, "'a':2"), &options, &scene, &err), &err);
    play(*state, scene, 1);
    assert_pixel(0, 0, 71, 21, 31);
    wick_scene_free(scene);

    assert_upload_fails(*state, put("s.json", format, "'gain':2"),
                        "s.json: passes[0].uniforms.gain: a.glsl has no uniform of this name");
    assert_upload_fails(*state, put("s.json", format, "'b':[1,2]"),
                        "passes[0].uniforms.b: the uniform \"b\" takes 3 numbers, not 2");
}

static void a_pass_changes_a_lit_scene(void **state) {
    put("a.glsl", MAIN("texelFetch(iChannel0, ivec2(p), 0).bgra"));
    put("s.json", "{'wick':1,'size':[4,4],'shapes':[{'type':'box','center':[2,0],'size':[8,4],"
                  "'emission':[3,2,1]}],'passes':[{'shader':'a.glsl','stage':'radiance'}]}");
    play(*state, load("s.json"), 1);
    assert_pixel(1, 0, 1, 2, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buffers_run_in_order_and_feed_back),
        cmocka_unit_test(a_file_reads_itself_and_others),
        cmocka_unit_test(sees_keys_and_the_mouse),
        cmocka_unit_test(flips_wraps_and_filters),
        cmocka_unit_test(reads_cubemaps_and_volumes),
        cmocka_unit_test(reads_the_cube_pass),
        cmocka_unit_test(conditions_decide_which_includes_count),
        cmocka_unit_test(passes_take_uniforms_and_follow_each_other),
        cmocka_unit_test(a_pass_changes_a_lit_scene),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

/* Loading Shadertoy's JSON. */
#include "toys.h"

#include <sys/stat.h>

#define NAMED(id, name)                                                                            \
    "{'info':{'id':'" id "','name':'" name "'},'renderpass':[" IMAGE("", name) "]}"
#define WITH(inputs) put("a.json", SHADER(IMAGE(inputs, "")))

static void reads_both_dialects_alike(void **state) {
    (void)state;
    const wick_scene *scene =
        load(put("api.json", SHADER("%s,%s,%s"), IMAGE(BUFFER(1, "258"), "image"),
                 PASS("buffer", "258", "", "b"), PASS("common", "0", "", "shared")));
    assert_true(scene->is_blank && scene->width == 1280 && scene->height == 720);
    assert_int_equal(code_of(scene)->passes[0].target, WK_TOY_BUFFER_B);
    assert_int_equal(code_of(scene)->passes[1].channels[1].source, WK_TOY_BUFFER_B);
    assert_int_equal(count_in_text(scene, "shared"), 1);
    uint64_t fingerprint = scene->passes[0].fingerprint;

    const char *format = "[{'renderpass':[{'type':'common','code':'%s'},"
                         "{'type':'buffer','outputs':[{'id':'XsXGR8'}],'code':'b'},"
                         "{'type':'image','code':'image','inputs':[{'channel':1,'type':'buffer',"
                         "'id':'XsXGR8','sampler':{'filter':'nearest'}}]}]}]";
    assert_true(load(put("site.json", format, "shared"))->passes[0].fingerprint == fingerprint);
    assert_true(load(put("site.json", format, "sharer"))->passes[0].fingerprint != fingerprint);
}

static void orders_passes_and_drops_repeats(void **state) {
    (void)state;
    const wick_scene *scene = load(put(
        "a.json", SHADER("%s,%s,%s,%s,%s,%s"), PASS("cubemap", "257", "", ""),
        PASS("buffer", "'odd'", "", ""), IMAGE(BUFFER(0, "'odd'"), ""),
        PASS("buffer", "257", "", ""), PASS("buffer", "257", "", ""), PASS("sound", "38", "", "")));
    const wk_toy_texture order[] = {WK_TOY_BUFFER_A, WK_TOY_BUFFER_B, WK_TOY_CUBE, WK_TOY_IMAGE};
    assert_int_equal(code_of(scene)->pass_count, WK_COUNT(order));
    for (size_t i = 0; i < WK_COUNT(order); i++)
        assert_int_equal(code_of(scene)->passes[i].target, order[i]);
    assert_int_equal(code_of(scene)->passes[3].channels[0].source, WK_TOY_BUFFER_B);
    assert_int_equal(count_warnings(scene, "sound pass"), 1);
}

static void chooses_from_a_list(void **state) {
    (void)state;
    put("list.json", "{'shaders':[" NAMED("aa", "first") "," NAMED("77", "second") "]}");
    assert_refused("list.json", "the list has 0 'first', 1 'second'");
    static const char *const choices[] = {"second", "1"};
    for (size_t i = 0; i < WK_COUNT(choices); i++) {
        wick_scene *scene = NULL;
        wick_scene_options options = {.scene = choices[i]};
        assert_int_equal(wick_scene_load_with("list.json", &options, &scene, NULL), WICK_OK);
        assert_int_equal(count_in_text(scene, "second"), 1);
        wick_scene_free(scene);
    }
    const char *scene = "{'wick':1,'passes':[{'shader':'list.json','which':'%s'}]}";
    assert_int_equal(count_in_text(load(put("s.json", scene, "77")), "second"), 1);
    assert_refused(put("s.json", scene, "third"), "there is no 'third'; the list has 0");
}

static void finds_media_or_stands_in(void **state) {
    (void)state;
    WITH(MEDIA(0, "texture", "/media/a/w.png",
               "'vflip':'false'") "," MEDIA(1, "texture", "/media/a/w.png", "'srgb':'true'"));
    const wick_scene *scene = load("a.json");
    assert_int_equal(scene->warning_count, 1);
    assert_int_equal(count_warnings(scene, "put it at media/a/w.png"), 1);
    assert_true(is_watched(scene, "media/a/w.png") && is_watched(scene, "w.png"));

    put_square("w.png", 10);
    scene = load("a.json");
    assert_int_equal(scene->warning_count, 0);
    assert_int_equal(input_of(scene, 0).pixels[0], 10);
    assert_int_equal(input_of(scene, 1).pixels[0], 12);
    assert_true(!input_of(scene, 0).is_srgb && input_of(scene, 1).is_srgb);

    assert_int_equal(mkdir("media", 0700) | mkdir("media/a", 0700), 0);
    put_square("media/a/w.png", 20);
    assert_int_equal(input_of(load("a.json"), 0).pixels[0], 20);
}

static void stands_in_with_the_right_kind(void **state) {
    (void)state;
    const wick_scene *scene =
        load(put("a.json", SHADER(IMAGE("%s,%s,%s,%s", "")), MEDIA(0, "cubemap", "/sky.jpg", ""),
                 MEDIA(1, "volume", "/fog.bin", ""), MEDIA(2, "mic", "", ""),
                 MEDIA(3, "video", "v.ogv", "")));
    assert_int_equal(input_of(scene, 0).kind, WICK_INPUT_CUBE);
    assert_int_equal(input_of(scene, 1).depth, 32);
    assert_true(input_of(scene, 2).width == 512 && input_of(scene, 2).height == 2);
    assert_int_equal(scene->warning_count, 4);
    assert_true(is_watched(scene, "sky_5.jpg"));

    wick_input noise =
        input_of(load(WITH(MEDIA(0, "texture", "f735bee5b64ef.png", "'vflip':'false'"))), 0);
    for (size_t x = 0; x < 200; x++)
        assert_int_equal(noise.pixels[x * 4],
                         noise.pixels[((size_t)17 * noise.width + x + 37) * 4 + 1]);
}

static void keeps_to_its_folder(void **state) {
    (void)state;
    assert_int_equal(mkdir("in", 0700), 0);
    static const char *const paths[] = {
        "../sheet.png", "/a/../../sheet.png", "..\\\\sheet.png", "..", "", "file://../sheet.png"};
    for (size_t i = 0; i < WK_COUNT(paths); i++) {
        const wick_scene *scene =
            load(put("in/a.json", SHADER(IMAGE(MEDIA(0, "texture", "%s", ""), "")), paths[i]));
        assert_int_equal(count_warnings(scene, "stand-in"), 1);
        for (size_t j = 0; j < scene->file_count; j++)
            assert_null(strstr(scene->files[j], ".."));
    }
    const wick_scene *scene = load(put("a.json", SHADER(IMAGE("", "#include <sheet.png>"))));
    assert_int_equal(scene->file_count, 1);
}

static void refuses_bad_files(void **state) {
    (void)state;
    assert_refused(put("a.json", "{'Error':'Shader not found'}"), "answer 'Shader not found'");
    assert_refused(put("a.json", SHADER(PASS("sound", "38", "", ""))), "there is no image pass");
    assert_refused(WITH(BUFFER(4, "257")), "Shader.renderpass[0].inputs[0].channel: 4 is out");
    assert_refused(WITH(BUFFER(0, "9")), "inputs[0].id: no buffer has this id");
    put("bad.bin", "This is no volume, though it is long enough.");
    assert_refused(WITH(MEDIA(0, "volume", "bad.bin", "")), "bad.bin: not a Shadertoy volume");

    uint8_t file[64];
    put_volume("bad.bin", 4);
    put_bytes("bad.bin", file, get_bytes("bad.bin", file, sizeof file) - 1);
    assert_refused("a.json", "the volume is cut off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_both_dialects_alike),
        cmocka_unit_test(orders_passes_and_drops_repeats),
        cmocka_unit_test(chooses_from_a_list),
        cmocka_unit_test(finds_media_or_stands_in),
        cmocka_unit_test(stands_in_with_the_right_kind),
        cmocka_unit_test(keeps_to_its_folder),
        cmocka_unit_test(refuses_bad_files),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

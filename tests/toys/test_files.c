/* Loading GLSL files: includes and directives. */
#include "toys.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void includes_relative_to_each_file(void **state) {
    (void)state;
    assert_int_equal(mkdir("lib", 0700), 0);
    put("lib/b.glsl", "#include 'c.glsl'\n#include '../empty.glsl'\nmiddle");
    put("lib/c.glsl", "inner");
    put_bytes("empty.glsl", "", 0);
    const wick_scene *scene =
        load(put("a.frag", "/* #include 'x'\n#include 'x' */ # include 'lib/b.glsl' // why\n"
                           "// #include 'x' \\\n#include 'x'\nouter\n"));
    const wk_glsl_piece *pieces = code_of(scene)->passes[0].pieces.items;
    assert_string_equal(pieces[0].name, "lib/c.glsl");
    assert_string_equal(pieces[1].text, "middle\n");
    assert_int_equal(pieces[1].first_line, 3);
    assert_int_equal(pieces[2].first_line, 3);
    assert_true(is_watched(scene, "a.frag") && is_watched(scene, "lib/c.glsl"));
}

static void reads_files_as_they_are_saved(void **state) {
    (void)state;
    put("b.glsl", "b");
    uint64_t clean = load(put("a.glsl", "#include 'b.glsl'\nx\ny\n"))->passes[0].fingerprint;
    assert_true(
        load(put("A.GLSL", "\xef\xbb\xbf#include 'b.glsl'\r\nx\r\ny"))->passes[0].fingerprint ==
        clean);
    assert_true(load(put("a.fs", "#include\xc2\xa0'b.glsl'\rx\ry\r"))->passes[0].fingerprint ==
                clean);
    put("b.glsl", "c");
    assert_true(load("a.glsl")->passes[0].fingerprint != clean);
    put_bytes("a.glsl", "\xff\xfe#\0", 4);
    assert_refused("a.glsl", "a.glsl:1: the file is UTF-16");
}

static void honours_guards(void **state) {
    (void)state;
    put("b.glsl", "// B\n#ifndef B\n#define B\n#include 'c.glsl'\nguarded\n#endif\n");
    put("c.glsl", "#pragma once\n#include './b.glsl'\n#include 'c.glsl'\nsingle\n");
    put("d.glsl", "plain\n");
    const wick_scene *scene = load(put("a.glsl", "#include 'b.glsl'\n#include 'c.glsl'\n"
                                                 "#include 'b.glsl'\n#include 'd.glsl'\n"
                                                 "#include 'd.glsl'\n"));
    assert_int_equal(count_in_text(scene, "guarded"), 1);
    assert_int_equal(count_in_text(scene, "single"), 1);
    assert_int_equal(count_in_text(scene, "plain"), 2);
}

static void names_bad_includes(void **state) {
    (void)state;
    put("a.glsl", "\n#include 'b.glsl'\n");
    put("b.glsl", "\n\n  #include 'gone.glsl'\n");
    assert_refused("a.glsl", "b.glsl:3: cannot include gone.glsl: there is no such file\n"
                             "    #include 'gone.glsl'");
    put("b.glsl", "#include 'a.glsl'");
    assert_refused("a.glsl", "b.glsl:1: the includes form a cycle: a.glsl -> b.glsl -> a.glsl");
    assert_refused(put("a.glsl", "#include b.glsl"), "a.glsl:1: expected a name in double quotes");
    assert_true(
        is_watched(load(put("a.glsl", "#if 0\n#include 'gone.glsl'\n#endif")), "gone.glsl"));
}

static void limits_includes(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        char name[32];
        snprintf(name, sizeof name, "%d.glsl", i);
        put(name, "#include '%d.glsl'\n#include '%d.glsl'\n", i + 1, i + 1);
    }
    put("40.glsl", "x");
    assert_refused("0.glsl", "32.glsl:1: includes may be nested 32 deep");
    assert_refused("10.glsl", "a pass may follow 4096 includes");
    put("40.glsl", "%*s", WICK_MAX_SHADER_BYTES / 8, "");
    assert_refused("37.glsl", "bytes; the limit is 1048576");
}

static void makes_passes_of_files(void **state) {
    (void)state;
    put("b.glsl", "#iChannel0 'self'\n#iChannel1 'file://c.glsl'\n");
    put("c.glsl", "#iChannel0 'b.glsl'\n");
    const wk_scene_code *code =
        code_of(load(put("a.glsl", "#iChannel2 'file://b.glsl'\n#iChannel3 'keyboard'\n")));
    const wk_text_pass *passes = code->passes;
    assert_int_equal(code->pass_count, 3);
    assert_string_equal(passes[0].name, "c.glsl");
    assert_int_equal(passes[0].channels[0].source, passes[1].target);
    assert_int_equal(passes[1].channels[0].source, passes[1].target);
    assert_int_equal(passes[1].channels[1].source, passes[0].target);
    assert_int_equal(passes[2].channels[2].source, passes[1].target);
    assert_int_equal(passes[2].channels[3].source, WK_TOY_KEYBOARD);

    put("d.glsl", "d");
    put("e.glsl", "e");
    assert_refused(put("a.glsl", "#iChannel0 'b.glsl'\n#iChannel1 'd.glsl'\n#iChannel2 'e.glsl'\n"
                                 "#iChannel3 'self'\n"),
                   "a.glsl:4: a shader may have 4 buffers");
}

static void reads_channel_settings(void **state) {
    (void)state;
    const wick_scene *scene =
        load(put("a.glsl", "#iChannel0::WrapMode 'Clamp'\n#iChannel0 'file://sheet.png'\n"
                           "#iChannel0::MinFilter 'LinearMipMapLinear'\n"
                           "#iChannel1 'https://example.com/a/duck.png?size=2' // far\n"
                           "#iChannel1::MagFilter 'Nearest'\n#iChannel2 'song.mp3'\n"));
    const wk_toy_channel *channels = code_of(scene)->passes[0].channels;
    assert_true(channels[0].filter == WK_TOY_MIPMAP && !channels[0].repeats);
    assert_true(channels[1].filter == WK_TOY_NEAREST && channels[1].repeats);
    assert_int_equal(input_of(scene, 0).pixels[0], 70);
    assert_int_equal(count_warnings(scene, "put it at duck.png"), 1);
    assert_int_equal(count_warnings(scene, "music is not played"), 1);
}

static void refuses_bad_directives(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"#iChannel4 'a.png'", "a.glsl:1: the channels are iChannel0 to iChannel3"},
        {"#iChannel0::Wrap 'Clamp'", "unknown setting; expected MinFilter"},
        {"#iChannel0::WrapMode 'Fold'", "expected Clamp, Repeat or Mirror"},
        {"#iChannel0 'gone.glsl'", "a.glsl:1: gone.glsl: cannot open"},
        {"\n#iChannel0 'bad.png'", "a.glsl:2: bad.png: not a PNG"},
        {"#iChannel0 'odd_{}.png'", "odd_n.png: the face is 8x8 pixels"},
        {"#iUniform speed = 2", "expected #iUniform TYPE NAME = VALUE"},
    };
    put("bad.png", "text");
    for (const char *face = "ewuds"; *face; face++)
        put_square((char[]){'o', 'd', 'd', '_', *face, '.', 'p', 'n', 'g', 0}, 0);
    assert_int_equal(symlink("sheet.png", "odd_n.png"), 0);
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_refused(put("a.glsl", "%s", cases[i][0]), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_relative_to_each_file),
        cmocka_unit_test(reads_files_as_they_are_saved),
        cmocka_unit_test(honours_guards),
        cmocka_unit_test(names_bad_includes),
        cmocka_unit_test(limits_includes),
        cmocka_unit_test(makes_passes_of_files),
        cmocka_unit_test(reads_channel_settings),
        cmocka_unit_test(refuses_bad_directives),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

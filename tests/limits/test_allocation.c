/* Each allocation of each loader and saver fails in turn, alone and then with all that follow it.
 * The call must say that memory ran out, or else give what it gives with memory to spare. */
#include "fuzz/recordings.h"
#include "gltf/builder.h"
#include "io/ldtk.h"
#include "io/shader/code.h"
#include "pack/samples.h"
#include "sky/exr_writer.h"
#include "support/rig.h"
#include "toys/toys.h"
#include "watched_heap.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <wick/board_file.h>
#include <wick/drawing.h>
#include <zlib.h>

/* It calls end_of_attempt, and then checks and frees whatever it made. */
typedef wick_status attempt(const char *path, wick_error *err);

static bool has_failed;

static void end_of_attempt(void) {
    has_failed = stop_failing();
}

static void fail_each(attempt *call, const char *path) {
    for (int is_for_good = 0; is_for_good < 2; is_for_good++) {
        size_t count = 0;
        do {
            wick_error err = {0};
            watch_heap();
            fail_after(count, is_for_good);
            wick_status status = call(path, &err);
            size_t leaked = stop_watching();
            if (leaked > 0)
                fail_msg("%s, allocation %zu: %zu blocks leaked", path, count, leaked);
            if (status != WICK_OK && (status != WICK_OUT_OF_MEMORY || !has_failed))
                fail_msg("%s, allocation %zu: status %d: %s", path, count, status, err.message);
            if (status != WICK_OK && !strstr(err.message, "memory"))
                fail_msg("%s, allocation %zu: %s", path, count, err.message);
            count++;
        } while (has_failed);
        assert_true(count > 1);
    }
}

static uLong checksum_of(const wick_scene *scene) {
    uLong sum = scene->warning_count;
    for (size_t i = 0; i < scene->pass_count; i++)
        sum += scene->passes[i].fingerprint;
    wk_bytes pack = pack_of(scene);
    sum += adler32(1, pack.data, (uInt)pack.size);
    free(pack.data);
    return sum;
}

static uLong expected_sum;

static wick_status load_small(const char *path, wick_scene **out, wick_error *err) {
    return wick_scene_load_with(path, &(wick_scene_options){.width = 16, .height = 16}, out, err);
}

static wick_status try_loading(const char *path, wick_error *err) {
    wick_scene *scene = NULL;
    wick_status status = load_small(path, &scene, err);
    end_of_attempt();
    if (status == WICK_OK) {
        if (checksum_of(scene) != expected_sum)
            fail_msg("%s: a failure went unreported, and changed the scene", path);
    } else {
        assert_null(scene);
        assert_memory_equal(err->message, path, strlen(path));
    }
    wick_scene_free(scene);
    return status;
}

static void starve_loader(const char *path) {
    wick_scene *scene = NULL;
    wick_error err;
    if (load_small(path, &scene, &err))
        fail_msg("%s", err.message);
    expected_sum = checksum_of(scene);
    wick_scene_free(scene);
    fail_each(try_loading, path);
}

static void loads_scenes(void **state) {
    (void)state;
    load_level();
    starve_loader("level.json");
    load_rigged_model();
    starve_loader("model.json");
    /* A still model, which is framed by its outline, and whose primitives share a mesh. */
    start_triangle();
    starve_loader(save("a.glb", SHOW(POSITIONS "},{" POSITIONS)));
}

static void loads_maps(void **state) {
    (void)state;
    put("set.tsj", "{" SHEET ",'tiles':[{'id':1,'properties':[{'name':'wick.glow','value':2}]}]}");
    put("a.tx", "<template><tileset firstgid='1' source='set.tsj'/><object gid='2'/></template>");
    starve_loader(put("a.tmx", XML_GRID
                      "><tileset firstgid='1' source='set.tsj'/><layer width='2' height='1'><data "
                      "encoding='base64' compression='zlib'>eJxjYmBgYARiAAAcAAQ=</data></layer>"
                      "<objectgroup><object template='a.tx' x='1' y='2'/><object><polygon "
                      "points='0,0 1,2 3,1'/></object></objectgroup></map>"));
    starve_loader(put("a.tmj", JSON_MAP "'layers':[{'type':'tilelayer','width':2,'height':1,"
                                        "'data':[1,0]}]}"));
}

static void loads_projects(void **state) {
    (void)state;
    starve_loader(put_project((project){
        .layers = LIST(
            OBJECT(ENTITIES(OBJECT(ENTITY("Lamp"), FIELDS(FIELD("wick_light", "true"))))),
            OBJECT(TILES("Art", TILE(0, 0, 2, 2))), OBJECT(INT_GRID("Walls", "1,0,0,1,1,0,0,1"))),
        .values = "{'value':1,'color':'#102030'}"}));
}

static void loads_svg(void **state) {
    (void)state;
    starve_loader(put(
        "a.svg",
        "<svg viewBox='0 0 64 32'><style>.a{fill:url(#l)}</style><linearGradient id='l'><stop "
        "stop-color='red'/></linearGradient><clipPath id='c'><rect width='9' height='8'/>"
        "</clipPath><path id='p' class='a' d='M1 2l9 4h-7z' stroke='red' stroke-dasharray='1 2' "
        "clip-path='url(#c)'/><use href='#p' x='4'/><circle id='wick-light' r='9'/><text/></svg>"));
}

static void loads_drawings_and_packs(void **state) {
    (void)state;
    starve_loader(put("a.excalidraw",
                      "{'type':'excalidraw','elements':[{'type':'ellipse','width':9,'height':8,"
                      "'backgroundColor':'#123','fillStyle':'hachure'},{'type':'freedraw','points':"
                      "[[0,0],[30,0],[0,30]]},{'type':'arrow','points':[[0,0],[3,3]]}]}"));
    wick_scene *(*const samples[])(void) = {load_level, load_rigged_model, load_drawing};
    for (size_t i = 0; i < WK_COUNT(samples); i++) {
        assert_int_equal(wick_pack_save("a.wickpack", samples[i](), NULL), WICK_OK);
        starve_loader("a.wickpack");
    }
    starve_loader("drawing.wickboard");
}

static void loads_images(void **state) {
    (void)state;
    starve_loader("sheet.png");
    /* One frame, with a layer and a compressed cel of one pixel. */
    uint8_t file[256] = {[4] = 0xE0, 0xA5,      [8] = 1,   [10] = 1, [12] = 32,  [128] = 128,
                         [144] = 24, [148] = 4, 0x20,      1,        [168] = 88, [172] = 5,
                         0x20,       [181] = 2, [190] = 1, [192] = 1};
    uLongf room = sizeof file - 194;
    assert_int_equal(compress(file + 194, &room, (const Bytef *)"rgba", 4), Z_OK);
    put_bytes("a.aseprite", file, sizeof file);
    starve_loader("a.aseprite");
}

static wick_status try_sky(const char *path, wick_error *err) {
    wick_environment_desc sky;
    wick_status status = wick_sky_load(path, &sky, err);
    end_of_attempt();
    assert_int_equal(sky.width, status == WICK_OK ? 2 : 0);
    wick_sky_free(&sky);
    return status;
}

static void loads_skies(void **state) {
    (void)state;
    fail_each(try_sky, put("a.hdr", "#?RADIANCE\n\n-Y 1 +X 2\nabcdefgh"));
    exr_attr_box2i_t box = {.max = {.x = 1}};
    put_exr("a.exr", &(exr_recipe){"BGR", EXR_PIXEL_HALF, EXR_COMPRESSION_ZIP, 0, box, box, false});
    fail_each(try_sky, "a.exr");
}

static void loads_shaders(void **state) {
    (void)state;
    put_volume("fog.bin", 3);
    starve_loader(put("toy.json", SHADER(IMAGE("%s,%s,%s", "x") "," PASS("buffer", "257", "", "y")),
                      BUFFER(0, "257"), MEDIA(1, "texture", "sheet.png", ""),
                      MEDIA(2, "volume", "fog.bin", "")));
    put("part.glsl", "#pragma once\n#iKeyboard\n#iUniform float a = 1.0 in {0, 2}\n");
    starve_loader(put("a.glsl", "#include 'part.glsl'\n#iChannel0 'self'\n#iChannel1 'sheet.png'"));
}

static wick_status try_compiling(const char *text, wick_error *err) {
    wk_glsl_pass pass = {
        .pieces = &(wk_glsl_piece){"a.glsl", 1, text}, .piece_count = 1, .target = WK_TOY_IMAGE};
    wk_toy_code code;
    wick_status status = wk_glsl_compile(&pass, &code, err);
    end_of_attempt();
    assert_int_equal(code.word_count > 0, status == WICK_OK);
    wk_glsl_free(&code);
    return status;
}

static void compiles_glsl(void **state) {
    (void)state;
    fail_each(try_compiling,
              "#define JOIN(a, b) a##b\n#if defined(JOIN)\nuniform int n = 2;\n#endif\n"
              "void mainImage(out vec4 c, vec2 p) { switch (JOIN(n,)) {\n"
              "default: float a; case 1: c[n] = p.x; } }");
}

static wick_status try_recording(const char *path, wick_error *err) {
    input_recording recording;
    bool is_loaded = load_recording_quietly(path, &recording, err);
    end_of_attempt();
    assert_int_equal(recording.event_count, is_loaded);
    recording_free(&recording);
    return is_loaded ? WICK_OK : WICK_OUT_OF_MEMORY;
}

static void loads_recordings(void **state) {
    (void)state;
    fail_each(try_recording, put("a.json", "{'wick_recording':1,'size':[9,9],'fps':60,'frames':2,"
                                           "'events':[{'frame':1,'type':'move','at':[1,2]}]}"));
}

static const wick_scene *saved_scene;
static bool is_new;

static wick_status save_as_named(const char *path, wick_error *err) {
    static const float pixels[4 * 4] = {1, 2, 3, 4};
    if (strstr(path, ".wickpack"))
        return wick_pack_save(path, saved_scene, err);
    if (strstr(path, ".wickboard"))
        return wick_board_save(path, saved_scene->board, err);
    if (strstr(path, ".svg"))
        return wick_drawing_save_svg(path, saved_scene->board, err);
    return wick_picture_save(path, 2, 2, pixels, err);
}

static size_t count_files(void) {
    DIR *folder = opendir(".");
    assert_non_null(folder);
    size_t count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static uLong checksum_of_file(const char *path) {
    static uint8_t bytes[1 << 16];
    return wk_file_exists(path) ? adler32(1, bytes, (uInt)get_bytes(path, bytes, sizeof bytes)) : 0;
}

static wick_status try_saving(const char *path, wick_error *err) {
    /* It is an empty board, since a board replaces no other kind of file. */
    static const char OLD[] = "\x89WICKBRD\1\0\0\0\r\n\x1a\n";
    remove(path);
    if (!is_new)
        put_bytes(path, OLD, sizeof OLD - 1);
    uLong old_sum = checksum_of_file(path);
    size_t file_count = count_files();
    wick_status status = save_as_named(path, err);
    end_of_attempt();
    assert_int_equal(checksum_of_file(path), status == WICK_OK ? expected_sum : old_sum);
    assert_int_equal(count_files(), file_count + (is_new && status == WICK_OK));
    return status;
}

static void starve_saver(const char *path) {
    remove(path);
    assert_int_equal(save_as_named(path, NULL), WICK_OK);
    expected_sum = checksum_of_file(path);
    for (int i = 0; i < 2; i++) {
        is_new = i;
        fail_each(try_saving, path);
    }
}

static void saves_files(void **state) {
    (void)state;
    saved_scene = load_level();
    starve_saver("out.wickpack");
    saved_scene = load_rigged_model();
    starve_saver("out.wickpack");
    saved_scene = load_drawing();
    static const char *const paths[] = {"out.wickpack", "out.wickboard", "out.svg",
                                        "out.png",      "out.exr",       "out.pfm"};
    for (size_t i = 0; i < WK_COUNT(paths); i++)
        starve_saver(paths[i]);
}

static size_t count_strokes_in(const char *path) {
    wick_board *board = NULL;
    assert_int_equal(wick_board_load(path, &board, NULL), WICK_OK);
    size_t count = wick_board_describe(board).stroke_count;
    wick_board_destroy(board);
    return count;
}

/* Opens a board, undoes its last step, compacts it and moves on to another file. */
static wick_status try_session(const char *path, wick_error *err) {
    static uint8_t bytes[4096];
    put_bytes(path, bytes, get_bytes("drawing.wickboard", bytes, sizeof bytes));
    remove("moved.wickboard");
    wick_board_file *file = NULL;
    wick_status status = wick_board_file_open(path, &file, err);
    if (status == WICK_OK)
        status = wick_board_undo(wick_board_file_describe(file).board, err);
    bool is_undone = status == WICK_OK;
    if (status == WICK_OK)
        status = wick_board_file_compact(file, err);
    if (status == WICK_OK)
        status = wick_board_file_save_as(file, "moved.wickboard", err);
    assert_int_equal(wick_board_file_close(file, NULL), WICK_OK);
    end_of_attempt();
    assert_int_equal(count_strokes_in(path), is_undone ? 4 : 3);
    assert_int_equal(wk_file_exists("moved.wickboard"), status == WICK_OK);
    return status;
}

static void keeps_an_open_board(void **state) {
    (void)state;
    load_drawing();
    fail_each(try_session, "open.wickboard");
}

/* A context keeps some memory, so leaks show only once it is gone. */
static void uploads_scenes(void **state) {
    wick_scene *(*const samples[])(void) = {load_level, load_rigged_model, load_drawing};
    for (size_t i = 0; i < WK_COUNT(samples); i++) {
        wick_scene *scene = samples[i]();
        watch_heap();
        assert_int_equal(open_context(state), 0);
        size_t count = 0;
        do {
            wick_error err;
            fail_after(count++, false);
            wick_status status = wick_scene_upload(*state, scene, &err);
            end_of_attempt();
            if (status != WICK_OK && (status != WICK_OUT_OF_MEMORY || !has_failed))
                fail_msg("sample %zu, allocation %zu: %s", i, count - 1, err.message);
            if (status == WICK_OK)
                wick_scene_unload(*state, scene);
        } while (has_failed);
        assert_int_equal(close_context(state), 0);
        assert_int_equal(stop_watching(), 0);
    }
}

static int disarm(void **state) {
    (void)state;
    stop_failing();
    stop_watching();
    return 0;
}

#define STARVED(test) cmocka_unit_test_teardown(test, disarm)

int main(void) {
    const struct CMUnitTest tests[] = {
        STARVED(loads_scenes),
        STARVED(loads_maps),
        STARVED(loads_projects),
        STARVED(loads_svg),
        STARVED(loads_drawings_and_packs),
        STARVED(loads_images),
        STARVED(loads_skies),
        STARVED(loads_shaders),
        STARVED(compiles_glsl),
        STARVED(loads_recordings),
        STARVED(saves_files),
        STARVED(keeps_an_open_board),
        STARVED(uploads_scenes),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}

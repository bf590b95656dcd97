#include "readers.h"

#include "board/record.h"
#include "gltf/glb.h"
#include "gltf/sound.h"
#include "io/shader/code.h"
#include "io/support.h"
#include "io/text.h"
#include "mutate.h"
#include "pack/bytes.h"
#include "recordings.h"
#include "wgsl/guest.h"

#include <glslang/Include/glslang_c_interface.h>
#include <stdlib.h>
#include <string.h>
#include <wick/board_file.h>
#include <zlib.h>

enum {
    MOST_PACKED_PIXELS = 1 << 16, /* More would only slow the fuzzer down. */
    SVG_OUTPUT_SIDE = 48,
    BOARD_HEADER_SIZE = 16
};

static void stop_at(const char *fault) {
    if (!fault)
        return;
    fprintf(stderr, "FAULT: %s\n", fault);
    abort();
}

static bool is_accepted(wick_status status, const wick_error *err, const char *path) {
    if (status && (status != WICK_BAD_FILE || strncmp(err->message, path, strlen(path)) != 0))
        stop_at(err->message);
    return status == WICK_OK;
}

static bool is_quick_to_pack(const wick_scene *scene) {
    size_t pixels = scene->in_3d ? (size_t)scene->in_3d->sky.width * scene->in_3d->sky.height : 0;
    for (size_t i = 0; i < scene->image_count; i++)
        pixels += (size_t)scene->images[i].desc.width * scene->images[i].desc.height;
    return pixels <= MOST_PACKED_PIXELS && wick_pack_check(scene, NULL) == WICK_OK;
}

/* NULL if it was refused. */
static wick_scene *load_sound_scene(const char *path) {
    wick_scene *scene = NULL;
    wick_error err;
    if (!is_accepted(wick_scene_load_with(
                         path,
                         &(wick_scene_options){.width = SVG_OUTPUT_SIDE, .height = SVG_OUTPUT_SIDE},
                         &scene, &err),
                     &err, path))
        return NULL;
    assert_sound(scene);
    if (is_quick_to_pack(scene) && !exercise(scene))
        stop_at("the scene does not survive packing");
    return scene;
}

static void check_scene(const char *path) {
    wick_scene_free(load_sound_scene(path));
}

static void check_model(const char *path) {
    wick_model *model = NULL;
    wick_error err;
    if (!is_accepted(wick_model_load(path, 0, &model, &err), &err, path))
        return;
    stop_at(find_fault(model));
    model->clip = WICK_ALL_CLIPS;
    if (wick_model_animate(model, 0.7))
        stop_at(find_fault(model));
    wick_model_free(model);
}

static void check_sky(const char *path) {
    wick_environment_desc sky;
    wick_error err;
    if (!is_accepted(wick_sky_load(path, &sky, &err), &err, path))
        return;
    for (size_t i = 0; i < (size_t)sky.width * sky.height && i < MOST_PACKED_PIXELS; i++) {
        const float channels[] = {sky.pixels[i].r, sky.pixels[i].g, sky.pixels[i].b};
        for (size_t j = 0; j < WK_COUNT(channels); j++)
            assert_true(channels[j] >= 0 && channels[j] <= WICK_MAX_INTENSITY);
    }
    wick_sky_free(&sky);
}

static void check_pack(const char *path) {
    wk_bytes pack;
    if (wk_read_file(path, SIZE_MAX, &pack, NULL))
        return;
    wick_scene *scene = NULL;
    wick_error err;
    if (is_accepted(read_pack(pack, &scene, &err), &err, "") && !exercise(scene))
        stop_at("the scene does not survive packing");
    wick_scene_free(scene);
    free(pack.data);
}

static void reseal_board(wk_bytes file) {
    for (size_t at = BOARD_HEADER_SIZE; at + WK_RECORD_HEAD <= file.size;) {
        uint32_t size = 0;
        memcpy(&size, file.data + at + 1, sizeof size);
        set_word(file, at + 5, (uint32_t)crc32(0, file.data + at, 5));
        at += WK_RECORD_HEAD;
        if (at + size + WK_RECORD_FOOT > file.size)
            return;
        set_word(file, at + size, (uint32_t)crc32(0, file.data + at, size));
        at += (size_t)size + WK_RECORD_FOOT;
    }
}

/* All of its history can be walked, and what is left can be erased. */
static void check_board(const char *path) {
    wick_scene *scene = load_sound_scene(path);
    if (!scene)
        return;
    wick_board *board = scene->board;
    while (wick_board_describe(board).can_undo)
        assert_int_equal(wick_board_undo(board, NULL), WICK_OK);
    while (wick_board_describe(board).can_redo)
        assert_int_equal(wick_board_redo(board, NULL), WICK_OK);
    wick_eraser eraser = {.from = {-50, -50}, .to = {50, 50}, .radius = 5, .cuts = true};
    assert_int_equal(wick_board_erase(board, &eraser, NULL), WICK_OK);
    wick_scene_free(scene);
}

static const char *find_module(void *user, const char *path) {
    const wk_scene_code *code = user;
    for (size_t i = 0; i < code->modules.count; i++)
        if (strcmp(code->modules.items[i].path, path) == 0)
            return code->modules.items[i].text;
    return NULL;
}

/* Loading only describes a shader. Its text is put together when a pipeline needs it. */
static void check_wgsl(const char *path) {
    wick_scene *scene = load_sound_scene(path);
    if (!scene)
        return;
    wk_scene_code *code = scene->passes[0].code;
    wk_guest_request request = {.root = code->modules.items[0], .read = find_module, .user = code};
    wk_code gathered = {0};
    wk_interface interface = {0};
    wk_wgsl_shader *shader = NULL;
    wick_error err;
    if (wk_guest_gather(NULL, &request, &gathered, &interface, &err) == WICK_OK) {
        wk_wgsl_request link = {.modules = wk_wgsl_builtin_modules,
                                .root = gathered.modules.items[0]->module.path,
                                .code = &gathered};
        if (wk_wgsl_link(NULL, &link, &shader, &err) == WICK_OK)
            wk_wgsl_explain(shader, "error: a fault\n  \xe2\x94\x8c\xe2\x94\x80 wgsl:3:2\n", &err);
    }
    wk_wgsl_free(NULL, shader);
    wk_guest_release(NULL, &gathered, &interface);
    wick_scene_free(scene);
}

static void check_glsl(const char *path) {
    wick_scene *scene = load_sound_scene(path);
    if (!scene)
        return;
    const wk_scene_code *code = scene->passes[0].code;
    for (size_t i = 0; i < code->pass_count; i++) {
        wk_glsl_pass pass = wk_describe_pass(code, &code->passes[i]);
        wk_toy_code compiled;
        wick_error err;
        if (wk_glsl_compile(&pass, &compiled, &err) && err.rule != WICK_RULE_SHADER)
            stop_at(err.message);
        wk_glsl_free(&compiled);
    }
    wick_scene_free(scene);
}

static bool skips_glslang;

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage): the linker's names. */
int __real_glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input);

int __wrap_glslang_shader_parse(glslang_shader_t *shader, const glslang_input_t *input) {
    return !skips_glslang && __real_glslang_shader_parse(shader, input);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */

/* glslang takes nearly all of a compile, so what comes before it also runs alone. */
static void check_preprocessor(const char *path) {
    skips_glslang = true;
    check_glsl(path);
}

static void check_recording(const char *path) {
    input_recording recording;
    wick_error err;
    if (load_recording_quietly(path, &recording, &err)) {
        assert_true(recording.frame_count > 0 && recording.fps > 0 && recording.area.scale > 0);
        for (size_t i = 1; i < recording.event_count; i++)
            assert_true(recording.events[i - 1].frame <= recording.events[i].frame);
    } else {
        assert_memory_equal(err.message, path, strlen(path));
    }
    recording_free(&recording);
}

const fuzzed_reader *find_reader(const char *name) {
    static const fuzzed_reader readers[] = {
        {"scene2d", "input.json", check_scene, mutate_text, NULL},
        {"scene3d", "input.json", check_scene, mutate_text, NULL},
        {"svg", "input.svg", check_scene, mutate_text, NULL},
        {"aseprite", "input.aseprite", check_scene, NULL, NULL},
        {"hdr", "input.hdr", check_sky, NULL, NULL},
        {"exr", "input.exr", check_sky, NULL, NULL},
        {"wickboard", "input.wickboard", check_board, NULL, reseal_board},
        {"pack", "input.pack", check_pack, NULL, reseal},
        {"wgsl", "input.wgsl", check_wgsl, mutate_text, NULL},
        {"preprocessor", "input.glsl", check_preprocessor, mutate_text, NULL},
        {"glsl", "input.glsl", check_glsl, mutate_text, NULL},
        {"shadertoy", "input.json", check_scene, mutate_text, NULL},
        {"recording", "input.json", check_recording, mutate_text, NULL},
        {"tmx", "input.tmx", check_scene, mutate_text, NULL},
        {"tmj", "input.tmj", check_scene, mutate_text, NULL},
        {"ldtk", "input.ldtk", check_scene, mutate_text, NULL},
        {"excalidraw", "input.excalidraw", check_scene, mutate_text, NULL},
        {"gltf", "input.glb", check_model, mutate_glb, NULL},
    };
    for (size_t i = 0; i < WK_COUNT(readers); i++)
        if (strcmp(readers[i].name, name) == 0)
            return &readers[i];
    return NULL;
}

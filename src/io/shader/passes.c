#include "io/shader/passes.h"

#include "io/choice.h"
#include "io/shader/channels.h"
#include "io/shader/formats.h"
#include "io/shader/source.h"
#include "io/shader/uniforms.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

#define BLANK_WIDTH 1280
#define BLANK_HEIGHT 720

bool wk_is_shader_text(const char *path) {
    return wk_has_extension(path, WK_NAMES(WK_GLSL_EXTENSIONS, ".wgsl"));
}

void wk_start_blank_scene(wk_loader *loader) {
    loader->scene = (wick_scene){.width = BLANK_WIDTH,
                                 .height = BLANK_HEIGHT,
                                 .frame.camera = {{BLANK_WIDTH / 2.0f, BLANK_HEIGHT / 2.0f}, 1},
                                 .is_blank = true};
}

static bool takes_input(const wk_scene_code *code, const char *name) {
    if (code->pass_count > 0)
        return wk_find_name(WK_CHANNEL_NAMES, name) >= 0;
    for (size_t i = 0; i < code->inputs.count; i++)
        if (strcmp(code->inputs.items[i].name, name) == 0)
            return true;
    return false;
}

/* Adds a pass to the scene, and returns it, or NULL. The reader needs finishing either way. */
static wick_scene_pass *start_pass(wk_loader *loader, wk_shader_reader *reader) {
    *reader =
        (wk_shader_reader){.loader = loader,
                           .code = wk_allocate(NULL, sizeof *reader->code),
                           .follows_picture = !loader->scene.is_blank || loader->passes.count > 0,
                           .file_indices = json_object(),
                           .media_indices = json_object()};
    if (wk_check_memory(
            loader, reader->code && reader->file_indices && reader->media_indices &&
                        WK_PUSH(NULL, &loader->passes, (wick_scene_pass){.code = reader->code})))
        return &loader->passes.items[loader->passes.count - 1];
    free(reader->code);
    return NULL;
}

static void finish_pass(wk_shader_reader *reader, wick_scene_pass *pass) {
    if (pass && wk_ok(reader->loader))
        pass->fingerprint = wk_fingerprint(pass->code);
    free(reader->given.items);
    json_decref(reader->file_indices);
    json_decref(reader->media_indices);
}

static void give(wk_shader_reader *reader, wk_given_input input) {
    wk_check_memory(reader->loader, WK_PUSH(NULL, &reader->given, input));
}

/* Without a document, `choice` is an option, and is blamed on the shader's own file. */
static void read_shader(wk_shader_reader *reader, const char *path, wk_node choice) {
    wk_loader *loader = reader->loader;
    for (size_t i = 0; i < loader->options.input_count; i++) {
        wick_scene_input option = loader->options.inputs[i];
        give(reader, (wk_given_input){.name = option.name, .reference = option.path});
    }
    reader->code->path = wk_own(reader, wk_format("%s", path));
    wk_node root;
    if (!wk_ok(loader))
        return;
    if (wk_is_shader_text(path)) {
        (wk_ends_with(path, ".wgsl") ? wk_read_wgsl_file : wk_read_glsl_file)(reader);
    } else if (!wk_ends_with(path, ".json") && choice.document) {
        wk_fail(&loader->error, WICK_BAD_FILE,
                "%s: the name of a shader ends in .wgsl, .glsl, .frag, .fs or .json", path);
    } else if (wk_load_document(loader, path, &root)) {
        if (!wk_is_site_file(root))
            wk_reject(root, "not a Shadertoy shader, which has the key \"renderpass\"");
        wk_read_site_file(reader, root,
                          (wk_node){.document = root.document, .value = choice.value});
    }
    loader->is_shaders_fault = !wk_ok(loader) && wk_file_exists(path);
}

void wk_read_bare_shader(wk_loader *loader, const char *path) {
    wk_start_blank_scene(loader);
    wk_shader_reader reader;
    wick_scene_pass *pass = start_pass(loader, &reader);
    if (pass) {
        json_t *choice = loader->options.scene ? wk_parse_choice(loader->options.scene) : NULL;
        if (wk_check_memory(loader, choice || !loader->options.scene))
            read_shader(&reader, path, (wk_node){.value = choice});
        json_decref(choice);
        wk_read_uniforms(&reader, (wk_node){0}, pass);
    }
    finish_pass(&reader, pass);
}

static void read_inputs(wk_shader_reader *reader, wk_node inputs) {
    if (inputs.value && !json_is_object(inputs.value))
        wk_reject_type(inputs, "an object");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(inputs.value, name, value) {
        wk_given_input input = {.name = name, .origin = wk_member(inputs, name)};
        wk_node path = input.origin;
        if (json_is_object(value)) {
            wk_allow_keys(input.origin, WK_NAMES("path", "srgb"));
            input.is_srgb = wk_bool(wk_member(input.origin, "srgb"), false);
            path = wk_required(wk_member(input.origin, "path"));
        }
        input.reference = wk_string(path, "");
        if (!*input.reference)
            wk_reject(path, "the path is empty");
        give(reader, input);
    }
}

static void check_inputs(const wk_shader_reader *reader) {
    for (size_t i = 0; i < reader->given.count && wk_ok(reader->loader); i++) {
        const wk_given_input *input = &reader->given.items[i];
        if (input->origin.document && !takes_input(reader->code, input->name))
            wk_reject(input->origin, "%s has no texture of this name%s", reader->code->path,
                      reader->code->pass_count > 0 ? "; it has iChannel0 to iChannel3" : "");
    }
}

static wick_stage read_stage(wk_node node, const wk_scene_code *code) {
    const wick_scene *scene = &node.document->loader->scene;
    wick_stage stage = (wick_stage)wk_choice(
        node, WK_NAMES("picture", "radiance", "light", "start"), WICK_STAGE_PICTURE);
    if (stage == WICK_STAGE_START && code->pass_count > 0)
        wk_reject(node, "a GLSL shader draws a picture, and there is none at the start");
    else if (stage == WICK_STAGE_LIGHT && (scene->is_blank || scene->in_3d))
        wk_reject(node, "only a 2D scene has this stage");
    else if (stage == WICK_STAGE_RADIANCE && scene->is_blank)
        wk_reject(node, "a scene of nothing but passes does not have this stage");
    return stage;
}

static void read_entry(wk_shader_reader *reader, wk_node node, wick_scene_pass *pass) {
    wk_allow_keys(node, WK_NAMES("shader", "which", "stage", "uniforms", "inputs"));
    read_inputs(reader, wk_member(node, "inputs"));
    wk_node file = wk_member(node, "shader");
    char *path = wk_start_following(node.document, file);
    if (!path)
        return;
    read_shader(reader, path, wk_member(node, "which"));
    wk_finish_following(file, path);
    check_inputs(reader);
    pass->stage = read_stage(wk_member(node, "stage"), reader->code);
    wk_read_uniforms(reader, wk_member(node, "uniforms"), pass);
}

void wk_read_pass(wk_node node) {
    wk_loader *loader = node.document->loader;
    if (loader->passes.count == WICK_MAX_PASSES) {
        wk_reject(node, "a scene may have %d passes, and this is one more", WICK_MAX_PASSES);
        return;
    }
    wk_shader_reader reader;
    wick_scene_pass *pass = start_pass(loader, &reader);
    if (pass)
        read_entry(&reader, node, pass);
    finish_pass(&reader, pass);
}

void wk_check_shader_options(wk_loader *loader) {
    const wick_scene_options *options = &loader->options;
    if (wk_ok(loader) && options->uniform_count > 0 && loader->passes.count == 0)
        wk_fail(&loader->error, WICK_BAD_FILE, "no shader has a uniform called \"%.80s\"",
                options->uniforms[0].name);
    for (size_t i = 0; i < options->input_count && wk_ok(loader); i++) {
        const char *name = options->inputs[i].name;
        bool is_taken = false;
        for (size_t j = 0; j < loader->passes.count; j++)
            is_taken |= takes_input(loader->passes.items[j].code, name);
        if (!is_taken)
            wk_fail(&loader->error, WICK_BAD_FILE, "no shader has a texture called \"%.80s\"",
                    name);
    }
}

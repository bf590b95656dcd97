/* Shadertoy's JSON, as its API gives it and as the site exports it. */
#include "io/choice.h"
#include "io/shader/compiler.h"
#include "io/shader/formats.h"
#include "io/shader/passes.h"
#include "io/shader/site_inputs.h"
#include "io/text.h"

#include <string.h>

typedef enum pass_type {
    PASS_IMAGE,
    PASS_BUFFER,
    PASS_CUBE,
    PASS_COMMON,
    PASS_SOUND
} pass_type;

static const char *const titles[] = {
    [WK_TOY_BUFFER_A] = "Buffer A", [WK_TOY_BUFFER_B] = "Buffer B", [WK_TOY_BUFFER_C] = "Buffer C",
    [WK_TOY_BUFFER_D] = "Buffer D", [WK_TOY_CUBE] = "Cube A",       [WK_TOY_IMAGE] = "Image",
};

static bool is_shader(const json_t *value) {
    return json_object_get(value, "Shader") || json_object_get(value, "renderpass");
}

bool wk_is_site_file(wk_node root) {
    return is_shader(root.value) || is_shader(json_array_get(root.value, 0)) ||
           json_is_array(json_object_get(root.value, "shaders")) ||
           json_is_string(json_object_get(root.value, "Error"));
}

static const char *read_info(const json_t *list, size_t index, const char *key) {
    const json_t *item = json_array_get(list, index);
    const json_t *wrapped = json_object_get(item, "Shader");
    const json_t *info = json_object_get(wrapped ? wrapped : item, "info");
    const char *text = json_string_value(json_object_get(info, key));
    return text ? text : "";
}

static const char *shader_name(const void *list, size_t index) {
    return read_info(list, index, "name");
}

static wk_node choose_from(wk_node list, wk_node choice) {
    wk_choices among = {"the list", list.value, wk_length(list), shader_name};
    for (size_t i = 0; i < among.count; i++)
        if (wk_is_word(choice, read_info(list.value, i, "id")))
            return wk_item(list, i);
    if (choice.value)
        return wk_item(list, wk_choose(choice, among));
    if (among.count == 0)
        wk_reject(list, "the list has no shaders");
    else if (among.count > 1)
        wk_reject(list,
                  "choose a shader by its name, id or index, as with --scene; the list has %s",
                  wk_list_choices(among).chars);
    return wk_item(list, 0);
}

static wk_node find_shader(wk_node root, wk_node choice) {
    const char *refusal = json_string_value(json_object_get(root.value, "Error"));
    if (refusal)
        wk_reject(root, "holds no shader, but Shadertoy's answer \"%.100s\"", refusal);
    wk_node shader = root;
    if (json_is_array(root.value))
        shader = choose_from(root, choice);
    else if (wk_member(root, "shaders").value)
        shader = choose_from(wk_member(root, "shaders"), choice);
    return wk_member(shader, "Shader").value ? wk_member(shader, "Shader") : shader;
}

static pass_type read_type(wk_node pass) {
    return (pass_type)wk_choice(wk_nullable(wk_member(pass, "type")),
                                WK_NAMES("image", "buffer", "cubemap", "common", "sound"),
                                PASS_IMAGE);
}

/* For a buffer whose id is not one of the site's: the letter in its name, or else any that is free.
 */
static void place_odd_buffer(wk_site_passes *passes, wk_node pass) {
    const char *name = wk_string(wk_nullable(wk_member(pass, "name")), "");
    const char *letter = strrchr(name, ' ');
    int index = letter ? wk_find_name(WK_NAMES(" A", " B", " C", " D"), letter) : -1;
    wk_node *buffers = &passes->drawing[WK_TOY_BUFFER_A];
    if (index < 0 || buffers[index].value)
        for (index = 0; index < WK_TOY_BUFFERS && buffers[index].value;)
            index++;
    if (index < WK_TOY_BUFFERS)
        buffers[index] = pass;
    else
        wk_reject(pass, "a shader may have %d buffers, and this is one more", WK_TOY_BUFFERS);
}

/* Some files hold a pass twice. The later one counts. */
static wk_site_passes sort_passes(wk_shader_reader *reader, wk_node list) {
    wk_site_passes passes = {0};
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        wk_node pass = wk_item(list, i);
        pass_type type = read_type(pass);
        wk_toy_texture buffer = wk_site_buffer(wk_site_output(pass));
        if (type == PASS_SOUND)
            wk_warn(reader->loader, reader->code->path, "the sound pass is skipped");
        else if (type == PASS_COMMON)
            passes.common = pass;
        else if (type != PASS_BUFFER)
            passes.drawing[type == PASS_CUBE ? WK_TOY_CUBE : WK_TOY_IMAGE] = pass;
        else if (buffer != WK_TOY_NOTHING)
            passes.drawing[buffer] = pass;
    }
    for (size_t i = 0; i < wk_length(list) && wk_reading(list); i++) {
        wk_node pass = wk_item(list, i);
        if (read_type(pass) == PASS_BUFFER && !wk_site_buffer(wk_site_output(pass)))
            place_odd_buffer(&passes, pass);
    }
    if (!passes.drawing[WK_TOY_IMAGE].value)
        wk_reject(list, "there is no image pass, so there is nothing to show");
    return passes;
}

/* `before` is the size of the text that it follows. */
static wk_glsl_piece read_code(wk_shader_reader *reader, wk_node pass, const char *title,
                               size_t before) {
    wk_node code = wk_required(wk_member(pass, "code"));
    const char *text = wk_string(code, "");
    if (before + strlen(text) > WICK_MAX_SHADER_BYTES)
        wk_reject(code, "the pass has %zu bytes; the limit is %d", before + strlen(text),
                  WICK_MAX_SHADER_BYTES);
    return (wk_glsl_piece){wk_own(reader, wk_format("%s: %s", reader->code->path, title)), 1,
                           wk_own(reader, wk_format("%s", text))};
}

void wk_read_site_file(wk_shader_reader *reader, wk_node root, wk_node choice) {
    if (!wk_start_glsl(reader))
        return;
    wk_node list = wk_required(wk_member(find_shader(root, choice), "renderpass"));
    wk_site_passes passes = sort_passes(reader, list);
    wk_glsl_piece common = {0};
    if (passes.common.value)
        common = read_code(reader, passes.common, "Common", 0);
    for (int target = WK_TOY_BUFFER_A; target <= WK_TOY_IMAGE && wk_reading(root); target++) {
        if (!passes.drawing[target].value)
            continue;
        wk_glsl_piece own = read_code(reader, passes.drawing[target], titles[target],
                                      common.text ? strlen(common.text) : 0);
        wk_text_pass *pass = &reader->code->passes[reader->code->pass_count++];
        *pass = (wk_text_pass){.name = own.name, .target = (wk_toy_texture)target};
        wk_add_piece(reader, pass, common.name, 1, common.text);
        wk_add_piece(reader, pass, own.name, 1, own.text);
        wk_read_site_inputs(reader, &passes, pass);
    }
}

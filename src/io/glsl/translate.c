#include "io/glsl/translate.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/glsl/explain.h"
#include "io/glsl/names.h"

typedef struct source {
    wk_glsl_text text;
    wk_glsl_tokens lines; /* The first token of each line of the user's part. */
} source;

static bool is_used(wk_glsl_unit *unit, const char *stem, int channel) {
    char name[16];
    size_t length = (size_t)snprintf(name, sizeof name, "%s%d", stem, channel);
    const wk_glsl_word *word = wk_glsl_intern(unit, name, length);
    return word && word->is_used;
}

/* The macros that prelude.glsl expects. */
static void print_settings(wk_glsl_unit *unit, const wk_glsl_program *program, wk_glsl_text *out) {
    const wk_glsl_pass *pass = unit->pass;
    wk_glsl_print(unit, out, "#version 330\n#define IS_IMAGE %d\n", pass->target == WK_TOY_IMAGE);
    unsigned blends = 0, mipmaps = 0;
    for (int i = 0; i < WK_TOY_CHANNELS; i++) {
        static const char *const KINDS[] = {"2D", "Cube", "3D"};
        bool is_read = i == 0 || is_used(unit, "iChannel", i) || is_used(unit, "iCh", i);
        wk_glsl_print(unit, out, "#define KIND%d(name) name##%s\n", i, KINDS[pass->kinds[i]]);
        for (int kind = 0; kind < (int)WK_COUNT(KINDS); kind++)
            wk_glsl_print(unit, out, "#define IF%d_%s(text) %s\n", i, KINDS[kind],
                          is_read && kind == (int)pass->kinds[i] ? "text" : "");
        if (is_read && pass->blends_floats[i] && pass->kinds[i] == WICK_INPUT_2D)
            blends |= 1u << i;
        mipmaps |= (unsigned)pass->has_mipmaps[i] << i;
    }
    wk_glsl_print(unit, out, "#define MAY_BLEND %u\n#define HAS_MIPMAPS %u\n", blends,
                  blends & mipmaps);
    wk_glsl_print(unit, out, "#define USER_MEMBERS %s\n", program->members ? program->members : "");
}

static void print_tokens(wk_glsl_unit *unit, const wk_glsl_program *program, source *out) {
    const wk_glsl_tokens *tokens = program->tokens;
    size_t count = tokens->count;
    while (!program->members && count > 0 && !tokens->items[count - 1].is_user_uniform)
        count--;
    wk_glsl_place last = {UINT32_MAX, 0};
    wk_glsl_print(unit, &out->text, "#line 0 %d\n", WK_GLSL_USER_PART);
    for (size_t i = 0; i < count && !unit->status; i++) {
        const wk_glsl_token *token = &tokens->items[i];
        const char *text = token->word->text;
        if (token->is_user_uniform && program->members)
            continue;
        if ((unsigned char)*text >= 0x7f || *text < ' ' || strchr("#\\\"'$@`", *text))
            wk_glsl_fail(unit, token->place, "unexpected character '%s'", text);
        bool starts_line = token->place.piece != last.piece || token->place.row != last.row;
        if (starts_line)
            wk_glsl_push(unit, &out->lines, *token);
        last = token->place;
        wk_glsl_print(unit, &out->text, "%c%s%s", starts_line ? '\n' : ' ',
                      wk_glsl_prefix_at(tokens, i), text);
    }
}

static void print_source(wk_glsl_unit *unit, const wk_glsl_program *program, source *out) {
    print_settings(unit, program, &out->text);
    wk_glsl_print(unit, &out->text, "%s%s\n", (const char *)wk_glsl_prelude,
                  program->copies ? program->copies : "");
    print_tokens(unit, program, out);
    const char *call = unit->pass->target == WK_TOY_CUBE ? "DRAW_CUBE" : "DRAW_IMAGE";
    wk_glsl_print(unit, &out->text, "\n#line 1 %d\nvoid main() { %s }\n", WK_GLSL_MAIN_PART,
                  program->members ? call : "");
}

static void link_shader(wk_glsl_unit *unit, const source *in, glslang_shader_t *shader,
                        wk_spirv_words *out) {
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, shader);
    if (glslang_program_link(program, GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT)) {
        glslang_program_SPIRV_generate_with_options(
            program, GLSLANG_STAGE_FRAGMENT, &(glslang_spv_options_t){.disable_optimizer = true});
        size_t count = glslang_program_SPIRV_get_size(program);
        if (wk_glsl_has_memory(unit, WK_RESERVE(NULL, out, count))) {
            glslang_program_SPIRV_get(program, out->items);
            out->count = count;
        }
    } else {
        wk_glsl_explain(unit, glslang_program_get_info_log(program), &in->lines);
    }
    glslang_program_delete(program);
}

/* Never undone: glslang keeps its tables of built-in functions, which take most of a compile. */
static void start_glslang(void) {
    glslang_initialize_process();
}

static void run_glslang(wk_glsl_unit *unit, const source *in, wk_spirv_words *out) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_glslang);
    const glslang_input_t input = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = GLSLANG_STAGE_FRAGMENT,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_0,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_0,
        .code = in->text.items,
        .default_version = 330,
        .default_profile = GLSLANG_NO_PROFILE,
        .messages = GLSLANG_MSG_SUPPRESS_WARNINGS_BIT,
        .resource = glslang_default_resource(),
    };
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_set_preprocessed_code(shader, input.code);
    if (glslang_shader_parse(shader, &input))
        link_shader(unit, in, shader, out);
    else
        wk_glsl_explain(unit, glslang_shader_get_info_log(shader), &in->lines);
    glslang_shader_delete(shader);
}

wk_spirv_words wk_glsl_translate(wk_glsl_unit *unit, const wk_glsl_program *program) {
    source printed = {0};
    wk_spirv_words module = {0};
    print_source(unit, program, &printed);
    if (!unit->status)
        run_glslang(unit, &printed, &module);
    free(printed.text.items);
    free(printed.lines.items);
    return module;
}

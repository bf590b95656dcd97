/* Writes out the declarations in use. Comments are dropped and each line of the output comes from
 * one line of a module, so compilers cannot disagree with the source map about what a line is. */
#include "wgsl/program.h"
#include "wgsl/shader.h"

#include <stdio.h>
#include <string.h>

/* The variable that holds all of a user's uniforms. */
#define UNIFORMS "wick_uniforms"

/* The parts of the output, in order. */
typedef enum part {
    PART_DIRECTIVES,
    PART_UNIFORMS,
    PART_REST
} part;

static wick_status append(const wk_wgsl_program *program, wk_wgsl_chars *chars, const char *text,
                          size_t length) {
    if (length == 0)
        return WICK_OK;
    if (!WK_RESERVE(program->allocator, chars, length))
        return wk_out_of_memory(program->err);
    memcpy(chars->items + chars->count, text, length);
    chars->count += length;
    return WICK_OK;
}

static wick_status append_text(const wk_wgsl_program *program, wk_wgsl_chars *chars,
                               const char *text) {
    return append(program, chars, text, strlen(text));
}

static wick_status append_name(const wk_wgsl_program *program, wk_wgsl_chars *chars,
                               const wk_wgsl_token *name, uint32_t suffix) {
    WK_TRY(append(program, chars, name->text, name->length));
    if (suffix == 0)
        return WICK_OK;
    char digits[16];
    int length = snprintf(digits, sizeof digits, "_%u", (unsigned)suffix);
    return append(program, chars, digits, (size_t)length);
}

/* A global that was written as a path or under an alias comes out under its own name, which a
 * local might hide. Such locals give way, so that the global's name never depends on them. */
static void rename_capturing_locals(wk_wgsl_program *program, uint32_t index) {
    const wk_wgsl_declaration *declarations = program->declarations.items;
    const wk_wgsl_token *tokens = program->tokens.items;
    for (uint32_t at = declarations[index].first; at < declarations[index].end; at++) {
        if (tokens[at].role != WK_ROLE_GLOBAL)
            continue;
        const wk_wgsl_declaration *global = &declarations[tokens[at].target];
        uint32_t name = tokens[global->name_token].name;
        if (global->suffix == 0 &&
            (tokens[at].name != name || tokens[at + 1].kind == WK_TOKEN_PATH))
            program->names.items[name].captures_in = index;
    }
}

static wick_status emit_token(wk_wgsl_program *program, wk_wgsl_chars *text, uint32_t declaration,
                              const wk_wgsl_token *token) {
    if (token->role == WK_ROLE_GLOBAL) {
        const wk_wgsl_declaration *global = &program->declarations.items[token->target];
        const wk_wgsl_token *name = &program->tokens.items[global->name_token];
        if (global->is_gathered && token != name)
            WK_TRY(append_text(program, text, UNIFORMS "."));
        return append_name(program, text, name, global->suffix);
    }
    wk_wgsl_name *name = &program->names.items[token->name];
    if (token->role != WK_ROLE_LOCAL || name->captures_in != declaration)
        return append(program, text, token->text, token->length);
    if (name->local_suffix == 0)
        name->local_suffix = wk_wgsl_unique_suffix(program, token->name);
    return append_name(program, text, token, name->local_suffix);
}

/* naga does not clear a variable again on each turn of a loop, unless it is given a value. So this
 * adds one to a `var` that ends at `end` and has none. */
static wick_status emit_zero(wk_wgsl_program *program, wk_wgsl_chars *text, uint32_t declaration,
                             const wk_wgsl_token *var, const wk_wgsl_token *end) {
    const wk_wgsl_token *type = end;
    for (const wk_wgsl_token *token = end - 1; token > var; token--) {
        if (token->kind == '=')
            return WICK_OK;
        if (token->kind == ':')
            type = token + 1;
    }
    if (type == end)
        return WICK_OK;
    WK_TRY(append_text(program, text, " ="));
    for (const wk_wgsl_token *token = type; token < end; token++) {
        if (token->role == WK_ROLE_DROPPED)
            continue;
        WK_TRY(append(program, text, " ", token == type || token->follows_space));
        WK_TRY(emit_token(program, text, declaration, token));
    }
    return append_text(program, text, "()");
}

static wick_status emit_declaration(wk_wgsl_program *program, wk_wgsl_shader *shader,
                                    uint32_t index, uint32_t file) {
    const wk_wgsl_declaration *declaration = &program->declarations.items[index];
    rename_capturing_locals(program, index);

    char prefix[48] = "";
    if (declaration->is_gathered)
        snprintf(prefix, sizeof prefix, "@align(16) ");
    else if (declaration->binding > 0)
        snprintf(prefix, sizeof prefix, "@group(0) @binding(%u) ", (unsigned)declaration->binding);
    WK_TRY(append_text(program, &shader->text, prefix));

    uint32_t line = 0;
    int depth = 0;
    const wk_wgsl_token *inner_var = NULL;
    for (uint32_t at = declaration->first; at < declaration->end; at++) {
        const wk_wgsl_token *token = &program->tokens.items[at];
        if (token->role == WK_ROLE_DROPPED || token->is_left_out)
            continue;
        depth += (token->kind == '{') - (token->kind == '}');
        if (depth > 1 && token->name == WK_WORD_VAR)
            inner_var = token;
        if (inner_var && token->kind == ';') {
            WK_TRY(emit_zero(program, &shader->text, index, inner_var, token));
            inner_var = NULL;
        }
        bool starts_line = token->line != line;
        if (line > 0 && (starts_line || token->follows_space))
            WK_TRY(append(program, &shader->text, starts_line ? "\n" : " ", 1));
        line = token->line;
        if (starts_line)
            WK_WGSL_PUSH(program, &shader->origins, (wk_wgsl_origin){.file = file, .line = line});
        WK_TRY(emit_token(program, &shader->text, index, token));
    }
    return append_text(program, &shader->text, declaration->is_gathered ? ",\n" : "\n");
}

static part part_of(const wk_wgsl_declaration *declaration) {
    if (wk_wgsl_is_directive(declaration))
        return PART_DIRECTIVES;
    return declaration->is_gathered ? PART_UNIFORMS : PART_REST;
}

static wick_status emit_part(wk_wgsl_program *program, wk_wgsl_shader *shader, part wanted) {
    size_t file = 0;
    for (size_t i = 0; i < program->sources.count; i++) {
        const wk_wgsl_source *source = &program->sources.items[i];
        if (!source->is_used)
            continue;
        for (uint32_t d = source->first_declaration; d < source->end_declaration; d++) {
            const wk_wgsl_declaration *declaration = &program->declarations.items[d];
            if (declaration->is_used && part_of(declaration) == wanted)
                WK_TRY(emit_declaration(program, shader, d, (uint32_t)file));
        }
        file += strlen(source->name) + strlen(source->module->text) + 2;
    }
    return WICK_OK;
}

/* The struct opens on its first member's line and closes on its last's, so that errors find them.
 */
static wick_status emit_uniforms(wk_wgsl_program *program, wk_wgsl_shader *shader) {
    bool has_any = false;
    for (size_t i = 0; i < program->declarations.count; i++)
        has_any |= program->declarations.items[i].is_gathered;
    if (!has_any)
        return WICK_OK;
    WK_TRY(append_text(program, &shader->text, "struct WickUniforms { "));
    WK_TRY(emit_part(program, shader, PART_UNIFORMS));
    shader->text.count--;
    return append_text(program, &shader->text,
                       " } @group(0) @binding(0) var<uniform> " UNIFORMS ": WickUniforms;\n");
}

wick_status wk_wgsl_emit(wk_wgsl_program *program, wk_wgsl_shader *shader) {
    for (size_t i = 0; i < program->sources.count; i++) {
        const wk_wgsl_source *source = &program->sources.items[i];
        if (!source->is_used)
            continue;
        const char *text = source->module->text;
        WK_TRY(append(program, &shader->files, source->name, strlen(source->name) + 1));
        WK_TRY(append(program, &shader->files, text, strlen(text) + 1));
    }
    WK_TRY(emit_part(program, shader, PART_DIRECTIVES));
    WK_TRY(emit_uniforms(program, shader));
    WK_TRY(emit_part(program, shader, PART_REST));
    return append(program, &shader->text, "", 1);
}

/* Chooses the declarations that go into the shader, and their names. */
#include "wgsl/link.h"

#include "wgsl/program.h"
#include "wgsl/shader.h"

/* Declarations that are in use, but whose own uses have not been followed yet. */
typedef struct work_list {
    uint32_t *items;
    size_t count;
} work_list;

static void mark(wk_wgsl_program *program, work_list *work, uint32_t declaration) {
    if (program->declarations.items[declaration].is_used)
        return;
    program->declarations.items[declaration].is_used = true;
    work->items[work->count++] = declaration;
}

/* A module that gives anything brings its directives and assertions. The root gives everything. */
static void mark_source(wk_wgsl_program *program, work_list *work, uint32_t index) {
    wk_wgsl_source *source = &program->sources.items[index];
    if (source->is_used)
        return;
    source->is_used = true;
    for (uint32_t i = source->first_declaration; i < source->end_declaration; i++)
        if (index == 0 || program->declarations.items[i].name_token == WK_WGSL_NONE)
            mark(program, work, i);
}

/* From one declaration or, given none, from all of the root. */
static wick_status mark_used(wk_wgsl_program *program, uint32_t start) {
    work_list work = {
        .items = wk_allocate(program->allocator, program->declarations.count * sizeof(uint32_t))};
    if (!work.items)
        return wk_out_of_memory(program->err);

    if (start == WK_WGSL_NONE)
        mark_source(program, &work, 0);
    else
        mark(program, &work, start);
    while (work.count > 0) {
        const wk_wgsl_declaration *user = &program->declarations.items[work.items[--work.count]];
        mark_source(program, &work, user->source);
        for (uint32_t at = user->first; at < user->end; at++) {
            const wk_wgsl_token *token = &program->tokens.items[at];
            if (token->role == WK_ROLE_GLOBAL)
                mark(program, &work, token->target);
            else if (token->role == WK_ROLE_BUILTIN)
                program->names.items[token->name].builtin_use = at;
        }
    }
    wk_free(program->allocator, work.items);
    return WICK_OK;
}

wick_status wk_wgsl_select(wk_wgsl_program *program, const wk_wgsl_request *request) {
    WK_TRY(wk_wgsl_resolve(program, request));
    WK_TRY(mark_used(program, WK_WGSL_NONE));
    return program->sources.items[0].guest ? wk_wgsl_assign_bindings(program) : WICK_OK;
}

wick_status wk_wgsl_mark_uses(wk_wgsl_program *program, uint32_t declaration) {
    for (size_t i = 0; i < program->declarations.count; i++)
        program->declarations.items[i].is_used = false;
    return mark_used(program, declaration);
}

/* The host refers to entry points and overrides by name. */
static bool has_fixed_name(const wk_wgsl_declaration *declaration) {
    return declaration->keyword == WK_WORD_OVERRIDE ||
           (declaration->stage != WK_WORD_NONE && declaration->source == 0);
}

static wick_status choose_name(wk_wgsl_program *program, uint32_t index) {
    wk_wgsl_declaration *declaration = &program->declarations.items[index];
    const wk_wgsl_token *token = &program->tokens.items[declaration->name_token];
    wk_wgsl_name *name = &program->names.items[token->name];
    uint32_t rival = name->owner == WK_WGSL_NONE
                         ? name->builtin_use
                         : program->declarations.items[name->owner].name_token;
    if (rival == WK_WGSL_NONE) {
        name->owner = index;
        return WICK_OK;
    }
    if (!has_fixed_name(declaration)) {
        declaration->suffix = wk_wgsl_unique_suffix(program, token->name);
        return WICK_OK;
    }
    return wk_wgsl_fail_at(
        program, declaration->name_token,
        "an override or entry point cannot be renamed, but '%.*s' means something else at %s:%u",
        WK_WGSL_SPELLING(*name), program->sources.items[wk_wgsl_source_of(program, rival)].name,
        (unsigned)program->tokens.items[rival].line);
}

/* The root's declarations come first in the array, and so get first choice. */
static wick_status choose_names(wk_wgsl_program *program, bool fixed) {
    for (uint32_t i = 0; i < program->declarations.count; i++) {
        const wk_wgsl_declaration *declaration = &program->declarations.items[i];
        if (declaration->is_used && declaration->name_token != WK_WGSL_NONE &&
            has_fixed_name(declaration) == fixed)
            WK_TRY(choose_name(program, i));
    }
    return WICK_OK;
}

static wick_status link_program(wk_wgsl_program *program, const wk_wgsl_request *request,
                                wk_wgsl_shader *shader) {
    WK_TRY(wk_wgsl_select(program, request));
    WK_TRY(choose_names(program, true));
    WK_TRY(choose_names(program, false));
    return wk_wgsl_emit(program, shader);
}

wick_status wk_wgsl_link(const wick_allocator *allocator, const wk_wgsl_request *request,
                         wk_wgsl_shader **out, wick_error *err) {
    *out = NULL;
    wk_wgsl_shader *shader = wk_allocate(allocator, sizeof *shader);
    if (!shader)
        return wk_out_of_memory(err);

    wk_wgsl_program program = {.allocator = allocator, .err = err};
    wick_status status = link_program(&program, request, shader);
    wk_wgsl_program_release(&program);
    if (status == WICK_OK)
        *out = shader;
    else
        wk_wgsl_free(allocator, shader);
    return status;
}

void wk_wgsl_share(wk_wgsl_shader *shader) {
    if (shader)
        shader->sharers++;
}

void wk_wgsl_free(const wick_allocator *allocator, wk_wgsl_shader *shader) {
    if (!shader || shader->sharers-- > 0)
        return;
    wk_free(allocator, shader->text.items);
    wk_free(allocator, shader->files.items);
    wk_free(allocator, shader->origins.items);
    wk_free(allocator, shader);
}

const char *wk_wgsl_text(const wk_wgsl_shader *shader) {
    return shader->text.items;
}

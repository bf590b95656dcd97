/* Users bind things by name, so the linker numbers their variables itself, and gathers their
 * uniforms into the one block that a pass has. */
#include "wgsl/reflect.h"

uint32_t wk_wgsl_find_attribute(const wk_wgsl_program *program,
                                const wk_wgsl_declaration *declaration, const char *name) {
    const wk_wgsl_token *tokens = program->tokens.items;
    for (uint32_t at = declaration->first; at < declaration->name_token; at++)
        if (tokens[at].kind == '@' && wk_wgsl_spells(&tokens[at + 1], name) &&
            tokens[at + 2].kind == '(')
            return at + 3;
    return 0;
}

static void drop(wk_wgsl_program *program, uint32_t first, uint32_t end) {
    for (uint32_t at = first; at < end; at++)
        program->tokens.items[at].is_left_out = true;
    program->tokens.items[end].follows_space = true;
}

static void drop_attribute(wk_wgsl_program *program, const wk_wgsl_declaration *declaration,
                           const char *name) {
    uint32_t argument = wk_wgsl_find_attribute(program, declaration, name);
    if (argument)
        drop(program, argument - 3, program->tokens.items[argument - 1].target + 1);
}

/* The word in a variable's angle brackets, or else `var` itself. */
static const wk_wgsl_token *address_space(const wk_wgsl_program *program,
                                          const wk_wgsl_declaration *variable) {
    const wk_wgsl_token *token = &program->tokens.items[variable->name_token - 1];
    if (token->kind != '>')
        return token;
    while (token[-1].kind != '<')
        token--;
    return token;
}

static wick_status bind(wk_wgsl_program *program, wk_wgsl_declaration *variable, uint32_t *count) {
    const wk_wgsl_token *space = address_space(program, variable);
    if (wk_wgsl_spells(space, "uniform")) {
        /* What is left of it is a struct's member. */
        variable->is_gathered = true;
        drop(program, variable->first, variable->name_token);
        drop(program, wk_wgsl_find_token(program, variable, '='), variable->end);
    } else if (space->name == WK_WORD_VAR || wk_wgsl_spells(space, "storage")) {
        if (*count == WK_MAX_PORTS)
            return wk_wgsl_fail_at(program, variable->name_token,
                                   "a shader may have %d textures, samplers and buffers at most",
                                   WK_MAX_PORTS);
        variable->binding = ++*count;
        drop_attribute(program, variable, "group");
        drop_attribute(program, variable, "binding");
    }
    return WICK_OK;
}

wick_status wk_wgsl_assign_bindings(wk_wgsl_program *program) {
    uint32_t count = 0;
    for (size_t i = 0; i < program->declarations.count; i++) {
        wk_wgsl_declaration *declaration = &program->declarations.items[i];
        if (!declaration->is_used || declaration->name_token == WK_WGSL_NONE)
            continue;
        drop_attribute(program, declaration, "workgroups");
        if (declaration->keyword == WK_WORD_VAR)
            WK_TRY(bind(program, declaration, &count));
    }
    return WICK_OK;
}

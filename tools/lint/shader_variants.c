/* Puts the linker and the embedded shaders on the command line, for check_shaders.mjs.
 *
 *   shader_variants                          lists the modules
 *   shader_variants features ROOT FEATURES   lists the names in every @if that linking meets
 *   shader_variants link ROOT FEATURES       prints the linked text
 *   shader_variants explain ROOT FEATURES MESSAGE
 */
#include "wgsl/program.h"

#include <stdio.h>
#include <string.h>

static void print_condition(const wk_wgsl_token *tokens, uint32_t open) {
    for (uint32_t at = open; at < tokens[open].target; at++)
        if (tokens[at].kind == WK_TOKEN_NAME && tokens[at].name != WK_WORD_TRUE &&
            tokens[at].name != WK_WORD_FALSE)
            printf("%.*s\n", WK_WGSL_SPELLING(tokens[at]));
}

static wick_status print_features(const wk_wgsl_request *request, wick_error *err) {
    wk_wgsl_program program = {.err = err};
    wick_status status = wk_wgsl_resolve(&program, request);
    const wk_wgsl_token *tokens = program.tokens.items;
    for (uint32_t at = 0; status == WICK_OK && at < program.tokens.count; at++)
        if (tokens[at].kind == '@' && tokens[at + 1].name == WK_WORD_IF)
            print_condition(tokens, at + 2);
    wk_wgsl_program_release(&program);
    return status;
}

/* Without a message, prints the text. */
static wick_status print_linked(const wk_wgsl_request *request, const char *message,
                                wick_error *err) {
    wk_wgsl_shader *shader = NULL;
    WK_TRY(wk_wgsl_link(NULL, request, &shader, err));
    if (message)
        wk_wgsl_explain(shader, message, err);
    fputs(message ? err->message : wk_wgsl_text(shader), stdout);
    wk_wgsl_free(NULL, shader);
    return WICK_OK;
}

int main(int argc, char **argv) {
    if (argc < 4) {
        for (const wk_wgsl_module *module = wk_wgsl_builtin_modules; module->path; module++)
            puts(module->path);
        return 0;
    }

    wk_wgsl_request request = {
        .modules = wk_wgsl_builtin_modules, .root = argv[2], .features = argv[3]};
    wick_error err;
    wick_status status = strcmp(argv[1], "features") == 0 ? print_features(&request, &err)
                                                          : print_linked(&request, argv[4], &err);
    if (status != WICK_OK)
        fputs(err.message, stderr);
    return status != WICK_OK;
}

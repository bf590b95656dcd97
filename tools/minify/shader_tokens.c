/* Prints the embedded shaders as the linker understands them, as JSON, for minify.mjs.
 *
 * Each module is resolved under every combination of the features in its own @if conditions, so
 * that every token has its meaning in at least one variant. */
#include "wgsl/program.h"

#include <stdio.h>

enum {
    MOST_FEATURES = 10
};

typedef struct feature_list {
    wk_wgsl_name items[MOST_FEATURES];
    uint32_t count;
} feature_list;

static wick_status find_features(wk_wgsl_program *program, feature_list *features) {
    const wk_wgsl_token *tokens = program->tokens.items;
    for (uint32_t at = 0; tokens[at].kind != WK_TOKEN_END; at++) {
        if (tokens[at].kind != '@' || tokens[at + 1].name != WK_WORD_IF)
            continue;
        for (uint32_t i = at + 2; i < tokens[at + 2].target; i++) {
            wk_wgsl_name *name = &program->names.items[tokens[i].name];
            if (tokens[i].kind != WK_TOKEN_NAME || name->is_feature)
                continue;
            if (features->count == MOST_FEATURES)
                return wk_wgsl_fail_at(program, i, "more than %d features", MOST_FEATURES);
            name->is_feature = true; /* So that it is listed once. */
            features->items[features->count++] = *name;
        }
    }
    return WICK_OK;
}

static void print_tokens(const wk_wgsl_token *tokens) {
    printf("\"tokens\":[");
    for (uint32_t at = 0; tokens[at].kind != WK_TOKEN_END; at++)
        printf("%s{\"text\":\"%.*s\",\"line\":%u,\"followsSpace\":%s}", at > 0 ? "," : "",
               WK_WGSL_SPELLING(tokens[at]), (unsigned)tokens[at].line,
               tokens[at].follows_space ? "true" : "false");
    printf("]");
}

static void print_target(const wk_wgsl_program *program, uint32_t index) {
    const wk_wgsl_declaration *target = &program->declarations.items[index];
    printf(",\"module\":\"%s\",\"name\":\"%.*s\"", program->sources.items[target->source].name,
           WK_WGSL_SPELLING(program->tokens.items[target->name_token]));
}

static void print_declaration(const wk_wgsl_program *program, const wk_wgsl_declaration *item) {
    static const char *const roles[] = {"verbatim", "dropped", "global", "local", "builtin"};
    printf("{\"first\":%u,\"nameAt\":%d,\"keyword\":\"%.*s\",\"isEntry\":%s,\"meanings\":[",
           (unsigned)item->first, item->name_token == WK_WGSL_NONE ? -1 : (int)item->name_token,
           WK_WGSL_SPELLING(program->names.items[item->keyword]),
           item->stage != WK_WORD_NONE ? "true" : "false");
    for (uint32_t at = item->first; at < item->end; at++) {
        const wk_wgsl_token *token = &program->tokens.items[at];
        printf("%s{\"role\":\"%s\"", at > item->first ? "," : "", roles[token->role]);
        if (token->role == WK_ROLE_GLOBAL)
            print_target(program, token->target);
        printf("}");
    }
    printf("]}");
}

static void print_declarations(const wk_wgsl_program *program) {
    printf("[");
    for (uint32_t i = 0; i < program->sources.items[0].end_declaration; i++) {
        printf("%s", i > 0 ? "," : "");
        print_declaration(program, &program->declarations.items[i]);
    }
    printf("]");
}

/* The variant in which the features whose bits are set hold. The first finds the features. */
static wick_status print_variant(const char *path, feature_list *features, uint32_t bits,
                                 wick_error *err) {
    char names[MOST_FEATURES * (WK_WGSL_MAX_NAME + 1) + 1] = "";
    size_t length = 0;
    for (uint32_t i = 0; i < features->count; i++)
        if (bits >> i & 1)
            length += (size_t)snprintf(names + length, sizeof names - length, "%.*s ",
                                       WK_WGSL_SPELLING(features->items[i]));

    wk_wgsl_program program = {.err = err};
    wk_wgsl_request request = {.modules = wk_wgsl_builtin_modules, .root = path, .features = names};
    wick_status status = wk_wgsl_resolve(&program, &request);
    if (status == WICK_OK && bits == 0) {
        print_tokens(program.tokens.items);
        printf(",\"variants\":[");
        status = find_features(&program, features);
    }
    if (status == WICK_OK) {
        printf("%s{\"features\":\"%s\",\"declarations\":", bits > 0 ? "," : "", names);
        print_declarations(&program);
        printf("}");
    }
    wk_wgsl_program_release(&program);
    return status;
}

int main(void) {
    for (const wk_wgsl_module *module = wk_wgsl_builtin_modules; module->path; module++) {
        printf("{\"path\":\"%s\",", module->path);
        feature_list features = {0};
        for (uint32_t bits = 0; bits < 1u << features.count; bits++) {
            wick_error err;
            if (print_variant(module->path, &features, bits, &err) != WICK_OK) {
                fprintf(stderr, "%s\n", err.message);
                return 1;
            }
        }
        printf("]}\n");
    }
    return 0;
}

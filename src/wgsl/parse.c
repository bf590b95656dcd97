/* Finds a module's imports and declarations, and leaves out those whose @if is false. */
#include "wgsl/program.h"

#include <string.h>

typedef struct parser {
    wk_wgsl_program *program;
    wk_wgsl_token *tokens;
    uint32_t source;
    uint32_t at;
    bool is_enabled; /* Whether the conditions on the current item hold. */
} parser;

static bool accept(parser *p, uint16_t kind) {
    if (p->tokens[p->at].kind != kind)
        return false;
    p->at++;
    return true;
}

static wick_status expected(const parser *p, const char *wanted) {
    if (p->tokens[p->at].kind == WK_TOKEN_END)
        return wk_wgsl_fail_at(p->program, p->at - 1, "expected %s, but the file ends", wanted);
    return wk_wgsl_fail_at(p->program, p->at, "expected %s, found '%.*s'", wanted,
                           WK_WGSL_SPELLING(p->tokens[p->at]));
}

static wick_status expect(parser *p, uint16_t kind, const char *wanted) {
    return accept(p, kind) ? WICK_OK : expected(p, wanted);
}

static wick_status check_depth(const parser *p, int depth) {
    if (depth < WK_WGSL_MAX_DEPTH)
        return WICK_OK;
    return wk_wgsl_fail_at(p->program, p->at, "nested more than %d deep", WK_WGSL_MAX_DEPTH);
}

/* Steps over one token, or over a pair of brackets and all between them. */
static void skip(parser *p) {
    const wk_wgsl_token *token = &p->tokens[p->at];
    bool opens = token->kind == '(' || token->kind == '[' || token->kind == '{';
    p->at = (opens ? token->target : p->at) + 1;
}

static wick_status parse_condition(parser *p, int depth, bool *value);

static wick_status parse_operand(parser *p, int depth, bool *value) {
    bool is_negated = false;
    while (accept(p, '!'))
        is_negated = !is_negated;

    if (p->tokens[p->at].kind == '(') {
        WK_TRY(parse_condition(p, depth + 1, value));
    } else {
        *value = p->program->names.items[p->tokens[p->at].name].is_feature;
        WK_TRY(expect(p, WK_TOKEN_NAME, "a feature's name"));
    }
    *value = *value != is_negated;
    return WICK_OK;
}

/* With its parentheses. */
static wick_status parse_condition(parser *p, int depth, bool *value) {
    WK_TRY(check_depth(p, depth));
    WK_TRY(expect(p, '(', "'('"));
    bool any = false;
    do {
        bool all = true;
        do {
            bool operand = false;
            WK_TRY(parse_operand(p, depth, &operand));
            all = all && operand;
        } while (accept(p, WK_TOKEN_AND));
        any = any || all;
    } while (accept(p, WK_TOKEN_OR));
    *value = any;
    return expect(p, ')', "'&&', '||' or ')'");
}

static wick_status parse_attribute(parser *p, wk_wgsl_declaration *declaration) {
    uint32_t first = p->at++;
    uint32_t name = p->tokens[p->at].name;
    if (name == WK_WORD_ELSE || name == WK_WORD_ELIF)
        return wk_wgsl_fail_at(p->program, first, "@%.*s is not supported: use @if with '!'",
                               WK_WGSL_SPELLING(p->tokens[p->at]));
    WK_TRY(expect(p, WK_TOKEN_NAME, "an attribute's name"));

    if (name == WK_WORD_IF) {
        bool holds = false;
        WK_TRY(parse_condition(p, 0, &holds));
        p->is_enabled = p->is_enabled && holds;
    } else if (p->tokens[p->at].kind == '(') {
        skip(p);
    }
    if (name == WK_WORD_IF || name == WK_WORD_OUTPUT) {
        for (uint32_t i = first; i < p->at; i++)
            p->tokens[i].role = WK_ROLE_DROPPED;
        p->tokens[p->at].follows_space = true;
    }
    if (name == WK_WORD_COMPUTE || name == WK_WORD_VERTEX || name == WK_WORD_FRAGMENT)
        declaration->stage = (wk_wgsl_word)name;
    return WICK_OK;
}

static wick_status bind(parser *p, uint32_t token, uint32_t declaration, uint32_t path) {
    wk_wgsl_program *program = p->program;
    uint32_t name = p->tokens[token].name;
    const wk_wgsl_binding *earlier = wk_wgsl_find_binding(program, p->source, name);
    if (earlier)
        return wk_wgsl_fail_at(program, token, "'%.*s' is already %s on line %u",
                               WK_WGSL_SPELLING(p->tokens[token]),
                               earlier->path == WK_WGSL_NONE ? "declared" : "imported",
                               (unsigned)p->tokens[earlier->token].line);

    wk_wgsl_binding binding = {.source = p->source,
                               .token = token,
                               .declaration = declaration,
                               .path = path,
                               .next = program->names.items[name].first_binding};
    WK_WGSL_PUSH(program, &program->bindings, binding);
    program->names.items[name].first_binding = (uint32_t)program->bindings.count - 1;
    return WICK_OK;
}

static wick_status append_segment(const wk_wgsl_program *program, uint32_t token, const char *text,
                                  size_t length, wk_wgsl_path *path) {
    if (path->length + 1 + length > WK_WGSL_MAX_NAME)
        return wk_wgsl_fail_at(program, token, "a path is longer than %d bytes", WK_WGSL_MAX_NAME);
    if (path->length > 0)
        path->text[path->length++] = '/';
    memcpy(path->text + path->length, text, length);
    path->length += (uint32_t)length;
    return WICK_OK;
}

static wick_status go_up(const wk_wgsl_program *program, uint32_t token,
                         const wk_guest_module *guest, wk_wgsl_path *path) {
    /* A user's package is only a folder, and may have neighbours. */
    if (guest && path->length > 0 &&
        (path->length == guest->package_length || path->text[path->length - 1] == '.'))
        return append_segment(program, token, "..", 2, path);
    if (path->length == 0)
        return wk_wgsl_fail_at(program, token, "super:: leads out of the package");
    do
        path->length--;
    while (path->length > 0 && path->text[path->length] != '/');
    return WICK_OK;
}

static wick_status start_path(const wk_wgsl_program *program, uint32_t token,
                              const wk_wgsl_source *source, wk_wgsl_path *path) {
    const wk_wgsl_token *segment = &program->tokens.items[token];
    const char *own = source->module->path;
    if (segment->name == WK_WORD_WICK)
        return append_segment(program, token, WK_PUBLIC_FOLDER, strlen(WK_PUBLIC_FOLDER), path);
    if (segment->name == WK_WORD_PACKAGE)
        return append_segment(program, token, own,
                              source->guest ? source->guest->package_length : 0, path);
    if (segment->name != WK_WORD_SUPER)
        return wk_wgsl_fail_at(
            program, token,
            "unknown module '%.*s': a path starts with package::, super:: or wick::",
            WK_WGSL_SPELLING(*segment));
    const char *slash = strrchr(own, '/');
    size_t root_length = source->guest ? source->guest->package_length : 0;
    return append_segment(program, token, own, slash ? (size_t)(slash - own) : root_length, path);
}

wick_status wk_wgsl_extend_path(const wk_wgsl_program *program, uint32_t token, bool is_first,
                                wk_wgsl_path *path) {
    const wk_wgsl_token *segment = &program->tokens.items[token];
    const wk_wgsl_source *source = &program->sources.items[wk_wgsl_source_of(program, token)];
    if (is_first)
        return start_path(program, token, source, path);
    if (segment->name == WK_WORD_SUPER)
        return go_up(program, token, source->guest, path);
    return append_segment(program, token, segment->text, segment->length, path);
}

/* One path, which may end in `as NAME` or in a list of further paths. */
static wick_status parse_import(parser *p, wk_wgsl_path path, bool is_first, int depth) {
    WK_TRY(check_depth(p, depth));
    while (!accept(p, '{')) {
        uint32_t name_token = p->at;
        WK_TRY(expect(p, WK_TOKEN_NAME, "a name to import"));
        WK_TRY(wk_wgsl_extend_path(p->program, name_token, is_first, &path));
        is_first = false;
        if (accept(p, WK_TOKEN_PATH))
            continue;

        if (p->tokens[p->at].name == WK_WORD_AS) {
            name_token = ++p->at;
            WK_TRY(expect(p, WK_TOKEN_NAME, "a name after 'as'"));
        }
        if (!p->is_enabled)
            return WICK_OK;
        WK_WGSL_PUSH(p->program, &p->program->paths, path);
        return bind(p, name_token, WK_WGSL_NONE, (uint32_t)p->program->paths.count - 1);
    }

    do
        WK_TRY(parse_import(p, path, is_first, depth + 1));
    while (accept(p, ',') && p->tokens[p->at].kind != '}');
    return expect(p, '}', "',' or '}'");
}

static bool starts_item(const wk_wgsl_token *token) {
    return token->name >= WK_WORD_ALIAS && token->name <= WK_WORD_IMPORT;
}

/* Steps past the semicolon or the braces that end a declaration. */
static wick_status skip_to_end(parser *p, wk_wgsl_word keyword) {
    uint16_t last = keyword == WK_WORD_FN || keyword == WK_WORD_STRUCT ? '{' : ';';
    for (; p->tokens[p->at].kind != last; skip(p)) {
        const wk_wgsl_token *token = &p->tokens[p->at];
        bool is_next_item = (starts_item(token) && token[-1].kind != '@') ||
                            (token->kind == '@' && keyword != WK_WORD_FN);
        if (token->kind == WK_TOKEN_END || token->kind == ';' || is_next_item)
            return wk_wgsl_fail_at(p->program, p->at - 1, "expected '%c' after '%.*s'", last,
                                   WK_WGSL_SPELLING(token[-1]));
    }
    skip(p);
    return WICK_OK;
}

static wick_status parse_declaration(parser *p, wk_wgsl_declaration declaration) {
    if (declaration.keyword == WK_WORD_VAR && accept(p, '<')) {
        while (accept(p, WK_TOKEN_NAME) && accept(p, ','))
            continue;
        WK_TRY(expect(p, '>', "'>'"));
    }
    if (declaration.keyword <= WK_WORD_VAR) {
        declaration.name_token = p->at;
        WK_TRY(expect(p, WK_TOKEN_NAME, "a name"));
    }
    WK_TRY(skip_to_end(p, declaration.keyword));
    declaration.end = p->at;
    if (!p->is_enabled)
        return WICK_OK;

    uint32_t index = (uint32_t)p->program->declarations.count;
    WK_WGSL_PUSH(p->program, &p->program->declarations, declaration);
    if (declaration.name_token == WK_WGSL_NONE)
        return WICK_OK;
    p->tokens[declaration.name_token].role = WK_ROLE_GLOBAL;
    p->tokens[declaration.name_token].target = index;
    return bind(p, declaration.name_token, index, WK_WGSL_NONE);
}

static wick_status parse_item(parser *p) {
    wk_wgsl_declaration declaration = {
        .source = p->source, .first = p->at, .name_token = WK_WGSL_NONE};
    p->is_enabled = true;
    while (p->tokens[p->at].kind == '@')
        WK_TRY(parse_attribute(p, &declaration));

    if (!starts_item(&p->tokens[p->at]))
        return expected(p, "a declaration");
    if (declaration.stage != WK_WORD_NONE && p->tokens[p->at].name != WK_WORD_FN)
        return expected(p, "a function");
    declaration.keyword = (wk_wgsl_word)p->tokens[p->at++].name;
    if (declaration.keyword != WK_WORD_IMPORT)
        return parse_declaration(p, declaration);
    WK_TRY(parse_import(p, (wk_wgsl_path){0}, true, 0));
    return expect(p, ';', "';' after the import");
}

wick_status wk_wgsl_load(wk_wgsl_program *program, const wk_wgsl_module *module, uint32_t *source) {
    for (*source = 0; *source < program->sources.count; ++*source)
        if (program->sources.items[*source].module == module)
            return WICK_OK;

    const wk_guest_module *guest = wk_wgsl_guest_of(program, module);
    const char *name = guest ? guest->name : module->path;
    program->source_bytes += strlen(module->text);
    if (program->source_bytes > WK_WGSL_MAX_BYTES)
        return wk_break_rule(program->err, WICK_RULE_SHADER,
                             "%s:1: a shader and its imports may have %d MiB at most", name,
                             WK_WGSL_MAX_BYTES >> 20);

    wk_wgsl_source added = {.module = module,
                            .name = name,
                            .guest = guest && guest->package_length > 0 ? guest : NULL,
                            .first_token = (uint32_t)program->tokens.count,
                            .first_declaration = (uint32_t)program->declarations.count,
                            .first_binding = (uint32_t)program->bindings.count};
    WK_WGSL_PUSH(program, &program->sources, added);
    WK_TRY(wk_wgsl_lex(program));

    parser p = {.program = program,
                .tokens = program->tokens.items,
                .source = *source,
                .at = added.first_token};
    while (p.tokens[p.at].kind != WK_TOKEN_END)
        if (!accept(&p, ';'))
            WK_TRY(parse_item(&p));

    program->sources.items[*source].end_declaration = (uint32_t)program->declarations.count;
    program->sources.items[*source].end_binding = (uint32_t)program->bindings.count;
    return WICK_OK;
}

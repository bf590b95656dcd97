/* Decides what each name means: a local, a declaration of some module, or something predeclared.
 * Loads modules as imports and paths reach them. */
#include "wgsl/program.h"

#include <stdio.h>
#include <string.h>

typedef struct local {
    uint32_t name;
    uint32_t depth; /* Of the braces that it lives in. */
} local;

typedef struct resolver {
    wk_wgsl_program *program;
    WK_ARRAY(local) locals;
    size_t visible_locals; /* The others wait for the end of their declaration. */
    uint32_t importers[WK_WGSL_MAX_DEPTH];
    size_t importer_count;
} resolver;

static wick_status resolve_source(resolver *r, uint32_t source);

static wick_status report_cycle(const resolver *r, uint32_t token, uint32_t source) {
    const wk_wgsl_source *sources = r->program->sources.items;
    char chain[sizeof r->program->err->message] = "";
    size_t first = 0;
    while (r->importers[first] != source)
        first++;
    for (size_t i = first; i < r->importer_count; i++) {
        size_t length = strlen(chain);
        snprintf(chain + length, sizeof chain - length, "%s -> ", sources[r->importers[i]].name);
    }
    return wk_wgsl_fail_at(r->program, token, "import cycle: %s%s", chain, sources[source].name);
}

static wick_status depend_on(resolver *r, uint32_t token, uint32_t source) {
    wk_wgsl_progress progress = r->program->sources.items[source].progress;
    if (progress == WK_WGSL_RESOLVED || source == r->importers[r->importer_count - 1])
        return WICK_OK;
    if (progress == WK_WGSL_RESOLVING)
        return report_cycle(r, token, source);
    if (r->importer_count == WK_WGSL_MAX_DEPTH)
        return wk_wgsl_fail_at(r->program, token, "imports are nested more than %d deep",
                               WK_WGSL_MAX_DEPTH);
    return resolve_source(r, source);
}

static bool is_top_level(const wk_wgsl_path *path, const wk_guest_module *importer) {
    return path->length == 0 || (importer && path->length == importer->package_length &&
                                 memcmp(path->text, importer->module.path, path->length) == 0);
}

/* Fails unless `path` is a module or a folder. */
static wick_status expect_module(wk_wgsl_program *program, uint32_t token, const wk_wgsl_path *path,
                                 const wk_wgsl_path *parent) {
    const wk_guest_module *importer =
        program->sources.items[wk_wgsl_source_of(program, token)].guest;
    const wk_wgsl_module *found = NULL;
    WK_TRY(wk_wgsl_find_module(program, path, ".wgsl", &found));
    if (!found)
        WK_TRY(wk_wgsl_find_module(program, path, "/", &found));
    if (found)
        return WICK_OK;

    bool is_in_folder = is_top_level(parent, importer);
    if (!is_in_folder) {
        WK_TRY(wk_wgsl_find_module(program, parent, "/", &found));
        is_in_folder = found != NULL;
    }
    char name[sizeof program->err->message / 2];
    wk_wgsl_file_name(importer, is_in_folder ? path : parent, ".wgsl", name, sizeof name);
    return wk_wgsl_fail_at(program, token, "there is no module %s", name);
}

/* Finds the declaration at a path. A module or a folder gives none. */
static wick_status follow_path(resolver *r, uint32_t token, wk_wgsl_path path,
                               uint32_t *declaration) {
    wk_wgsl_program *program = r->program;
    wk_wgsl_path parent = path;
    while (parent.length > 0 && parent.text[--parent.length] != '/')
        continue;
    uint32_t item_start = parent.length + (parent.length > 0);
    wk_wgsl_name item = {.text = path.text + item_start, .length = path.length - item_start};

    *declaration = WK_WGSL_NONE;
    const wk_wgsl_module *module = NULL;
    if (!is_top_level(&parent, program->sources.items[wk_wgsl_source_of(program, token)].guest))
        WK_TRY(wk_wgsl_find_module(program, &parent, ".wgsl", &module));
    if (!module)
        return expect_module(program, token, &path, &parent);

    uint32_t source = 0;
    WK_TRY(wk_wgsl_load(program, module, &source));
    const wk_wgsl_binding *binding =
        wk_wgsl_find_binding(program, source, wk_wgsl_find_name(program, item.text, item.length));
    if (binding && binding->path == WK_WGSL_NONE) {
        *declaration = binding->declaration;
        return depend_on(r, token, source);
    }
    wick_status status = expect_module(program, token, &path, &parent);
    if (status != WICK_INVALID)
        return status;
    return wk_wgsl_fail_at(program, token, "%s declares no '%.*s'",
                           program->sources.items[source].name, WK_WGSL_SPELLING(item));
}

static wick_status refer(wk_wgsl_program *program, uint32_t token, uint32_t last_token,
                         uint32_t declaration) {
    wk_wgsl_token *tokens = program->tokens.items;
    if (declaration == WK_WGSL_NONE)
        return wk_wgsl_fail_at(program, token, "'%.*s' is a module, not an item in one",
                               WK_WGSL_SPELLING(tokens[last_token]));
    tokens[token].role = WK_ROLE_GLOBAL;
    tokens[token].target = declaration;
    for (uint32_t i = token + 1; i <= last_token; i++)
        tokens[i].role = WK_ROLE_DROPPED;
    return WICK_OK;
}

static wick_status resolve_path(resolver *r, uint32_t source, uint32_t token) {
    wk_wgsl_program *program = r->program;
    const wk_wgsl_token *tokens = program->tokens.items;
    const wk_wgsl_binding *start = wk_wgsl_find_binding(program, source, tokens[token].name);
    wk_wgsl_path path = {0};
    if (start && start->path != WK_WGSL_NONE)
        path = program->paths.items[start->path];
    else
        WK_TRY(wk_wgsl_extend_path(program, token, true, &path));

    uint32_t last = token;
    while (tokens[last + 1].kind == WK_TOKEN_PATH) {
        last += 2;
        if (tokens[last].kind != WK_TOKEN_NAME)
            return wk_wgsl_fail_at(program, last, "expected a name after '::'");
        WK_TRY(wk_wgsl_extend_path(program, last, false, &path));
    }
    uint32_t declaration = 0;
    WK_TRY(follow_path(r, token, path, &declaration));
    return refer(program, token, last, declaration);
}

static wick_status resolve_use(resolver *r, uint32_t source, uint32_t index) {
    wk_wgsl_program *program = r->program;
    wk_wgsl_token *token = &program->tokens.items[index];
    if (program->names.items[token->name].live_locals > 0) {
        token->role = WK_ROLE_LOCAL;
        return WICK_OK;
    }
    const wk_wgsl_binding *binding = wk_wgsl_find_binding(program, source, token->name);
    /* An imported module hides nothing: package::a::mix leaves mix() as it was. */
    if (binding && binding->declaration != WK_WGSL_NONE)
        return refer(program, index, index, binding->declaration);
    token->role = WK_ROLE_BUILTIN;
    return WICK_OK;
}

static wick_status declare_local(resolver *r, wk_wgsl_token *token, uint32_t depth) {
    token->role = WK_ROLE_LOCAL;
    WK_WGSL_PUSH(r->program, &r->locals, (local){.name = token->name, .depth = depth});
    return WICK_OK;
}

static void reveal_locals(resolver *r) {
    for (; r->visible_locals < r->locals.count; r->visible_locals++)
        r->program->names.items[r->locals.items[r->visible_locals].name].live_locals++;
}

static void forget_locals(resolver *r, uint32_t depth) {
    reveal_locals(r);
    while (r->locals.count > 0 && r->locals.items[r->locals.count - 1].depth >= depth)
        r->program->names.items[r->locals.items[--r->locals.count].name].live_locals--;
    r->visible_locals = r->locals.count;
}

/* Whether the name at `token` follows let, const, var or var<function>. */
static bool is_local_declaration(const wk_wgsl_token *token) {
    if (token[-1].kind == '>') {
        const wk_wgsl_token *opener = token - (token[-2].kind == ',' ? 4 : 3);
        return opener->kind == '<' && opener[-1].name == WK_WORD_VAR;
    }
    uint32_t before = token[-1].name;
    return before == WK_WORD_LET || before == WK_WORD_CONST || before == WK_WORD_VAR;
}

/* Steps to the attribute's name, or past arguments that are fixed words and not expressions. */
static wick_status skip_attribute(const wk_wgsl_program *program, uint32_t *at) {
    const wk_wgsl_token *name = &program->tokens.items[*at + 1];
    if (name->name == WK_WORD_IF)
        return wk_wgsl_fail_at(program, *at,
                               "@if applies only to a module's own declarations and imports");
    if (name->kind != WK_TOKEN_NAME)
        return WICK_OK;
    bool takes_words = name->name == WK_WORD_BUILTIN || name->name == WK_WORD_INTERPOLATE ||
                       name->name == WK_WORD_DIAGNOSTIC;
    *at = takes_words && name[1].kind == '(' ? name[1].target : *at + 1;
    return WICK_OK;
}

/* How far into a declaration a token is. */
typedef struct nesting {
    uint32_t braces, parentheses;
} nesting;

static wick_status resolve_name(resolver *r, const wk_wgsl_declaration *declaration, uint32_t at,
                                nesting inside) {
    wk_wgsl_token *token = &r->program->tokens.items[at];
    bool has_type = token[1].kind == ':';
    if (at > declaration->first && token[-1].kind == '.')
        return WICK_OK;
    if (declaration->keyword == WK_WORD_STRUCT && has_type)
        return WICK_OK;
    /* A parameter, or a for loop's counter, lives in the braces that follow its parentheses. */
    if (declaration->keyword == WK_WORD_FN &&
        (inside.braces > 0 ? is_local_declaration(token) : has_type))
        return declare_local(r, token, inside.braces + (inside.parentheses > 0));
    return resolve_use(r, declaration->source, at);
}

static wick_status resolve_names(resolver *r, const wk_wgsl_declaration *declaration) {
    nesting inside = {0};
    for (uint32_t at = declaration->first; at < declaration->end; at++) {
        const wk_wgsl_token *token = &r->program->tokens.items[at];
        if (token->role != WK_ROLE_VERBATIM)
            continue;
        switch (token->kind) {
        case WK_TOKEN_NAME:
            WK_TRY(resolve_name(r, declaration, at, inside));
            break;
        case '@':
            WK_TRY(skip_attribute(r->program, &at));
            break;
        case '(':
            inside.parentheses++;
            break;
        case ')':
            inside.parentheses--;
            break;
        case '{':
            inside.braces++;
            reveal_locals(r);
            break;
        case '}':
            forget_locals(r, inside.braces--);
            break;
        case ';':
            reveal_locals(r);
            break;
        default:
            break;
        }
    }
    forget_locals(r, 0);
    return WICK_OK;
}

/* Paths go first, because they lead into other modules, which must not see this one's locals. */
static wick_status resolve_declaration(resolver *r, wk_wgsl_declaration declaration) {
    if (wk_wgsl_is_directive(&declaration))
        return WICK_OK;
    for (uint32_t at = declaration.first; at < declaration.end; at++) {
        const wk_wgsl_token *token = &r->program->tokens.items[at];
        if (token->kind == WK_TOKEN_NAME && token->role == WK_ROLE_VERBATIM &&
            token[1].kind == WK_TOKEN_PATH)
            WK_TRY(resolve_path(r, declaration.source, at));
    }
    return resolve_names(r, &declaration);
}

static wick_status resolve_source(resolver *r, uint32_t source) {
    wk_wgsl_program *program = r->program;
    wk_wgsl_source extent = program->sources.items[source];
    program->sources.items[source].progress = WK_WGSL_RESOLVING;
    r->importers[r->importer_count++] = source;

    for (uint32_t i = extent.first_binding; i < extent.end_binding; i++) {
        wk_wgsl_binding binding = program->bindings.items[i];
        if (binding.path == WK_WGSL_NONE)
            continue;
        WK_TRY(follow_path(r, binding.token, program->paths.items[binding.path],
                           &binding.declaration));
        program->bindings.items[i].declaration = binding.declaration;
    }
    for (uint32_t i = extent.first_declaration; i < extent.end_declaration; i++)
        WK_TRY(resolve_declaration(r, program->declarations.items[i]));

    r->importer_count--;
    program->sources.items[source].progress = WK_WGSL_RESOLVED;
    return WICK_OK;
}

wick_status wk_wgsl_resolve(wk_wgsl_program *program, const wk_wgsl_request *request) {
    WK_TRY(wk_wgsl_program_init(program, request));
    const wk_wgsl_module *root = NULL;
    WK_TRY(wk_wgsl_find_module(program, &(wk_wgsl_path){0}, request->root, &root));
    if (!root)
        return wk_break_rule(program->err, WICK_RULE_SHADER, "there is no module %s",
                             request->root);

    uint32_t source = 0;
    WK_TRY(wk_wgsl_load(program, root, &source));
    resolver r = {.program = program};
    wick_status status = resolve_source(&r, source);
    wk_free(program->allocator, r.locals.items);
    return status;
}

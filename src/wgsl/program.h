/* What the linker's stages share. A module is cut into tokens (lex.c) and declarations (parse.c).
 * Each name in it is tied to what it means (resolve.c). The declarations in use are then named
 * (link.c) and written out (emit.c).
 *
 * The arrays grow as modules load, so their items refer to each other by index. */
#ifndef WK_WGSL_PROGRAM_H
#define WK_WGSL_PROGRAM_H

#include "base/error.h"
#include "base/memory.h"
#include "wgsl/guest.h"

#define WK_WGSL_NONE UINT32_MAX
#define WK_PUBLIC_FOLDER "shaders" /* What wick:: stands for. */

enum {
    WK_WGSL_MAX_BYTES = WICK_MAX_SHADER_BYTES, /* Of all modules together. */
    WK_WGSL_MAX_NAME = 255,                    /* Of an identifier or a module's path. */
    WK_WGSL_MAX_DEPTH = 64                     /* Of imports, import lists and conditions. */
};

/* These words are the first names of every program, in this order. */
typedef enum wk_wgsl_word {
    WK_WORD_NONE,
    WK_WORD_ALIAS, /* From here to WK_WORD_IMPORT, each starts something at module level. */
    WK_WORD_CONST,
    WK_WORD_FN,
    WK_WORD_OVERRIDE,
    WK_WORD_STRUCT,
    WK_WORD_VAR,
    WK_WORD_CONST_ASSERT,
    WK_WORD_DIAGNOSTIC,
    WK_WORD_ENABLE,
    WK_WORD_REQUIRES,
    WK_WORD_IMPORT,
    WK_WORD_AS,
    WK_WORD_BUILTIN,
    WK_WORD_COMPUTE,
    WK_WORD_ELIF,
    WK_WORD_ELSE,
    WK_WORD_FALSE,
    WK_WORD_FRAGMENT,
    WK_WORD_IF,
    WK_WORD_INTERPOLATE,
    WK_WORD_LET,
    WK_WORD_OUTPUT,
    WK_WORD_PACKAGE,
    WK_WORD_SUPER,
    WK_WORD_TRUE,
    WK_WORD_VERTEX,
    WK_WORD_WICK,
    WK_WORD_COUNT
} wk_wgsl_word;

/* One spelling, however many things it names. */
typedef struct wk_wgsl_name {
    const char *text;
    uint32_t length;
    uint32_t first_binding;
    uint32_t live_locals;  /* While resolving: how many locals in scope are spelled so. */
    uint32_t builtin_use;  /* A token in the output that means something predeclared by it. */
    uint32_t owner;        /* The declaration that has this spelling in the output. */
    uint32_t captures_in;  /* The latest declaration in which locals must give up the spelling, */
    uint32_t local_suffix; /* and what they add to it. */
    bool is_feature;
} wk_wgsl_name;

/* Any other token is one character, which is its kind. */
enum {
    WK_TOKEN_END = 256,
    WK_TOKEN_NAME,
    WK_TOKEN_NUMBER,
    WK_TOKEN_PATH, /* :: */
    WK_TOKEN_AND,
    WK_TOKEN_OR
};

typedef enum wk_wgsl_role {
    WK_ROLE_VERBATIM,
    WK_ROLE_DROPPED,
    WK_ROLE_GLOBAL,
    WK_ROLE_LOCAL,
    WK_ROLE_BUILTIN /* Or a keyword, or a mistake that the compiler will report. */
} wk_wgsl_role;

typedef struct wk_wgsl_token {
    const char *text;
    uint32_t length;
    uint32_t line;
    uint32_t name;
    uint32_t target; /* An opening bracket's partner, or a global's declaration. */
    wk_wgsl_role role;
    uint16_t kind;
    bool follows_space;
    bool is_left_out; /* It means something to the player, and nothing to a compiler. */
} wk_wgsl_token;

/* Directives and assertions are declarations with no name. */
typedef struct wk_wgsl_declaration {
    uint32_t source;
    uint32_t first, end; /* Tokens, attributes included. */
    uint32_t name_token;
    uint32_t suffix; /* Unless zero, the output adds it to the name. */
    wk_wgsl_word keyword;
    wk_wgsl_word stage; /* Of an entry point. */
    bool is_used;
    /* In a user's shader, a uniform is gathered into one struct, and other resources numbered. */
    bool is_gathered;
    uint32_t binding;
} wk_wgsl_declaration;

/* package::a::b is "a/b". */
typedef struct wk_wgsl_path {
    char text[WK_WGSL_MAX_NAME + 1];
    uint32_t length;
} wk_wgsl_path;

/* What a name means at the top level of one module. */
typedef struct wk_wgsl_binding {
    uint32_t source;
    uint32_t token;
    uint32_t declaration; /* None for an imported module or folder. */
    uint32_t path;        /* None for the module's own declarations. */
    uint32_t next;        /* Of the same name, in another module. */
} wk_wgsl_binding;

typedef enum wk_wgsl_progress {
    WK_WGSL_PARSED,
    WK_WGSL_RESOLVING,
    WK_WGSL_RESOLVED
} wk_wgsl_progress;

/* A module that was loaded. The root is the first. */
typedef struct wk_wgsl_source {
    const wk_wgsl_module *module;
    const char *name;             /* For messages. */
    const wk_guest_module *guest; /* NULL unless it is a user's. */
    uint32_t first_token;
    uint32_t first_declaration, end_declaration;
    uint32_t first_binding, end_binding;
    wk_wgsl_progress progress;
    bool is_used;
} wk_wgsl_source;

typedef struct wk_wgsl_program {
    const wick_allocator *allocator;
    const wk_wgsl_module *modules;
    const wk_code *code;
    wk_code *gathered; /* The same, while the reader adds to it. */
    const wk_guest_request *reader;
    wick_error *err;
    WK_ARRAY(wk_wgsl_source) sources;
    WK_ARRAY(wk_wgsl_token) tokens;
    WK_ARRAY(wk_wgsl_declaration) declarations;
    WK_ARRAY(wk_wgsl_binding) bindings;
    WK_ARRAY(wk_wgsl_path) paths;
    WK_ARRAY(wk_wgsl_name) names;
    uint32_t *name_slots; /* A hash table of indices into `names`. */
    size_t name_slot_count;
    size_t source_bytes;
    uint32_t last_suffix;
    uint32_t descents;
} wk_wgsl_program;

/* Appends to an array, or returns from the caller with an error. */
#define WK_WGSL_PUSH(program, array, ...)                                                          \
    WK_TRY(WK_PUSH((program)->allocator, array, __VA_ARGS__) ? WICK_OK                             \
                                                             : wk_out_of_memory((program)->err))

/* The arguments that "%.*s" takes to print a token or a name. */
#define WK_WGSL_SPELLING(item) (int)(item).length, (item).text

/* program.c */
wick_status wk_wgsl_program_init(wk_wgsl_program *program, const wk_wgsl_request *request);
void wk_wgsl_program_release(wk_wgsl_program *program);
wick_status wk_wgsl_intern(wk_wgsl_program *program, const char *text, size_t length,
                           uint32_t *name);
/* WK_WORD_NONE for a spelling that the program does not hold. */
uint32_t wk_wgsl_find_name(const wk_wgsl_program *program, const char *text, size_t length);
/* A number N such that NAME_N is spelled nowhere else. */
uint32_t wk_wgsl_unique_suffix(wk_wgsl_program *program, uint32_t name);
/* The binding of a name in a module, or NULL. */
const wk_wgsl_binding *wk_wgsl_find_binding(const wk_wgsl_program *program, uint32_t source,
                                            uint32_t name);
uint32_t wk_wgsl_source_of(const wk_wgsl_program *program, uint32_t token);
wick_status wk_wgsl_fail_at(const wk_wgsl_program *program, uint32_t token, const char *format, ...)
    WK_PRINTF(3);

/* "NAME:LINE: CAUSE", and under that the line of `text`. */
wick_status wk_wgsl_fail_in(const char *name, const char *text, uint32_t line, const char *cause,
                            wick_error *err);

/* guest.c: the first module whose path is `path` followed by `rest` and, for a folder, by anything;
 * or NULL. */
wick_status wk_wgsl_find_module(wk_wgsl_program *program, const wk_wgsl_path *path,
                                const char *rest, const wk_wgsl_module **out);
/* What users call that module. `importer` may be NULL. */
void wk_wgsl_file_name(const wk_guest_module *importer, const wk_wgsl_path *path, const char *rest,
                       char *out, size_t size);
/* NULL for an embedded module. */
const wk_guest_module *wk_wgsl_guest_of(const wk_wgsl_program *program,
                                        const wk_wgsl_module *module);

/* lex.c: appends the tokens of the newest source, and then WK_TOKEN_END. Brackets are balanced. */
wick_status wk_wgsl_lex(wk_wgsl_program *program);
/* The length of the line ending at `text`, or 0. */
size_t wk_wgsl_line_ending(const char *text);

/* parse.c */
wick_status wk_wgsl_load(wk_wgsl_program *program, const wk_wgsl_module *module, uint32_t *source);
/* Adds the segment at `token` to a path. `package`, `super` and `wick` start one. */
wick_status wk_wgsl_extend_path(const wk_wgsl_program *program, uint32_t token, bool is_first,
                                wk_wgsl_path *path);

/* resolve.c: fills an empty program with the root and every module that it reaches, and gives each
 * token its role. */
wick_status wk_wgsl_resolve(wk_wgsl_program *program, const wk_wgsl_request *request);

/* link.c: resolves, and marks what goes into the shader. */
wick_status wk_wgsl_select(wk_wgsl_program *program, const wk_wgsl_request *request);
/* Leaves only one declaration marked as used, with those that it needs. */
wick_status wk_wgsl_mark_uses(wk_wgsl_program *program, uint32_t declaration);

/* bindings.c and describe.c, for a selected program whose root is a user's. */
wick_status wk_wgsl_assign_bindings(wk_wgsl_program *program);
wick_status wk_wgsl_describe(wk_wgsl_program *program, wk_interface *interface);

/* emit.c */
wick_status wk_wgsl_emit(wk_wgsl_program *program, wk_wgsl_shader *shader);

static inline bool wk_wgsl_is_directive(const wk_wgsl_declaration *declaration) {
    return declaration->keyword >= WK_WORD_DIAGNOSTIC && declaration->keyword <= WK_WORD_REQUIRES;
}

#endif

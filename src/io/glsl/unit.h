/* One pass while it is being compiled: its words, its tokens and its first failure. */
#ifndef WK_IO_GLSL_UNIT_H
#define WK_IO_GLSL_UNIT_H

#include "base/error.h"
#include "base/memory.h"
#include "io/glsl/compile.h"

typedef struct wk_glsl_place {
    uint32_t piece, row; /* Both from 0. */
} wk_glsl_place;

typedef struct wk_glsl_word wk_glsl_word;

typedef struct wk_glsl_token {
    wk_glsl_word *word;
    wk_glsl_place place;
    bool starts_line, follows_space;
    bool is_spent;        /* It named a macro inside that macro, and so never expands. */
    bool ends_macro;      /* No text: it marks where the body of the macro `word` ends. */
    bool is_verbatim;     /* We wrote it, and it keeps its name. */
    bool is_user_uniform; /* It is part of such a declaration. */
} wk_glsl_token;

typedef WK_ARRAY(wk_glsl_token) wk_glsl_tokens;
typedef WK_ARRAY(char) wk_glsl_text;

typedef struct wk_glsl_span {
    const wk_glsl_token *at, *end;
} wk_glsl_span;

typedef struct wk_glsl_macro {
    bool is_defined, has_parameters, is_expanding;
    wk_glsl_span parameters, body; /* Parameters with the commas between them. */
} wk_glsl_macro;

/* What tokens with the same text share. */
struct wk_glsl_word {
    wk_glsl_word *next; /* In its bucket. */
    wk_glsl_macro macro;
    bool is_name, is_keyword, is_type;
    const char *site_type; /* If the site declares it. */
    bool is_callable;      /* The user declares such a function or struct. */
    bool is_defined;       /* And gives the function a body. */
    bool is_global;        /* The user declares such a variable. */
    bool is_unfoldable;    /* glslang cannot work it out in a constant expression. */
    bool is_overloadable;  /* A built-in function, to which the user may add forms. */
    bool is_used;
    wk_glsl_place declared_at; /* Of a function. */
    char text[];
};

typedef struct wk_glsl_unit {
    const wk_glsl_pass *pass;
    wick_status status;
    wick_error *err;
    wk_glsl_word **buckets;
    size_t expanded;         /* Tokens that macros have made or moved. */
    wk_glsl_tokens uniforms; /* The names of the user's own. */
} wk_glsl_unit;

/* After a failure these do no harm, so callers need check `status` only to stop early. */
void wk_glsl_fail(wk_glsl_unit *unit, wk_glsl_place place, const char *format, ...) WK_PRINTF(3);
void wk_glsl_fail_whole(wk_glsl_unit *unit, const char *cause);
bool wk_glsl_has_memory(wk_glsl_unit *unit, bool has);
void wk_glsl_push(wk_glsl_unit *unit, wk_glsl_tokens *tokens, wk_glsl_token token);
void wk_glsl_push_span(wk_glsl_unit *unit, wk_glsl_tokens *tokens, wk_glsl_span span);
void wk_glsl_print(wk_glsl_unit *unit, wk_glsl_text *text, const char *format, ...) WK_PRINTF(3);

/* NULL if memory runs out. */
wk_glsl_word *wk_glsl_intern(wk_glsl_unit *unit, const char *text, size_t length);
void wk_glsl_free_words(wk_glsl_unit *unit);

wk_glsl_span wk_glsl_all(const wk_glsl_tokens *tokens);
bool wk_glsl_starts(wk_glsl_span span, const char *text);
/* Steps over the first token if it is this one. */
bool wk_glsl_take(wk_glsl_span *span, const char *text);

/* The length of the line ending at `text`, or 0. */
size_t wk_glsl_line_ending(const char *text);

#endif

#include "io/glsl/preprocess.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TOKEN_BYTES = 1000
};

typedef struct lexer {
    wk_glsl_unit *unit;
    const char *at;
    wk_glsl_place place;
    char token[MAX_TOKEN_BYTES + 1];
    size_t length;
} lexer;

/* The next character, with continued lines joined and any line ending as '\n'. */
static char peek(lexer *lex) {
    while (*lex->at == '\\' && (!lex->at[1] || wk_glsl_line_ending(lex->at + 1))) {
        lex->at += 1 + wk_glsl_line_ending(lex->at + 1);
        lex->place.row++;
    }
    return (char)(*lex->at == '\r' ? '\n' : *lex->at);
}

static void skip(lexer *lex) {
    bool ends_line = peek(lex) == '\n';
    lex->place.row += ends_line;
    lex->at += ends_line ? wk_glsl_line_ending(lex->at) : 1;
}

static bool is_among(char c, const char *set) {
    return c && strchr(set, c);
}

static void keep(lexer *lex) {
    char c = peek(lex);
    if (lex->length < MAX_TOKEN_BYTES)
        lex->token[lex->length++] = c;
    else
        wk_glsl_fail(lex->unit, lex->place, "a word has over %d characters", MAX_TOKEN_BYTES);
    skip(lex);
}

static bool keep_among(lexer *lex, const char *set) {
    bool matches = is_among(peek(lex), set);
    if (matches)
        keep(lex);
    return matches;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_in_word(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static void read_number(lexer *lex) {
    bool is_hex = keep_among(lex, "xX");
    while (is_in_word(peek(lex)) || peek(lex) == '.') {
        if (!is_hex && keep_among(lex, "eE"))
            keep_among(lex, "+-");
        else
            keep(lex);
    }
}

static void read_operator(lexer *lex, char first) {
    bool is_doubled = is_among(first, "+-<>&|^#") && peek(lex) == first;
    if (is_doubled)
        keep(lex);
    if (is_among(first, is_doubled ? "<>" : "+-*/%<>=!&|^"))
        keep_among(lex, "=");
}

static void read_token(lexer *lex) {
    char first = peek(lex);
    lex->length = 0;
    keep(lex);
    if (is_digit(first) || (first == '.' && is_digit(peek(lex)))) {
        read_number(lex);
    } else if (is_in_word(first)) {
        while (is_in_word(peek(lex)))
            keep(lex);
    } else if ((unsigned char)first >= 0x80) {
        while (((unsigned char)peek(lex) & 0xc0) == 0x80)
            keep(lex);
    } else {
        read_operator(lex, first);
    }
}

static void skip_block_comment(lexer *lex) {
    wk_glsl_place start = lex->place;
    skip(lex);
    for (char last = 0; peek(lex);) {
        char c = peek(lex);
        skip(lex);
        if (last == '*' && c == '/')
            return;
        last = c;
    }
    wk_glsl_fail(lex->unit, start, "this comment never ends");
}

static bool has_read(const lexer *lex, const char *text) {
    return lex->length == strlen(text) && memcmp(lex->token, text, lex->length) == 0;
}

/* A byte order mark, or a no-break or ideographic space: these come with pasted text. */
static bool has_read_blank(const lexer *lex) {
    return has_read(lex, "\xef\xbb\xbf") || has_read(lex, "\xc2\xa0") ||
           has_read(lex, "\xe3\x80\x80");
}

static bool skip_comment(lexer *lex) {
    if (!has_read(lex, "/") || !is_among(peek(lex), "/*"))
        return false;
    if (peek(lex) == '*') {
        skip_block_comment(lex);
        return true;
    }
    while (peek(lex) && peek(lex) != '\n')
        skip(lex);
    return true;
}

void wk_glsl_lex(wk_glsl_unit *unit, const char *text, wk_glsl_place start, wk_glsl_tokens *out) {
    lexer lex = {.unit = unit, .at = text, .place = start};
    wk_glsl_token token = {.starts_line = true};
    while (!unit->status && peek(&lex)) {
        if (is_among(peek(&lex), " \t\v\f\n")) {
            token.starts_line |= peek(&lex) == '\n';
            token.follows_space = true;
            skip(&lex);
            continue;
        }
        token.place = lex.place;
        read_token(&lex);
        if (has_read_blank(&lex) || skip_comment(&lex)) {
            token.follows_space = true;
            continue;
        }
        token.word = wk_glsl_intern(unit, lex.token, lex.length);
        wk_glsl_push(unit, out, token);
        token = (wk_glsl_token){0};
    }
}

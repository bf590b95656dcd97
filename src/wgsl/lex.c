/* Cuts a module into tokens. The linker only needs names and brackets, so most operators stay
 * single characters; each token remembers whether it touched the one before. */
#include "wgsl/program.h"

#include <string.h>

typedef struct lexer {
    wk_wgsl_program *program;
    const char *at;
    uint32_t line;
    uint32_t open_bracket; /* The innermost. Until it closes, its target is the next one out. */
} lexer;

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

size_t wk_wgsl_line_ending(const char *text) {
    if (text[0] == '\r')
        return text[1] == '\n' ? 2 : 1;
    return text[0] == '\n';
}

/* The length of a character that ends a // comment, or 0. Editors count only some as lines. */
static size_t line_break(const char *text) {
    if ((unsigned char)*text < 0x80)
        return *text >= '\n' && *text <= '\r';
    if (starts_with(text, "\xc2\x85"))
        return 2;
    return starts_with(text, "\xe2\x80\xa8") || starts_with(text, "\xe2\x80\xa9") ? 3 : 0;
}

/* The length of a blank character, or 0. A byte-order mark counts as one. */
static size_t blank(const char *text) {
    if (*text == ' ' || *text == '\t')
        return 1;
    if ((unsigned char)*text >= 0x80 &&
        (starts_with(text, "\xe2\x80\x8e") || starts_with(text, "\xe2\x80\x8f") ||
         starts_with(text, "\xef\xbb\xbf")))
        return 3;
    return line_break(text);
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool continues_name(const char *text) {
    char c = *text;
    if ((unsigned char)c >= 0x80)
        return !blank(text);
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

/* wgpu-native takes this on trust, and may crash. */
static bool is_utf8(const wk_wgsl_token *token) {
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)token->text;
    for (const unsigned char *end = at + token->length; at < end;) {
        uint32_t code = *at++;
        if (code < 0x80)
            continue;
        int more = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        code -= 0xFFU << (7 - more) & 0xFF;
        for (int i = 0; i < more; i++) {
            if ((*at & 0xC0) != 0x80)
                return false;
            code = code << 6 | (*at++ & 0x3F);
        }
        if (code < LEAST[more] || code > 0x10FFFF || code >> 11 == 0xD800 >> 11)
            return false;
    }
    return true;
}

static void advance(lexer *lex, size_t length) {
    size_t ending = wk_wgsl_line_ending(lex->at);
    lex->line += ending > 0;
    lex->at += ending > 0 ? ending : length;
}

/* Stays at the comment's start if it never ends. */
static bool skip_block_comment(lexer *lex) {
    lexer ahead = *lex;
    size_t depth = 0;
    do {
        if (!*ahead.at)
            return false;
        bool opens = ahead.at[0] == '/' && ahead.at[1] == '*';
        bool closes = ahead.at[0] == '*' && ahead.at[1] == '/';
        depth = depth + opens - closes;
        advance(&ahead, opens || closes ? 2 : 1);
    } while (depth > 0);
    *lex = ahead;
    return true;
}

static bool skip_space(lexer *lex) {
    for (;;) {
        size_t length = blank(lex->at);
        if (length > 0) {
            advance(lex, length);
        } else if (lex->at[0] == '/' && lex->at[1] == '/') {
            while (*lex->at && !line_break(lex->at))
                lex->at++;
        } else if (lex->at[0] == '/' && lex->at[1] == '*') {
            if (!skip_block_comment(lex))
                return false;
        } else {
            return true;
        }
    }
}

static uint16_t scan_token(lexer *lex) {
    char first = *lex->at;
    if (!first)
        return WK_TOKEN_END;
    if (continues_name(lex->at)) {
        while (continues_name(lex->at) || (is_digit(first) && *lex->at == '.'))
            lex->at++;
        return is_digit(first) ? WK_TOKEN_NUMBER : WK_TOKEN_NAME;
    }
    lex->at++;
    if (*lex->at != first || (first != ':' && first != '&' && first != '|'))
        return (unsigned char)first;
    lex->at++;
    if (first == ':')
        return WK_TOKEN_PATH;
    return first == '&' ? WK_TOKEN_AND : WK_TOKEN_OR;
}

static wick_status close_bracket(lexer *lex, uint32_t index, char opener) {
    wk_wgsl_token *tokens = lex->program->tokens.items;
    if (lex->open_bracket == WK_WGSL_NONE)
        return wk_wgsl_fail_at(lex->program, index, "'%c' closes nothing", *tokens[index].text);
    wk_wgsl_token *open = &tokens[lex->open_bracket];
    if (*open->text != opener)
        return wk_wgsl_fail_at(lex->program, index, "'%c' does not match the '%c' on line %u",
                               *tokens[index].text, *open->text, (unsigned)open->line);
    lex->open_bracket = open->target;
    open->target = index;
    return WICK_OK;
}

static wick_status finish_token(lexer *lex, uint32_t index) {
    wk_wgsl_program *program = lex->program;
    wk_wgsl_token *token = &program->tokens.items[index];
    if (!is_utf8(token))
        return wk_wgsl_fail_at(program, index, "this line is not UTF-8");
    switch (token->kind) {
    case WK_TOKEN_NAME:
        if (token->length > WK_WGSL_MAX_NAME)
            return wk_wgsl_fail_at(program, index, "a name is longer than %d bytes",
                                   WK_WGSL_MAX_NAME);
        return wk_wgsl_intern(program, token->text, token->length, &token->name);
    case WK_TOKEN_NUMBER:
        if (token->length > WK_WGSL_MAX_NAME)
            return wk_wgsl_fail_at(program, index, "a number is longer than %d bytes",
                                   WK_WGSL_MAX_NAME);
        return WICK_OK;
    case '(':
    case '[':
    case '{':
        token->target = lex->open_bracket;
        lex->open_bracket = index;
        return WICK_OK;
    case ')':
        return close_bracket(lex, index, '(');
    case ']':
        return close_bracket(lex, index, '[');
    case '}':
        return close_bracket(lex, index, '{');
    default:
        return WICK_OK;
    }
}

wick_status wk_wgsl_lex(wk_wgsl_program *program) {
    lexer lex = {.program = program,
                 .at = program->sources.items[program->sources.count - 1].module->text,
                 .line = 1,
                 .open_bracket = WK_WGSL_NONE};
    wk_wgsl_token token;
    do {
        const char *previous_end = lex.at;
        bool comments_end = skip_space(&lex);
        token = (wk_wgsl_token){
            .text = lex.at, .line = lex.line, .follows_space = lex.at != previous_end};
        token.kind = scan_token(&lex);
        token.length = (uint32_t)(lex.at - token.text);

        uint32_t index = (uint32_t)program->tokens.count;
        WK_WGSL_PUSH(program, &program->tokens, token);
        if (!comments_end)
            return wk_wgsl_fail_at(program, index, "this comment is never closed");
        WK_TRY(finish_token(&lex, index));
    } while (token.kind != WK_TOKEN_END);

    if (lex.open_bracket != WK_WGSL_NONE)
        return wk_wgsl_fail_at(program, lex.open_bracket, "this '%c' is never closed",
                               *program->tokens.items[lex.open_bracket].text);
    return WICK_OK;
}

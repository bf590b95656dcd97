/* Works out the constant expressions that size a user's arrays and workgroups, and that give
 * uniforms their defaults. */
#include <math.h>
#include <string.h>

#include "wgsl/reflect.h"

enum {
    /* Constants and structs that each use the last twice would otherwise take for ever. */
    MAX_DESCENTS = 1 << 20,
    TOKENS_PER_DESCENT = 32
};

typedef struct number {
    double value;
    bool is_whole; /* By its type. */
} number;

bool wk_wgsl_spells(const wk_wgsl_token *token, const char *word) {
    return token->length == strlen(word) && memcmp(token->text, word, token->length) == 0;
}

bool wk_wgsl_accept(wk_wgsl_cursor *cursor, uint16_t kind) {
    bool is_there = wk_wgsl_peek(cursor)->kind == kind;
    cursor->at += is_there;
    return is_there;
}

void wk_wgsl_skip_name(wk_wgsl_cursor *cursor) {
    while (wk_wgsl_accept(cursor, WK_TOKEN_NAME) && wk_wgsl_accept(cursor, WK_TOKEN_PATH))
        continue;
}

wick_status wk_wgsl_descend(const wk_wgsl_cursor *from, uint32_t token, wk_wgsl_cursor *out) {
    *out = (wk_wgsl_cursor){from->program, token, from->depth + 1};
    if (out->depth > WK_WGSL_MAX_DEPTH || ++from->program->descents > MAX_DESCENTS)
        return wk_wgsl_fail_at(from->program, from->at,
                               "this refers to itself, or is nested too deeply");
    return WICK_OK;
}

wick_status wk_wgsl_enter(const wk_wgsl_cursor *from, const wk_wgsl_declaration *declaration,
                          uint32_t token, wk_wgsl_cursor *out) {
    from->program->descents += (declaration->end - declaration->first) / TOKENS_PER_DESCENT;
    return wk_wgsl_descend(from, token, out);
}

uint32_t wk_wgsl_find_token(const wk_wgsl_program *program, const wk_wgsl_declaration *declaration,
                            uint16_t kind) {
    uint32_t at = declaration->name_token;
    while (at + 1 < declaration->end && program->tokens.items[at].kind != kind)
        at++;
    return at;
}

static wick_status refuse(const wk_wgsl_cursor *cursor) {
    return wk_wgsl_fail_at(cursor->program, cursor->at,
                           "sizes and defaults take only numbers, constants and arithmetic, "
                           "not '%.*s'",
                           WK_WGSL_SPELLING(*wk_wgsl_peek(cursor)));
}

/* Reads digits into `value`, and returns how many there were. */
static int read_digits(const char **text, int base, double *value) {
    const char *digits = "0123456789abcdef";
    for (int count = 0;; count++, ++*text) {
        const char *digit = **text >= '0' ? strchr(digits, **text | ' ') : NULL;
        if (!digit || digit - digits >= base)
            return count;
        *value = *value * base + (double)(digit - digits);
    }
}

/* By hand, because strtod follows the host's locale. A literal may span several tokens. */
static number read_literal(wk_wgsl_cursor *cursor) {
    const char *text = wk_wgsl_peek(cursor)->text;
    bool is_hex = text[0] == '0' && (text[1] | ' ') == 'x';
    int base = is_hex ? 16 : 10;
    text += is_hex ? 2 : 0;
    number read = {.is_whole = true};
    read_digits(&text, base, &read.value);
    if (*text == '.') {
        text++;
        int places = read_digits(&text, base, &read.value);
        read = (number){read.value / pow(base, places), false};
    }
    if ((*text | ' ') == (is_hex ? 'p' : 'e')) {
        double sign = text[1] == '-' ? -1 : 1;
        double exponent = 0;
        text += text[1] == '-' || text[1] == '+' ? 2 : 1;
        read_digits(&text, 10, &exponent);
        read = (number){read.value * pow(is_hex ? 2 : 10, sign * exponent), false};
    }
    read.is_whole = read.is_whole && *text != 'f' && *text != 'h';
    while (wk_wgsl_peek(cursor)->kind != WK_TOKEN_END && wk_wgsl_peek(cursor)->text < text)
        cursor->at++;
    return read;
}

/* Steps over the name of a constant, and gives a cursor at its value. */
static wick_status follow_constant(wk_wgsl_cursor *cursor, wk_wgsl_cursor *value) {
    const wk_wgsl_program *program = cursor->program;
    const wk_wgsl_declaration *constant =
        &program->declarations.items[wk_wgsl_peek(cursor)->target];
    uint32_t equals = wk_wgsl_find_token(program, constant, '=');
    if ((constant->keyword != WK_WORD_CONST && constant->keyword != WK_WORD_OVERRIDE) ||
        equals + 1 == constant->end)
        return refuse(cursor);
    WK_TRY(wk_wgsl_enter(cursor, constant, equals + 1, value));
    wk_wgsl_skip_name(cursor);
    return WICK_OK;
}

static wick_status read_operations(wk_wgsl_cursor *cursor, int weakest, number *out);

/* Whatever follows a whole expression is for the caller, but nothing may be left of it. */
static wick_status read_until(wk_wgsl_cursor *cursor, uint16_t end, number *out) {
    WK_TRY(read_operations(cursor, 0, out));
    return wk_wgsl_peek(cursor)->kind == end ? WICK_OK : refuse(cursor);
}

static wick_status read_constant(wk_wgsl_cursor *cursor, number *out) {
    wk_wgsl_cursor value = *cursor;
    WK_TRY(follow_constant(cursor, &value));
    bool is_declared_float = wk_wgsl_spells(wk_wgsl_peek(&value) - 2, "f32");
    WK_TRY(read_until(&value, ';', out));
    out->is_whole = out->is_whole && !is_declared_float;
    return WICK_OK;
}

static wick_status read_operand(wk_wgsl_cursor *cursor, number *out) {
    const wk_wgsl_token *token = wk_wgsl_peek(cursor);
    if (token->kind == WK_TOKEN_NUMBER ||
        (token->kind == '.' && token[1].kind == WK_TOKEN_NUMBER)) {
        *out = read_literal(cursor);
        return WICK_OK;
    }
    if (token->role == WK_ROLE_GLOBAL)
        return read_constant(cursor, out);

    bool to_whole = wk_wgsl_spells(token, "u32") || wk_wgsl_spells(token, "i32");
    bool to_float = wk_wgsl_spells(token, "f32");
    if (!to_whole && !to_float && token->kind != '-' && token->kind != '(')
        return refuse(cursor);
    wk_wgsl_cursor inner;
    WK_TRY(wk_wgsl_descend(cursor, cursor->at + 1, &inner));
    WK_TRY(token->kind == '(' ? read_until(&inner, ')', out) : read_operand(&inner, out));
    cursor->at = inner.at + (token->kind == '(');
    if (token->kind == '-')
        out->value = -out->value;
    else if (token->kind != '(')
        *out = (number){to_whole ? trunc(out->value) : out->value, to_whole};
    return WICK_OK;
}

/* How tightly the operator at a token binds, or 0. Two closing angles may end two types. */
static int strength_of(const wk_wgsl_token *token) {
    if (token->kind == '*' || token->kind == '/' || token->kind == '%')
        return 3;
    if (token->kind == '+' || token->kind == '-')
        return 2;
    bool is_shift = (token->kind == '<' || token->kind == '>') && token[1].kind == token->kind;
    return is_shift && (token[2].kind == WK_TOKEN_NUMBER || token[2].kind == WK_TOKEN_NAME ||
                        token[2].kind == '(');
}

static number operate(uint16_t operation, number a, number b) {
    bool is_whole = a.is_whole && b.is_whole;
    switch (operation) {
    case '+':
        return (number){a.value + b.value, is_whole};
    case '-':
        return (number){a.value - b.value, is_whole};
    case '*':
        return (number){a.value * b.value, is_whole};
    case '/':
        return (number){is_whole ? trunc(a.value / b.value) : a.value / b.value, is_whole};
    case '%':
        return (number){fmod(a.value, b.value), is_whole};
    default:
        return (number){floor(a.value * exp2(operation == '<' ? b.value : -b.value)), true};
    }
}

static wick_status read_operations(wk_wgsl_cursor *cursor, int weakest, number *out) {
    WK_TRY(read_operand(cursor, out));
    for (;;) {
        const wk_wgsl_token *operation = wk_wgsl_peek(cursor);
        int strength = strength_of(operation);
        if (strength <= weakest)
            return WICK_OK;
        wk_wgsl_cursor right;
        WK_TRY(wk_wgsl_descend(cursor, cursor->at + (strength == 1 ? 2 : 1), &right));
        number operand = {0};
        WK_TRY(read_operations(&right, strength, &operand));
        cursor->at = right.at;
        *out = operate(operation->kind, *out, operand);
    }
}

wick_status wk_wgsl_read_count(wk_wgsl_cursor *cursor, uint32_t *out) {
    uint32_t start = cursor->at;
    number count = {0};
    WK_TRY(read_operations(cursor, 0, &count));
    uint16_t next = wk_wgsl_peek(cursor)->kind;
    if (next != ',' && next != ')' && next != '>')
        return refuse(cursor);
    if (!count.is_whole || !(count.value >= 1 && count.value <= UINT32_MAX))
        return wk_wgsl_fail_at(cursor->program, start,
                               "a size must be an integer of at least 1, within 32 bits");
    *out = (uint32_t)count.value;
    return WICK_OK;
}

/* The bracket that opens the arguments of a vector, matrix, array or struct, or 0. */
static uint32_t find_arguments(wk_wgsl_cursor cursor) {
    const wk_wgsl_token *type = wk_wgsl_peek(&cursor);
    if (type->kind != WK_TOKEN_NAME ||
        (type->role != WK_ROLE_GLOBAL && strncmp(type->text, "vec", 3) != 0 &&
         strncmp(type->text, "mat", 3) != 0 && !wk_wgsl_spells(type, "array")))
        return 0;
    wk_wgsl_skip_name(&cursor);
    if (type->role != WK_ROLE_GLOBAL)
        while (wk_wgsl_peek(&cursor)->kind != '(' && wk_wgsl_peek(&cursor)->kind != ';')
            cursor.at++;
    return wk_wgsl_peek(&cursor)->kind == '(' ? cursor.at : 0;
}

static wick_status read_arguments(wk_wgsl_cursor *cursor, uint32_t bracket, wk_wgsl_numbers *out) {
    const wk_wgsl_token *type = wk_wgsl_peek(cursor);
    size_t first = out->count;
    wk_wgsl_cursor argument;
    WK_TRY(wk_wgsl_descend(cursor, bracket + 1, &argument));
    while (!wk_wgsl_accept(&argument, ')')) {
        WK_TRY(wk_wgsl_read_numbers(&argument, out));
        wk_wgsl_accept(&argument, ',');
    }
    cursor->at = argument.at;

    /* A vector repeats a single argument. */
    bool is_vector = type->role != WK_ROLE_GLOBAL && type->text[0] == 'v';
    size_t components = is_vector && type->text[3] <= '4' && type->text[3] >= '2'
                            ? (size_t)(type->text[3] - '0')
                            : 0;
    double repeated = out->count > first ? out->items[first] : 0;
    if (out->count <= first + 1)
        while (out->count < first + components)
            WK_WGSL_PUSH(cursor->program, out, repeated);
    return WICK_OK;
}

static bool ends_value(const wk_wgsl_cursor *cursor) {
    uint16_t kind = wk_wgsl_peek(cursor)->kind;
    return kind == ',' || kind == ')' || kind == ';';
}

wick_status wk_wgsl_read_numbers(wk_wgsl_cursor *cursor, wk_wgsl_numbers *out) {
    wk_wgsl_cursor after_name = *cursor;
    wk_wgsl_skip_name(&after_name);
    uint32_t bracket = find_arguments(*cursor);
    if (bracket) {
        WK_TRY(read_arguments(cursor, bracket, out));
    } else if (wk_wgsl_peek(cursor)->role == WK_ROLE_GLOBAL && ends_value(&after_name)) {
        wk_wgsl_cursor value = *cursor;
        WK_TRY(follow_constant(cursor, &value));
        WK_TRY(wk_wgsl_read_numbers(&value, out));
    } else {
        number single = {0};
        WK_TRY(read_operations(cursor, 0, &single));
        WK_WGSL_PUSH(cursor->program, out, single.value);
    }
    return ends_value(cursor) ? WICK_OK : refuse(cursor);
}

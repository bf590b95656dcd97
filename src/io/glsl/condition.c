/* The arithmetic of #if, in 32 bits. */
#include "io/glsl/preprocess.h"

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    wk_glsl_unit *unit;
    wk_glsl_span rest;
    wk_glsl_place place;
    int depth;
} reader;

typedef enum operation {
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUAL,
    UNEQUAL,
    LESS,
    MORE,
    AT_MOST,
    AT_LEAST,
    LEFT,
    RIGHT,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REMAINDER,
    NO_OPERATION
} operation;

static const struct {
    const char *text;
    int precedence;
} OPERATIONS[NO_OPERATION] = {
    {"||", 1}, {"&&", 2}, {"|", 3}, {"^", 4},  {"&", 5},  {"==", 6},
    {"!=", 6}, {"<", 7},  {">", 7}, {"<=", 7}, {">=", 7}, {"<<", 8},
    {">>", 8}, {"+", 9},  {"-", 9}, {"*", 10}, {"/", 10}, {"%", 10},
};

static int64_t apply(operation op, int64_t a, int64_t b) {
    const int64_t results[NO_OPERATION] = {
        [OR] = a || b,           [AND] = a && b,         [BIT_OR] = a | b,
        [BIT_XOR] = a ^ b,       [BIT_AND] = a & b,      [EQUAL] = a == b,
        [UNEQUAL] = a != b,      [LESS] = (a < b),       [MORE] = (a > b),
        [AT_MOST] = a <= b,      [AT_LEAST] = a >= b,    [LEFT] = (uint32_t)a << (b & 31),
        [RIGHT] = a >> (b & 31), [PLUS] = a + b,         [MINUS] = a - b,
        [TIMES] = a * b,         [OVER] = b ? a / b : 0, [REMAINDER] = b ? a % b : 0,
    };
    return (int32_t)results[op];
}

static int64_t refuse(reader *in) {
    if (in->rest.at == in->rest.end)
        wk_glsl_fail(in->unit, in->place, "the condition ends too soon");
    else
        wk_glsl_fail(in->unit, in->place, "unexpected '%s' in a condition",
                     in->rest.at->word->text);
    return 0;
}

/* A name that is no macro counts as 0. */
static int64_t read_value(reader *in) {
    if (in->rest.at == in->rest.end)
        return refuse(in);
    const wk_glsl_word *word = in->rest.at->word;
    char *end;
    int32_t value = (int32_t)strtoull(word->text, &end, 0);
    if (!word->is_name && (end == word->text || end[strspn(end, "uU")]))
        return refuse(in);
    in->rest.at++;
    return value;
}

static int64_t read_expression(reader *in, int precedence);
static int64_t read_operand(reader *in);

static int64_t read_prefixed(reader *in) {
    if (wk_glsl_take(&in->rest, "!"))
        return !read_operand(in);
    if (wk_glsl_take(&in->rest, "~"))
        return ~read_operand(in);
    if (wk_glsl_take(&in->rest, "-"))
        return (int32_t)-read_operand(in);
    if (wk_glsl_take(&in->rest, "+"))
        return read_operand(in);
    if (!wk_glsl_take(&in->rest, "("))
        return read_value(in);
    int64_t value = read_expression(in, 0);
    return wk_glsl_take(&in->rest, ")") ? value : refuse(in);
}

static int64_t read_operand(reader *in) {
    if (++in->depth > WK_GLSL_MAX_NESTING)
        wk_glsl_fail(in->unit, in->place, "the condition nests over %d deep", WK_GLSL_MAX_NESTING);
    int64_t value = in->unit->status ? 0 : read_prefixed(in);
    in->depth--;
    return value;
}

static int64_t read_expression(reader *in, int precedence) {
    int64_t value = read_operand(in);
    while (!in->unit->status) {
        operation op = OR;
        while (op < NO_OPERATION && !wk_glsl_starts(in->rest, OPERATIONS[op].text))
            op++;
        if (op == NO_OPERATION || OPERATIONS[op].precedence <= precedence)
            break;
        in->rest.at++;
        value = apply(op, value, read_expression(in, OPERATIONS[op].precedence));
    }
    return value;
}

/* Replaces each `defined NAME` and `defined(NAME)` with a digit. */
static void answer_defined(reader *in, wk_glsl_tokens *out) {
    while (in->rest.at < in->rest.end && !in->unit->status) {
        wk_glsl_token token = *in->rest.at;
        if (!wk_glsl_take(&in->rest, "defined")) {
            wk_glsl_push(in->unit, out, *in->rest.at++);
            continue;
        }
        bool has_brackets = wk_glsl_take(&in->rest, "(");
        if (in->rest.at == in->rest.end || !in->rest.at->word->is_name) {
            refuse(in);
            return;
        }
        token.word = wk_glsl_intern(in->unit, in->rest.at++->word->macro.is_defined ? "1" : "0", 1);
        wk_glsl_push(in->unit, out, token);
        if (has_brackets && !wk_glsl_take(&in->rest, ")"))
            refuse(in);
    }
}

bool wk_glsl_holds(wk_glsl_unit *unit, wk_glsl_span condition, wk_glsl_place place) {
    reader in = {.unit = unit, .rest = condition, .place = place};
    wk_glsl_tokens answered = {0}, expanded = {0};
    answer_defined(&in, &answered);
    wk_glsl_expand(unit, wk_glsl_all(&answered), &expanded);
    in.rest = wk_glsl_all(&expanded);
    bool holds = read_expression(&in, 0) != 0;
    if (in.rest.at < in.rest.end)
        refuse(&in);
    free(answered.items);
    free(expanded.items);
    return holds;
}

/* Macro expansion, by the rules of C. */
#include "io/glsl/preprocess.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/text.h"

enum {
    MAX_EXPANDED_TOKENS = 2000000
};

typedef struct expander {
    wk_glsl_unit *unit;
    wk_glsl_span text;
    wk_glsl_tokens ahead; /* To be read before the text, from the last to the first. */
    int depth;
} expander;

typedef struct argument {
    wk_glsl_tokens written, expanded;
} argument;

typedef WK_ARRAY(argument) argument_list;

static void expand(wk_glsl_unit *unit, wk_glsl_span text, int depth, wk_glsl_tokens *out);

static const wk_glsl_token *peek(expander *ex) {
    for (; ex->ahead.count > 0; ex->ahead.count--) {
        const wk_glsl_token *top = &ex->ahead.items[ex->ahead.count - 1];
        if (!top->ends_macro)
            return top;
        top->word->macro.is_expanding = false;
    }
    return ex->text.at < ex->text.end ? ex->text.at : NULL;
}

static bool next(expander *ex, wk_glsl_token *token) {
    const wk_glsl_token *found = peek(ex);
    if (!found || ex->unit->status)
        return false;
    *token = *found;
    token->is_spent |= token->word->macro.is_expanding;
    if (ex->ahead.count > 0)
        ex->ahead.count--;
    else
        ex->text.at++;
    return true;
}

static bool is(const wk_glsl_token *token, const char *text) {
    return token && strcmp(token->word->text, text) == 0;
}

static void charge(wk_glsl_unit *unit, size_t tokens, wk_glsl_place place) {
    unit->expanded += tokens;
    if (unit->expanded > MAX_EXPANDED_TOKENS)
        wk_glsl_fail(unit, place, "macros expand to over %d tokens", MAX_EXPANDED_TOKENS);
}

static void read_arguments(expander *ex, wk_glsl_token name, argument_list *arguments) {
    wk_glsl_token token;
    for (int depth = 0; next(ex, &token);) {
        charge(ex->unit, 1, name.place);
        depth += is(&token, "(") - is(&token, ")");
        if (depth == 0)
            return;
        if (arguments->count == 0 || (depth == 1 && is(&token, ",")))
            wk_glsl_has_memory(ex->unit, WK_PUSH(NULL, arguments, (argument){0}));
        else
            wk_glsl_push(ex->unit, &arguments->items[arguments->count - 1].written, token);
    }
    wk_glsl_fail(ex->unit, name.place, "the call of the macro %s has no ')'", name.word->text);
}

static void check_arguments(expander *ex, wk_glsl_token name, const argument_list *arguments) {
    wk_glsl_span parameters = name.word->macro.parameters;
    size_t wanted = (size_t)(parameters.end - parameters.at + 1) / 2;
    size_t given = arguments->count;
    if (wanted == 0 && given == 1 && arguments->items[0].written.count == 0)
        given = 0;
    if (given != wanted)
        wk_glsl_fail(ex->unit, name.place, "the macro %s takes %zu argument%s, not %zu",
                     name.word->text, wanted, wanted == 1 ? "" : "s", given);
    if (ex->depth >= WK_GLSL_MAX_NESTING)
        wk_glsl_fail(ex->unit, name.place, "macro calls nest over %d deep", WK_GLSL_MAX_NESTING);
}

static argument *find_argument(const wk_glsl_macro *macro, const argument_list *arguments,
                               const wk_glsl_word *word) {
    size_t length = (size_t)(macro->parameters.end - macro->parameters.at);
    for (size_t i = 0; word->is_name && i < arguments->count && 2 * i < length; i++)
        if (macro->parameters.at[2 * i].word == word)
            return &arguments->items[i];
    return NULL;
}

/* Joins the token at `index` to the one before it. */
static void paste(wk_glsl_unit *unit, wk_glsl_tokens *tokens, size_t index) {
    wk_glsl_token *right = &tokens->items[index], *left = right - 1;
    char *text = wk_format("%s%s", left->word->text, right->word->text);
    wk_glsl_tokens joined = {0};
    if (wk_glsl_has_memory(unit, text)) {
        charge(unit, strlen(text), left->place);
        wk_glsl_lex(unit, text, left->place, &joined);
    }
    if (joined.count == 1) {
        *left = joined.items[0];
        memmove(right, right + 1, (--tokens->count - index) * sizeof *right);
    }
    free(joined.items);
    free(text);
}

static wk_glsl_span expanded(expander *ex, argument *given) {
    if (!given->expanded.items)
        expand(ex->unit, wk_glsl_all(&given->written), ex->depth + 1, &given->expanded);
    return wk_glsl_all(&given->expanded);
}

/* The body's own tokens take the place of the call. */
static void substitute(expander *ex, wk_glsl_token name, const argument_list *arguments,
                       wk_glsl_tokens *out) {
    const wk_glsl_macro *macro = &name.word->macro;
    for (wk_glsl_span body = macro->body; body.at < body.end && !ex->unit->status;) {
        bool joins_last = wk_glsl_take(&body, "##");
        if (body.at == body.end)
            break;
        wk_glsl_token token = *body.at++;
        token.place = name.place;
        size_t start = out->count;
        argument *given = find_argument(macro, arguments, token.word);
        if (!given)
            wk_glsl_push(ex->unit, out, token);
        else if (joins_last || wk_glsl_starts(body, "##"))
            wk_glsl_push_span(ex->unit, out, wk_glsl_all(&given->written));
        else
            wk_glsl_push_span(ex->unit, out, expanded(ex, given));
        charge(ex->unit, out->count - start + 1, name.place);
        if (joins_last && start > 0 && start < out->count)
            paste(ex->unit, out, start);
    }
}

static void call(expander *ex, wk_glsl_token name) {
    argument_list arguments = {0};
    if (name.word->macro.has_parameters) {
        read_arguments(ex, name, &arguments);
        check_arguments(ex, name, &arguments);
    }
    wk_glsl_tokens result = {0};
    substitute(ex, name, &arguments, &result);

    name.word->macro.is_expanding = true;
    name.ends_macro = true;
    wk_glsl_push(ex->unit, &ex->ahead, name);
    while (result.count > 0)
        wk_glsl_push(ex->unit, &ex->ahead, result.items[--result.count]);

    free(result.items);
    for (size_t i = 0; i < arguments.count; i++) {
        free(arguments.items[i].written.items);
        free(arguments.items[i].expanded.items);
    }
    free(arguments.items);
}

static wk_glsl_word *line_number(wk_glsl_unit *unit, wk_glsl_place place) {
    char digits[16];
    unsigned line = unit->pass->pieces[place.piece].first_line + place.row;
    return wk_glsl_intern(unit, digits, (size_t)snprintf(digits, sizeof digits, "%u", line));
}

static void expand(wk_glsl_unit *unit, wk_glsl_span text, int depth, wk_glsl_tokens *out) {
    expander ex = {.unit = unit, .text = text, .depth = depth};
    wk_glsl_token token;
    while (next(&ex, &token)) {
        const wk_glsl_macro *macro = &token.word->macro;
        if (macro->is_defined && !token.is_spent &&
            (!macro->has_parameters || is(peek(&ex), "("))) {
            call(&ex, token);
            continue;
        }
        if (is(&token, "__LINE__"))
            token.word = line_number(unit, token.place);
        wk_glsl_push(unit, out, token);
    }
    free(ex.ahead.items);
}

void wk_glsl_expand(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out) {
    expand(unit, text, 0, out);
}

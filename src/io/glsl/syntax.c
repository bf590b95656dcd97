#include "io/glsl/syntax.h"

#include <string.h>

#include "io/text.h"

bool wk_glsl_is_empty(wk_glsl_span span) {
    return span.at == span.end;
}

int wk_glsl_depth_change(const wk_glsl_token *token) {
    char c = token->word->text[0];
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

static bool starts_with_name(wk_glsl_span text) {
    return text.at < text.end && text.at->word->is_name && !text.at->word->is_keyword;
}

wk_glsl_span wk_glsl_take_group(wk_glsl_span *text, const char *opening) {
    const wk_glsl_token *start = text->at;
    for (int depth = wk_glsl_take(text, opening); depth > 0 && text->at < text->end;)
        depth += wk_glsl_depth_change(text->at++);
    return (wk_glsl_span){start, text->at};
}

wk_glsl_span wk_glsl_take_until(wk_glsl_span *text, const char *stops) {
    const wk_glsl_token *start = text->at;
    for (int depth = 0; text->at < text->end; text->at++) {
        if (depth <= 0 && strchr(stops, text->at->word->text[0]))
            break;
        depth += wk_glsl_depth_change(text->at);
    }
    return (wk_glsl_span){start, text->at};
}

wk_glsl_qualifiers wk_glsl_take_qualifiers(wk_glsl_span *text) {
    static const char *const OTHERS[] = {"in",     "inout",    "varying",   "flat",
                                         "smooth", "centroid", "invariant", NULL};
    wk_glsl_qualifiers found = {0};
    while (text->at < text->end) {
        if (wk_glsl_take(text, "const"))
            found.is_const = true;
        else if (wk_glsl_take(text, "uniform"))
            found.is_uniform = true;
        else if (wk_glsl_take(text, "out"))
            found.is_out = true;
        else if (wk_glsl_take(text, "layout"))
            wk_glsl_take_group(text, "(");
        else if (wk_find_name(OTHERS, text->at->word->text) >= 0)
            text->at++;
        else
            break;
    }
    return found;
}

static wk_glsl_span take_sizes(wk_glsl_span *text) {
    const wk_glsl_token *start = text->at;
    while (wk_glsl_starts(*text, "["))
        wk_glsl_take_group(text, "[");
    return (wk_glsl_span){start, text->at};
}

wk_glsl_span wk_glsl_take_type(wk_glsl_span *text) {
    wk_glsl_span rest = *text, type = {text->at, text->at};
    bool is_struct = wk_glsl_take(&rest, "struct");
    if (is_struct) {
        if (starts_with_name(rest))
            rest.at++->word->is_callable = true;
        wk_glsl_take_group(&rest, "{");
    } else if (starts_with_name(rest) || (rest.at < rest.end && rest.at->word->is_type)) {
        rest.at++;
    } else {
        return type;
    }
    take_sizes(&rest);
    if (is_struct || starts_with_name(rest))
        type.end = text->at = rest.at;
    return type;
}

bool wk_glsl_take_declarator(wk_glsl_span *text, wk_glsl_declarator *out) {
    if (!starts_with_name(*text))
        return false;
    out->name = text->at++;
    out->size = take_sizes(text);
    out->value = wk_glsl_starts(*text, "=") ? wk_glsl_take_until(text, ",;)")
                                            : (wk_glsl_span){text->at, text->at};
    return true;
}

#include "io/glsl/preprocess.h"

#include <stdlib.h>

#include "io/text.h"

enum {
    MAX_PARAMETERS = 256
};

/* From an #if to its #endif. */
typedef struct choice {
    wk_glsl_place place;
    bool is_active, is_settled, has_else;
} choice;

typedef struct preprocessor {
    wk_glsl_unit *unit;
    WK_ARRAY(choice) choices;
    wk_glsl_tokens waiting; /* Not yet expanded, since a macro's call may span an #if. */
    wk_glsl_tokens *out;
    wk_glsl_place place; /* Of the directive. */
} preprocessor;

static bool is_active(const preprocessor *pre) {
    return pre->choices.count == 0 || pre->choices.items[pre->choices.count - 1].is_active;
}

static void flush(preprocessor *pre) {
    wk_glsl_expand(pre->unit, wk_glsl_all(&pre->waiting), pre->out);
    pre->waiting.count = 0;
}

static wk_glsl_word *take_name(preprocessor *pre, wk_glsl_span *line) {
    if (line->at < line->end && line->at->word->is_name)
        return line->at++->word;
    wk_glsl_fail(pre->unit, pre->place, "expected a name");
    return NULL;
}

static wk_glsl_span take_parameters(preprocessor *pre, wk_glsl_span *line) {
    wk_glsl_span parameters = {line->at, line->at};
    while (!wk_glsl_starts(*line, ")") && take_name(pre, line)) {
        parameters.end = line->at;
        if (!wk_glsl_take(line, ","))
            break;
    }
    if (parameters.end - parameters.at > 2L * MAX_PARAMETERS)
        wk_glsl_fail(pre->unit, pre->place, "the macro has over %d parameters", MAX_PARAMETERS);
    if (!wk_glsl_take(line, ")"))
        wk_glsl_fail(pre->unit, pre->place, "expected ')' after the macro's parameters");
    return parameters;
}

static void define(preprocessor *pre, wk_glsl_span line, bool is_defined) {
    flush(pre);
    wk_glsl_word *name = take_name(pre, &line);
    if (!name)
        return;
    name->macro = (wk_glsl_macro){.is_defined = is_defined};
    if (wk_glsl_starts(line, "(") && !line.at->follows_space) {
        line.at++;
        name->macro.has_parameters = true;
        name->macro.parameters = take_parameters(pre, &line);
    }
    name->macro.body = line;
}

static bool test(preprocessor *pre, wk_glsl_span line) {
    bool wants_defined = wk_glsl_take(&line, "ifdef");
    if (wants_defined || wk_glsl_take(&line, "ifndef")) {
        const wk_glsl_word *name = take_name(pre, &line);
        return name && name->macro.is_defined == wants_defined;
    }
    line.at++;
    return wk_glsl_holds(pre->unit, line, pre->place);
}

static void open_choice(preprocessor *pre, wk_glsl_span line) {
    choice opened = {.place = pre->place, .is_active = is_active(pre) && test(pre, line)};
    opened.is_settled = opened.is_active || !is_active(pre);
    wk_glsl_has_memory(pre->unit, WK_PUSH(NULL, &pre->choices, opened));
}

static void continue_choice(preprocessor *pre, wk_glsl_span line) {
    const char *directive = line.at->word->text;
    if (pre->choices.count == 0) {
        wk_glsl_fail(pre->unit, pre->place, "#%s has no #if", directive);
        return;
    }
    choice *open = &pre->choices.items[pre->choices.count - 1];
    if (wk_glsl_starts(line, "endif")) {
        pre->choices.count--;
        return;
    }
    if (open->has_else)
        wk_glsl_fail(pre->unit, pre->place, "#%s follows #else", directive);
    open->has_else = wk_glsl_starts(line, "else");
    open->is_active = !open->is_settled && (open->has_else || test(pre, line));
    open->is_settled |= open->is_active;
}

static void obey(preprocessor *pre, wk_glsl_span line) {
    static const char *const OPENING[] = {"if", "ifdef", "ifndef", NULL};
    static const char *const CONTINUING[] = {"elif", "else", "endif", NULL};
    static const char *const IGNORED[] = {"version", "extension", "pragma", "line", NULL};
    const char *directive = line.at->word->text;
    if (wk_find_name(OPENING, directive) >= 0)
        open_choice(pre, line);
    else if (wk_find_name(CONTINUING, directive) >= 0)
        continue_choice(pre, line);
    else if (!is_active(pre) || wk_find_name(IGNORED, directive) >= 0)
        return;
    else if (wk_glsl_take(&line, "define"))
        define(pre, line, true);
    else if (wk_glsl_take(&line, "undef"))
        define(pre, line, false);
    else if (wk_glsl_starts(line, "error"))
        wk_glsl_fail(pre->unit, pre->place, "the shader stops itself with #error");
    else
        wk_glsl_fail(pre->unit, pre->place, "#%s is not a directive", directive);
}

void wk_glsl_preprocess(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out) {
    preprocessor pre = {.unit = unit, .out = out};
    while (text.at < text.end && !unit->status) {
        wk_glsl_span line = {text.at, text.at + 1};
        while (line.end < text.end && !line.end->starts_line)
            line.end++;
        text.at = line.end;
        pre.place = line.at->place;
        bool is_directive = wk_glsl_take(&line, "#");
        if (is_directive && line.at < line.end)
            obey(&pre, line);
        else if (is_active(&pre))
            wk_glsl_push_span(unit, &pre.waiting, line);
    }
    if (pre.choices.count > 0)
        wk_glsl_fail(unit, pre.choices.items[pre.choices.count - 1].place, "#if has no #endif");
    flush(&pre);
    free(pre.choices.items);
    free(pre.waiting.items);
}

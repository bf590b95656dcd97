#include "io/glsl/explain.h"

#include <stdlib.h>
#include <string.h>

#include "io/glsl/names.h"
#include "io/text.h"

/* What the linker says, with a function's name on the next line. */
static const struct {
    const char *heading, *cause;
} LINK_ERRORS[] = {
    {"No function definition (body) found:", "is called, but has no body"},
    {"Recursion detected:", "is recursive, which GLSL does not allow"},
};

static void erase(char *text, const char *part) {
    for (size_t length = strlen(part); (text = strstr(text, part));)
        memmove(text, text + length, strlen(text + length) + 1);
}

/* From "'word' : cause", in which the word may be empty. */
static wk_text reword(const char *complaint) {
    static const char *const CLUTTER[] = {" temp ", " global ", "highp "};
    wk_text line = {0}, cause = {0};
    wk_append(&line, "%.*s", (int)strcspn(complaint, "\n"), complaint);
    while (line.length > 0 && line.chars[line.length - 1] == ' ')
        line.chars[--line.length] = '\0';

    /* The user's functions have no precisions, so only built-in ones can differ from them. */
    if (strstr(line.chars, "same parameter precision")) {
        wk_append(&cause, "a built-in function has this name and these parameters");
        return cause;
    }
    const char *rest = line.chars, *quote = strstr(rest, "' : ");
    if (*rest == '\'' && quote) {
        if (quote > rest + 1)
            wk_append(&cause, "%.*s: ", (int)(quote + 1 - rest), rest);
        rest = quote + 1 + strspn(quote + 1, " :");
    }
    wk_append(&cause, "%s", rest);
    for (size_t i = 0; i < WK_COUNT(CLUTTER); i++)
        erase(cause.chars, CLUTTER[i]);
    wk_glsl_restore_names(cause.chars);
    return cause;
}

static void blame_function(wk_glsl_unit *unit, const char *log) {
    for (size_t i = 0; i < WK_COUNT(LINK_ERRORS); i++) {
        const char *name = strstr(log, LINK_ERRORS[i].heading);
        if (!name)
            continue;
        name += strlen(LINK_ERRORS[i].heading);
        name += strspn(name, " \n");
        wk_text plain = {0};
        wk_append(&plain, "%.*s", (int)strcspn(name, "("), name);
        wk_glsl_restore_names(plain.chars);
        const wk_glsl_word *word = wk_glsl_intern(unit, plain.chars, strlen(plain.chars));
        if (word)
            wk_glsl_fail(unit, word->declared_at, "'%s' %s", word->text, LINK_ERRORS[i].cause);
    }
}

static void blame_entry(wk_glsl_unit *unit) {
    const wk_glsl_word *entry = wk_glsl_entry(unit);
    wk_text cause = {0};
    wk_append(&cause, "expected a function void %s(out vec4 color, in vec2 pixel%s)",
              entry ? entry->text : "",
              unit->pass->target == WK_TOY_CUBE ? ", in vec3 origin, in vec3 direction" : "");
    if (entry && entry->is_callable)
        wk_glsl_fail(unit, entry->declared_at, "%s", cause.chars);
    else
        wk_glsl_fail_whole(unit, cause.chars);
}

/* The log has lines such as "ERROR: 1:12: 'x' : undeclared identifier". */
void wk_glsl_explain(wk_glsl_unit *unit, const char *log, const wk_glsl_tokens *lines) {
    const char *error = strstr(log, "ERROR: ");
    char *end;
    unsigned long part = strtoul(error ? error + strlen("ERROR: ") : log, &end, 10);
    unsigned long line = *end == ':' ? strtoul(end + 1, &end, 10) : 0;
    wk_text cause = reword(end + strspn(end, ": "));

    if (part == WK_GLSL_USER_PART && line > 0 && line <= lines->count) {
        wk_glsl_fail(unit, lines->items[line - 1].place, "%s", cause.chars);
    } else if (part == WK_GLSL_MAIN_PART && strstr(cause.chars, "syntax error") && lines->count) {
        wk_glsl_fail(unit, lines->items[lines->count - 1].place,
                     "the text ends too soon; is a '}' or a ';' missing?");
    } else if (part == WK_GLSL_MAIN_PART) {
        blame_entry(unit);
    } else {
        blame_function(unit, log);
        wk_glsl_fail_whole(unit, cause.chars);
    }
}

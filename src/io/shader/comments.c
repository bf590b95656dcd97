#include "io/shader/comments.h"

#include <stdbool.h>
#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0" /* It comes with text copied from web pages. */

/* The size of the comment, joined line end or odd space at `at`, or 0. */
static size_t measure_blank(const char *at) {
    if (strncmp(at, "\\\n", 2) == 0 || strncmp(at, NO_BREAK_SPACE, 2) == 0)
        return 2;
    if (strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end ? (size_t)(end + 2 - at) : strlen(at);
    }
    if (strncmp(at, "//", 2) != 0)
        return 0;
    size_t length = 2;
    while (at[length] && (at[length] != '\n' || at[length - 1] == '\\'))
        length++;
    return length;
}

/* An unmatched quote is one character like any other. */
static size_t measure_quote(const char *at) {
    size_t inside = strcspn(at + 1, *at == '"' ? "\"\n" : "'\n");
    return at[1 + inside] == *at ? inside + 2 : 1;
}

void wk_blank_comments(char *text) {
    bool is_directive = false;
    while (*text) {
        size_t blank = measure_blank(text);
        memset(text, ' ', blank);
        if (*text == '#' || *text == '\n')
            is_directive = *text == '#';
        if (is_directive && (*text == '"' || *text == '\''))
            text += measure_quote(text);
        else
            text += blank > 0 ? blank : 1;
    }
}

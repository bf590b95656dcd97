#include "io/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void wk_append(wk_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->chars + text->length, sizeof text->chars - text->length, format, arguments);
    va_end(arguments);
    text->length = strlen(text->chars);
}

wk_text wk_join(const char *const *names) {
    wk_text list = {0};
    for (size_t i = 0; names[i]; i++)
        wk_append(&list, "%s%s", i == 0 ? "" : names[i + 1] ? ", " : " or ", names[i]);
    return list;
}

char *wk_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!text)
        return NULL;
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

int wk_find_name(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

bool wk_starts_with(const char *text, const char *lower) {
    /* Not tolower, which follows the locale. */
    for (; *lower; text++, lower++)
        if (*lower != (*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text))
            return false;
    return true;
}

bool wk_ends_with(const char *text, const char *lower) {
    size_t length = strlen(text);
    return length >= strlen(lower) && wk_starts_with(text + length - strlen(lower), lower);
}

int wk_find_word(const char *const *names, const char *word) {
    for (int i = 0; names[i]; i++)
        if (strlen(word) == strlen(names[i]) && wk_starts_with(word, names[i]))
            return i;
    return -1;
}

bool wk_holds_any(const char *text, const char *const *lower) {
    for (; *text; text++)
        for (size_t i = 0; lower[i]; i++)
            if (wk_starts_with(text, lower[i]))
                return true;
    return false;
}

bool wk_has_extension(const char *path, const char *const *extensions) {
    for (size_t i = 0; extensions[i]; i++)
        if (wk_ends_with(path, extensions[i]))
            return true;
    return false;
}

char *wk_resolve_path(const char *base, const char *reference) {
    bool is_absolute = reference[0] == '/' || reference[0] == '\\' ||
                       (reference[0] != '\0' && reference[1] == ':');
    int folder_length = is_absolute ? 0 : wk_folder_length(base);
    char *path = wk_format("%.*s%s", folder_length, base, reference);
    if (!path)
        return NULL;
    for (char *c = path + folder_length; *c; c++)
        if (*c == '\\')
            *c = '/';
    return path;
}

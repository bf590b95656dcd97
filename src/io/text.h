/* Strings and paths. */
#ifndef WK_IO_TEXT_H
#define WK_IO_TEXT_H

#include "base/error.h"
#include "base/path.h"

/* A message being put together. Zeroed, it is empty; what does not fit is dropped. */
typedef struct wk_text {
    char chars[512];
    size_t length;
} wk_text;

void wk_append(wk_text *text, const char *format, ...) WK_PRINTF(2);

/* "a, b or c", from a list that ends with NULL. */
wk_text wk_join(const char *const *names);

/* A new string for the caller to free, or NULL. */
char *wk_format(const char *format, ...) WK_PRINTF(1);

/* The index of `name` in a list that ends with NULL, or -1. */
int wk_find_name(const char *const *names, const char *name);

/* These two ignore the case of `text`; `lower` is in lower case. */
bool wk_starts_with(const char *text, const char *lower);
bool wk_ends_with(const char *text, const char *lower);

/* As wk_find_name, but ignores the case of `word`. The names are in lower case. */
int wk_find_word(const char *const *names, const char *word);

/* Tells whether `text`, in any case, holds any of a list that ends with NULL. */
bool wk_holds_any(const char *text, const char *const *lower);

/* Tells whether a path ends with any of a list that ends with NULL. */
bool wk_has_extension(const char *path, const char *const *extensions);

/* The path that `reference`, found in the file `base`, stands for. The caller frees it. */
char *wk_resolve_path(const char *base, const char *reference);

#endif

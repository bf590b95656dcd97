/* Choosing one of a file's parts by its name or its index. */
#ifndef WK_IO_CHOICE_H
#define WK_IO_CHOICE_H

#include "io/text.h"
#include "io/values.h"

typedef struct wk_choices {
    const char *owner; /* For messages, such as "the model". */
    const void *list;
    size_t count;
    const char *(*name)(const void *list, size_t index);
} wk_choices;

/* An option as a new value: a name, or an index in digits. */
json_t *wk_parse_choice(const char *option);

bool wk_is_word(wk_node node, const char *word);

/* The first few, with their indices. */
wk_text wk_list_choices(wk_choices among);

/* Takes a name, or an index from 0. */
size_t wk_choose(wk_node node, wk_choices among);

#endif

#include "scratch.h"

#include "bundle.h"
#include "io/support.h"
#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FILES = 12,
    NAME_SIZE = 64
};

static char names[MOST_FILES][NAME_SIZE];
static size_t name_count;

static bool is_plain_name(const char *name) {
    return *name && *name != '.' && !strchr(name, '/');
}

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage): the linker's names. */
char *__real_wk_resolve_path(const char *base, const char *reference);

/* Every path that a file names comes through here, and loses its folders. */
char *__wrap_wk_resolve_path(const char *base, const char *reference) {
    char *path = __real_wk_resolve_path(base, reference);
    if (!path)
        abort();
    const char *name = path + wk_folder_length(path);
    char *confined = wk_format("%s", is_plain_name(name) ? name : "missing");
    free(path);
    return confined;
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */

/* Returns what comes before the mark, and moves on past that. */
static wick_bytes take_until(wick_bytes *rest, const char *mark) {
    const uint8_t *found = memmem(rest->data, rest->size, mark, strlen(mark));
    wick_bytes taken = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    size_t used = taken.size + (found ? strlen(mark) : 0);
    *rest = (wick_bytes){rest->data + used, rest->size - used};
    return taken;
}

void unpack_bundle(const char *path, wick_bytes bundle) {
    wick_bytes name = {(const uint8_t *)path, strlen(path)};
    do {
        wick_bytes contents = take_until(&bundle, NEXT_FILE);
        char *next = names[name_count];
        size_t length = name.size < NAME_SIZE ? name.size : NAME_SIZE - 1;
        memcpy(next, name.data, length);
        next[length] = 0;
        if (is_plain_name(next)) {
            put_bytes(next, contents.data, contents.size);
            name_count++;
        }
        name = take_until(&bundle, "\n");
    } while (name.size > 0 && name_count < MOST_FILES);
}

void remove_bundle(void) {
    while (name_count > 0)
        remove(names[--name_count]);
}

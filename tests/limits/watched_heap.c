#include "watched_heap.h"

#include <errno.h>
#include <jansson.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage): the linker's names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
json_t *__real_json_loadb(const char *text, size_t size, size_t flags, json_error_t *error);

enum {
    BUCKETS = 65521
};

typedef struct entry {
    struct entry *next;
    uintptr_t block;
    size_t size;
} entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static entry *buckets[BUCKETS];
static bool is_watching;
static size_t live_blocks, live_bytes, most_bytes = SIZE_MAX;
static struct {
    bool is_armed, is_for_good, has_failed;
    size_t left;
} failure;
static _Thread_local bool is_parsing;

static bool must_fail(size_t size) {
    pthread_mutex_lock(&lock);
    bool fails = failure.is_armed && !is_parsing &&
                 (failure.has_failed ? failure.is_for_good : failure.left-- == 0);
    failure.has_failed |= fails;
    fails |= size > most_bytes - live_bytes;
    pthread_mutex_unlock(&lock);
    if (fails)
        errno = ENOMEM;
    return fails;
}

static void *remember(void *block, size_t size) {
    if (!block || !is_watching)
        return block;
    entry *added = __real_malloc(sizeof *added);
    if (!added)
        abort();
    pthread_mutex_lock(&lock);
    entry **bucket = &buckets[(uintptr_t)block % BUCKETS];
    *added = (entry){*bucket, (uintptr_t)block, size};
    *bucket = added;
    live_blocks++;
    live_bytes += size;
    pthread_mutex_unlock(&lock);
    return block;
}

static void drop(entry **link) {
    entry *found = *link;
    *link = found->next;
    live_blocks--;
    live_bytes -= found->size;
    __real_free(found);
}

/* It may be from before the watch, or from within the C library. */
static void forget(const void *block) {
    pthread_mutex_lock(&lock);
    entry **link = &buckets[(uintptr_t)block % BUCKETS];
    while (*link && (*link)->block != (uintptr_t)block)
        link = &(*link)->next;
    if (*link)
        drop(link);
    pthread_mutex_unlock(&lock);
}

void *__wrap_malloc(size_t size) {
    return must_fail(size) ? NULL : remember(__real_malloc(size), size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail(count * size) ? NULL : remember(__real_calloc(count, size), count * size);
}

void *__wrap_realloc(void *block, size_t size) {
    if (must_fail(size))
        return NULL;
    forget(block);
    return remember(__real_realloc(block, size), size);
}

void __wrap_free(void *block) {
    forget(block);
    __real_free(block);
}

char *__wrap_strdup(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = __wrap_malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

/* Jansson's lexer does not check its own buffer's growth, so a parse fails as a whole. */
json_t *__wrap_json_loadb(const char *text, size_t size, size_t flags, json_error_t *error) {
    if (must_fail(0)) {
        if (error)
            *error = (json_error_t){0};
        return NULL;
    }
    is_parsing = true;
    json_t *root = __real_json_loadb(text, size, flags, error);
    is_parsing = false;
    return root;
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */

void watch_heap(void) {
    json_set_alloc_funcs(__wrap_malloc, __wrap_free);
    is_watching = true;
}

void cap_heap(size_t bytes) {
    most_bytes = bytes;
}

void fail_after(size_t count, bool is_for_good) {
    failure.is_armed = true;
    failure.is_for_good = is_for_good;
    failure.has_failed = false;
    failure.left = count;
}

bool stop_failing(void) {
    failure.is_armed = false;
    return failure.has_failed;
}

size_t stop_watching(void) {
    size_t leaked = live_blocks;
    most_bytes = SIZE_MAX;
    is_watching = false;
    for (size_t i = 0; i < BUCKETS && live_blocks > 0; i++)
        while (buckets[i])
            drop(&buckets[i]);
    return leaked;
}

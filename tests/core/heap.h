/* An allocator that counts its blocks, and fails when told to. */
#ifndef WICK_TESTS_CORE_HEAP_H
#define WICK_TESTS_CORE_HEAP_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct heap {
    long until_failure; /* Negative: never. */
    bool has_failed;
    long live_blocks;
} heap;

static inline void *reallocate(void *user, void *block, size_t size) {
    heap *memory = user;
    if (size == 0) {
        memory->live_blocks--;
        free(block);
        return NULL;
    }
    if (memory->until_failure-- == 0) {
        memory->has_failed = true;
        return NULL;
    }
    memory->live_blocks += !block;
    return realloc(block, size);
}

#endif

/* An allocator that counts its blocks, and fails when told to. */
#ifndef WICK_TESTS_CORE_HEAP_H
#define WICK_TESTS_CORE_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

typedef struct heap {
    long until_failure; /* Negative: never. */
    bool has_failed;
    long live_blocks;
    size_t live_bytes;
} heap;

/* It lies before each block. */
typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static inline void *reallocate(void *user, void *block, size_t size) {
    heap *memory = user;
    if (size > 0 && memory->until_failure-- == 0) {
        memory->has_failed = true;
        return NULL;
    }
    block_header *header = block ? (block_header *)block - 1 : NULL;
    memory->live_blocks += (size > 0) - (block != NULL);
    memory->live_bytes += size - (header ? header->size : 0);
    if (size == 0) {
        free(header);
        return NULL;
    }
    block_header *resized = realloc(header, sizeof *header + size);
    if (!resized)
        abort();
    resized->size = size;
    return resized + 1;
}

#endif

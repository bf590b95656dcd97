#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *reallocate(const wick_allocator *allocator, void *block, size_t size) {
    if (allocator && allocator->reallocate)
        return allocator->reallocate(allocator->user, block, size);
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

void *wk_allocate(const wick_allocator *allocator, size_t size) {
    void *block = reallocate(allocator, NULL, size > 0 ? size : 1);
    return block ? memset(block, 0, size) : NULL;
}

void wk_free(const wick_allocator *allocator, void *block) {
    if (block)
        reallocate(allocator, block, 0);
}

void wk_free_each(const wick_allocator *allocator, void *const *blocks, size_t count) {
    for (size_t i = 0; i < count; i++)
        wk_free(allocator, blocks[i]);
}

bool wk_grow(const wick_allocator *allocator, void *items, size_t *capacity, size_t count,
             size_t extra, size_t item_size) {
    size_t most = SIZE_MAX / 2 / item_size;
    if (extra > most || count > most - extra)
        return false;
    size_t wanted = count + (extra > count ? extra : count);

    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = reallocate(allocator, block, wanted * item_size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = wanted;
    return true;
}

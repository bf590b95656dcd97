/* A buffer that grows, and is handed out in blocks of 4-byte words. */
#ifndef WK_GPU_HEAP_H
#define WK_GPU_HEAP_H

#include "gpu/gpu.h"

/* Makes a shader's buffer, or a zeroed wk_storage, hold at least so many bytes, with its contents.
 */
wick_status wk_buffer_grow(wk_gpu *gpu, wk_storage *old, const char *name, uint64_t bytes,
                           wick_error *err);

typedef struct wk_block {
    uint32_t first, count;
} wk_block;

/* Zeroed, it is empty. */
typedef struct wk_heap {
    wk_storage buffer;
    uint32_t end;            /* Of the last block. */
    WK_ARRAY(wk_block) gaps; /* In order. */
    size_t block_count;
} wk_heap;

/* `name` is for messages. Blocks whose counts are all multiples of a number start at one too. */
wick_status wk_heap_take(wk_gpu *gpu, wk_heap *heap, const char *name, uint64_t count,
                         wk_block *out, wick_error *err);

/* Accepts an empty block. */
void wk_heap_give_back(wk_heap *heap, wk_block block);

wick_status wk_heap_write(wk_gpu *gpu, const wk_heap *heap, uint32_t first, const void *words,
                          size_t count, wick_error *err);

void wk_heap_release(wk_gpu *gpu, wk_heap *heap);

#endif

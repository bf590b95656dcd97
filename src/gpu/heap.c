#include "gpu/heap.h"

#include "base/numbers.h"

enum {
    WORD_BYTES = 4,
    MOST_SPARE_BYTES = 64 << 20
};

wick_status wk_buffer_grow(wk_gpu *gpu, wk_storage *old, const char *name, uint64_t bytes,
                           wick_error *err) {
    if (bytes <= old->bytes)
        return WICK_OK;
    uint64_t generous = WK_MIN(old->bytes + WK_MIN(old->bytes, MOST_SPARE_BYTES),
                               wk_gpu_buffer_limit(gpu) / 16 * 16);
    wk_storage grown;
    WK_TRY(wk_buffer_create(gpu, name, WK_MAX(bytes, generous), WK_SHADER_BUFFER, &grown, err));

    wick_status status = WICK_OK;
    if (old->buffer) {
        WGPUCommandEncoder encoder = wk_gpu_record(gpu);
        wgpuCommandEncoderCopyBufferToBuffer(encoder, old->buffer, 0, grown.buffer, 0, old->bytes);
        status = wk_gpu_submit(gpu, encoder, err);
    }
    wk_storage_release(gpu, status == WICK_OK ? old : &grown);
    if (status == WICK_OK)
        *old = grown;
    return status;
}

static void remove_gap(wk_heap *heap, size_t index) {
    wk_block *gap = &heap->gaps.items[index];
    memmove(gap, gap + 1, (--heap->gaps.count - index) * sizeof *gap);
}

wick_status wk_heap_take(wk_gpu *gpu, wk_heap *heap, const char *name, uint64_t count,
                         wk_block *out, wick_error *err) {
    *out = (wk_block){0};
    if (count == 0)
        return WICK_OK;
    /* So that giving back cannot fail. Each gap is followed by a block. */
    if (!WK_RESERVE(&gpu->allocator, &heap->gaps, heap->block_count + 1))
        return wk_out_of_memory(err);

    size_t index = 0;
    while (index < heap->gaps.count && heap->gaps.items[index].count < count)
        index++;
    if (index < heap->gaps.count) {
        wk_block *gap = &heap->gaps.items[index];
        *out = (wk_block){gap->first, (uint32_t)count};
        *gap = (wk_block){gap->first + out->count, gap->count - out->count};
        if (gap->count == 0)
            remove_gap(heap, index);
    } else {
        WK_TRY(wk_buffer_grow(gpu, &heap->buffer, name, (heap->end + count) * WORD_BYTES, err));
        *out = (wk_block){heap->end, (uint32_t)count};
        heap->end += out->count;
    }
    heap->block_count++;
    return WICK_OK;
}

void wk_heap_give_back(wk_heap *heap, wk_block block) {
    if (block.count == 0)
        return;
    heap->block_count--;
    wk_block *gaps = heap->gaps.items;
    size_t index = heap->gaps.count;
    while (index > 0 && gaps[index - 1].first > block.first)
        index--;
    if (index < heap->gaps.count && gaps[index].first == block.first + block.count) {
        block.count += gaps[index].count;
        remove_gap(heap, index);
    }
    if (index > 0 && gaps[index - 1].first + gaps[index - 1].count == block.first) {
        index--;
        block = (wk_block){gaps[index].first, gaps[index].count + block.count};
        remove_gap(heap, index);
    }
    if (block.first + block.count == heap->end) {
        heap->end = block.first;
        return;
    }
    memmove(gaps + index + 1, gaps + index, (heap->gaps.count++ - index) * sizeof *gaps);
    gaps[index] = block;
}

wick_status wk_heap_write(wk_gpu *gpu, const wk_heap *heap, uint32_t first, const void *words,
                          size_t count, wick_error *err) {
    return wk_gpu_write(gpu, &heap->buffer, (uint64_t)first * WORD_BYTES, words, count * WORD_BYTES,
                        err);
}

void wk_heap_release(wk_gpu *gpu, wk_heap *heap) {
    wk_storage_release(gpu, &heap->buffer);
    wk_free(&gpu->allocator, heap->gaps.items);
}

#include "gi3d/scenery.h"

#include "base/numbers.h"

enum {
    /* A walk's stack has 25 bits for a node's number. */
    MOST_ROWS = WK_NODE_ROWS << 25
};

static const char NAME[] = "the trees that rays are traced through";

wick_status wk_scenery_fit(wk_gpu *gpu, wk_scenery *scenery, uint64_t rows, wk_block *block,
                           wick_error *err) {
    wk_heap *heap = &scenery->heap;
    if (scenery->header.count == 0)
        WK_TRY(wk_heap_take(gpu, heap, NAME, sizeof(wk_node) / sizeof(uint32_t), &scenery->header,
                            err));
    uint64_t words = wk_round_up(rows, WK_NODE_ROWS) * WK_ROW_WORDS;
    if (words <= block->count)
        return WICK_OK;
    wk_heap_give_back(heap, *block);
    *block = (wk_block){0};
    if (heap->end + words > (uint64_t)MOST_ROWS * WK_ROW_WORDS)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT, "%s need over 2048 MiB", NAME);
    return wk_heap_take(gpu, heap, NAME, words, block, err);
}

wk_row *wk_scenery_draft(wk_gpu *gpu, wk_scenery *scenery, size_t rows) {
    scenery->draft.count = 0;
    if (!WK_RESERVE(&gpu->allocator, &scenery->draft, rows + 1))
        return NULL;
    scenery->draft.count = rows;
    return memset(scenery->draft.items, 0, rows * sizeof(wk_row));
}

wick_status wk_scenery_write(wk_gpu *gpu, const wk_scenery *scenery, wk_block block,
                             wick_error *err) {
    return wk_heap_write(gpu, &scenery->heap, block.first, scenery->draft.items,
                         scenery->draft.count * WK_ROW_WORDS, err);
}

wick_status wk_scenery_write_header(wk_gpu *gpu, const wk_scenery *scenery, uint32_t row,
                                    wk_row value, wick_error *err) {
    return wk_heap_write(gpu, &scenery->heap, row * WK_ROW_WORDS, &value, WK_ROW_WORDS, err);
}

void wk_scenery_release(wk_gpu *gpu, wk_scenery *scenery) {
    wk_heap_release(gpu, &scenery->heap);
    wk_free(&gpu->allocator, scenery->draft.items);
}

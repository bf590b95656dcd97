/* The one buffer that holds trees, instances and lights for rays. layout.wgsl describes it. */
#ifndef WK_GI3D_SCENERY_H
#define WK_GI3D_SCENERY_H

#include "gi3d/layout.h"
#include "gpu/heap.h"

enum {
    WK_ROW_WORDS = 4
};

typedef struct wk_row {
    uint32_t words[WK_ROW_WORDS];
} wk_row;

/* Zeroed, it is empty. */
typedef struct wk_scenery {
    wk_heap heap;
    wk_block header;
    WK_ARRAY(wk_row) draft;
} wk_scenery;

static inline uint32_t wk_first_row(wk_block block) {
    return block.first / WK_ROW_WORDS;
}

/* Makes a block, which may be empty, hold at least so many rows. It may move, and is then blank. */
wick_status wk_scenery_fit(wk_gpu *gpu, wk_scenery *scenery, uint64_t rows, wk_block *block,
                           wick_error *err);

/* Zeroed rows to fill in, or NULL if memory runs out. wk_scenery_write sends them. */
wk_row *wk_scenery_draft(wk_gpu *gpu, wk_scenery *scenery, size_t rows);
wick_status wk_scenery_write(wk_gpu *gpu, const wk_scenery *scenery, wk_block block,
                             wick_error *err);

wick_status wk_scenery_write_header(wk_gpu *gpu, const wk_scenery *scenery, uint32_t row,
                                    wk_row value, wick_error *err);

/* A running sum of weights as a tally. */
static inline uint32_t wk_tally(double sum, double total) {
    return sum < total ? (uint32_t)(sum / total * UINT32_MAX) : UINT32_MAX;
}

void wk_scenery_release(wk_gpu *gpu, wk_scenery *scenery);

#endif

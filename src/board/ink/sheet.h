/* A board's strokes on the GPU. Those that cannot be seen stay in place, so undo only marks them.
 */
#ifndef WK_BOARD_INK_SHEET_H
#define WK_BOARD_INK_SHEET_H

#include "board/ink/tree.h"

/* What the sheet knows of a stroke. */
typedef struct wk_leaf {
    uint64_t serial;
    uint32_t first_twig;
    uint32_t slot; /* Its place among the shapes. */
} wk_leaf;

/* Zeroed but for its board, it is ready. */
typedef struct wk_sheet {
    const wick_board *board;
    wk_storage shapes, twigs;
    WK_ARRAY(wk_leaf) leaves;
    WK_ARRAY(uint32_t) order;  /* The stroke in each slot, from the bottom up. */
    WK_ARRAY(uint32_t) solids; /* The walls and lights among those. */
    uint32_t twig_count;
    uint64_t changes_seen;
    /* It is never used again, and stays the same for as long as strokes are only laid on top. */
    uint64_t edition;
    bool has_fills;
    wk_nursery nursery;
    wk_shape_list staged;
    uint64_t last_frame; /* That used it. */
} wk_sheet;

/* Catches up with the board. */
wick_status wk_sheet_update(wk_gpu *gpu, wk_sheet *sheet, wick_error *err);
void wk_sheet_release(wk_gpu *gpu, wk_sheet *sheet);

static inline const wk_mark *wk_mark_in(const wk_sheet *sheet, size_t slot) {
    return &wk_board_marks(sheet->board)->all.items[sheet->order.items[slot]];
}

static inline wk_shape wk_shape_in(const wk_sheet *sheet, size_t slot) {
    return wk_shape_from_mark(wk_mark_in(sheet, slot),
                              sheet->leaves.items[sheet->order.items[slot]].first_twig);
}

#endif

/* Paints a sheet as a 2D frame's paper. */
#ifndef WK_BOARD_INK_PASSES_H
#define WK_BOARD_INK_PASSES_H

#include "board/ink/sheet.h"
#include "light2d/scene.h"

/* What a canvas's graph keeps of the strokes that are finished. */
typedef struct wk_dry_ink {
    const char *name; /* NULL if it keeps none. */
    uint64_t edition;
    size_t count;
    wk_grid grid;
    wick_color paper;
} wk_dry_ink;

/* The sheet of the open frame. */
typedef struct wk_ink {
    wk_paper paper; /* First, so that it leads back to the rest. */
    wk_gpu *gpu;
    wk_sheet *sheet;
    wk_grid grid; /* Over the board. */
    wick_color paper_color;
    bool has_wet;
    wk_mark wet;
    wk_nursery wet_tree;
    wk_dry_ink before, after;

    /* These must last until the graph has run. */
    wk_shape wet_shape;
    wk_shape_list fresh;
    WK_ARRAY(int32_t) crowds;
} wk_ink;

wk_resource wk_paint_ink(wk_paper *paper, wk_graph *graph, const char *name);
void wk_ink_release(const wick_allocator *allocator, wk_ink *ink);

/* crowds.c: the end of the slots from `first` that one pass can take. Lavapipe ends an invocation's
 * loops after 65,535 turns, so it gets only so many strokes in a tile at once. */
size_t wk_end_of_batch(wk_ink *ink, size_t first);

#endif

/* The strokes that are selected. */
#ifndef WK_BOARD_EDITOR_SELECTION_H
#define WK_BOARD_EDITOR_SELECTION_H

#include <wick/board.h>

#include "base/memory.h"

typedef struct wk_selection {
    wick_board *board;
    const wick_allocator *allocator;
    WK_ARRAY(uint32_t) strokes; /* In ascending order. */
    wick_area bounds;           /* Without the shift. */
    wick_place shift;           /* By which the board shows them out of their places. */
} wk_selection;

/* Adds those that touch an area, or given NULL all. */
wick_status wk_select_area(wk_selection *selection, const wick_area *area, wick_error *err);

/* Finds the top stroke that touches an area, or gives UINT32_MAX. */
wick_status wk_selection_pick(wk_selection *selection, const wick_area *area, uint32_t *out,
                              wick_error *err);

bool wk_is_selected(const wk_selection *selection, uint32_t stroke);

/* Takes a stroke out if it is in, and otherwise adds it. */
wick_status wk_selection_toggle(wk_selection *selection, uint32_t stroke, wick_error *err);

/* Follows a change of the board: drops what cannot be seen, and measures the rest. */
void wk_selection_refresh(wk_selection *selection);

/* Shows them this far from their places. The board must not change until it is zero again. */
void wk_selection_shift(wk_selection *selection, wick_place by);

#endif

#include "board/editor/selection.h"

#include <stdlib.h>

#include "base/error.h"
#include "board/marks.h"

static int compare_numbers(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static uint32_t *entry_of(const wk_selection *selection, uint32_t stroke) {
    if (selection->strokes.count == 0)
        return NULL;
    return bsearch(&stroke, selection->strokes.items, selection->strokes.count, sizeof stroke,
                   compare_numbers);
}

static void sort_and_refresh(wk_selection *selection) {
    if (selection->strokes.count > 1)
        qsort(selection->strokes.items, selection->strokes.count, sizeof(uint32_t),
              compare_numbers);
    wk_selection_refresh(selection);
}

/* Lists them in the room after the selected strokes. */
static wick_status find(wk_selection *selection, const wick_area *area, size_t *count,
                        wick_error *err) {
    *count = wick_board_find(selection->board, area, NULL, 0);
    if (!WK_RESERVE(selection->allocator, &selection->strokes, *count))
        return wk_out_of_memory(err);
    if (*count > 0)
        wick_board_find(selection->board, area, selection->strokes.items + selection->strokes.count,
                        *count);
    return WICK_OK;
}

wick_status wk_select_area(wk_selection *selection, const wick_area *area, wick_error *err) {
    size_t count = 0;
    WK_TRY(find(selection, area, &count, err));
    selection->strokes.count += count;
    sort_and_refresh(selection);
    return WICK_OK;
}

wick_status wk_selection_pick(wk_selection *selection, const wick_area *area, uint32_t *out,
                              wick_error *err) {
    size_t count = 0;
    WK_TRY(find(selection, area, &count, err));
    *out = count > 0 ? selection->strokes.items[selection->strokes.count + count - 1] : UINT32_MAX;
    return WICK_OK;
}

bool wk_is_selected(const wk_selection *selection, uint32_t stroke) {
    return entry_of(selection, stroke) != NULL;
}

wick_status wk_selection_toggle(wk_selection *selection, uint32_t stroke, wick_error *err) {
    uint32_t *entry = entry_of(selection, stroke);
    if (entry)
        *entry = selection->strokes.items[--selection->strokes.count];
    else if (!WK_PUSH(selection->allocator, &selection->strokes, stroke))
        return wk_out_of_memory(err);
    sort_and_refresh(selection);
    return WICK_OK;
}

void wk_selection_refresh(wk_selection *selection) {
    const wk_marks *marks = wk_board_marks(selection->board);
    uint32_t *strokes = selection->strokes.items;
    size_t kept = 0;
    for (size_t i = 0; i < selection->strokes.count; i++) {
        bool is_seen = strokes[i] < marks->all.count && marks->all.items[strokes[i]].is_seen;
        if (is_seen && (kept == 0 || strokes[kept - 1] != strokes[i]))
            strokes[kept++] = strokes[i];
    }
    selection->strokes.count = kept;
    if (kept > 0)
        wick_board_bounds(selection->board, strokes, kept, &selection->bounds);
}

void wk_selection_shift(wk_selection *selection, wick_place by) {
    wick_place old = selection->shift;
    if (by.x == old.x && by.y == old.y)
        return;
    /* Each shift is rounded, so their difference would not be exact. */
    const wick_place shifts[] = {{-old.x, -old.y}, by};
    for (size_t i = 0; i < WK_COUNT(shifts); i++)
        if (shifts[i].x != 0 || shifts[i].y != 0)
            wk_board_shift(selection->board, selection->strokes.items, selection->strokes.count,
                           shifts[i]);
    selection->shift = by;
}

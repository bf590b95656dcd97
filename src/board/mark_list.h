/* Changing a board's marks, with notice to those who draw them. */
#ifndef WK_BOARD_MARK_LIST_H
#define WK_BOARD_MARK_LIST_H

#include "board/state.h"

/* Sets aside all the room that the list of touched marks will ever have. */
bool wk_start_marks(wick_board *board);

/* Makes room for `total` marks in all. */
bool wk_reserve_marks(wick_board *board, size_t total);

/* There must be room. The mark is not seen yet. */
void wk_append_mark(wick_board *board, wk_mark mark);

/* Those that go must not be seen. */
void wk_truncate_marks(wick_board *board, size_t count);

void wk_show_mark(wick_board *board, uint32_t number, bool is_seen);
void wk_move_mark(wick_board *board, uint32_t number, wick_place by);

/* The mark of this number if it is seen, or NULL. */
static inline const wk_mark *wk_seen_mark(const wick_board *board, uint64_t number) {
    const wk_mark *marks = board->marks.all.items;
    return number < board->marks.all.count && marks[number].is_seen ? &marks[number] : NULL;
}

/* In whole grains, and the same either way. */
wick_place wk_round_move(wick_place by);

#endif

/* Doing and undoing the steps in a board's log. */
#ifndef WK_BOARD_HISTORY_H
#define WK_BOARD_HISTORY_H

#include "board/record.h"

#define WK_SEEK_RECORD (WK_RECORD_HEAD + WK_MAX_VARINT + WK_RECORD_FOOT) /* Bytes, at most. */

/* How many marks there were before a step, which may be the one after the last. */
size_t wk_marks_before(const wick_board *board, size_t step);

/* Clears redo, and checks and does an edit or a move. WICK_BAD_FILE comes with a bare cause. After
 * any failure the board is fit only to be destroyed, so whoever makes a step checks and reserves
 * for it first. */
wick_status wk_take_step(wick_board *board, wk_record record, wick_error *err);

/* Whether a history may stop after this many steps: not inside a gesture, nor past its end. */
bool wk_can_stop_at(const wick_board *board, uint64_t done_count);

/* Undoes or redoes steps until this many are done, with no record. */
void wk_seek_history(wick_board *board, size_t done_count);

/* Returns the record's size. */
size_t wk_encode_seek(const wick_board *board, size_t done_count, uint8_t out[WK_SEEK_RECORD]);

#endif

/* Reading and writing a board's file all at once. */
#ifndef WK_IO_BOARD_WHOLE_H
#define WK_IO_BOARD_WHOLE_H

#include "io/board/claim.h"

typedef struct wk_stored_board {
    wick_board *board;
    size_t size;
    size_t whole_size; /* Without an unfinished end. */
} wk_stored_board;

wick_status wk_read_board(const char *path, int descriptor, wk_stored_board *out, wick_error *err);

/* Writes a board in place of any sound one at `path`, and keeps the claim. */
wick_status wk_claim_and_write(const char *path, const wick_board *board, wk_claim *out,
                               wick_error *err);

/* Of the file that wick_board_write makes. */
size_t wk_compact_size(const wick_board *board);

#endif

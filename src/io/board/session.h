/* A board's file, while it is open for writing. */
#ifndef WK_IO_BOARD_SESSION_H
#define WK_IO_BOARD_SESSION_H

#include "io/board/syncer.h"
#include "io/board/whole.h"

#include <time.h>
#include <wick/board_file.h>

struct wick_board_file {
    wick_board *board;
    wk_claim claim;
    wk_syncer *syncer;
    size_t size; /* What the file has, unless another program has changed it. */
    bool is_unnamed, is_new;
    size_t dropped_bytes;
    wick_error passed_over; /* Why a later unnamed board did not open. */
    /* When rewriting a file that cannot be appended to last failed, and why. */
    time_t mended_at;
    wick_error mend_failure;
};

/* Returns how many of them arrived. If not all did, errno says why. */
size_t wk_append_bytes(wick_board_file *file, wick_bytes bytes);

/* Saves, and tries at once to mend a file that needs it. */
wick_status wk_save_board_now(wick_board_file *file, wick_error *err);

#endif

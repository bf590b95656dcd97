/* Writing a step at the end of a board's log. Until it is finished, nothing else changes. */
#ifndef WK_BOARD_NEW_STEP_H
#define WK_BOARD_NEW_STEP_H

#include "board/record.h"

typedef struct wk_new_step {
    wick_board *board;
    wk_record_kind kind;
    size_t start;
    size_t mark_count;
    wk_dab last_dab;
    bool lacks_memory; /* Once set, nothing more is written and finishing fails. */
} wk_new_step;

/* The numbers are those of seen strokes, and rise. An edit removes them. */
wk_new_step wk_begin_edit(wick_board *board, const uint32_t *numbers, size_t count);
wk_new_step wk_begin_move(wick_board *board, const uint32_t *numbers, size_t count, wick_place by);

/* An edit's new strokes: each mark, and then its dabs. */
void wk_put_mark(wk_new_step *step, const wk_mark *mark);
void wk_put_dab(wk_new_step *step, wk_dab dab);

/* Does the step, or fails and takes it out of the log. */
wick_status wk_finish_step(const char *function, wk_new_step *step, wick_error *err);

#endif

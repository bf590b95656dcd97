/* What a board is made of. Its log is the truth: the rest comes of taking the log's records in
 * order, whether they were just made or were read from a file. */
#ifndef WK_BOARD_STATE_H
#define WK_BOARD_STATE_H

#include "base/error.h"
#include "board/crc.h"
#include "board/marks.h"

/* A step of history. */
typedef struct wk_board_step {
    size_t record;       /* Where it starts in the log. */
    uint32_t first_mark; /* It made those from here to the next step's first. */
    bool is_joined;      /* To the step before, in one gesture. */
} wk_board_step;

/* The marks of one depth form a ring, in the order of their numbers. */
typedef struct wk_mark_ring {
    uint32_t next, previous;
} wk_mark_ring;

struct wick_board {
    wick_allocator allocator;
    WK_ARRAY(uint8_t) log; /* Every record that was read or made. */
    size_t saved_size;
    WK_ARRAY(wk_board_step) steps;
    size_t done_count; /* The other steps can be redone. */
    wk_marks marks;
    WK_ARRAY(wk_mark_ring) rings; /* One for each mark. */
    size_t seen_count;
    uint64_t last_serial;
    wick_board_look look;
    bool is_in_gesture;
    bool joins_next; /* The last step that is done belongs to the open gesture. */
    wk_crc_table crc;
};

#endif

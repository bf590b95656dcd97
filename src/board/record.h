/* The frame around each record of a board's log. */
#ifndef WK_BOARD_RECORD_H
#define WK_BOARD_RECORD_H

#include "board/fields.h"
#include "board/state.h"

#define WK_RECORD_HEAD 9 /* Its kind, its body's size, and a checksum of those. */
#define WK_RECORD_FOOT 5 /* Its body's checksum, and a byte that is never zero. */

typedef enum wk_record_kind {
    WK_RECORD_EDIT = 'E',
    WK_RECORD_MOVE = 'M',
    WK_RECORD_SEEK = 'S',
    WK_RECORD_LOOK = 'L'
} wk_record_kind;

typedef struct wk_record {
    wk_record_kind kind;
    wk_fields body;
    size_t start, size; /* In the log, with its frame. */
} wk_record;

/* Fills in the frame around a body that ends at `body_end`, and returns the record's size. */
size_t wk_seal_record(const wick_board *board, wk_record_kind kind, uint8_t *record,
                      uint8_t *body_end);

/* Returns the fault in the frame that starts here, or NULL. */
const char *wk_check_frame(const wick_board *board, size_t start, bool *is_cut_short);

/* Its frame must be sound. The body is valid until the log grows. */
wk_record wk_record_at(const wick_board *board, size_t start);

/* Adds a sealed record to the log. */
wick_status wk_log_record(wick_board *board, const uint8_t *record, size_t size, wick_error *err);

#endif

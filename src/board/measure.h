/* Checking a caller's numbers. marks.h has the calls for whole strokes. */
#ifndef WK_BOARD_MEASURE_H
#define WK_BOARD_MEASURE_H

#include <wick/board.h>

/* Of a view or an eraser, which may stray past the edge of the board. */
#define WK_MAX_REACH 1e12

/* It must be finite, and no more than `limit` from zero either way. */
wick_status wk_check_board_place(const char *function, const char *name, wick_place place,
                                 double limit, wick_error *err);

/* It must be finite, and not negative. */
wick_status wk_check_board_amount(const char *function, const char *name, double amount,
                                  wick_error *err);

#endif

/* The record of a board's paper and view. */
#ifndef WK_BOARD_LOOK_H
#define WK_BOARD_LOOK_H

#include "board/record.h"

#define WK_LOOK_RECORD (WK_RECORD_HEAD + 29 + WK_RECORD_FOOT) /* Bytes. */
#define WK_FIRST_LOOK ((wick_board_look){.paper = {.r = 255, .g = 255, .b = 255}})

bool wk_board_has_look(const wick_board *board, const wick_board_look *look);

void wk_encode_board_look(const wick_board *board, const wick_board_look *look,
                          uint8_t out[WK_LOOK_RECORD]);

/* False if it is not a sound one. */
bool wk_decode_board_look(wk_fields in, wick_board_look *out);

#endif

/* The part of a board that a picture of it shows: its content, and a margin. */
#ifndef WK_IO_DRAWING_PAGE_H
#define WK_IO_DRAWING_PAGE_H

#include <wick/board.h>

typedef struct wk_page {
    wick_place center;
    double scale; /* Pixels for each of the board's units. */
    uint32_t width, height;
} wk_page;

/* A side of 0 follows from the other. With both 0, the page has the drawing's own size. */
wk_page wk_page_of(const wick_board *board, uint32_t width, uint32_t height);

/* Checks what the calls that save a picture of a board all take. */
wick_status wk_check_page(const char *function, const char *path, const wick_board *board,
                          uint32_t width, uint32_t height, wick_error *err);

#endif

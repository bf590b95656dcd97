/* Which part of the board the canvas shows. */
#ifndef WK_BOARD_EDITOR_VIEW_H
#define WK_BOARD_EDITOR_VIEW_H

#include <wick/editor.h>

typedef struct wk_board_view {
    wick_place center;
    double zoom;
    wick_place size; /* Of the canvas. */
    double density;
} wk_board_view;

/* Pixels for each of the board's units. */
double wk_board_view_scale(const wk_board_view *view);

wick_place wk_pixel_to_board(const wk_board_view *view, wick_place pixel);
wick_place wk_board_to_pixel(const wk_board_view *view, wick_place place);

/* Each keeps the view within its limits. */
void wk_board_view_change(wk_board_view *view, const wick_view_change *change);
void wk_board_view_set(wk_board_view *view, wick_place center, double zoom);
void wk_board_view_fit(wk_board_view *view, const wick_board *board, double greatest_zoom);

#endif

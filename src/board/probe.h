/* Where strokes meet an eraser or an area. */
#ifndef WK_BOARD_PROBE_H
#define WK_BOARD_PROBE_H

#include "board/stroke_code.h"

/* All that is within `radius` of a line from a to b, or of the box that has them as corners. */
typedef struct wk_probe {
    wick_place a, b;
    double radius;
    bool is_box;
    wick_area bounds;
} wk_probe;

wk_probe wk_probe_of_area(wick_area area);
wk_probe wk_probe_of_line(wick_place from, wick_place to, double radius);

/* With its width. */
static inline wick_area wk_bounds_of_mark(const wk_mark *mark) {
    double reach = mark->width / 2.0;
    wick_place corner = wk_far_corner(mark);
    return (wick_area){{mark->origin.x - reach, mark->origin.y - reach},
                       {corner.x + reach, corner.y + reach}};
}

bool wk_probe_touches(const wk_probe *probe, const wick_board *board, const wk_mark *mark);

/* Shares of the way from one dab to the next. */
typedef struct wk_stretch {
    double from, to;
} wk_stretch;

/* The part of a segment where the pen's disc meets the probe. False if there is none. */
bool wk_probe_stretch(const wk_probe *probe, const wk_mark *mark, wk_dab start, wk_dab end,
                      wk_stretch *out);

#endif

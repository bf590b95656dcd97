/* A board's strokes, as those who draw them see them. */
#ifndef WK_BOARD_MARKS_H
#define WK_BOARD_MARKS_H

#include <wick/board.h>

#include "base/memory.h"

/* A stroke, seen or not. Once it is made, only its origin and whether it is seen can change. */
typedef struct wk_mark {
    wick_place origin; /* The top left of its points' bounds. */
    uint64_t serial;   /* Unlike its number, never used again on the board. */
    size_t data;       /* Where its points lie, encoded. */
    uint32_t point_count;
    /* The number of the stroke that it was first cut from, or its own. Strokes lie in the order of
     * their depths, and then of their numbers. */
    uint32_t depth;
    float width;
    float quantum;      /* A power of two: the unit of its points. */
    uint32_t extent[2]; /* Of its points, in quanta. Under 2^24. */
    wick_color color;
    uint8_t brush;
    bool is_seen;
} wk_mark;

/* A point, in quanta from its mark's origin. The stroke's width there is pressure / 255. */
typedef struct wk_dab {
    uint32_t x, y;
    uint8_t pressure;
} wk_dab;

typedef struct wk_marks {
    WK_ARRAY(wk_mark) all; /* Clearing redo drops some from the end. */
    /* The numbers of those that were moved, shown, hidden or made, in order, with repeats. Entry 0
     * is the board's change `forgotten`: whoever is further behind must look at them all. Some may
     * have been dropped since. */
    WK_ARRAY(uint32_t) touched;
    uint64_t forgotten;
} wk_marks;

const wk_marks *wk_board_marks(const wick_board *board);

/* `out` holds the mark's point_count. */
void wk_board_dabs(const wick_board *board, const wk_mark *mark, wk_dab *out);

/* Tells whether a stroke is fit to be added, and if not, names the fault. */
wick_status wk_check_stroke(const char *function, const wick_stroke *stroke, wick_error *err);

/* Of a stroke that has been checked: the mark and dabs that adding it would make. */
wk_mark wk_measure_stroke(const wick_stroke *stroke);
wk_dab wk_dab_of(const wk_mark *mark, wick_point point);

/* For a drag that is not over: moves strokes with no record. It must be taken back, by the opposite
 * shift, before the board is changed or written. Shifts and moves are rounded so that it is exact.
 */
void wk_board_shift(wick_board *board, const uint32_t *strokes, size_t count, wick_place by);

#endif

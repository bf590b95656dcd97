/* Seeded strokes that wander as handwriting does. */
#ifndef BENCH_BOARD_SCRIBBLES_H
#define BENCH_BOARD_SCRIBBLES_H

#include <wick/board.h>

#define SCRIBBLE_POINTS 100
#define SCRIBBLE_WIDTH 4

/* It starts somewhere in an area of this size. One in ten is translucent. */
wick_stroke scribble(uint32_t *seed, wick_place area, wick_point points[SCRIBBLE_POINTS]);

#endif

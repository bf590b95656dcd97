/* Turning a pointer's events into a smooth polyline, as they come.
 *
 * Events that lie close together are averaged into samples. Corners are found among those, a
 * parabola fitted between corners takes the jitter out of each, and cubic curves join the results.
 * An event changes only the last few, so its cost does not depend on the stroke's length. */
#ifndef WK_BOARD_EDITOR_SMOOTHING_H
#define WK_BOARD_EDITOR_SMOOTHING_H

#include <wick/board.h>

#include "base/memory.h"

typedef struct wk_sample {
    wick_place at, smoothed;
    wick_place outermost[8]; /* Of its events, towards each point of the compass. */
    double along;            /* From the start, in screen units. */
    double turn;             /* In radians. */
    float pressure;
    bool is_corner;
    size_t point_count; /* Of the polyline as far as here. */
} wk_sample;

/* Zeroed, it is ready for wk_smoother_start. */
typedef struct wk_smoother {
    double unit; /* The board's units in one of the screen's. */
    WK_ARRAY(wk_sample) samples;
    WK_ARRAY(wick_point) points; /* The result. It runs from the first event to the last. */

    /* The events of the last sample. */
    wick_place anchor, offset_sum;
    double pressure_sum, event_count;
} wk_smoother;

void wk_smoother_start(wk_smoother *smoother, double unit);
void wk_smoother_release(wk_smoother *smoother, const wick_allocator *allocator);

/* Without memory it returns false, and leaves the polyline as it was. */
bool wk_smoother_add(wk_smoother *smoother, const wick_allocator *allocator, wick_point event);

#endif

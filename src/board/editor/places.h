/* Arithmetic on places. */
#ifndef WK_BOARD_EDITOR_PLACES_H
#define WK_BOARD_EDITOR_PLACES_H

#include <wick/board.h>

#include "base/numbers.h"

static inline wick_place wk_way(wick_place from, wick_place to) {
    return (wick_place){to.x - from.x, to.y - from.y};
}

static inline wick_place wk_step(wick_place from, wick_place way, double times) {
    return (wick_place){from.x + way.x * times, from.y + way.y * times};
}

static inline wick_place wk_midway(wick_place a, wick_place b) {
    return wk_step(a, wk_way(a, b), 0.5);
}

static inline double wk_gap(wick_place a, wick_place b) {
    wick_place way = wk_way(a, b);
    return sqrt(way.x * way.x + way.y * way.y);
}

static inline wick_place wk_on_board(wick_place place) {
    return (wick_place){wk_clamp(place.x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE),
                        wk_clamp(place.y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE)};
}

static inline wick_area wk_area_between(wick_place a, wick_place b) {
    return (wick_area){{fmin(a.x, b.x), fmin(a.y, b.y)}, {fmax(a.x, b.x), fmax(a.y, b.y)}};
}

static inline wick_area wk_widened(wick_area area, double margin) {
    return (wick_area){{area.low.x - margin, area.low.y - margin},
                       {area.high.x + margin, area.high.y + margin}};
}

#endif

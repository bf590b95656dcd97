#include "io/drawing/thin.h"

#include "base/numbers.h"

#define LONGEST_SKIP 16

static double error_of(wick_point point, wick_point from, wick_point to, double width) {
    wick_place way = {to.x - from.x, to.y - from.y};
    wick_place offset = {point.x - from.x, point.y - from.y};
    double square = way.x * way.x + way.y * way.y;
    double share = square > 0 ? wk_clamp((offset.x * way.x + offset.y * way.y) / square, 0, 1) : 0;
    double pressure = from.pressure + (to.pressure - from.pressure) * share;
    return hypot(offset.x - way.x * share, offset.y - way.y * share) +
           fabs(point.pressure - pressure) * width / 2;
}

static bool can_skip(const wick_point *points, size_t from, size_t to, double width,
                     double tolerance) {
    for (size_t i = from + 1; i < to; i++)
        if (error_of(points[i], points[from], points[to], width) > tolerance)
            return false;
    return to - from <= LONGEST_SKIP;
}

size_t wk_thin_points(wick_point *points, size_t count, double width, double tolerance) {
    size_t kept = WK_MIN(count, 1);
    for (size_t from = 0; from + 1 < count;) {
        size_t to = from + 1;
        while (to + 1 < count && can_skip(points, from, to + 1, width, tolerance))
            to++;
        points[kept++] = points[to];
        from = to;
    }
    return kept;
}

/* Lines of points, and the curves that are flattened into them. */
#ifndef WK_IO_EXCALIDRAW_PATH_H
#define WK_IO_EXCALIDRAW_PATH_H

#include "io/values.h"

#include <wick/board.h>

#define WK_FLATNESS 0.02 /* How far a path may stray from its curve. */

typedef WK_ARRAY(wick_point) wk_points;

/* How many more points a file may ask for. */
typedef struct wk_allowance {
    size_t limit, spent;
    wk_node spender; /* The element that is being read. */
} wk_allowance;

/* Rejects the spender if there are not so many left. */
bool wk_spend(wk_allowance *allowance, size_t count);

/* Once loading has failed, a path takes no more points. The caller frees points.items. */
typedef struct wk_path {
    wk_points points;
    wk_allowance *allowance;
} wk_path;

static inline wick_point wk_at(double x, double y) {
    return (wick_point){x, y, 1};
}

static inline double wk_distance(wick_point a, wick_point b) {
    return hypot(b.x - a.x, b.y - a.y);
}

wick_point wk_between(wick_point from, wick_point to, double share);
wick_point wk_turned(wick_point point, wick_point pivot, double radians);

/* Of at least one point. */
wick_area wk_area_of(const wick_point *points, size_t count);

void wk_line_to(wk_path *path, wick_point to);

/* These two go on from the path's last point. */
void wk_cubic_to(wk_path *path, wick_point first, wick_point second, wick_point to);
void wk_quadratic_to(wk_path *path, wick_point control, wick_point to);

void wk_trace_ellipse(wk_path *path, wick_point center, double half_width, double half_height);

/* The Bezier points of a Catmull-Rom spline from knot `index` to the next. */
void wk_spline_span(const wk_points *knots, size_t index, wick_point out[4]);
void wk_trace_spline(wk_path *path, const wk_points *knots);

#endif

#include "io/excalidraw/path.h"

#define MOST_CURVE_STEPS 64
#define QUARTER_CIRCLE_HANDLE 0.5522847498

bool wk_spend(wk_allowance *allowance, size_t count) {
    if (count > allowance->limit - allowance->spent)
        wk_reject(allowance->spender,
                  "curves, dashes and hachure need over %zu points, the limit for a file of this "
                  "size",
                  allowance->limit);
    else
        allowance->spent += count;
    return wk_reading(allowance->spender);
}

wick_point wk_between(wick_point from, wick_point to, double share) {
    return (wick_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                        from.pressure + (to.pressure - from.pressure) * (float)share};
}

wick_point wk_turned(wick_point point, wick_point pivot, double radians) {
    if (radians == 0)
        return point;
    double x = point.x - pivot.x;
    double y = point.y - pivot.y;
    return (wick_point){pivot.x + x * cos(radians) - y * sin(radians),
                        pivot.y + x * sin(radians) + y * cos(radians), point.pressure};
}

wick_area wk_area_of(const wick_point *points, size_t count) {
    wick_area area = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < count; i++) {
        area.low = (wick_place){fmin(area.low.x, points[i].x), fmin(area.low.y, points[i].y)};
        area.high = (wick_place){fmax(area.high.x, points[i].x), fmax(area.high.y, points[i].y)};
    }
    return area;
}

void wk_line_to(wk_path *path, wick_point to) {
    if (wk_spend(path->allowance, 1))
        wk_check_memory(path->allowance->spender.document->loader,
                        WK_PUSH(NULL, &path->points, to));
}

static double bend(wick_point before, wick_point at, wick_point after) {
    return hypot(before.x - 2 * at.x + after.x, before.y - 2 * at.y + after.y);
}

void wk_cubic_to(wk_path *path, wick_point first, wick_point second, wick_point to) {
    if (path->points.count == 0)
        return;
    wick_point from = path->points.items[path->points.count - 1];
    /* Wang's bound on the steps that keep a cubic within a tolerance. */
    double most_bend = fmax(bend(from, first, second), bend(first, second, to));
    int steps = (int)wk_clamp(ceil(sqrt(0.75 * most_bend / WK_FLATNESS)), 1, MOST_CURVE_STEPS);
    for (int step = 1; step < steps; step++) {
        double share = (double)step / steps;
        wick_point middle = wk_between(first, second, share);
        wick_point early = wk_between(wk_between(from, first, share), middle, share);
        wick_point late = wk_between(middle, wk_between(second, to, share), share);
        wk_line_to(path, wk_between(early, late, share));
    }
    wk_line_to(path, to);
}

void wk_quadratic_to(wk_path *path, wick_point control, wick_point to) {
    if (path->points.count == 0)
        return;
    wick_point from = path->points.items[path->points.count - 1];
    wk_cubic_to(path, wk_between(control, from, 1.0 / 3), wk_between(control, to, 1.0 / 3), to);
}

void wk_trace_ellipse(wk_path *path, wick_point center, double half_width, double half_height) {
    wick_place from = {half_width, 0};
    wick_place to = {0, half_height};
    wk_line_to(path, wk_at(center.x + from.x, center.y));
    for (int quarter = 0; quarter < 4; quarter++) {
        wick_point corner = wk_at(center.x + from.x + to.x, center.y + from.y + to.y);
        wick_point start = wk_at(center.x + from.x, center.y + from.y);
        wick_point end = wk_at(center.x + to.x, center.y + to.y);
        wk_cubic_to(path, wk_between(start, corner, QUARTER_CIRCLE_HANDLE),
                    wk_between(end, corner, QUARTER_CIRCLE_HANDLE), end);
        wick_place opposite = {-from.x, -from.y};
        from = to;
        to = opposite;
    }
}

static wick_point handle(wick_point knot, wick_point behind, wick_point ahead) {
    return wk_at(knot.x + (ahead.x - behind.x) / 6, knot.y + (ahead.y - behind.y) / 6);
}

void wk_spline_span(const wk_points *knots, size_t index, wick_point out[4]) {
    const wick_point *at = knots->items;
    out[0] = at[index];
    out[3] = at[index + 1];
    out[1] = handle(out[0], at[index > 0 ? index - 1 : 0], out[3]);
    out[2] = handle(out[3], at[WK_MIN(index + 2, knots->count - 1)], out[0]);
}

void wk_trace_spline(wk_path *path, const wk_points *knots) {
    if (knots->count > 0)
        wk_line_to(path, knots->items[0]);
    for (size_t i = 0; i + 1 < knots->count; i++) {
        wick_point span[4];
        wk_spline_span(knots, i, span);
        wk_cubic_to(path, span[1], span[2], span[3]);
    }
}

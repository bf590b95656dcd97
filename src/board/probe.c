/* As the pen's disc goes along a segment, its gap from a convex probe is a convex function. So they
 * meet in one stretch at most, and bisection finds it. */
#include "board/probe.h"

#define BISECTIONS 32 /* To well under a quantum of the longest segment. */

typedef struct disc {
    wick_place center;
    double radius;
} disc;

typedef struct sweep {
    disc start, end;
} sweep;

static wick_area bounds_of_line(wick_place a, wick_place b, double radius) {
    return (wick_area){{WK_MIN(a.x, b.x) - radius, WK_MIN(a.y, b.y) - radius},
                       {WK_MAX(a.x, b.x) + radius, WK_MAX(a.y, b.y) + radius}};
}

wk_probe wk_probe_of_area(wick_area area) {
    return (wk_probe){.a = area.low, .b = area.high, .is_box = true, .bounds = area};
}

wk_probe wk_probe_of_line(wick_place from, wick_place to, double radius) {
    return (wk_probe){from, to, radius, .bounds = bounds_of_line(from, to, radius)};
}

static bool overlap(wick_area a, wick_area b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static bool encloses(wick_area outer, wick_area inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y;
}

static wick_place minus(wick_place a, wick_place b) {
    return (wick_place){a.x - b.x, a.y - b.y};
}

static double dot(wick_place a, wick_place b) {
    return a.x * b.x + a.y * b.y;
}

static double length(wick_place v) {
    return sqrt(dot(v, v));
}

static wick_place between(wick_place a, wick_place b, double share) {
    return (wick_place){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* From the nearest point of the probe's line or box. */
static wick_place offset_from(const wk_probe *probe, wick_place place) {
    if (probe->is_box)
        return minus(place, (wick_place){wk_clamp(place.x, probe->a.x, probe->b.x),
                                         wk_clamp(place.y, probe->a.y, probe->b.y)});
    wick_place along = minus(probe->b, probe->a);
    double square = dot(along, along);
    double share = square > 0 ? wk_clamp(dot(minus(place, probe->a), along) / square, 0, 1) : 0;
    return minus(place, between(probe->a, probe->b, share));
}

static disc disc_of(const wk_mark *mark, wk_dab dab) {
    return (disc){wk_place_of_dab(mark, dab), mark->width * (dab.pressure / (2.0 * UINT8_MAX))};
}

static disc disc_at(const sweep *path, double share) {
    return (disc){between(path->start.center, path->end.center, share),
                  path->start.radius + (path->end.radius - path->start.radius) * share};
}

static double gap(const wk_probe *probe, disc pen) {
    return length(offset_from(probe, pen.center)) - pen.radius - probe->radius;
}

static bool is_closing_in(const wk_probe *probe, const sweep *path, disc pen) {
    wick_place offset = offset_from(probe, pen.center);
    return dot(offset, minus(path->end.center, path->start.center)) <
           (path->end.radius - path->start.radius) * length(offset);
}

/* Finds any share of the way at which they meet. */
static bool find_contact(const wk_probe *probe, const sweep *path, double *share) {
    double reach = WK_MAX(path->start.radius, path->end.radius);
    if (!overlap(probe->bounds, bounds_of_line(path->start.center, path->end.center, reach)))
        return false;
    *share = gap(probe, path->start) <= 0 ? 0 : 1;
    if (*share == 0 || gap(probe, path->end) <= 0)
        return true;
    if (!is_closing_in(probe, path, path->start) || is_closing_in(probe, path, path->end))
        return false;

    wk_stretch nearest = {0, 1};
    for (int i = 0; i < BISECTIONS; i++) {
        *share = (nearest.from + nearest.to) / 2;
        disc pen = disc_at(path, *share);
        if (gap(probe, pen) <= 0)
            return true;
        if (is_closing_in(probe, path, pen))
            nearest.from = *share;
        else
            nearest.to = *share;
    }
    /* A line with no width may cross the probe between any two tries. */
    return gap(probe, disc_at(path, *share)) <=
           length(minus(path->end.center, path->start.center)) * (nearest.to - nearest.from);
}

/* How far the contact goes from `inside` towards an end of the segment. */
static double find_edge(const wk_probe *probe, const sweep *path, double inside, double outside) {
    if (gap(probe, disc_at(path, outside)) <= 0)
        return outside;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (inside + outside) / 2;
        if (gap(probe, disc_at(path, middle)) <= 0)
            inside = middle;
        else
            outside = middle;
    }
    return inside;
}

bool wk_probe_stretch(const wk_probe *probe, const wk_mark *mark, wk_dab start, wk_dab end,
                      wk_stretch *out) {
    sweep path = {disc_of(mark, start), disc_of(mark, end)};
    double contact = 0;
    if (!find_contact(probe, &path, &contact))
        return false;
    *out = (wk_stretch){find_edge(probe, &path, contact, 0), find_edge(probe, &path, contact, 1)};
    return true;
}

static bool passes_to_the_right(const sweep *edge, wick_place place) {
    wick_place a = edge->start.center;
    wick_place b = edge->end.center;
    return (a.y > place.y) != (b.y > place.y) &&
           between(a, b, (place.y - a.y) / (b.y - a.y)).x > place.x;
}

static bool touches_ink(const wk_probe *probe, const wick_board *board, const wk_mark *mark) {
    wk_dab_walk walk = wk_walk_dabs(board, mark);
    disc first = disc_of(mark, wk_next_dab(&walk));
    bool is_fill = mark->brush == WICK_BRUSH_FILL;
    bool is_inside = false;
    sweep path = {first, first};
    for (uint32_t left = mark->point_count; left > 0; left--) {
        /* Last comes a fill's closing edge, or a stroke's last disc, which may be its only one. */
        path.start = path.end;
        path.end = left > 1 ? disc_of(mark, wk_next_dab(&walk)) : is_fill ? first : path.end;
        double share = 0;
        if (find_contact(probe, &path, &share))
            return true;
        is_inside ^= is_fill && passes_to_the_right(&path, probe->a);
    }
    return is_inside;
}

bool wk_probe_touches(const wk_probe *probe, const wick_board *board, const wk_mark *mark) {
    wick_area bounds = wk_bounds_of_mark(mark);
    if (!overlap(probe->bounds, bounds))
        return false;
    return (probe->is_box && encloses(probe->bounds, bounds)) || touches_ink(probe, board, mark);
}

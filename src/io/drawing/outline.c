/* The outline of a stroke whose width varies.
 *
 * A stroke is a disc at each point, and the tangents between them. The outline goes out along one
 * side and back along the other. It takes an arc round the outside of a bend, and on the inside
 * goes by way of the disc's centre. Every piece then winds the same way, so overlaps never cancel.
 */
#include "base/numbers.h"
#include "io/drawing/path_data.h"

#define WIDEST_ARC (2 * WK_PI / 3) /* Nearer half a turn, rounding would move an arc's centre. */

typedef struct disc {
    wick_place center;
    double radius;
} disc;

/* The left side of the way from one disc to another. */
typedef struct side {
    double heading; /* From centre to centre. */
    double offset;  /* From the heading back to where the tangent touches both discs. */
    double length;
} side;

static disc disc_at(const wick_stroke *stroke, size_t index) {
    wick_point point = stroke->points[index];
    return (disc){{point.x, point.y}, (double)stroke->width * point.pressure / 2};
}

static double gap_between(disc a, disc b) {
    return hypot(b.center.x - a.center.x, b.center.y - a.center.y);
}

/* They have none if one lies within the other. */
static bool have_tangents(disc a, disc b) {
    return gap_between(a, b) > fabs(a.radius - b.radius);
}

static side side_between(disc from, disc to) {
    double gap = gap_between(from, to);
    double offset = acos((from.radius - to.radius) / gap);
    return (side){atan2(to.center.y - from.center.y, to.center.x - from.center.x), offset,
                  gap * sin(offset)};
}

static wick_place on_rim(disc at, double angle) {
    return (wick_place){at.center.x + at.radius * cos(angle), at.center.y + at.radius * sin(angle)};
}

static void put_sweep(wk_path_data *data, disc at, double from, double sweep) {
    int pieces = (int)ceil(sweep / WIDEST_ARC);
    for (int piece = 1; piece <= pieces; piece++)
        wk_put_arc(data, at.radius, on_rim(at, from + sweep * piece / pieces));
}

static void put_join(wk_path_data *data, disc at, side in, side out, bool turns_back) {
    double turn = turns_back ? WK_PI : remainder(out.heading - in.heading, 2 * WK_PI);
    double from = in.heading - in.offset;
    double sweep = turn + in.offset - out.offset;
    bool is_slight = at.radius * (1 - cos(sweep / 2)) < data->precision &&
                     -sweep * at.radius < fmin(in.length, out.length);
    if (is_slight) {
        wk_put_line(data, on_rim(at, from + sweep / 2));
        return;
    }
    wk_put_line(data, on_rim(at, from));
    if (sweep > 0) {
        put_sweep(data, at, from, sweep);
    } else {
        wk_put_line(data, at.center);
        wk_put_line(data, on_rim(at, from + sweep));
    }
}

/* Step `step` of the way from `first` to `last` and back. */
static disc disc_on_tour(const wick_stroke *stroke, size_t first, size_t last, size_t step) {
    size_t span = last - first;
    step %= 2 * span;
    return disc_at(stroke, first + (step <= span ? step : 2 * span - step));
}

static void put_run(wk_path_data *data, const wick_stroke *stroke, size_t first, size_t last) {
    disc at = disc_at(stroke, first);
    size_t span = last - first;
    if (span == 0) {
        wk_put_move(data, on_rim(at, 0));
        put_sweep(data, at, 0, 2 * WK_PI);
        return;
    }
    side in = side_between(at, disc_at(stroke, first + 1));
    wk_put_move(data, on_rim(at, in.heading - in.offset));
    for (size_t step = 1; step <= 2 * span; step++) {
        at = disc_on_tour(stroke, first, last, step);
        side out = side_between(at, disc_on_tour(stroke, first, last, step + 1));
        put_join(data, at, in, out, step % span == 0);
        in = out;
    }
}

void wk_put_outline(wk_path_data *data, const wick_stroke *stroke) {
    size_t first = 0;
    for (size_t last = 0; last < stroke->point_count; last++) {
        if (last + 1 < stroke->point_count &&
            have_tangents(disc_at(stroke, last), disc_at(stroke, last + 1)))
            continue;
        put_run(data, stroke, first, last);
        first = last + 1;
    }
}

#include "board/editor/smoothing.h"

#include "board/editor/places.h"

/* In screen units. */
static const double SPACING = 2;      /* Of samples, at the least. */
static const double ARM = 5;          /* A turn is the angle between two chords this long. */
static const double FIT_REACH = 14;   /* Either way, where the stroke is straight. */
static const double TOLERANCE = 0.01; /* Between the polyline and the curve. */

/* A turn above the first is a corner if it stands out, and one above the second in any case. */
static const double BLUNT_TURN = 50 * WK_PI / 180;
static const double SHARP_TURN = 80 * WK_PI / 180;

enum {
    ARM_SAMPLES = 4,
    FIT_SAMPLES = 7,
    MOST_CHORDS = 48, /* Between two samples. */
    /* How many samples before the last an event can change, at each stage. */
    TURN_TAIL = ARM_SAMPLES + 1,
    CORNER_TAIL = TURN_TAIL + ARM_SAMPLES,
    FIT_TAIL = CORNER_TAIL + FIT_SAMPLES,
    CURVE_TAIL = FIT_TAIL + 1,
    TAIL_POINTS = (CURVE_TAIL + 1) * MOST_CHORDS
};

static size_t back_from(size_t index, size_t steps) {
    return index > steps ? index - steps : 0;
}

static size_t last_of(const wk_smoother *smoother) {
    return smoother->samples.count - 1;
}

static void place_sample(wk_smoother *smoother, size_t index, wick_place at) {
    wk_sample *sample = &smoother->samples.items[index];
    sample->at = at;
    if (index > 0)
        sample->along = sample[-1].along + wk_gap(sample[-1].at, at) / smoother->unit;
}

static void start_sample(wk_smoother *smoother, wick_place at) {
    if (smoother->samples.count > 0)
        place_sample(smoother, last_of(smoother),
                     wk_step(smoother->anchor, smoother->offset_sum, 1 / smoother->event_count));
    smoother->samples.items[smoother->samples.count++] = (wk_sample){0};
    smoother->anchor = at;
    smoother->offset_sum = (wick_place){0};
    smoother->pressure_sum = smoother->event_count = 0;
}

static void note_outermost(wk_sample *sample, wick_place at, bool is_first) {
    static const wick_place COMPASS[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                         {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (size_t i = 0; i < WK_COUNT(COMPASS); i++) {
        wick_place way = wk_way(sample->outermost[i], at);
        if (is_first || way.x * COMPASS[i].x + way.y * COMPASS[i].y > 0)
            sample->outermost[i] = at;
    }
}

/* The last sample lies on the last event until another follows it. The first never moves. */
static void gather(wk_smoother *smoother, wick_point event) {
    wick_place at = {event.x, event.y};
    size_t count = smoother->samples.count;
    double spacing = count > 1 ? SPACING * smoother->unit : 0;
    if (count == 0 || wk_gap(smoother->anchor, at) > spacing)
        start_sample(smoother, at);
    wk_sample *sample = &smoother->samples.items[last_of(smoother)];
    note_outermost(sample, at, smoother->event_count == 0);
    smoother->offset_sum = wk_step(smoother->offset_sum, wk_way(smoother->anchor, at), 1);
    smoother->pressure_sum += event.pressure;
    smoother->event_count++;
    sample->pressure = (float)(smoother->pressure_sum / smoother->event_count);
    place_sample(smoother, last_of(smoother), at);
}

typedef struct span {
    size_t first, last;
} span;

static span arms_of(const wk_smoother *smoother, size_t index) {
    const wk_sample *samples = smoother->samples.items;
    span arms = {index, index};
    while (arms.first > back_from(index, ARM_SAMPLES) &&
           samples[index].along - samples[arms.first].along < ARM)
        arms.first--;
    while (arms.last < WK_MIN(index + ARM_SAMPLES, last_of(smoother)) &&
           samples[arms.last].along - samples[index].along < ARM)
        arms.last++;
    return arms;
}

static double turn_at(const wk_smoother *smoother, size_t index) {
    const wk_sample *samples = smoother->samples.items;
    span arms = arms_of(smoother, index);
    /* Near an end, a short arm would make a corner of any jitter. */
    if (samples[index].along - samples[arms.first].along < ARM / 2 ||
        samples[arms.last].along - samples[index].along < ARM / 2)
        return 0;
    wick_place in = wk_way(samples[arms.first].at, samples[index].at);
    wick_place out = wk_way(samples[index].at, samples[arms.last].at);
    return fabs(atan2(in.x * out.y - in.y * out.x, in.x * out.x + in.y * out.y));
}

static bool is_corner(const wk_smoother *smoother, size_t index) {
    if (index == 0 || index == last_of(smoother))
        return true;
    const wk_sample *samples = smoother->samples.items;
    double turn = samples[index].turn;
    span arms = arms_of(smoother, index);
    for (size_t i = arms.first + 1; i < arms.last; i++)
        if (samples[i].turn > turn || (samples[i].turn == turn && i < index))
            return false;
    /* A tight loop turns as much an arm's length away. */
    double nearby = fmax(samples[arms.first].turn, samples[arms.last].turn);
    return turn > SHARP_TURN || (turn > BLUNT_TURN && turn > 2 * nearby);
}

/* The mean of a corner's events lies inside it, so it takes the one that sticks out most. */
static wick_place apex(const wk_smoother *smoother, size_t index) {
    const wk_sample *samples = smoother->samples.items;
    wick_place best = samples[index].at;
    if (index == 0 || index == last_of(smoother))
        return best;
    span arms = arms_of(smoother, index);
    double longest = 0;
    for (size_t i = 0; i < WK_COUNT(samples->outermost); i++) {
        wick_place event = samples[index].outermost[i];
        double detour =
            wk_gap(samples[arms.first].at, event) + wk_gap(event, samples[arms.last].at);
        if (detour > longest) {
            longest = detour;
            best = event;
        }
    }
    return best;
}

static span fitted_span(const wk_smoother *smoother, size_t index, double reach) {
    const wk_sample *samples = smoother->samples.items;
    span near = {index, index};
    while (!samples[near.first].is_corner && index - near.first < FIT_SAMPLES &&
           samples[index].along - samples[near.first - 1].along < reach)
        near.first--;
    while (!samples[near.last].is_corner && near.last - index < FIT_SAMPLES &&
           samples[near.last + 1].along - samples[index].along < reach)
        near.last++;
    return near;
}

/* Weighted least squares. Unlike a mean, a parabola does not shrink loops. */
static wick_place fit(const wk_smoother *smoother, size_t index) {
    const wk_sample *samples = smoother->samples.items;
    const wk_sample *own = &samples[index];
    double reach = FIT_REACH / (1 + own->turn * own->turn);
    span near = fitted_span(smoother, index, reach);
    double m[5] = {0};
    wick_place sums[3] = {{0}};
    for (size_t i = near.first; i <= near.last; i++) {
        double s = (samples[i].along - own->along) / reach;
        double term = (1 - s * s) * (1 - s * s);
        for (size_t power = 0; power < WK_COUNT(m); power++) {
            m[power] += term;
            if (power < WK_COUNT(sums))
                sums[power] = wk_step(sums[power], wk_way(own->at, samples[i].at), term);
            term *= s;
        }
    }
    const double cofactors[] = {m[2] * m[4] - m[3] * m[3], m[2] * m[3] - m[1] * m[4],
                                m[1] * m[3] - m[2] * m[2]};
    double determinant = m[0] * cofactors[0] + m[1] * cofactors[1] + m[2] * cofactors[2];
    wick_place fitted = own->at;
    if (determinant > 1e-9)
        for (size_t i = 0; i < WK_COUNT(sums); i++)
            fitted = wk_step(fitted, sums[i], cofactors[i] / determinant);
    return fitted;
}

static wick_place direction(wick_place from, wick_place to) {
    double gap = wk_gap(from, to);
    return wk_step((wick_place){0}, wk_way(from, to), gap > 0 ? 1 / gap : 0);
}

/* The control point of the curve from `sample` to its neighbour, which is 1 or -1 away. */
static wick_place handle(const wk_sample *sample, int side) {
    wick_place at = sample->smoothed;
    wick_place ahead = sample[side].smoothed;
    if (sample->is_corner)
        return wk_step(at, wk_way(at, ahead), 1.0 / 3);
    /* The nearer neighbour says more about the direction here. */
    wick_place behind = sample[-side].smoothed;
    double gap = wk_gap(at, ahead);
    wick_place lean = wk_step(at, direction(at, ahead), wk_gap(behind, at));
    lean = wk_step(lean, direction(behind, at), gap);
    return wk_step(at, direction(at, lean), gap / 3);
}

static wick_place on_curve(const wick_place controls[4], double t) {
    double rest = 1 - t;
    wick_place at = wk_step(controls[0], wk_way(controls[0], controls[1]), 3 * rest * rest * t);
    at = wk_step(at, wk_way(controls[0], controls[2]), 3 * rest * t * t);
    return wk_step(at, wk_way(controls[0], controls[3]), t * t * t);
}

static void add_point(wk_smoother *smoother, wick_place at, double pressure) {
    at = wk_on_board(at);
    smoother->points.items[smoother->points.count++] = (wick_point){at.x, at.y, (float)pressure};
}

static void add_inside_of_curve(wk_smoother *smoother, const wk_sample *from) {
    const wk_sample *to = from + 1;
    const wick_place controls[] = {from->smoothed, handle(from, 1), handle(to, -1), to->smoothed};
    double bulge = fmax(wk_gap(controls[1], wk_midway(controls[0], controls[2])),
                        wk_gap(controls[2], wk_midway(controls[1], controls[3])));
    /* Wang's bound on the number of chords. */
    int chords = (int)fmin(ceil(sqrt(1.5 * bulge / (TOLERANCE * smoother->unit))), MOST_CHORDS);
    for (int i = 1; i < chords; i++) {
        double t = (double)i / chords;
        add_point(smoother, on_curve(controls, t),
                  from->pressure + (to->pressure - from->pressure) * t);
    }
}

static void redo_tail(wk_smoother *smoother) {
    wk_sample *samples = smoother->samples.items;
    size_t last = last_of(smoother);
    for (size_t i = back_from(last, TURN_TAIL); i <= last; i++)
        samples[i].turn = turn_at(smoother, i);
    for (size_t i = back_from(last, CORNER_TAIL); i <= last; i++)
        samples[i].is_corner = is_corner(smoother, i);
    for (size_t i = back_from(last, FIT_TAIL); i <= last; i++)
        samples[i].smoothed = (samples[i].is_corner ? apex : fit)(smoother, i);

    size_t first = back_from(last, CURVE_TAIL);
    smoother->points.count = first > 0 ? samples[first - 1].point_count : 0;
    for (size_t i = first; i <= last; i++) {
        if (i > 0)
            add_inside_of_curve(smoother, &samples[i - 1]);
        add_point(smoother, samples[i].smoothed, samples[i].pressure);
        samples[i].point_count = smoother->points.count;
    }
}

void wk_smoother_start(wk_smoother *smoother, double unit) {
    smoother->unit = unit;
    smoother->samples.count = smoother->points.count = 0;
}

void wk_smoother_release(wk_smoother *smoother, const wick_allocator *allocator) {
    wk_free(allocator, smoother->samples.items);
    wk_free(allocator, smoother->points.items);
}

bool wk_smoother_add(wk_smoother *smoother, const wick_allocator *allocator, wick_point event) {
    if (!WK_RESERVE(allocator, &smoother->samples, 1) ||
        !WK_RESERVE(allocator, &smoother->points, TAIL_POINTS))
        return false;
    gather(smoother, event);
    redo_tail(smoother);
    return true;
}

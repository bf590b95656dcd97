/* From a caller's stroke to a mark and its dabs. */
#include "board/measure.h"

#include "board/stroke_code.h"

#include <stdio.h>

/* A quantum is fine enough for each of these, unless the stroke is too large for that. */
#define QUANTA_IN_WIDTH 128
#define QUANTA_IN_STROKE 1024
#define QUANTA_IN_FILL 65536
#define QUANTA_IN_UNIT 16

wick_status wk_check_board_place(const char *function, const char *name, wick_place place,
                                 double limit, wick_error *err) {
    if (!isfinite(place.x) || !isfinite(place.y))
        return wk_break_rule(err, WICK_RULE_NOT_FINITE, "%s: %s is (%g, %g); it must be finite",
                             function, name, place.x, place.y);
    if (fabs(place.x) > limit || fabs(place.y) > limit)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "%s: %s is (%.9g, %.9g); the limit of a coordinate is %g", function,
                             name, place.x, place.y, limit);
    return WICK_OK;
}

wick_status wk_check_board_amount(const char *function, const char *name, double amount,
                                  wick_error *err) {
    if (isfinite(amount) && amount >= 0)
        return WICK_OK;
    return wk_break_rule(err, isfinite(amount) ? WICK_RULE_OUT_OF_RANGE : WICK_RULE_NOT_FINITE,
                         "%s: %s is %g; it must be finite and at least 0", function, name, amount);
}

static wick_status check_point(const char *function, wick_point point, size_t index,
                               wick_error *err) {
    wick_place place = {point.x, point.y};
    if (wk_is_on_board(place) && point.pressure >= 0 && point.pressure <= 1)
        return WICK_OK;
    char name[32];
    snprintf(name, sizeof name, "points[%zu]", index);
    WK_TRY(wk_check_board_place(function, name, place, WICK_MAX_COORDINATE, err));
    wick_rule rule = isfinite(point.pressure) ? WICK_RULE_OUT_OF_RANGE : WICK_RULE_NOT_FINITE;
    return wk_break_rule(err, rule, "%s: %s.pressure is %g; it must be from 0 to 1", function, name,
                         point.pressure);
}

static wick_status check_width(const char *function, float width, wick_error *err) {
    if (width > 0 && width <= WICK_MAX_STROKE_WIDTH)
        return WICK_OK;
    wick_rule rule = !isfinite(width) ? WICK_RULE_NOT_FINITE
                     : width > 0      ? WICK_RULE_OVER_LIMIT
                                      : WICK_RULE_OUT_OF_RANGE;
    return wk_break_rule(err, rule, "%s: width is %g; it must be above 0 and at most %g", function,
                         width, WICK_MAX_STROKE_WIDTH);
}

wick_status wk_check_stroke(const char *function, const wick_stroke *stroke, wick_error *err) {
    if (stroke->point_count == 0)
        return wk_break_rule(err, WICK_RULE_OUT_OF_RANGE,
                             "%s: point_count is 0; a stroke cannot be empty", function);
    if ((uint64_t)stroke->point_count > UINT32_MAX)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT, "%s: point_count is %zu; the limit is %u",
                             function, stroke->point_count, UINT32_MAX);
    if (!stroke->points)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT, "%s: points is NULL", function);
    if ((unsigned)stroke->brush > WICK_BRUSH_FILL)
        return wk_break_rule(err, WICK_RULE_OUT_OF_RANGE, "%s: brush is %d, which is unknown",
                             function, (int)stroke->brush);
    if (stroke->brush != WICK_BRUSH_FILL)
        WK_TRY(check_width(function, stroke->width, err));
    for (size_t i = 0; i < stroke->point_count; i++)
        WK_TRY(check_point(function, stroke->points[i], i, err));
    return WICK_OK;
}

static wick_area bounds_of_points(const wick_stroke *stroke) {
    wick_area area = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < stroke->point_count; i++) {
        wick_point point = stroke->points[i];
        area.low = (wick_place){WK_MIN(area.low.x, point.x), WK_MIN(area.low.y, point.y)};
        area.high = (wick_place){WK_MAX(area.high.x, point.x), WK_MAX(area.high.y, point.y)};
    }
    return area;
}

static double choose_quantum(const wick_stroke *stroke, double size) {
    double wanted = stroke->brush == WICK_BRUSH_FILL
                        ? size / QUANTA_IN_FILL
                        : fmin(stroke->width / QUANTA_IN_WIDTH, size / QUANTA_IN_STROKE);
    double quantum = ldexp(1, ilogb(wk_clamp(wanted, WK_GRAIN, 1.0 / QUANTA_IN_UNIT)));
    /* Rounding both ends may add one. */
    while (size / quantum > WK_MAX_EXTENT - 1)
        quantum *= 2;
    return quantum;
}

wk_mark wk_measure_stroke(const wick_stroke *stroke) {
    wick_area area = bounds_of_points(stroke);
    double quantum =
        choose_quantum(stroke, fmax(area.high.x - area.low.x, area.high.y - area.low.y));
    /* With the origin on a multiple of the quantum, round numbers are stored exactly. */
    wk_mark mark = {
        .origin = {rint(area.low.x / quantum) * quantum, rint(area.low.y / quantum) * quantum},
        .point_count = (uint32_t)stroke->point_count,
        .depth = WK_OWN_DEPTH,
        .width = stroke->brush == WICK_BRUSH_FILL ? 0 : stroke->width,
        .quantum = (float)quantum,
        .color = stroke->color,
        .brush = (uint8_t)stroke->brush,
        .is_seen = true};
    wk_dab corner = wk_dab_of(&mark, (wick_point){.x = area.high.x, .y = area.high.y});
    mark.extent[0] = corner.x;
    mark.extent[1] = corner.y;
    return mark;
}

static uint32_t quanta_from(double origin, double value, double quantum) {
    return (uint32_t)(rint(value / quantum) - origin / quantum);
}

wk_dab wk_dab_of(const wk_mark *mark, wick_point point) {
    float pressure = point.pressure > 0 ? rintf(point.pressure * UINT8_MAX) : UINT8_MAX;
    return (wk_dab){quanta_from(mark->origin.x, point.x, mark->quantum),
                    quanta_from(mark->origin.y, point.y, mark->quantum),
                    (uint8_t)WK_MAX(pressure, 1)};
}

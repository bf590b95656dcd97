/* Freehand strokes, along the line and at the widths that Excalidraw shows. It steadies the pen's
 * points, turns pressure or speed into a width, and rounds all but the sharp corners. */
#include "io/excalidraw/elements.h"

#include "io/drawing/thin.h"

#include <stdlib.h>

#define NIB_PER_WIDTH 4.25
#define EVEN_NIB_PER_WIDTH 1.4
#define THINNING 0.6
#define RESTING_PRESSURE 0.5f
#define LANDING_PRESSURE 0.25f
#define PRESSURE_RESPONSE 0.275
#define FILL_TOLERANCE 0.75
#define LEAD_IN_POINTS 10
#define LIFT_LENGTH 3 /* The pen wavers as it lifts, so points this near the end are dropped. */

typedef struct pen {
    double nib;    /* The radius that pressure takes a share of. */
    double follow; /* The share of the way to each point that the line goes. */
    bool is_even, is_simulated;
} pen;

static pen read_pen(const wk_element *element) {
    wk_node options = wk_optional(element->node, "strokeOptions");
    wk_node simulates = wk_member(element->node, "simulatePressure");
    pen tool;
    tool.is_even = strcmp(wk_string(wk_optional(options, "variability"), ""), "constant") == 0;
    /* Without the key, Excalidraw simulates even if there are pressures. */
    tool.is_simulated = wk_bool(wk_nullable(simulates), !simulates.value);
    tool.nib = element->line_width * (tool.is_even ? EVEN_NIB_PER_WIDTH : NIB_PER_WIDTH);
    tool.follow = 1 - 0.85 * wk_number(wk_optional(options, "streamline"), WK_FRACTIONS, 0.5);
    return tool;
}

/* JSON has no NaN, so a browser writes null. Whatever is no pressure gets the usual one. */
static void read_pressures(const wk_element *element, pen tool, wk_points *points) {
    const json_t *list = tool.is_simulated ? NULL : wk_member(element->node, "pressures").value;
    const json_t *places = wk_member(element->node, "points").value;
    for (size_t i = 0, next = 0; i < points->count; i++) {
        while (wk_is_lost_point(json_array_get(places, next)))
            next++;
        const json_t *value = json_array_get(list, next++);
        bool is_known = json_is_number(value) && json_number_value(value) >= 0;
        float usual = i == 0 && !value ? LANDING_PRESSURE : RESTING_PRESSURE;
        points->items[i].pressure = is_known ? (float)fmin(json_number_value(value), 1) : usual;
    }
}

/* Two points become five, so that a dash has a body. */
static void fill_out(wk_path *input) {
    wick_point end = input->points.items[1];
    input->points.count = 1;
    for (int quarter = 1; quarter <= 4; quarter++) {
        wick_point point = wk_between(input->points.items[0], end, quarter / 4.0);
        wk_line_to(input, (wick_point){point.x, point.y, RESTING_PRESSURE});
    }
}

/* Makes the line trail behind the pen, and returns its length. It starts only once the pen has
 * strayed from where it landed. */
static double steady(wk_points *points, pen tool) {
    wick_point *at = points->items;
    size_t kept = 1;
    double strayed = 0;
    double length = 0;
    for (size_t i = 1; i < points->count; i++) {
        bool is_last = i + 1 == points->count;
        wick_point next = is_last ? at[i] : wk_between(at[kept - 1], at[i], tool.follow);
        next.pressure = at[i].pressure;
        double step = wk_distance(at[kept - 1], next);
        strayed += step;
        if (step > 0 && (is_last || strayed >= tool.nib)) {
            at[kept++] = next;
            length += step;
        }
    }
    points->count = kept;
    return length;
}

/* The faster the pen, the lighter. */
static float simulate(float pressure, double step, pen tool) {
    double speed = fmin(1, step / tool.nib);
    return (float)(pressure + (1 - speed - pressure) * speed * PRESSURE_RESPONSE);
}

static void simulate_pressures(wk_points *points, pen tool) {
    wick_point *at = points->items;
    float pressure = at[0].pressure;
    for (size_t i = 1; i < WK_MIN(points->count, LEAD_IN_POINTS); i++)
        pressure = (pressure + simulate(pressure, wk_distance(at[i - 1], at[i]), tool)) / 2;
    at[0].pressure = pressure;
    for (size_t i = 1; i < points->count; i++)
        at[i].pressure = simulate(at[i - 1].pressure, wk_distance(at[i - 1], at[i]), tool);
}

static void drop_lift(wk_points *points, double length) {
    wick_point *at = points->items;
    wick_point end = at[points->count - 1];
    if (length < LIFT_LENGTH)
        at[0].pressure = end.pressure;
    size_t last = points->count - 1;
    for (double left = 0; last > 1; last--) {
        left += wk_distance(at[last - 1], at[last]);
        if (left >= LIFT_LENGTH)
            break;
    }
    at[last] = end;
    points->count = last + 1;
}

/* Turns pressures into shares of the widest place, and returns the width there. */
static float find_widths(wk_points *points, pen tool) {
    float most = 0;
    for (size_t i = 0; i < points->count; i++) {
        float *share = &points->items[i].pressure;
        *share = tool.is_even ? 1 : (float)sin((0.5 + THINNING * (*share - 0.5)) * WK_PI / 2);
        most = fmaxf(most, *share);
    }
    for (size_t i = 0; i < points->count; i++)
        points->items[i].pressure /= most;
    return (float)(2 * tool.nib * most);
}

static void trace_corner(wk_path *path, wick_point before, wick_point at, wick_point after) {
    wick_place in = {at.x - before.x, at.y - before.y};
    wick_place out = {after.x - at.x, after.y - at.y};
    bool is_sharp = in.x * out.x + in.y * out.y < 0;
    double height = fabs(in.x * out.y - in.y * out.x) / wk_distance(before, after);
    /* Rounding would move the line by a quarter of that. */
    if (is_sharp || !(height / 4 > 2 * WK_FLATNESS)) {
        wk_line_to(path, at);
        return;
    }
    wick_point start = wk_between(before, at, 0.5);
    const wk_points *so_far = &path->points;
    if (so_far->count > 0 && wk_distance(so_far->items[so_far->count - 1], start) > 0)
        wk_line_to(path, start);
    wk_quadratic_to(path, at, wk_between(at, after, 0.5));
}

static void add_ink(const wk_element *element, wk_path *input) {
    pen tool = read_pen(element);
    wk_points *points = &input->points;
    read_pressures(element, tool, points);
    if (points->count == 2)
        fill_out(input);
    double length = steady(points, tool);
    if (tool.is_simulated)
        simulate_pressures(points, tool);
    drop_lift(points, length);
    float width = find_widths(points, tool);

    wk_path path = wk_new_path(element);
    for (size_t i = 0; i < points->count; i++) {
        if (i == 0 || i + 1 == points->count)
            wk_line_to(&path, points->items[i]);
        else
            trace_corner(&path, points->items[i - 1], points->items[i], points->items[i + 1]);
    }
    wk_sketch_add(element, (wick_stroke){path.points.items, path.points.count, width,
                                         element->line_color, WICK_BRUSH_INK});
    free(path.points.items);
}

/* A curve through the few points that give the shape, and not through each tremor. */
static void add_fill(const wk_element *element) {
    wk_points knots = wk_read_points(element).points;
    knots.count = wk_thin_points(knots.items, knots.count, 0, FILL_TOLERANCE);
    wk_path outline = wk_new_path(element);
    wk_trace_spline(&outline, &knots);
    wk_sketch_fill(element, &outline.points);
    free(outline.points.items);
    free(knots.items);
}

void wk_sketch_freehand(wk_element *element) {
    wk_path input = wk_read_points(element);
    if (input.points.count == 0) {
        element->sketch->omitted[WK_OMITTED_EMPTY]++;
        return;
    }
    wk_pivot_on(element, &input.points);
    if (wk_is_loop(&input.points) && element->fill_color.transparency < UINT8_MAX)
        add_fill(element);
    add_ink(element, &input);
    free(input.points.items);
}

/* Chooses the lamps, and lays out their tables. */
#include <stdlib.h>

#include "light2d/lamps/lamps.h"

enum {
    /* Something thinner than the gap between lanes casts a streaked shadow. */
    FINEST_LANE_PIXELS = 2,
    COARSEST_LANE_PIXELS = 7,
    /* A larger disc is left to the cascades, whose blur is small beside its penumbra. */
    MAX_DISC_PIXELS = COARSEST_LANE_PIXELS * (WK_MAX_LANES - 1) / 2,
    /* A sun gets the lanes of a disc that looks as large from this far. */
    SUN_DISTANCE_PIXELS = 600,
    /* How much finer a sun's bins are than a disc's widest. */
    SUN_REFINEMENT = 4,
    MOST_REFINEMENT = 4,
    /* A small view can afford the bins of one this large. */
    LEAST_DIAGONAL_PIXELS = 600,
};

/* Light is faint toward the end of its range, but bins there need not be quite the widest. */
static const double RANGE_REFINEMENT = 1.5;

/* In the field's pixels. */
typedef struct setting {
    const wk_grid *field;
    wk_lamp_detail detail;
    double view_center[2], view_half_size[2], view_diagonal;
    double horizon;
} setting;

static setting make_setting(const wk_scene2d *scene, const wk_grid *field, wk_lamp_detail detail) {
    setting made = {.field = field, .detail = detail, .horizon = wk_horizon(scene, field)};
    double shrink = field->scale / scene->view.scale;
    for (int axis = 0; axis < 2; axis++) {
        made.view_half_size[axis] = scene->view.size[axis] * shrink / 2;
        made.view_center[axis] =
            scene->view.corner[axis] * shrink - field->corner[axis] + made.view_half_size[axis];
    }
    made.view_diagonal =
        fmax(2 * hypot(made.view_half_size[0], made.view_half_size[1]), LEAST_DIAGONAL_PIXELS);
    return made;
}

static double field_radius(const setting *at) {
    return hypot(at->field->size[0], at->field->size[1]) / 2;
}

/* A sun's light sets out where things start to fade. */
static wk_source place_sun(wk_source sun, const setting *at) {
    double to_edge = 0;
    for (int axis = 0; axis < 2; axis++) {
        sun.center[axis] = (float)at->view_center[axis];
        to_edge += fabsf(sun.direction[axis]) * at->view_half_size[axis];
    }
    sun.range = (float)fmax(to_edge + WK_FADE_START * at->horizon, field_radius(at) + 8);
    return sun;
}

static wk_source place_disc(wk_source disc, const setting *at) {
    float scale = (float)at->field->scale;
    disc.radius *= scale;
    disc.range *= scale;
    disc.height *= scale;
    double beyond = 0;
    for (int axis = 0; axis < 2; axis++) {
        double center = disc.center[axis] * at->field->scale - at->field->corner[axis];
        disc.center[axis] = (float)center;
        beyond = WK_MAX(beyond, fabs(center - at->view_center[axis]) - at->view_half_size[axis] -
                                    disc.radius);
    }
    double faded = wk_clamp((beyond / at->horizon - WK_FADE_START) / (1 - WK_FADE_START), 0, 1);
    for (int channel = 0; channel < 3; channel++)
        disc.emission[channel] *= (float)(1 - faded * faded * (3 - 2 * faded));
    return disc;
}

static uint32_t count_lanes(const wk_source *source, double spacing) {
    double radius = source->radius * (source->is_sun ? SUN_DISTANCE_PIXELS : 1.0);
    return (uint32_t)wk_round_up((uint64_t)WK_MIN(2 * radius / spacing + 1.99, WK_MAX_LANES), 4);
}

/* Its lanes, or fewer if a short range makes them cheap. */
static double cost_of(const wk_source *source, double spacing, const setting *at) {
    bool has_range = !source->is_sun && source->range > 0;
    double share = has_range ? WK_MIN(RANGE_REFINEMENT * source->range / at->view_diagonal, 1) : 1;
    return count_lanes(source, spacing) * share;
}

static double total_cost(const wk_lamps *lamps, double spacing, const setting *at) {
    double total = 0;
    for (size_t i = 0; i < lamps->sources.count && total <= at->detail.lanes; i++)
        total += cost_of(&lamps->sources.items[i], spacing, at);
    return total;
}

/* Ties keep the order of drawing, so the choice is the same everywhere. */
static int by_importance(const void *first, const void *second) {
    const wk_glowing_disc *a = first;
    const wk_glowing_disc *b = second;
    if (a->importance != b->importance)
        return a->importance > b->importance ? -1 : 1;
    return a->shape < b->shape ? -1 : 1;
}

/* The cascades' error beside a shadow grows with the source's radiance, whatever its size. */
static void rank_discs(wk_scene2d *scene, const setting *at) {
    size_t count = 0;
    for (size_t i = 0; i < scene->discs.count; i++) {
        wk_glowing_disc disc = scene->discs.items[i];
        disc.source = place_disc(disc.source, at);
        const float *glow = disc.source.emission;
        disc.importance =
            (glow[0] + glow[1] + glow[2]) / (float)count_lanes(&disc.source, COARSEST_LANE_PIXELS);
        if (disc.source.radius <= MAX_DISC_PIXELS)
            scene->discs.items[count++] = disc;
    }
    scene->discs.count = count;
    if (count > 1)
        qsort(scene->discs.items, count, sizeof *scene->discs.items, by_importance);
}

/* Discs past the budget are left to the cascades, whose cost does not depend on them. */
static void promote_discs(wk_scene2d *scene, const setting *at, wk_lamps *lamps) {
    rank_discs(scene, at);
    double cost = total_cost(lamps, COARSEST_LANE_PIXELS, at);
    for (lamps->promoted = 0; lamps->promoted < scene->discs.count; lamps->promoted++) {
        const wk_glowing_disc *disc = &scene->discs.items[lamps->promoted];
        cost += cost_of(&disc->source, COARSEST_LANE_PIXELS, at);
        if (cost > at->detail.lanes)
            return;
        lamps->sources.items[lamps->sources.count++] = disc->source;
        scene->shapes.items[disc->shape].flags |= WK_SHAPE_LAMP;
    }
}

static uint32_t whole_bundles(double bins) {
    return (uint32_t)wk_round_up((uint64_t)bins + 1, WK_BUNDLE_BINS);
}

/* Directions are fixed to the world, so that shadows hold still as the camera scrolls. A lamp near
 * the field looks all around. A distant one needs finer directions, but only those toward the
 * field. Tells whether its light gets there. */
static bool aim_disc(wk_lamp *lamp, const setting *at) {
    const wk_source *source = &lamp->source;
    double toward[2] = {at->field->size[0] / 2.0 - source->center[0],
                        at->field->size[1] / 2.0 - source->center[1]};
    double range = source->range > 0 ? source->range : INFINITY;
    if (fabs(toward[0]) - at->field->size[0] / 2.0 > range ||
        fabs(toward[1]) - at->field->size[1] / 2.0 > range)
        return false;
    double distance = sqrt(toward[0] * toward[0] + toward[1] * toward[1]);
    double extent = field_radius(at) + source->radius + 2 * at->detail.bin_width;
    lamp->length = (float)WK_MIN(distance + extent, range + 8);

    double span = at->view_diagonal;
    if (distance > extent)
        span *= exp2(round(log2((distance + extent) / (2 * extent))));
    span = wk_clamp(WK_MIN(span, RANGE_REFINEMENT * range), 32, 1e8);
    double all_around = whole_bundles(2 * WK_PI * span / at->detail.bin_width);
    lamp->bin_density = (float)(all_around / (2 * WK_PI));
    lamp->bins = (uint32_t)all_around;
    lamp->axis[0] = 1;
    if (distance > extent) {
        double angle =
            round(atan2(toward[1], toward[0]) / (2 * WK_PI) * all_around) / all_around * 2 * WK_PI;
        lamp->bins = whole_bundles(all_around * asin(extent / distance) / WK_PI + 4);
        lamp->axis[0] = (float)cos(angle);
        lamp->axis[1] = (float)sin(angle);
    }
    return true;
}

/* Moves the table by less than a bin, and each lane by less than one more, until every line lies
 * where it would if the table were about the world's origin. */
static void aim_sun(wk_lamp *lamp, const setting *at) {
    wk_source *sun = &lamp->source;
    double width = at->detail.bin_width / SUN_REFINEMENT;
    lamp->bin_density = (float)(1 / width);
    lamp->bins =
        whole_bundles(2 * ((field_radius(at) + 8) * (1 + sun->radius) / width + lamp->lanes));
    lamp->length = sun->range + (float)field_radius(at) + 8;
    lamp->axis[0] = sun->direction[0];
    lamp->axis[1] = sun->direction[1];

    double center[2] = {sun->center[0] + at->field->corner[0],
                        sun->center[1] + at->field->corner[1]};
    double along = center[0] * lamp->axis[0] + center[1] * lamp->axis[1];
    double across = center[1] * lamp->axis[0] - center[0] * lamp->axis[1];
    double shift = -remainder(across + sun->radius * along, width);
    sun->center[0] -= (float)(shift * lamp->axis[1]);
    sun->center[1] += (float)(shift * lamp->axis[0]);
    lamp->lane_stagger += (float)remainder(lamp->lane_spacing * along / width, 1);
}

static void make_tables(wk_lamps *lamps, setting *at) {
    /* A few lamps get fine lanes. Among many, each one's flaws are hidden by the others. Those that
     * are out of view count too, so that scrolling seldom changes this. */
    int spacing = FINEST_LANE_PIXELS;
    while (spacing < COARSEST_LANE_PIXELS && total_cost(lamps, spacing, at) > at->detail.lanes)
        spacing++;
    /* Where lanes are to spare, the bins get finer too. */
    double cost = total_cost(lamps, spacing, at);
    for (int finer = 2; finer <= MOST_REFINEMENT && 2 * finer * cost <= at->detail.lanes;
         finer *= 2)
        at->detail.bin_width /= 2;

    for (size_t i = 0; i < lamps->sources.count; i++) {
        const wk_source *source = &lamps->sources.items[i];
        bool is_solid = i >= lamps->sources.count - lamps->promoted;
        wk_lamp lamp = {.source = *source,
                        .lanes = count_lanes(source, spacing),
                        .inner_share = is_solid ? 0.5f : 1};
        lamp.lane_spacing = 2 * source->radius / (float)(lamp.lanes - 1);
        lamp.lane_stagger = 1 / (float)lamp.lanes;
        if (source->is_sun)
            aim_sun(&lamp, at);
        if (source->is_sun || aim_disc(&lamp, at))
            lamps->near.items[lamps->near.count++] = lamp;
    }
}

bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_grid *field,
                     wk_lamp_detail detail, wk_lamps *lamps) {
    lamps->sources.count = lamps->near.count = 0;
    size_t most = scene->sources.count + WK_MIN(scene->discs.count, detail.lanes);
    if (!WK_RESERVE(allocator, &lamps->sources, most) || !WK_RESERVE(allocator, &lamps->near, most))
        return false;

    setting at = make_setting(scene, field, detail);
    lamps->has_heights = false;
    for (size_t i = 0; i < scene->sources.count; i++) {
        wk_source source = scene->sources.items[i];
        lamps->sources.items[lamps->sources.count++] =
            source.is_sun ? place_sun(source, &at) : place_disc(source, &at);
        lamps->has_heights = lamps->has_heights || source.height > 0;
    }
    promote_discs(scene, &at, lamps);
    make_tables(lamps, &at);
    return true;
}

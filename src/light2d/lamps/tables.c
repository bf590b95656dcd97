/* Lays out the lamps' tables of sight lines. */
#include "light2d/lamps/lamps.h"

enum {
    /* Something thinner than the gap between lanes casts a streaked shadow. */
    FINEST_LANE_PIXELS = 2,
    COARSEST_LANE_PIXELS = 7,
    /* A sun gets the lanes of a disc that looks as large from this far. */
    SUN_DISTANCE_PIXELS = 600,
    /* How much finer a sun's bins are than a disc's widest. */
    SUN_REFINEMENT = 4,
    MOST_REFINEMENT = 4,
    /* Past this many times the budget of lanes, bins are twice as wide. */
    CROWD = 3,
    /* A lamp is faint if the strongest has this many times its power. */
    FAINT = 32,
    SHORTEST_SLAB_PIXELS = 160,
    MOST_SLABS = 32,

    FINEST_FAR_LINE_PIXELS = 4,
    /* The far tables' budget, for each lane of the near ones'. */
    FAR_LINES_PER_LANE = 512,
    FAR_SLABS = 8,
    MOST_FAR_LAMPS = 8192,
};

/* Light is faint toward the end of its range, but bins there need not be quite the widest. */
static const double RANGE_REFINEMENT = 1.5;

static uint32_t count_lanes(const wk_source *source, double spacing) {
    double radius = source->radius * (source->is_sun ? SUN_DISTANCE_PIXELS : 1.0);
    return (uint32_t)wk_round_up((uint64_t)WK_MIN(2 * radius / spacing + 1.99, WK_MAX_LANES), 4);
}

/* Enough for `depth`, wherever that starts. */
static uint32_t count_slabs(const wk_source *source, double depth, double length,
                            const wk_lamp_setting *at) {
    if (!at->has_low_things || source->height == 0)
        return 1;
    double slabs = WK_MIN(ceil(depth / length) + 1, ceil(wk_range_of(source) / length));
    return (uint32_t)WK_MIN(slabs, MOST_SLABS);
}

/* Its lanes, or fewer if a short range makes them cheap. */
static double cost_of(const wk_source *source, wk_grain by, const wk_lamp_setting *at) {
    double share = WK_MIN(RANGE_REFINEMENT * wk_range_of(source) / at->view_diagonal, 1);
    return share * count_lanes(source, by.lane_spacing) *
           count_slabs(source, at->view_diagonal, by.slab_length, at);
}

/* A larger disc is left to the cascades, whose blur is small beside its penumbra. */
bool wk_fits_a_table(double radius) {
    return 2 * radius < COARSEST_LANE_PIXELS * (WK_MAX_LANES - 1);
}

double wk_least_cost(const wk_source *source, const wk_lamp_setting *at) {
    return cost_of(source, (wk_grain){COARSEST_LANE_PIXELS, .slab_length = 1e9}, at);
}

/* The sources that have some power at least. */
typedef struct lamp_class {
    const wk_source *sources;
    size_t count;
    float least_power;
} lamp_class;

/* Their tables do not depend on the others, so faint lamps that come and go cannot change them. */
static lamp_class strong_among(lamp_class all) {
    float strongest = 0;
    float weakest = INFINITY;
    for (size_t i = 0; i < all.count; i++) {
        float power = wk_power_of(&all.sources[i]);
        strongest = all.sources[i].is_sun ? strongest : WK_MAX(strongest, power);
        weakest = WK_MIN(weakest, power);
    }
    all.least_power = weakest < strongest / FAINT ? strongest / FAINT : 0;
    return all;
}

/* As a share of the budget. Lamps that are out of view count too, so that scrolling seldom changes
 * it. */
static double load_of(lamp_class among, wk_grain by, const wk_lamp_setting *at) {
    double load = 0;
    for (size_t i = 0; i < among.count && load <= CROWD; i++)
        if (wk_power_of(&among.sources[i]) >= among.least_power)
            load += cost_of(&among.sources[i], by, at) / at->detail.lanes;
    return load;
}

/* A few lamps get fine tables. Among many, each one's flaws are hidden by the others. */
static wk_grain grain_within(lamp_class among, double budget, const wk_lamp_setting *at) {
    wk_grain by = {COARSEST_LANE_PIXELS, at->detail.bin_width, SHORTEST_SLAB_PIXELS};
    while (by.lane_spacing > FINEST_LANE_PIXELS &&
           load_of(among, (wk_grain){by.lane_spacing - 1, by.bin_width, by.slab_length}, at) <=
               budget)
        by.lane_spacing--;
    while (at->has_low_things && by.slab_length < at->view_diagonal &&
           load_of(among, by, at) > CROWD * budget)
        by.slab_length *= 2;
    double load = load_of(among, by, at) / budget;
    for (int finer = 2; finer <= MOST_REFINEMENT && 2 * finer * load <= 1; finer *= 2)
        by.bin_width /= 2;
    if (load > CROWD)
        by.bin_width *= 2;
    return by;
}

/* A change shows at the edges of shadows, so tables get finer again only with room to spare. */
static wk_grain choose_grain(lamp_class among, wk_grain last, const wk_lamp_setting *at) {
    wk_grain finest = grain_within(among, 1, at);
    if (last.lane_spacing <= finest.lane_spacing && last.bin_width <= finest.bin_width &&
        last.slab_length <= finest.slab_length)
        return finest;
    wk_grain coarsest = grain_within(among, 0.6, at);
    return (wk_grain){WK_MAX(finest.lane_spacing, WK_MIN(last.lane_spacing, coarsest.lane_spacing)),
                      WK_MAX(finest.bin_width, WK_MIN(last.bin_width, coarsest.bin_width)),
                      WK_MAX(finest.slab_length, WK_MIN(last.slab_length, coarsest.slab_length))};
}

static uint32_t whole_bundles(double bins) {
    return (uint32_t)wk_round_up((uint64_t)bins + 1, WK_BUNDLE_BINS);
}

/* Over the distances from `first` on. Slabs are fixed to the world, in which `origin` is. */
static void cut_slabs(wk_lamp *lamp, double first, double origin, double length,
                      const wk_lamp_setting *at) {
    lamp->slabs = count_slabs(&lamp->source, lamp->length - first, length, at);
    while (lamp->slabs == MOST_SLABS) {
        length *= 2;
        lamp->slabs = count_slabs(&lamp->source, lamp->length - first, length, at);
    }
    if (lamp->slabs > 1 || lamp->source.is_sun)
        lamp->slab_start = (float)(origin + floor((first - origin) / length) * length);
    lamp->slab_length = (float)length;
}

/* Its bins are `width` wide at a distance of `span`. */
static void look_all_around(wk_lamp *lamp, double span, double width) {
    lamp->bins = whole_bundles(2 * WK_PI * wk_clamp(span, 32, 1e8) / width);
    lamp->bin_density = (float)(lamp->bins / (2 * WK_PI));
}

/* Directions are fixed to the world, so that shadows hold still as the camera scrolls. A lamp near
 * the field looks all around. A distant one needs finer directions, but only those toward the
 * field. Tells whether its light gets there. */
static bool aim_disc(wk_lamp *lamp, wk_grain by, const wk_lamp_setting *at) {
    const wk_source *source = &lamp->source;
    double toward[2] = {at->field->size[0] / 2.0 - source->center[0],
                        at->field->size[1] / 2.0 - source->center[1]};
    double range = wk_range_of(source);
    if (fabs(toward[0]) - at->field->size[0] / 2.0 > range ||
        fabs(toward[1]) - at->field->size[1] / 2.0 > range)
        return false;
    double distance = sqrt(toward[0] * toward[0] + toward[1] * toward[1]);
    double extent = at->field_radius + source->radius + 2 * by.bin_width;
    lamp->length = (float)WK_MIN(distance + extent, range + WK_SLACK_PIXELS);
    cut_slabs(lamp, WK_MAX(distance - extent, 0), 0, by.slab_length, at);

    double span = at->view_diagonal;
    if (distance > extent)
        span *= exp2(round(log2((distance + extent) / (2 * extent))));
    look_all_around(lamp, WK_MIN(span, RANGE_REFINEMENT * range), by.bin_width);
    if (distance > extent) {
        double bin_angle = 2 * WK_PI / lamp->bins;
        lamp->bins = whole_bundles(2 * asin(extent / distance) / bin_angle + 4);
        lamp->first_bin =
            (float)(round(atan2(toward[1], toward[0]) / bin_angle) - lamp->bins / 2.0);
    }
    return true;
}

/* Over a circle about the middle of the view. It moves the table by less than a bin, and each lane
 * by less than one more, until every line lies where it would if the table were about the world's
 * origin. */
static void aim_sun(wk_lamp *lamp, double radius, wk_grain by, const wk_lamp_setting *at) {
    wk_source *sun = &lamp->source;
    double steepest = (lamp->lanes - 1) / 2.0 * lamp->lane_spacing;
    lamp->bin_density = (float)(1 / by.bin_width);
    lamp->bins = whole_bundles(2 * (radius * (1 + steepest) / by.bin_width + lamp->lanes));
    lamp->length = sun->range + (float)radius;
    lamp->first_bin = (float)(lamp->bins / -2.0);

    double center[2] = {sun->center[0] + at->field->corner[0],
                        sun->center[1] + at->field->corner[1]};
    double along = center[0] * sun->direction[0] + center[1] * sun->direction[1];
    double across = center[1] * sun->direction[0] - center[0] * sun->direction[1];
    double shift = -remainder(across + steepest * along, by.bin_width);
    sun->center[0] -= (float)(shift * sun->direction[1]);
    sun->center[1] += (float)(shift * sun->direction[0]);
    lamp->lane_stagger += (float)remainder(lamp->lane_spacing * along / by.bin_width, 1);
    cut_slabs(lamp, sun->range - radius, sun->range - along, by.slab_length, at);
}

bool wk_lamps_aim(const wick_allocator *allocator, const wk_lamp_setting *at, wk_lamps *lamps) {
    lamps->tables.count = lamps->near_count = 0;
    if (!WK_RESERVE(allocator, &lamps->tables, lamps->sources.count))
        return false;
    lamp_class all = {lamps->sources.items, lamps->sources.count, 0};
    lamp_class strong = strong_among(all);
    lamps->strong_grain = choose_grain(strong, lamps->strong_grain, at);
    lamps->weak_grain =
        strong.least_power > 0 ? choose_grain(all, lamps->weak_grain, at) : lamps->strong_grain;
    for (size_t i = 0; i < lamps->sources.count; i++) {
        const wk_source *source = &lamps->sources.items[i];
        wk_grain by =
            wk_power_of(source) >= strong.least_power ? lamps->strong_grain : lamps->weak_grain;
        if (source->is_sun)
            by.bin_width /= SUN_REFINEMENT;
        wk_lamp lamp = {.source = *source, .lanes = count_lanes(source, by.lane_spacing)};
        /* A shape's outermost lanes must cross it, to find what covers it. */
        float inset = source->shape != 0 ? WK_MIN(0.1f, source->radius / 10) : 0;
        lamp.lane_spacing = 2 * (source->radius - inset) / (float)(lamp.lanes - 1);
        lamp.lane_stagger = 1 / (float)lamp.lanes;
        if (source->is_sun)
            aim_sun(&lamp, at->field_radius + WK_SLACK_PIXELS, by, at);
        if (source->is_sun || aim_disc(&lamp, by, at))
            lamps->tables.items[lamps->near_count++] = lamp;
    }
    lamps->tables.count = lamps->near_count;
    return true;
}

static double distance_from_view(const wk_source *source, const wk_lamp_setting *at) {
    return fabs(source->center[0] - at->view_center[0]) +
           fabs(source->center[1] - at->view_center[1]);
}

/* Within which there are no more sources than can have far tables. */
static double far_limit(const wk_lamps *lamps, const wk_lamp_setting *at) {
    double limit = INFINITY;
    for (size_t count = lamps->sources.count; count > MOST_FAR_LAMPS && limit > 1;) {
        limit = 0.75 * WK_MIN(limit, 2 * (at->horizon + at->view_diagonal));
        count = 0;
        for (size_t i = 0; i < lamps->sources.count; i++)
            count += distance_from_view(&lamps->sources.items[i], at) < limit;
    }
    return limit;
}

/* Its four lanes all start at the middle of the source, and together make one lane of finer bins.
 */
static wk_lamp make_far_lamp(const wk_source *source, double line_width,
                             const wk_lamp_setting *at) {
    wk_lamp lamp = {.source = *source, .lanes = 4, .lane_stagger = 0.25f};
    double radius = at->field_radius + sqrt(2) * at->horizon;
    /* A long reach must not take the room of many tables. */
    double stretch = source->is_sun ? WK_MAX(radius / (WK_PI * at->view_diagonal), 1) : 1;
    wk_grain by = {.bin_width = 4 * line_width * exp2(round(log2(stretch))),
                   .slab_length = radius / FAR_SLABS};
    if (source->is_sun) {
        aim_sun(&lamp, radius, by, at);
        return lamp;
    }
    lamp.length = (float)WK_MIN(2 * radius, wk_range_of(source) + by.bin_width);
    look_all_around(&lamp, WK_MIN(at->view_diagonal, wk_range_of(source)), by.bin_width);
    cut_slabs(&lamp, 0, 0, WK_MAX(lamp.length, at->view_diagonal) / FAR_SLABS, at);
    return lamp;
}

/* About how many lines the far tables would have, were these a pixel apart. */
static double far_length(const wk_lamps *lamps, const wk_lamp_setting *at) {
    double length = 0;
    for (size_t i = 0; i < lamps->sources.count; i++) {
        const wk_source *source = &lamps->sources.items[i];
        length += 2 * WK_PI * WK_MIN(at->view_diagonal, wk_range_of(source)) *
                  count_slabs(source, at->view_diagonal, at->view_diagonal / FAR_SLABS, at);
    }
    return length;
}

bool wk_lamps_aim_far(const wick_allocator *allocator, const wk_lamp_setting *at, wk_lamps *lamps) {
    size_t room = WK_MIN(lamps->sources.count, MOST_FAR_LAMPS);
    if (!WK_RESERVE(allocator, &lamps->tables, room))
        return false;
    double even = far_length(lamps, at) / at->detail.lanes / FAR_LINES_PER_LANE;
    double width = exp2(ceil(log2(WK_MAX(even, FINEST_FAR_LINE_PIXELS))));
    double limit = far_limit(lamps, at);
    for (size_t i = 0; i < lamps->sources.count && room > 0; i++) {
        if (distance_from_view(&lamps->sources.items[i], at) >= limit)
            continue;
        lamps->tables.items[lamps->tables.count++] =
            make_far_lamp(&lamps->sources.items[i], width, at);
        room--;
    }
    return true;
}

#include "light2d/lamps.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    /* The cascades' blur is small beside a larger disc's own penumbra. */
    MAX_DISC_PIXELS = 48,
    /* Something thinner than the gap between lanes casts a streaked shadow. */
    FINEST_LANE_PIXELS = 2,
    COARSEST_LANE_PIXELS = 7,
    /* Lamps go in batches of about this many lines, so any number of them fits in fixed memory. */
    BATCH_LINES = 1 << 20,
};

/* Directions are fixed to the world, and their number depends only on the field's size, so that
 * shadows hold still as the camera scrolls. A lamp near the field looks all around. A distant one
 * needs finer directions, but only those toward the field. */
static void aim(wk_lamp *lamp, const wk_grid *field, double bin_width) {
    double toward[2] = {field->size[0] / 2.0 - lamp->center[0],
                        field->size[1] / 2.0 - lamp->center[1]};
    double distance = hypot(toward[0], toward[1]);
    double diagonal = hypot(field->size[0], field->size[1]);
    double extent = diagonal / 2 + lamp->radius + 2 * bin_width;

    double all_around =
        (double)wk_round_up((uint64_t)(2 * WK_PI * diagonal / bin_width), WK_BUNDLE_BINS);
    double bins = all_around;
    double angle = 0;
    if (distance > extent) {
        all_around *= exp2(fmax(round(log2((distance + extent) / (2 * extent))), 0));
        bins = all_around * asin(extent / distance) / WK_PI;
        angle =
            round(atan2(toward[1], toward[0]) / (2 * WK_PI) * all_around) / all_around * 2 * WK_PI;
    }
    lamp->bins = (uint32_t)wk_round_up((uint64_t)ceil(bins), WK_BUNDLE_BINS);
    lamp->bins_per_radian = (float)(all_around / (2 * WK_PI));
    lamp->axis[0] = (float)cos(angle);
    lamp->axis[1] = (float)sin(angle);
}

static uint32_t count_lanes(double radius, double spacing) {
    return (uint32_t)wk_round_up((uint64_t)fmin(ceil(2 * radius / spacing) + 1, WK_MAX_LANES), 4);
}

static wk_lamp make_lamp(const wk_source *light, const wk_grid *field, double bin_width) {
    wk_lamp lamp = {
        .emission = {light->emission[0], light->emission[1], light->emission[2]},
        .radius = (float)(light->radius * field->scale),
        .center = {(float)(light->center[0] * field->scale - field->corner[0]),
                   (float)(light->center[1] * field->scale - field->corner[1])},
        .inner_share = 1,
    };
    aim(&lamp, field, bin_width);
    return lamp;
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
static void rank_discs(wk_scene2d *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene->discs.count; i++) {
        wk_glowing_disc disc = scene->discs.items[i];
        double radius = disc.source.radius * scene->view.scale;
        const float *glow = disc.source.emission;
        disc.importance =
            (glow[0] + glow[1] + glow[2]) / (float)count_lanes(radius, COARSEST_LANE_PIXELS);
        if (radius <= MAX_DISC_PIXELS)
            scene->discs.items[count++] = disc;
    }
    scene->discs.count = count;
    if (count > 1)
        qsort(scene->discs.items, count, sizeof *scene->discs.items, by_importance);
}

/* Returns how many lanes that makes. */
static uint64_t space_lanes(wk_lamp_list *lamps, double spacing) {
    uint64_t total = 0;
    for (size_t i = 0; i < lamps->count; i++) {
        wk_lamp *lamp = &lamps->items[i];
        lamp->lanes = count_lanes(lamp->radius, spacing);
        lamp->lane_spacing = 2 * lamp->radius / (float)(lamp->lanes - 1);
        lamp->lane_stagger = 1 / (float)lamp->lanes;
        total += lamp->lanes;
    }
    return total;
}

/* Discs past the budget are left to the cascades, whose cost does not depend on them. */
static void promote_discs(wk_scene2d *scene, const wk_grid *field, wk_lamp_detail detail,
                          wk_lamp_list *lamps) {
    rank_discs(scene);
    uint64_t lanes = space_lanes(lamps, COARSEST_LANE_PIXELS);
    for (size_t i = 0; i < scene->discs.count; i++) {
        const wk_glowing_disc *disc = &scene->discs.items[i];
        wk_lamp lamp = make_lamp(&disc->source, field, detail.bin_width);
        lanes += count_lanes(lamp.radius, COARSEST_LANE_PIXELS);
        if (lanes > detail.lanes)
            return;
        lamp.inner_share = 0.5f;
        lamps->items[lamps->count++] = lamp;
        scene->shapes.items[disc->shape].flags |= WK_SHAPE_LAMP;
    }
}

bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_grid *field,
                     wk_lamp_detail detail, wk_lamp_list *lamps) {
    lamps->count = 0;
    if (!WK_RESERVE(allocator, lamps,
                    scene->sources.count + WK_MIN(scene->discs.count, detail.lanes)))
        return false;
    for (size_t i = 0; i < scene->sources.count; i++)
        lamps->items[lamps->count++] = make_lamp(&scene->sources.items[i], field, detail.bin_width);
    promote_discs(scene, field, detail, lamps);

    /* A few lamps get fine lanes. Among many, each one's flaws are hidden by the others. */
    int spacing = FINEST_LANE_PIXELS;
    while (space_lanes(lamps, spacing) > detail.lanes && spacing < COARSEST_LANE_PIXELS)
        spacing++;
    return true;
}

static void add_batch(wk_solve *solve, const wk_lamp *lamps, uint32_t count, uint32_t lines) {
    wk_graph *graph = solve->graph;
    solve->uniforms.lamp_count = count;
    solve->lamps = wk_graph_upload(graph, "lamps", lamps, count * sizeof *lamps);
    uint64_t room = wk_next_power_of_two(lines);
    solve->lines = wk_graph_buffer(graph, "lines", room * sizeof(float));
    wk_resource bundles = wk_graph_buffer(graph, "bundles", room / WK_BUNDLE * 2 * sizeof(float));
    wk_pass trace = {
        .name = "lines",
        .kernel = {.path = "light2d/lines.wgsl", .entry = "trace_lines"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_BUNDLES] = WK_WRITE(bundles),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->lines)},
        .groups = {lines / WK_BUNDLE},
    };
    wk_solve_add(solve, &trace);

    solve->probes = wk_graph_revise(graph, solve->probes);
    solve->irradiance = wk_graph_revise(graph, solve->irradiance);
    wk_pass add = {
        .name = "lamps",
        .kernel = {.path = "light2d/direct.wgsl", .entry = "add_lamps"},
        .bindings = {[WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_LINES] = WK_READ(solve->lines),
                     [WK_BIND_BUNDLES] = WK_READ(bundles),
                     [WK_BIND_PROBES] = WK_WRITE(solve->probes),
                     [WK_BIND_IRRADIANCE] = WK_WRITE(solve->irradiance)},
        .groups = WK_OVER_PROBES(solve, 8, 8),
    };
    wk_solve_add(solve, &add);
}

void wk_solve_lamps(wk_solve *solve, wk_lamp_list *lamps) {
    if (lamps->count == 0)
        solve->lamps = solve->lines = wk_graph_upload(solve->graph, "lamps", NULL, 0);

    /* Only the last batch keeps its sharp shadows, so that is the one to fill. */
    uint64_t lines_left = 0;
    for (size_t i = 0; i < lamps->count; i++)
        lines_left += (uint64_t)lamps->items[i].lanes * lamps->items[i].bins;
    size_t first = 0;
    uint32_t lines = 0;
    for (size_t i = 0; i < lamps->count; i++) {
        wk_lamp *lamp = &lamps->items[i];
        uint32_t own = lamp->lanes * lamp->bins;
        lamp->first_line = lines;
        lines += own;
        lines_left -= own;

        bool only_last_is_left = lines_left <= BATCH_LINES && lines_left + own > BATCH_LINES;
        bool is_full =
            lines_left > BATCH_LINES && lines + lamp[1].lanes * lamp[1].bins > BATCH_LINES;
        if (lines_left == 0 || only_last_is_left || is_full) {
            solve->uniforms.is_last_batch = lines_left == 0;
            add_batch(solve, &lamps->items[first], (uint32_t)(i + 1 - first), lines);
            first = i + 1;
            lines = 0;
        }
    }
}

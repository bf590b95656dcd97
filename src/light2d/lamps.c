#include "light2d/lamps.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    /* More glowing discs than this are left to the cascades, whose cost does not depend on them. */
    MAX_DISC_LAMPS = 48,
    /* The cascades' blur is small beside a larger disc's own penumbra. */
    MAX_DISC_PIXELS = 48,
    /* With lanes in fours, this makes each table a whole number of workgroups. */
    BIN_MULTIPLE = WK_FLAT_GROUP / 4,
    /* Lamps go in batches of about this many lines, so any number of them fits in fixed memory. */
    BATCH_LINES = 1 << 20,
};

/* Directions are fixed to the world, and their number depends only on the field's size, so that
 * shadows hold still as the camera scrolls. A lamp near the field looks all around. A distant one
 * needs finer directions, but only those toward the field. */
static void aim(wk_lamp *lamp, const wk_grid *field, double bin_width) {
    double toward[2] = {field->size[0] / 2.0 - lamp->center[0], field->size[1] / 2.0 - lamp->center[1]};
    double distance = hypot(toward[0], toward[1]);
    double diagonal = hypot(field->size[0], field->size[1]);
    double extent = diagonal / 2 + lamp->radius + 2 * bin_width;

    double all_around = (double)wk_round_up((uint64_t)(2 * WK_PI * diagonal / bin_width), BIN_MULTIPLE);
    double bins = all_around;
    double angle = 0;
    if (distance > extent) {
        all_around *= exp2(fmax(round(log2((distance + extent) / (2 * extent))), 0));
        bins = all_around * asin(extent / distance) / WK_PI;
        angle = round(atan2(toward[1], toward[0]) / (2 * WK_PI) * all_around) / all_around * 2 * WK_PI;
    }
    lamp->bins = (uint32_t)wk_round_up((uint64_t)ceil(bins), BIN_MULTIPLE);
    lamp->bins_per_radian = (float)(all_around / (2 * WK_PI));
    lamp->axis[0] = (float)cos(angle);
    lamp->axis[1] = (float)sin(angle);
}

static wk_lamp make_lamp(const wick_light *light, const wk_grid *field, wk_lamp_detail detail) {
    wk_lamp lamp = {
        .emission = {light->emission.r, light->emission.g, light->emission.b},
        .radius = (float)(light->radius * field->scale),
        .center = {(float)(light->center.x * field->scale - field->corner[0]),
                   (float)(light->center.y * field->scale - field->corner[1])},
        .inner_share = 1,
    };
    aim(&lamp, field, detail.bin_width);
    double lanes = fmin(ceil(2 * lamp.radius / detail.lane_spacing) + 1, WK_MAX_LANES);
    lamp.lanes = (uint32_t)wk_round_up((uint64_t)lanes, 4);
    lamp.lane_spacing = 2 * lamp.radius / (float)(lamp.lanes - 1);
    lamp.lane_stagger = 1 / (float)lamp.lanes;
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

static size_t rank_discs(wk_scene2d *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene->discs.count; i++) {
        wk_glowing_disc disc = scene->discs.items[i];
        wick_rgb glow = disc.light.emission;
        disc.importance = (glow.r + glow.g + glow.b) * disc.light.radius;
        if (disc.light.radius * scene->view.scale <= MAX_DISC_PIXELS)
            scene->discs.items[count++] = disc;
    }
    scene->discs.count = count;
    if (count > MAX_DISC_LAMPS)
        qsort(scene->discs.items, count, sizeof *scene->discs.items, by_importance);
    return WK_MIN(count, MAX_DISC_LAMPS);
}

bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_grid *field,
                     wk_lamp_detail detail, wk_lamp_list *lamps) {
    size_t disc_count = rank_discs(scene);
    lamps->count = 0;
    if (!WK_RESERVE(allocator, lamps, scene->lights.count + disc_count))
        return false;
    for (size_t i = 0; i < scene->lights.count; i++)
        lamps->items[lamps->count++] = make_lamp(&scene->lights.items[i], field, detail);
    for (size_t i = 0; i < disc_count; i++) {
        const wk_glowing_disc *disc = &scene->discs.items[i];
        scene->shapes.items[disc->shape].flags |= WK_SHAPE_LAMP;
        lamps->items[lamps->count] = make_lamp(&disc->light, field, detail);
        lamps->items[lamps->count++].inner_share = 0.5f;
    }
    return true;
}

static void add_batch(wk_solve *solve, const wk_lamp *lamps, uint32_t count, uint32_t lines) {
    wk_graph *graph = solve->graph;
    solve->uniforms.lamp_count = count;
    solve->lamps = wk_graph_upload(graph, "lamps", lamps, count * sizeof *lamps);
    solve->lines = wk_graph_buffer(graph, "lines", wk_next_power_of_two(lines) * sizeof(float));
    wk_pass trace = {
        .name = "lines",
        .kernel = {.path = "light2d/lines.wgsl", .entry = "trace_lines"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->lines)},
        .groups = {lines / WK_FLAT_GROUP},
    };
    wk_solve_add(solve, &trace);

    solve->probes = wk_graph_revise(graph, solve->probes);
    solve->irradiance = wk_graph_revise(graph, solve->irradiance);
    wk_pass add = {
        .name = "lamps",
        .kernel = {.path = "light2d/direct.wgsl", .entry = "add_lamps"},
        .bindings = {[WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_LINES] = WK_READ(solve->lines),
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

#include "light2d/lamps.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    /* More glowing discs than this are left to the cascades, whose cost does not depend on them. */
    MAX_DISC_LAMPS = 48,
    /* The cascades' blur is small beside a larger disc's own penumbra. */
    MAX_DISC_PIXELS = 48,
    MIN_LANES = 8,
    /* Lamps go in batches of about this many lines, so any number of them fits in fixed memory. */
    BATCH_LINES = 1 << 20,
};

static double distance_to_corner(const wk_grid *field, const double center[2], int corner) {
    return hypot(center[0] - (corner % 2) * (double)field->size[0],
                 center[1] - (corner > 1) * (double)field->size[1]);
}

/* A lamp near the field looks all around; a distant one needs only the directions toward it. */
static double aim(wk_lamp *lamp, const wk_grid *field, const double center[2]) {
    double toward[2] = {field->size[0] / 2.0 - center[0], field->size[1] / 2.0 - center[1]};
    double distance = hypot(toward[0], toward[1]);
    double extent = hypot(field->size[0], field->size[1]) / 2 + lamp->radius;
    if (distance <= extent) {
        lamp->axis[0] = 1;
        return 2 * WK_PI;
    }
    lamp->axis[0] = (float)(toward[0] / distance);
    lamp->axis[1] = (float)(toward[1] / distance);
    return 2.1 * asin(extent / distance);
}

static wk_lamp make_lamp(const wick_light *light, const wk_grid *field, wk_lamp_detail detail) {
    double center[2] = {light->center.x * field->scale - field->corner[0],
                        light->center.y * field->scale - field->corner[1]};
    wk_lamp lamp = {
        .emission = {light->emission.r, light->emission.g, light->emission.b},
        .radius = (float)(light->radius * field->scale),
        .center = {(float)center[0], (float)center[1]},
        .inner_share = 1,
    };
    double farthest = 0;
    for (int corner = 0; corner < 4; corner++)
        farthest = fmax(farthest, distance_to_corner(field, center, corner));

    double angle = aim(&lamp, field, center);
    double bins =
        wk_clamp(angle * farthest / detail.bin_width, 1, (double)BATCH_LINES / WK_MAX_LANES);
    lamp.bins = (uint32_t)wk_round_up((uint64_t)bins, WK_FLAT_GROUP / 4);
    lamp.bins_per_radian = (float)(lamp.bins / angle);
    double lanes = wk_clamp(2 * lamp.radius / detail.lane_spacing + 1, MIN_LANES, WK_MAX_LANES);
    lamp.lanes = (uint32_t)wk_round_up((uint64_t)lanes, 4);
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
        .kernel = {"light2d/lines.wgsl", "trace_lines"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->lines)},
        .groups = {lines / WK_FLAT_GROUP},
    };
    wk_solve_add(solve, &trace);

    solve->probes = wk_graph_revise(graph, solve->probes);
    solve->irradiance = wk_graph_revise(graph, solve->irradiance);
    wk_pass add = {
        .name = "lamps",
        .kernel = {"light2d/direct.wgsl", "add_lamps"},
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

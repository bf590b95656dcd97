/* Chooses the lamps, and places them in the field. */
#include <stdlib.h>

#include "light2d/lamps/lamps.h"

/* A small view can afford the bins of one this large. */
static const double LEAST_DIAGONAL_PIXELS = 600;

wk_lamp_setting wk_lamp_setting_for(const wk_scene2d *scene, const wk_grid *field,
                                    wk_lamp_detail detail) {
    wk_lamp_setting made = {
        .field = field,
        .detail = detail,
        .field_radius = hypot(field->size[0], field->size[1]) / 2,
        .horizon = wk_horizon(scene, field),
        .has_low_things = (scene->traits.flags & (WK_SHAPE_LOW | WK_SHAPE_ROOF)) != 0,
    };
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

/* A sun's light sets out where things start to fade. */
static wk_source place_sun(wk_source sun, const wk_lamp_setting *at) {
    double to_edge = 0;
    for (int axis = 0; axis < 2; axis++) {
        sun.center[axis] = (float)at->view_center[axis];
        to_edge += fabsf(sun.direction[axis]) * at->view_half_size[axis];
    }
    sun.range = (float)fmax(to_edge + WK_FADE_START * at->horizon, at->field_radius + 8);
    return sun;
}

static wk_source place_disc(wk_source disc, const wk_lamp_setting *at) {
    float scale = (float)at->field->scale;
    disc.radius *= scale;
    disc.range *= scale;
    disc.height *= scale;
    double beyond = 0;
    for (int axis = 0; axis < 2; axis++) {
        disc.center[axis] = wk_field_place(at->field, disc.center[axis], axis);
        beyond = WK_MAX(beyond, fabs(disc.center[axis] - at->view_center[axis]) -
                                    at->view_half_size[axis] - disc.radius);
    }
    double faded = wk_clamp((beyond / at->horizon - WK_FADE_START) / (1 - WK_FADE_START), 0, 1);
    for (int channel = 0; channel < 3; channel++)
        disc.emission[channel] *= (float)(1 - faded * faded * (3 - 2 * faded));
    return disc;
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
static void rank_discs(wk_scene2d *scene, const wk_lamp_setting *at) {
    size_t count = 0;
    for (size_t i = 0; i < scene->discs.count; i++) {
        wk_glowing_disc disc = scene->discs.items[i];
        disc.source = place_disc(disc.source, at);
        const float *glow = disc.source.emission;
        disc.importance = (glow[0] + glow[1] + glow[2]) / (float)wk_least_cost(&disc.source, at);
        if (wk_fits_a_table(&disc.source))
            scene->discs.items[count++] = disc;
    }
    scene->discs.count = count;
    if (count > 1)
        qsort(scene->discs.items, count, sizeof *scene->discs.items, by_importance);
}

/* Discs past the budget are left to the cascades, whose cost does not depend on them. */
static void promote_discs(wk_scene2d *scene, const wk_lamp_setting *at, wk_lamps *lamps) {
    rank_discs(scene, at);
    double cost = 0;
    for (size_t i = 0; i < lamps->sources.count && cost <= at->detail.lanes; i++)
        cost += wk_least_cost(&lamps->sources.items[i], at);
    for (lamps->promoted = 0; lamps->promoted < scene->discs.count; lamps->promoted++) {
        const wk_glowing_disc *disc = &scene->discs.items[lamps->promoted];
        cost += wk_least_cost(&disc->source, at);
        if (cost > at->detail.lanes)
            return;
        lamps->sources.items[lamps->sources.count++] = disc->source;
        scene->shapes.items[disc->shape].flags |= WK_SHAPE_LAMP;
    }
}

bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_lamp_setting *at,
                     wk_lamps *lamps) {
    lamps->sources.count = 0;
    size_t most = scene->sources.count + WK_MIN(scene->discs.count, at->detail.lanes);
    if (!WK_RESERVE(allocator, &lamps->sources, most))
        return false;

    lamps->has_heights = false;
    for (size_t i = 0; i < scene->sources.count; i++) {
        wk_source source = scene->sources.items[i];
        lamps->sources.items[lamps->sources.count++] =
            source.is_sun ? place_sun(source, at) : place_disc(source, at);
        lamps->has_heights = lamps->has_heights || source.height > 0;
    }
    promote_discs(scene, at, lamps);
    return true;
}

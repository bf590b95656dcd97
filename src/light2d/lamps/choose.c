/* Chooses the lamps, and places them in the field. */
#include <stdlib.h>

#include "light2d/lamps/lamps.h"

/* Halves of a glowing shape's longer side. */
static const double ANY_SHAPE_PIXELS = 10;
static const double STOUT_SHAPE_PIXELS = 24;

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
    const wk_glower *a = first;
    const wk_glower *b = second;
    if (a->importance != b->importance)
        return a->importance > b->importance ? -1 : 1;
    return a->shape < b->shape ? -1 : 1;
}

/* A disc that stands for another shape is wrong within its own radius or so. */
static bool is_like_a_disc(const wk_shape *shape, double scale) {
    double longer = WK_MAX(shape->half_size[0], shape->half_size[1]) * scale;
    double shorter = WK_MIN(shape->half_size[0], shape->half_size[1]) * scale;
    return longer <= ANY_SHAPE_PIXELS || (longer <= STOUT_SHAPE_PIXELS && longer <= 3 * shorter);
}

/* Leaves those that can be lamps. The flaws of very many small shapes cancel in the cascades. */
static void sift_glowers(wk_scene2d *scene, const wk_lamp_setting *at) {
    size_t shaped = 0;
    for (size_t i = 0; i < scene->glowers.count; i++) {
        const wk_glower *glower = &scene->glowers.items[i];
        shaped += glower->source.shape &&
                  is_like_a_disc(&scene->shapes.items[glower->shape], at->field->scale);
    }
    size_t count = 0;
    for (size_t i = 0; i < scene->glowers.count; i++) {
        wk_glower glower = scene->glowers.items[i];
        if (glower.source.shape &&
            (shaped > at->detail.lanes ||
             !is_like_a_disc(&scene->shapes.items[glower.shape], at->field->scale)))
            continue;
        glower.source = place_disc(glower.source, at);
        if (wk_fits_a_table(&glower.source))
            scene->glowers.items[count++] = glower;
    }
    scene->glowers.count = count;
}

/* The cascades' error beside a shadow grows with the source's radiance, whatever its size. */
static void rank_glowers(wk_scene2d *scene, const wk_lamp_setting *at) {
    for (size_t i = 0; i < scene->glowers.count; i++) {
        wk_glower *glower = &scene->glowers.items[i];
        const float *glow = glower->source.emission;
        glower->importance =
            (glow[0] + glow[1] + glow[2]) / (float)wk_least_cost(&glower->source, at);
    }
    if (scene->glowers.count > 1)
        qsort(scene->glowers.items, scene->glowers.count, sizeof *scene->glowers.items,
              by_importance);
}

/* Those past the budget are left to the cascades, whose cost does not depend on them. */
static void promote_glowers(wk_scene2d *scene, const wk_lamp_setting *at, wk_lamps *lamps) {
    sift_glowers(scene, at);
    rank_glowers(scene, at);
    lamps->has_shapes = false;
    double cost = 0;
    for (size_t i = 0; i < lamps->sources.count && cost <= at->detail.lanes; i++)
        cost += wk_least_cost(&lamps->sources.items[i], at);
    for (lamps->promoted = 0; lamps->promoted < scene->glowers.count; lamps->promoted++) {
        const wk_glower *glower = &scene->glowers.items[lamps->promoted];
        cost += wk_least_cost(&glower->source, at);
        if (cost > at->detail.lanes)
            return;
        lamps->sources.items[lamps->sources.count++] = glower->source;
        lamps->has_shapes = lamps->has_shapes || glower->source.shape != 0;
        scene->shapes.items[glower->shape].flags |= WK_SHAPE_LAMP;
    }
}

bool wk_lamps_choose(const wick_allocator *allocator, wk_scene2d *scene, const wk_lamp_setting *at,
                     wk_lamps *lamps) {
    lamps->sources.count = 0;
    size_t most = scene->sources.count + WK_MIN(scene->glowers.count, at->detail.lanes);
    if (!WK_RESERVE(allocator, &lamps->sources, most))
        return false;

    lamps->has_heights = false;
    for (size_t i = 0; i < scene->sources.count; i++) {
        wk_source source = scene->sources.items[i];
        lamps->sources.items[lamps->sources.count++] =
            source.is_sun ? place_sun(source, at) : place_disc(source, at);
        lamps->has_heights = lamps->has_heights || source.height > 0;
    }
    promote_glowers(scene, at, lamps);
    return true;
}

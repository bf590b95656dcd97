/* Chooses the lamps, and places them in the field. */
#include "light2d/lamps/lamps.h"

/* From farther, the lengths of a sun's lines would be too rough. */
static const double FARTHEST_SUN_PIXELS = 16384;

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
    double fade_start = fmin(to_edge + WK_FADE_START * at->horizon, FARTHEST_SUN_PIXELS);
    sun.range = (float)fmax(fade_start, at->field_radius + WK_SLACK_PIXELS);
    return sun;
}

double wk_beyond_view(const wk_source *disc, const wk_lamp_setting *at) {
    double beyond = 0;
    for (int axis = 0; axis < 2; axis++)
        beyond = WK_MAX(beyond, fabs(disc->center[axis] - at->view_center[axis]) -
                                    at->view_half_size[axis] - disc->radius);
    return beyond;
}

wk_source wk_place_disc(wk_source disc, const wk_lamp_setting *at) {
    float scale = (float)at->field->scale;
    disc.radius *= scale;
    disc.range *= scale;
    disc.height *= scale;
    for (int axis = 0; axis < 2; axis++)
        disc.center[axis] = wk_field_place(at->field, disc.center[axis], axis);
    double beyond = wk_beyond_view(&disc, at);
    double faded = wk_clamp((beyond / at->horizon - WK_FADE_START) / (1 - WK_FADE_START), 0, 1);
    for (int channel = 0; channel < 3; channel++)
        disc.emission[channel] *= (float)(1 - WK_EASE(faded));
    return disc;
}

bool wk_lamps_choose(const wick_allocator *allocator, const wk_scene2d *scene,
                     const wk_lamp_setting *at, wk_lamps *lamps) {
    lamps->sources.count = 0;
    size_t most = scene->sources.count + WK_MIN(scene->glowers.count, WK_MOST_PROMOTED);
    if (!WK_RESERVE(allocator, &lamps->sources, most))
        return false;

    lamps->has_heights = false;
    for (size_t i = 0; i < scene->sources.count; i++) {
        wk_source source = scene->sources.items[i];
        lamps->sources.items[lamps->sources.count++] =
            source.is_sun ? place_sun(source, at) : wk_place_disc(source, at);
        lamps->has_heights = lamps->has_heights || source.height > 0;
    }
    wk_promote_glowers(scene, at, lamps);
    return true;
}

/* Chooses the glowing shapes that gain most from being lamps. The rest are left to the cascades,
 * whose cost does not depend on them. Those near the cut are shared, so that none pops as it
 * crosses. */
#include "light2d/lamps/lamps.h"

/* Halves of a shape's longer side, up to which a disc can stand for it. */
static const double ANY_SHAPE_PIXELS = 10;
static const double STOUT_SHAPE_PIXELS = 24;
/* Sharing goes on to this many times a limit. */
static const double SHARED = 1.25;

typedef struct candidate {
    wk_source source;
    size_t shape;
    double importance, share;
} candidate;

/* The most important, in order. The last is there only to set the cut. */
typedef struct shortlist {
    candidate items[WK_MOST_PROMOTED + 1];
    size_t count;
} shortlist;

/* 0 up to `limit`, and 1 once past the sharing. */
static double share_past(double value, double limit) {
    return wk_clamp((value / limit - 1) / (SHARED - 1), 0, 1);
}

static double share_by_size(const wk_glower *glower, const wk_shape *shape, double scale) {
    if (!(glower->source.shape & WK_IS_FITTED))
        return wk_fits_a_table(glower->source.radius * scale);
    double longer = WK_MAX(shape->half_size[0], shape->half_size[1]) * scale;
    double shorter = WK_MIN(shape->half_size[0], shape->half_size[1]) * scale;
    return 1 - share_past(longer, longer <= 3 * shorter ? STOUT_SHAPE_PIXELS : ANY_SHAPE_PIXELS);
}

/* The cascades' error beside a shadow grows with the source's radiance, whatever its size. Equal
 * shapes would all lie on the cut, so they are told apart by their places in the world. */
static double importance_of(const wk_source *source, const wk_lamp_setting *at) {
    double glow = wk_glow_of(source);
    double away = 8 * wk_beyond_view(source, at) / at->view_diagonal;
    double place = 0.00618 * (source->center[0] + at->field->corner[0]) +
                   0.00414 * (source->center[1] + at->field->corner[1]);
    return glow / wk_least_cost(source, at) / (1 + away * away) * (1 + 0.4 * sin(place));
}

static void consider(shortlist *list, const candidate *another) {
    size_t at = list->count;
    for (; at > 0 && list->items[at - 1].importance < another->importance; at--)
        if (at <= WK_MOST_PROMOTED)
            list->items[at] = list->items[at - 1];
    if (at <= WK_MOST_PROMOTED)
        list->items[at] = *another;
    list->count = WK_MIN(list->count + 1, WK_MOST_PROMOTED + 1);
}

/* The importance of the first that does not fit. */
static double find_cut(const shortlist *list, const wk_lamp_setting *at) {
    double cost = 0;
    for (size_t i = 0; i < list->count; i++) {
        cost += wk_least_cost(&list->items[i].source, at);
        if (cost > at->detail.lanes || i == WK_MOST_PROMOTED)
            return WK_MAX(list->items[i].importance, 1e-30);
    }
    return 1e-30;
}

void wk_promote_glowers(const wk_scene2d *scene, const wk_lamp_setting *at, wk_lamps *lamps) {
    shortlist list;
    list.count = 0;
    for (size_t i = 0; i < scene->glowers.count; i++) {
        const wk_glower *glower = &scene->glowers.items[i];
        double share = share_by_size(glower, &scene->shapes.items[glower->shape], at->field->scale);
        if (share == 0)
            continue;
        wk_source source = wk_place_disc(glower->source, at);
        consider(&list,
                 &(candidate){source, glower->shape, importance_of(&source, at) * share, share});
    }

    double cut = find_cut(&list, at);
    lamps->has_shapes = false;
    lamps->promoted = 0;
    for (candidate *one = list.items; one < list.items + list.count && one->importance > cut;
         one++) {
        double share = one->share * share_past(one->importance, cut);
        for (int channel = 0; channel < 3; channel++)
            one->source.emission[channel] *= (float)share;
        one->source.cascade_share = (float)(1 - share);
        lamps->sources.items[lamps->sources.count++] = one->source;
        lamps->shapes[lamps->promoted++] = one->shape;
        lamps->has_shapes = lamps->has_shapes || (one->source.shape & WK_IS_FITTED);
    }
}

size_t wk_mark_promoted(wk_scene2d *scene, const wk_lamps *lamps) {
    size_t whole = 0;
    for (size_t i = 0; i < lamps->promoted; i++) {
        size_t lamp = lamps->near_count - lamps->promoted + i;
        wk_shape *shape = &scene->shapes.items[lamps->shapes[i]];
        /* A sprite's share is not known until the GPU has fitted it. */
        whole += lamps->tables.items[lamp].source.cascade_share == 0 &&
                 (shape->flags & WK_SHAPE_KIND) != WK_SHAPE_SPRITE;
        shape->flags |= WK_SHAPE_LAMP;
        shape->thickness = (float)lamp;
    }
    return whole;
}

#include "view/grab.h"

#include <SDL3/SDL_stdinc.h>
#include <math.h>

static float distance_between(wick_vec2 a, wick_vec2 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static float distance_to_line(wick_vec2 point, wick_vec2 from, wick_vec2 to) {
    wick_vec2 along = {to.x - from.x, to.y - from.y};
    float squared = along.x * along.x + along.y * along.y;
    float dot = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
    float share = squared > 0 ? SDL_clamp(dot / squared, 0, 1) : 0;
    return distance_between(point, (wick_vec2){from.x + share * along.x, from.y + share * along.y});
}

static float distance_to_box(wick_vec2 point, wick_vec2 center, wick_vec2 size, float angle) {
    float cosine = cosf(angle * SDL_PI_F / 180);
    float sine = sinf(angle * SDL_PI_F / 180);
    wick_vec2 offset = {point.x - center.x, point.y - center.y};
    return fmaxf(fabsf(offset.x * cosine + offset.y * sine) - size.x / 2,
                 fabsf(offset.y * cosine - offset.x * sine) - size.y / 2);
}

static float distance_to_polygon(wick_vec2 point, const wick_polygon *polygon) {
    float nearest = INFINITY;
    bool inside = false;
    for (size_t i = 0; i < polygon->point_count; i++) {
        wick_vec2 a = polygon->points[i];
        wick_vec2 b = polygon->points[(i + 1) % polygon->point_count];
        nearest = fminf(nearest, distance_to_line(point, a, b));
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside ? 0 : nearest;
}

static bool shines(wick_material material) {
    bool casts_light = material.layer == WICK_LAYER_SOLID || material.layer == WICK_LAYER_ACTOR ||
                       material.layer == WICK_LAYER_GLASS;
    return casts_light && material.emission.r + material.emission.g + material.emission.b > 0;
}

static grabbed grab_shape(wick_scene_shape *shape, wick_vec2 point, float slack) {
    switch (shape->type) {
    case WICK_SHAPE_CIRCLE: {
        wick_circle *circle = &shape->circle;
        if (shines(circle->material) &&
            distance_between(point, circle->center) <= circle->radius + slack)
            return (grabbed){&circle->center, 1, NULL};
        break;
    }
    case WICK_SHAPE_BOX: {
        wick_box *box = &shape->box;
        if (shines(box->material) &&
            distance_to_box(point, box->center, box->size, box->angle) <= slack)
            return (grabbed){&box->center, 1, NULL};
        break;
    }
    case WICK_SHAPE_SEGMENT: {
        wick_segment *segment = &shape->segment;
        if (shines(segment->material) &&
            distance_to_line(point, segment->from, segment->to) <= segment->width / 2 + slack)
            return (grabbed){&segment->from, 1, &segment->to};
        break;
    }
    case WICK_SHAPE_POLYGON: {
        /* The points are constant only to libwick: the scene owns them. */
        wick_polygon *polygon = &shape->polygon;
        if (shines(polygon->material) && distance_to_polygon(point, polygon) <= slack)
            return (grabbed){(wick_vec2 *)polygon->points, polygon->point_count, NULL};
        break;
    }
    case WICK_SHAPE_SPRITE: {
        wick_sprite *sprite = &shape->sprite;
        if (shines((wick_material){.emission = sprite->emission, .layer = sprite->layer}) &&
            distance_to_box(point, sprite->center, sprite->size, sprite->angle) <= slack)
            return (grabbed){&sprite->center, 1, NULL};
        break;
    }
    case WICK_SHAPE_TILEMAP:
        break;
    }
    return (grabbed){0};
}

grabbed grab_at(wick_scene *scene, wick_vec2 point, float slack) {
    for (size_t i = scene->light_count; i > 0; i--) {
        wick_light *light = &scene->lights[i - 1];
        bool has_place = light->type == WICK_LIGHT_POINT || light->type == WICK_LIGHT_SPOT;
        wick_scene_group fixed = scene->fixed_lights;
        bool is_fixed = i > fixed.first && i <= fixed.first + fixed.count;
        if (has_place && !is_fixed &&
            distance_between(point, light->center) <= light->radius + slack)
            return (grabbed){&light->center, 1, NULL};
    }
    grabbed thing = {0};
    for (size_t i = scene->shape_count; i > 0 && !thing.points; i--)
        if (!scene->shapes[i - 1].is_fixed)
            thing = grab_shape(&scene->shapes[i - 1], point, slack);
    return thing;
}

static void move_point(wick_vec2 *point, wick_vec2 step) {
    point->x = SDL_clamp(point->x + step.x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE);
    point->y = SDL_clamp(point->y + step.y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE);
}

void grab_move(grabbed thing, wick_vec2 step) {
    for (size_t i = 0; i < thing.count; i++)
        move_point(&thing.points[i], step);
    if (thing.other_end)
        move_point(thing.other_end, step);
}

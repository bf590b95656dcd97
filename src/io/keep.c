#include "io/keep.h"

#include <math.h>

static bool is_in_world(wick_vec2 point) {
    return fabsf(point.x) <= WICK_MAX_COORDINATE && fabsf(point.y) <= WICK_MAX_COORDINATE;
}

static bool fits_in_world(const wick_scene_shape *shape) {
    switch (shape->type) {
    case WICK_SHAPE_CIRCLE:
        return is_in_world(shape->circle.center) && shape->circle.radius <= WICK_MAX_COORDINATE;
    case WICK_SHAPE_BOX:
        return is_in_world(shape->box.center) && is_in_world(shape->box.size);
    case WICK_SHAPE_SEGMENT:
        return is_in_world(shape->segment.from) && is_in_world(shape->segment.to) &&
               shape->segment.width <= WICK_MAX_COORDINATE;
    case WICK_SHAPE_SPRITE:
        return is_in_world(shape->sprite.center) && is_in_world(shape->sprite.size);
    case WICK_SHAPE_TILEMAP: {
        const wick_scene_tilemap *map = &shape->tilemap;
        return is_in_world(map->corner) &&
               map->cell_size.x <= WICK_MAX_COORDINATE / (double)map->columns &&
               map->cell_size.y <= WICK_MAX_COORDINATE / (double)map->rows;
    }
    case WICK_SHAPE_POLYGON:
        for (size_t i = 0; i < shape->polygon.point_count; i++)
            if (!is_in_world(shape->polygon.points[i]))
                return false;
        break;
    }
    return true;
}

bool wk_has_room(wk_node origin, size_t count) {
    const wk_loader *loader = origin.document->loader;
    if (loader->shapes.count + loader->point_count + loader->lights.count + count > WICK_MAX_SHAPES)
        wk_reject(origin,
                  "the scene passes the limit of %d shapes, tiles, lights and polygon points",
                  WICK_MAX_SHAPES);
    return wk_ok(loader);
}

static bool may_keep(wk_node origin, bool fits) {
    if (!fits)
        wk_reject(origin, "a position or size passes the limit of %.0f",
                  (double)WICK_MAX_COORDINATE);
    return wk_has_room(origin, 1);
}

void wk_keep_shape(wk_node origin, const wick_scene_shape *shape) {
    wk_loader *loader = origin.document->loader;
    bool kept = wk_ok(loader) && may_keep(origin, fits_in_world(shape)) &&
                wk_check_memory(loader, WK_PUSH(NULL, &loader->shapes, *shape));
    if (!kept)
        wk_free_shape(shape);
}

void wk_keep_light(wk_node origin, const wick_light *light) {
    wk_loader *loader = origin.document->loader;
    if (may_keep(origin, is_in_world(light->center) && light->radius <= WICK_MAX_COORDINATE))
        wk_check_memory(loader, WK_PUSH(NULL, &loader->lights, *light));
}

wick_vec2 *wk_allocate_points(wk_node list, size_t count) {
    if (count < 3)
        wk_reject(list, "a polygon needs at least 3 points, not %zu", count);
    if (count > WICK_MAX_POLYGON_POINTS)
        wk_reject(list, "the polygon has %zu points; the limit is %d", count,
                  WICK_MAX_POLYGON_POINTS);
    if (!wk_has_room(list, count))
        return NULL;
    wk_loader *loader = list.document->loader;
    loader->point_count += count;
    wick_vec2 *points = wk_allocate(NULL, count * sizeof *points);
    wk_check_memory(loader, points != NULL);
    return points;
}

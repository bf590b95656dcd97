#include "light2d/statics.h"

bool wk_scene2d_add_tilemap(const wick_allocator *allocator, wk_scene2d *scene,
                            const wk_tilemap_part *part, wk_traits traits) {
    if (!WK_PUSH(allocator, &scene->tilemaps, *part))
        return false;
    const wk_tilemap *map = part->map;
    wk_shape shape = wk_shape_from_tilemap(part, traits.flags);
    scene->shapes.items[scene->shapes.count++] = shape;
    memcpy(&scene->shapes.items[scene->shapes.count], map->tiles, map->tile_count * sizeof shape);
    scene->shapes.count += map->tile_count;

    wk_bounds obstacles = wk_tilemap_bounds(part, map->obstacles);
    wk_bounds own = wk_tilemap_bounds(part, part->area);
    traits.flags = shape.flags;
    if (wk_bounds_touch(obstacles, own))
        traits.bounds = wk_bounds_overlap(obstacles, own);
    wk_traits_merge(&scene->traits, &traits);
    return true;
}

size_t wk_count_obstacles(const wk_tilemap_part *part) {
    size_t count = 0;
    for (uint32_t i = 0; i < part->area.height; i++)
        count += WK_MIN(part->map->obstacles_in_row[part->area.y + i], part->area.width);
    return count;
}

static bool list_obstacle(const wick_allocator *allocator, wk_shape_list *out, wk_shape shape) {
    return !(shape.flags & WK_SHAPE_AFFECTS_LIGHT) || WK_PUSH(allocator, out, shape);
}

static bool list_cells(const wick_allocator *allocator, wk_shape_list *out,
                       const wk_tilemap_part *part) {
    wick_rect area = part->area;
    for (uint32_t row = area.y; row < area.y + area.height; row++) {
        if (part->map->obstacles_in_row[row] == 0)
            continue;
        for (uint32_t column = area.x; column < area.x + area.width; column++)
            if (!list_obstacle(allocator, out, wk_shape_from_cell(part, column, row)))
                return false;
    }
    return true;
}

bool wk_scene2d_expand(const wick_allocator *allocator, const wk_scene2d *scene,
                       wk_shape_list *out) {
    out->count = 0;
    const wk_tilemap_part *next_map = scene->tilemaps.items;
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < scene->shapes.count; i++) {
        const wk_shape *shape = &scene->shapes.items[i];
        uint32_t kind = shape->flags & WK_SHAPE_KIND;
        if (kind == WK_SHAPE_TILEMAP)
            has_memory = list_cells(allocator, out, next_map++);
        else if (kind != WK_SHAPE_TILE)
            has_memory = list_obstacle(allocator, out, *shape);
    }
    return has_memory;
}

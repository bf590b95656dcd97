#include "raster2d/tilemap.h"

/* The most clearance that a cell records, and so the farthest that a change of one is felt. */
static const uint32_t MOST_CLEARANCE = 16;

static wick_rect all_cells(const wk_tilemap *map) {
    return (wick_rect){0, 0, map->columns, map->rows};
}

static uint32_t *cell_at(const wk_tilemap *map, uint32_t column, uint32_t row) {
    return &map->cells[(size_t)row * map->columns + column];
}

static uint32_t clearance_of(uint32_t cell) {
    return cell >> WK_CELL_CLEARANCE_SHIFT;
}

static void set_clearance(uint32_t *cell, uint32_t clearance) {
    *cell = (*cell & WK_CELL_TILE) | clearance << WK_CELL_CLEARANCE_SHIFT;
}

wick_status wk_tilemap_init(wk_gpu *gpu, wk_images *images, wk_tilemap *map,
                            const wick_tilemap_desc *desc, wick_error *err) {
    uint32_t count = desc->columns * desc->rows;
    *map = (wk_tilemap){.columns = desc->columns,
                        .rows = desc->rows,
                        .cell_size = desc->cell_size,
                        .tile_count = desc->tile_count};
    WK_TRY(wk_images_reserve(gpu, images, count, &map->first_texel, err));

    const wick_allocator *allocator = &gpu->allocator;
    map->cells = wk_allocate(allocator, count * sizeof *map->cells);
    map->tiles = wk_allocate(allocator, map->tile_count * sizeof *map->tiles);
    map->uses = wk_allocate(allocator, (map->tile_count + 1) * sizeof *map->uses);
    map->obstacles_in_column = wk_allocate(allocator, map->columns * sizeof(uint32_t));
    map->obstacles_in_row = wk_allocate(allocator, map->rows * sizeof(uint32_t));
    if (!map->cells || !map->tiles || !map->uses || !map->obstacles_in_column ||
        !map->obstacles_in_row) {
        wk_tilemap_release(allocator, images, map);
        return wk_out_of_memory(err);
    }
    for (uint32_t i = 0; i < count; i++)
        set_clearance(&map->cells[i], MOST_CLEARANCE);
    map->uses[0] = count;
    return WICK_OK;
}

void wk_tilemap_release(const wick_allocator *allocator, wk_images *images, wk_tilemap *map) {
    wk_images_retire(images, map->first_texel);
    wk_free(allocator, map->cells);
    wk_free(allocator, map->tiles);
    wk_free(allocator, map->uses);
    wk_free(allocator, map->obstacles_in_column);
    wk_free(allocator, map->obstacles_in_row);
}

/* Gives the obstacles, and only them, no clearance. Tells whether they are other than before. */
static bool mark_obstacles(wk_tilemap *map, wick_rect area) {
    bool has_changed = false;
    for (uint32_t row = area.y; row < area.y + area.height; row++) {
        for (uint32_t column = area.x; column < area.x + area.width; column++) {
            uint32_t *cell = cell_at(map, column, row);
            uint32_t number = *cell & WK_CELL_TILE;
            bool is_obstacle = number && (map->tiles[number - 1].flags & WK_SHAPE_AFFECTS_LIGHT);
            if (is_obstacle == (clearance_of(*cell) == 0))
                continue;
            set_clearance(cell, !is_obstacle);
            map->obstacles_in_column[column] += is_obstacle ? 1 : -1;
            map->obstacles_in_row[row] += is_obstacle ? 1 : -1;
            has_changed = true;
        }
    }
    return has_changed;
}

static void find_span(const uint32_t *counts, uint32_t end, uint32_t *first, uint32_t *length) {
    while (end > 0 && counts[end - 1] == 0)
        end--;
    *first = 0;
    while (*first < end && counts[*first] == 0)
        ++*first;
    *length = end - *first;
}

/* A column or row before the first has wrapped around to beyond the last. */
static uint32_t clearance_at(const wk_tilemap *map, uint32_t column, uint32_t row) {
    return column < map->columns && row < map->rows ? clearance_of(*cell_at(map, column, row))
                                                    : MOST_CLEARANCE;
}

/* One move more than that of the four neighbours that a sweep in this direction has passed. */
static uint32_t clearance_behind(const wk_tilemap *map, uint32_t column, uint32_t row, int step) {
    uint32_t least = clearance_at(map, column - step, row);
    for (int across = -1; across <= 1; across++) {
        uint32_t other = clearance_at(map, column + across, row - step);
        least = WK_MIN(least, other);
    }
    return WK_MIN(least + 1, MOST_CLEARANCE);
}

/* A distance transform in two sweeps. The cells around the area must be right already. */
static void measure_clearance(wk_tilemap *map, wick_rect area) {
    for (uint32_t row = area.y; row < area.y + area.height; row++) {
        for (uint32_t column = area.x; column < area.x + area.width; column++) {
            uint32_t *cell = cell_at(map, column, row);
            if (clearance_of(*cell) > 0)
                set_clearance(cell, clearance_behind(map, column, row, 1));
        }
    }
    for (uint32_t row = area.y + area.height; row-- > area.y;) {
        for (uint32_t column = area.x + area.width; column-- > area.x;) {
            uint32_t *cell = cell_at(map, column, row);
            uint32_t clearance = clearance_behind(map, column, row, -1);
            set_clearance(cell, WK_MIN(clearance, clearance_of(*cell)));
        }
    }
}

static wick_rect surroundings(const wk_tilemap *map, wick_rect area) {
    uint32_t left = area.x - WK_MIN(area.x, MOST_CLEARANCE);
    uint32_t top = area.y - WK_MIN(area.y, MOST_CLEARANCE);
    uint32_t right = WK_MIN(area.x + area.width + MOST_CLEARANCE, map->columns);
    uint32_t bottom = WK_MIN(area.y + area.height + MOST_CLEARANCE, map->rows);
    return (wick_rect){left, top, right - left, bottom - top};
}

/* Works out what follows from a change within the area, and uploads it. */
static wick_status refresh(wk_gpu *gpu, const wk_images *images, wk_tilemap *map, wick_rect area,
                           wick_error *err) {
    if (mark_obstacles(map, area)) {
        area = surroundings(map, area);
        measure_clearance(map, area);
        find_span(map->obstacles_in_column, map->columns, &map->obstacles.x, &map->obstacles.width);
        find_span(map->obstacles_in_row, map->rows, &map->obstacles.y, &map->obstacles.height);
    }
    uint32_t rows_at_once = area.width == map->columns ? area.height : 1;
    for (uint32_t row = area.y; row < area.y + area.height; row += rows_at_once)
        WK_TRY(wk_images_write(gpu, images, map->first_texel + row * map->columns + area.x,
                               cell_at(map, area.x, row), (size_t)rows_at_once * area.width, err));
    return WICK_OK;
}

wick_status wk_tilemap_set_cells(wk_gpu *gpu, const wk_images *images, wk_tilemap *map,
                                 wick_rect area, const uint16_t *numbers, wick_error *err) {
    for (uint32_t row = area.y; row < area.y + area.height; row++) {
        for (uint32_t column = area.x; column < area.x + area.width; column++) {
            uint32_t *cell = cell_at(map, column, row);
            uint32_t number = numbers ? *numbers++ : 0;
            map->uses[*cell & WK_CELL_TILE]--;
            map->uses[number]++;
            *cell = (*cell & ~WK_CELL_TILE) | number;
        }
    }
    return refresh(gpu, images, map, area, err);
}

wick_status wk_tilemap_set_tile(wk_gpu *gpu, const wk_images *images, wk_tilemap *map, size_t index,
                                wk_shape sprite, wick_error *err) {
    bool was_obstacle = map->tiles[index].flags & WK_SHAPE_AFFECTS_LIGHT;
    bool is_obstacle = sprite.flags & WK_SHAPE_AFFECTS_LIGHT;
    sprite.flags = (sprite.flags & ~WK_SHAPE_KIND) | WK_SHAPE_TILE;
    map->tiles[index] = sprite;
    if (is_obstacle == was_obstacle || map->uses[index + 1] == 0)
        return WICK_OK;
    return refresh(gpu, images, map, all_cells(map), err);
}

wk_tilemap_part wk_tilemap_within(const wk_tilemap *map, wick_vec2 corner, wk_bounds bounds) {
    wick_vec2 size = map->cell_size;
    double left = wk_clamp(floor((bounds.left - corner.x) / size.x), 0, map->columns);
    double top = wk_clamp(floor((bounds.top - corner.y) / size.y), 0, map->rows);
    double right = wk_clamp(ceil((bounds.right - corner.x) / size.x), left, map->columns);
    double bottom = wk_clamp(ceil((bounds.bottom - corner.y) / size.y), top, map->rows);
    return (wk_tilemap_part){
        map,
        corner,
        {(uint32_t)left, (uint32_t)top, (uint32_t)(right - left), (uint32_t)(bottom - top)}};
}

wk_bounds wk_tilemap_bounds(const wk_tilemap_part *part, wick_rect area) {
    if (area.width == 0 || area.height == 0)
        return WK_NO_AREA;
    double width = part->map->cell_size.x;
    double height = part->map->cell_size.y;
    double left = part->corner.x + area.x * width;
    double top = part->corner.y + area.y * height;
    return (wk_bounds){left, top, left + area.width * width, top + area.height * height};
}

static void center_on(wk_shape *shape, wk_bounds bounds) {
    shape->center[0] = (float)((bounds.left + bounds.right) / 2);
    shape->center[1] = (float)((bounds.top + bounds.bottom) / 2);
}

wk_shape wk_shape_from_tilemap(const wk_tilemap_part *part, uint32_t flags) {
    const wk_tilemap *map = part->map;
    wick_rect area = part->area;
    wk_shape shape = {
        .half_size = {(float)area.width * map->cell_size.x / 2,
                      (float)area.height * map->cell_size.y / 2},
        .axis = {1, 0},
        .flags = (flags & ~WK_SHAPE_KIND) | WK_SHAPE_TILEMAP,
        .opacity = 1,
        .image = map->first_texel + area.y * map->columns + area.x,
        .image_size = wk_pack_pair(map->columns, map->rows),
        .source_size = wk_pack_pair(area.width, area.height),
    };
    center_on(&shape, wk_tilemap_bounds(part, area));
    return shape;
}

wk_shape wk_shape_from_cell(const wk_tilemap_part *part, uint32_t column, uint32_t row) {
    uint32_t number = *cell_at(part->map, column, row) & WK_CELL_TILE;
    if (number == 0)
        return (wk_shape){0};
    wk_shape sprite = part->map->tiles[number - 1];
    sprite.flags = (sprite.flags & ~WK_SHAPE_KIND) | WK_SHAPE_SPRITE;
    center_on(&sprite, wk_tilemap_bounds(part, (wick_rect){column, row, 1, 1}));
    return sprite;
}

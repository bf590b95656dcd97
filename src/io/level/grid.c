#include "io/level/grid.h"

#include "io/keep.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_DEPTH = 16,
    LOOSE = UINT8_MAX, /* The depth of a tile that must be a sprite. */
    LEAST_TILES = 32,
    /* In a sparser map, the cells cost more than sprites would. */
    CELLS_PER_TILE = 64,
    CELLS_PER_ANIMATED_TILE = 1024, /* As a sprite, it would be given anew in each frame. */
    MOST_CELLS_COVERED = 4096
};

struct wk_grid_kind {
    wk_style style;
    wk_tile tile;
    uint32_t flips;
    wick_vec2 corner, size;
    wk_bounds cells; /* What it covers, in cells from its own. */
    bool is_shown, fits;
    size_t uses;
    uint16_t number; /* In the tile map being made, or 0. */
};

/* In cells. */
typedef struct area {
    int64_t left, top, columns, rows;
} area;

wk_grid wk_open_grid(wk_stage *stage, wk_node layer, wick_vec2 corner, wick_vec2 cell) {
    wk_grid grid = {
        .stage = stage, .layer = layer, .corner = corner, .cell = cell, .indices = json_object()};
    wk_check_memory(stage->loader, grid.indices != NULL);
    return grid;
}

bool wk_put_tile(wk_grid *grid, int32_t column, int32_t row, const void *key, size_t key_size) {
    wk_loader *loader = grid->stage->loader;
    size_t kind = grid->kinds.count;
    bool is_new = !wk_look_up_bytes(loader, grid->indices, key, key_size, &kind);
    wk_check_memory(
        loader, WK_PUSH(NULL, &grid->entries, (wk_grid_entry){column, row, (uint32_t)kind, LOOSE}));
    if (is_new)
        return wk_has_room(grid->layer, grid->kinds.count + 1);
    /* Too many sprites are refused before the rest of the layer has taken memory. */
    if (wk_ok(loader) && grid->kinds.items[kind].is_shown && !grid->kinds.items[kind].fits)
        wk_has_room(grid->layer, ++grid->misfit_count);
    return false;
}

static wk_placed_tile place(const wk_grid *grid, const wk_grid_kind *kind, int64_t column,
                            int64_t row) {
    wick_vec2 corner = {(float)column * grid->cell.x + kind->corner.x,
                        (float)row * grid->cell.y + kind->corner.y};
    return (wk_placed_tile){&kind->tile, kind->flips, {grid->corner, 0}, corner, kind->size};
}

static bool is_near(float a, float b) {
    return fabsf(a - b) < 1e-4f;
}

void wk_describe_tile(wk_grid *grid, const wk_style *style, const wk_tile *tile, uint32_t flips,
                      wick_vec2 corner, wick_vec2 size) {
    wk_grid_kind kind = {.style = *style,
                         .tile = *tile,
                         .flips = flips,
                         .corner = corner,
                         .size = size,
                         .is_shown = true};
    wk_placed_tile placed = place(grid, &kind, 0, 0);
    wk_bounds box = wk_tile_bounds(&placed);
    wick_vec2 cell = grid->cell;
    wick_vec2 min = {box.min.x / cell.x, box.min.y / cell.y};
    wick_vec2 max = {box.max.x / cell.x, box.max.y / cell.y};
    kind.cells = (wk_bounds){{floorf(min.x), floorf(min.y)}, {ceilf(max.x), ceilf(max.y)}};
    kind.fits = is_near(min.x, 0) && is_near(min.y, 0) && is_near(max.x, 1) && is_near(max.y, 1) &&
                !wk_holds_own_light(style) && grid->kinds.count < WICK_MAX_TILES;
    grid->is_animated = grid->is_animated || tile->animation > 0;
    wk_check_memory(grid->stage->loader, WK_PUSH(NULL, &grid->kinds, kind));
}

void wk_describe_nothing(wk_grid *grid) {
    wk_check_memory(grid->stage->loader, WK_PUSH(NULL, &grid->kinds, (wk_grid_kind){0}));
}

static int compare_entries(const void *left, const void *right) {
    const wk_grid_entry *a = left;
    const wk_grid_entry *b = right;
    if (a->row != b->row)
        return a->row < b->row ? -1 : 1;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return (a->kind > b->kind) - (a->kind < b->kind);
}

static void mirror(wk_grid *grid, int32_t column_step, int32_t row_step) {
    for (size_t i = 0; i < grid->entries.count; i++) {
        grid->entries.items[i].column *= column_step;
        grid->entries.items[i].row *= row_step;
    }
}

void wk_sort_grid(wk_grid *grid, int32_t column_step, int32_t row_step) {
    wk_grid_entry *entries = grid->entries.items;
    mirror(grid, column_step, row_step);
    size_t sorted = 1;
    while (sorted < grid->entries.count &&
           compare_entries(&entries[sorted - 1], &entries[sorted]) <= 0)
        sorted++;
    if (sorted < grid->entries.count)
        qsort(entries, grid->entries.count, sizeof *entries, compare_entries);
    mirror(grid, column_step, row_step);
}

static area find_area(const wk_grid *grid) {
    int64_t left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    for (size_t i = 0; i < grid->entries.count; i++) {
        wk_grid_entry entry = grid->entries.items[i];
        left = WK_MIN(left, entry.column);
        top = WK_MIN(top, entry.row);
        right = WK_MAX(right, entry.column);
        bottom = WK_MAX(bottom, entry.row);
    }
    return (area){left, top, right - left + 1, bottom - top + 1};
}

/* Tells whether this many tiles deserve a map, on top of `depth` others of the same size. */
static bool is_worth_a_map(const wk_grid *grid, size_t tiles, area box, uint8_t depth) {
    if (tiles < LEAST_TILES || WK_MAX(box.columns, box.rows) > WICK_MAX_TILEMAP_SIZE)
        return false;
    size_t cells = (size_t)(box.columns * box.rows);
    return cells / (grid->is_animated ? CELLS_PER_ANIMATED_TILE : CELLS_PER_TILE) <= tiles &&
           cells <= (WICK_MAX_MAP_CELLS - grid->stage->mapped_cells) / (depth + 1u);
}

static size_t cell_index(area box, int64_t column, int64_t row) {
    return (size_t)((row - box.top) * box.columns + column - box.left);
}

/* Sprites lie over the tile maps, so whatever comes later in these cells must be one too. Returns
 * false for a tile so large that marking its cells would take long. */
static bool cover_cells(uint8_t *depths, area box, wk_grid_entry entry, wk_bounds cells) {
    if ((cells.max.x - cells.min.x) * (cells.max.y - cells.min.y) > MOST_CELLS_COVERED)
        return false;
    int64_t left = WK_MAX(box.left, entry.column + (int64_t)cells.min.x);
    int64_t top = WK_MAX(box.top, entry.row + (int64_t)cells.min.y);
    int64_t right = WK_MIN(box.left + box.columns, entry.column + (int64_t)cells.max.x);
    int64_t bottom = WK_MIN(box.top + box.rows, entry.row + (int64_t)cells.max.y);
    for (int64_t row = top; row < bottom; row++)
        for (int64_t column = left; column < right; column++)
            depths[cell_index(box, column, row)] = LOOSE;
    return true;
}

/* Gives the entries their depths, and returns how many levels deserve a tile map. */
static uint8_t stack_tiles(wk_grid *grid, area box) {
    uint8_t *depths = wk_allocate(NULL, (size_t)(box.columns * box.rows));
    if (!wk_check_memory(grid->stage->loader, depths != NULL))
        return 0;
    size_t counts[MAX_DEPTH] = {0};
    for (size_t i = 0; i < grid->entries.count; i++) {
        wk_grid_entry *entry = &grid->entries.items[i];
        const wk_grid_kind *kind = &grid->kinds.items[entry->kind];
        uint8_t *depth = &depths[cell_index(box, entry->column, entry->row)];
        if (kind->fits && *depth < MAX_DEPTH) {
            entry->depth = (*depth)++;
            counts[entry->depth]++;
        } else if (!kind->fits && !cover_cells(depths, box, *entry, kind->cells)) {
            break;
        }
    }
    free(depths);
    uint8_t maps = 0;
    while (maps < MAX_DEPTH && is_worth_a_map(grid, counts[maps], box, maps))
        maps++;
    return maps;
}

/* Fills in the cells, and gives the kinds their numbers. */
static void fill_cells(wk_grid *grid, area box, uint8_t depth, wick_scene_tilemap *map) {
    for (size_t i = 0; i < grid->kinds.count; i++) {
        grid->kinds.items[i].uses = 0;
        grid->kinds.items[i].number = 0;
    }
    for (size_t i = 0; i < grid->entries.count; i++) {
        wk_grid_entry entry = grid->entries.items[i];
        wk_grid_kind *kind = &grid->kinds.items[entry.kind];
        if (entry.depth != depth)
            continue;
        if (kind->uses++ == 0)
            kind->number = (uint16_t)++map->tile_count;
        map->cells[cell_index(box, entry.column, entry.row)] = kind->number;
    }
}

static void stage_map(wk_grid *grid, area box, uint8_t depth) {
    wk_stage *stage = grid->stage;
    wick_scene_shape shape = {.type = WICK_SHAPE_TILEMAP};
    wick_scene_tilemap *map = &shape.tilemap;
    map->columns = (uint32_t)box.columns;
    map->rows = (uint32_t)box.rows;
    map->corner =
        wk_to_world(stage, (wk_pose){grid->corner, 0},
                    (wick_vec2){(float)box.left * grid->cell.x, (float)box.top * grid->cell.y});
    map->cell_size =
        (wick_vec2){wk_world_length(stage, grid->cell.x), wk_world_length(stage, grid->cell.y)};
    stage->mapped_cells += (size_t)map->columns * map->rows;
    map->cells = wk_allocate(NULL, (size_t)map->columns * map->rows * sizeof *map->cells);
    if (map->cells) {
        fill_cells(grid, box, depth, map);
        map->tiles = wk_allocate(NULL, map->tile_count * sizeof *map->tiles);
    }
    wk_check_memory(stage->loader, map->tiles != NULL);
    for (size_t i = 0; map->tiles && i < grid->kinds.count; i++) {
        const wk_grid_kind *kind = &grid->kinds.items[i];
        if (kind->uses == 0)
            continue;
        wk_placed_tile placed = place(grid, kind, 0, 0);
        size_t tile = kind->number - 1u;
        map->tiles[tile] = wk_make_sprite_shape(stage, &kind->style, &placed);
        shape.parallax = map->tiles[tile].parallax;
        wk_weigh_tiles(stage, &kind->style, &placed, tile, kind->uses);
    }
    wk_keep_shape(grid->layer, &shape);
}

static void stage_tiles(wk_grid *grid) {
    wk_stage *stage = grid->stage;
    area box = find_area(grid);
    uint8_t maps = !stage->is_measuring && is_worth_a_map(grid, grid->entries.count, box, 0)
                       ? stack_tiles(grid, box)
                       : 0;
    for (uint8_t depth = 0; depth < maps && wk_ok(stage->loader); depth++)
        stage_map(grid, box, depth);
    for (size_t i = 0; i < grid->entries.count && wk_ok(stage->loader); i++) {
        wk_grid_entry entry = grid->entries.items[i];
        const wk_grid_kind *kind = &grid->kinds.items[entry.kind];
        bool is_mapped = entry.depth < maps;
        if (!kind->is_shown || (is_mapped && wk_is_black(kind->style.lighting.light)))
            continue;
        wk_placed_tile placed = place(grid, kind, entry.column, entry.row);
        wk_stage_tile_light(stage, grid->layer, &kind->style, &placed);
        if (!is_mapped)
            wk_stage_sprite(stage, grid->layer, &kind->style, &placed);
    }
}

void wk_close_grid(wk_grid *grid) {
    if (wk_ok(grid->stage->loader))
        stage_tiles(grid);
    json_decref(grid->indices);
    free(grid->kinds.items);
    free(grid->entries.items);
}

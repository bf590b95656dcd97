/* A layer of tiles on a grid. Those that fill one cell exactly go into tile maps, one for each
 * level of stacking, unless they are too sparse. The rest become sprites. */
#ifndef WK_IO_LEVEL_GRID_H
#define WK_IO_LEVEL_GRID_H

#include "io/level/sprites.h"

typedef struct wk_grid_kind wk_grid_kind;

typedef struct wk_grid_entry {
    int32_t column, row;
    uint32_t kind;
    uint8_t depth; /* How many lie under it. */
} wk_grid_entry;

typedef struct wk_grid {
    wk_stage *stage;
    wk_node layer;
    wick_vec2 corner, cell; /* In the map's pixels. */
    json_t *indices;        /* A hash table of the kinds. */
    WK_ARRAY(wk_grid_kind) kinds;
    WK_ARRAY(wk_grid_entry) entries;
    size_t misfit_count; /* Entries that can only be sprites. */
    bool is_animated;
} wk_grid;

wk_grid wk_open_grid(wk_stage *stage, wk_node layer, wick_vec2 corner, wick_vec2 cell);

/* Puts a tile on top of those so far. `key` is any bytes that tell its kind from the others. For a
 * new kind this returns true, and wk_describe_tile must follow. */
bool wk_put_tile(wk_grid *grid, int32_t column, int32_t row, const void *key, size_t key_size);

/* `corner` is measured from that of the cell. */
void wk_describe_tile(wk_grid *grid, const wk_style *style, const wk_tile *tile, uint32_t flips,
                      wick_vec2 corner, wick_vec2 size);

/* In place of that, for a kind that cannot be shown. */
void wk_describe_nothing(wk_grid *grid);

/* Orders the tiles row by row instead. Each step is 1, or -1 to run backwards. */
void wk_sort_grid(wk_grid *grid, int32_t column_step, int32_t row_step);

/* Stages the tiles, and frees the grid. */
void wk_close_grid(wk_grid *grid);

#endif

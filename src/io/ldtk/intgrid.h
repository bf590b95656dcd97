/* IntGrid layers, which say where a level's walls are. */
#ifndef WK_IO_LDTK_INTGRID_H
#define WK_IO_LDTK_INTGRID_H

#include "io/level/stage.h"

/* What one of an IntGrid's values stands for. */
typedef struct wk_int_value {
    int64_t number;
    wick_rgb color;
    wk_lighting lighting;
    bool is_wall, is_visible;
} wk_int_value;

typedef struct wk_int_grid {
    wk_node layer;
    wick_vec2 offset;
    float cell;
    int64_t columns, rows;
    uint16_t *cells; /* 0 is empty, 1 is values[0], and so on. */
    wk_int_value *values;
    size_t value_count;
    bool holds_walls, is_named_for_walls;
} wk_int_grid;

/* Those of a level. */
typedef WK_ARRAY(wk_int_grid) wk_int_grids;

wk_int_grids wk_read_int_grids(wk_stage *stage, wk_node layers);
void wk_free_int_grids(wk_int_grids *grids);

/* The grid whose layer has this definition, or NULL. */
const wk_int_grid *wk_find_int_grid(const wk_int_grids *grids, wk_node uid);

/* The value at a point of the level, or NULL. The grid may be NULL too. */
const wk_int_value *wk_int_value_at(const wk_int_grid *grid, wick_vec2 point);

bool wk_has_walls(const wk_int_grids *grids);
bool wk_is_wall_at(const wk_int_grids *grids, wick_vec2 point);

#endif

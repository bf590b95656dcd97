/* One level of an LDtk project. */
#ifndef WK_IO_LDTK_LEVEL_H
#define WK_IO_LDTK_LEVEL_H

#include "io/ldtk/intgrid.h"
#include "io/ldtk/tilesets.h"

typedef struct wk_ldtk_level {
    wk_node node;
    wick_vec2 corner, size; /* In the project's pixels. */
    bool is_alone;          /* No other level is shown. */
} wk_ldtk_level;

void wk_stage_ldtk_level(wk_stage *stage, const wk_ldtk_level *level);

/* A visible layer. A point in it lies at style.offset, plus `zoom` times the point. */
typedef struct wk_ldtk_layer {
    wk_node node, definition;
    wk_style style;
    float zoom;
    wick_vec2 offset; /* In the level. */
    wick_vec2 level_size;
    const wk_int_grids *int_grids;
} wk_ldtk_layer;

void wk_stage_ldtk_tiles(wk_stage *stage, const wk_ldtk_layer *layer);
void wk_stage_ldtk_entities(wk_stage *stage, const wk_ldtk_layer *layer);

#endif

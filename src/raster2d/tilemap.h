/* A tile map's cells, on the CPU and among the texels, and what follows from them. */
#ifndef WK_RASTER2D_TILEMAP_H
#define WK_RASTER2D_TILEMAP_H

#include <wick/statics.h>

#include "raster2d/shapes.h"

typedef struct wk_tilemap {
    uint32_t columns, rows;
    wick_vec2 cell_size;
    uint32_t first_texel;
    uint32_t *cells; /* Words, as layout.wgsl describes. */
    size_t tile_count;
    wk_shape *tiles;
    uint32_t *uses; /* How many cells hold each number, from 0. */
    /* An obstacle is a cell that affects light. */
    uint32_t *obstacles_in_column, *obstacles_in_row;
    wick_rect obstacles; /* The least area that holds them all. */
} wk_tilemap;

/* The map's cells start empty, and must all be set before it is drawn. Its tiles start zeroed. */
wick_status wk_tilemap_init(wk_gpu *gpu, wk_images *images, wk_tilemap *map,
                            const wick_tilemap_desc *desc, wick_error *err);
void wk_tilemap_release(const wick_allocator *allocator, wk_images *images, wk_tilemap *map);

/* NULL numbers are all 0. */
wick_status wk_tilemap_set_cells(wk_gpu *gpu, const wk_images *images, wk_tilemap *map,
                                 wick_rect area, const uint16_t *numbers, wick_error *err);
wick_status wk_tilemap_set_tile(wk_gpu *gpu, const wk_images *images, wk_tilemap *map, size_t index,
                                wk_shape sprite, wick_error *err);

/* The cells of a map that a frame needs. */
typedef struct wk_tilemap_part {
    const wk_tilemap *map;
    wick_vec2 corner; /* Of the whole map. */
    wick_rect area;
} wk_tilemap_part;

/* Its area is empty if the map lies outside the bounds. */
wk_tilemap_part wk_tilemap_within(const wk_tilemap *map, wick_vec2 corner, wk_bounds bounds);
wk_bounds wk_tilemap_bounds(const wk_tilemap_part *part, wick_rect area);

/* The shape that the map's tiles follow. `flags` are theirs. */
wk_shape wk_shape_from_tilemap(const wk_tilemap_part *part, uint32_t flags);

/* It is in no layer if the cell is empty. */
wk_shape wk_shape_from_cell(const wk_tilemap_part *part, uint32_t column, uint32_t row);

#endif

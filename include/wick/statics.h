/* Geometry that is uploaded once, and added to a frame with one call. It is drawn and lit just as
 * its shapes would be, and a frame pays only for the part of it that is within reach.
 *
 * Its images must outlive it: adding it after one was destroyed breaks WICK_RULE_STALE_ID. */
#ifndef WICK_STATICS_H
#define WICK_STATICS_H

#include <wick/shapes.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Cells on a side. Each takes 4 bytes of the images' buffer. */
#define WICK_MAX_TILEMAP_SIZE 10000
#define WICK_MAX_TILES 65535 /* In one tile map's table. */

typedef struct wick_tilemap {
    uint64_t id;
} wick_tilemap;

typedef struct wick_tilemap_desc {
    uint32_t columns, rows;
    wick_vec2 cell_size;
    /* Each fills its cell, whatever its center and size. Its angle is a multiple of 90. */
    const wick_sprite *tiles;
    size_t tile_count;
    /* Top row first. 0 is an empty cell, 1 is tiles[0], and so on. Default: all are empty. */
    const uint16_t *cells;
} wick_tilemap_desc;

/* Returns a null id on failure. */
wick_tilemap wick_tilemap_create(wick_context *ctx, const wick_tilemap_desc *desc);
void wick_tilemap_destroy(wick_context *ctx, wick_tilemap map);

/* `area` is in cells, and `cells` holds area.width * area.height of them. */
void wick_tilemap_set_cells(wick_context *ctx, wick_tilemap map, wick_rect area,
                            const uint16_t *cells);

/* Replaces tiles[index], and so changes every cell that shows it. */
void wick_tilemap_set_tile(wick_context *ctx, wick_tilemap map, size_t index,
                           const wick_sprite *tile);

/* `corner` is where the map's top left corner lies in the world. Until the frame ends, the map can
 * be neither changed nor destroyed. */
void wick_add_tilemap(wick_context *ctx, wick_tilemap map, wick_vec2 corner);

/* Any shapes and lights, up to WICK_MAX_SHAPES of each. */
typedef struct wick_group {
    uint64_t id;
} wick_group;

/* Between these, which no frame may overlap, the wick_add_ calls of shapes.h add to a new group.
 * The second returns it, less anything that was refused, or a null id on failure. */
void wick_group_begin(wick_context *ctx);
wick_group wick_group_end(wick_context *ctx);
void wick_group_destroy(wick_context *ctx, wick_group group);

/* Adds the group's shapes and lights, in their order, moved by `offset`. */
void wick_add_group(wick_context *ctx, wick_group group, wick_vec2 offset);

#ifdef __cplusplus
}
#endif

#endif

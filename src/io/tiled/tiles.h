/* From a global tile id to its pixels. Tilesets and images are read when a tile first needs them.
 */
#ifndef WK_IO_TILED_TILES_H
#define WK_IO_TILED_TILES_H

#include "io/tiled/properties.h"

#define WK_GID_FLIP_X 0x80000000u
#define WK_GID_FLIP_Y 0x40000000u
#define WK_GID_TRANSPOSE 0x20000000u
#define WK_GID_TILE 0x0fffffffu

typedef struct wk_tile {
    size_t image;
    wick_rect source;
    wick_vec2 offset;
    wick_vec2 anchor; /* Where an object's position lies in it: 0 to 1 from the top left. */
    bool fills_cell, keeps_aspect;
    float coverage; /* The share of it that is opaque. */
    wk_lighting lighting;
} wk_tile;

typedef struct wk_tile_cache {
    json_t *indices; /* A hash table: see key_for in tiles.c. */
    WK_ARRAY(wk_tile) tiles;
} wk_tile_cache;

/* The tile that `gid` stands for in `owner`, a map or a template. It is valid until the next call.
 * On failure this returns NULL, and blames `user` if there is no such tile. */
const wk_tile *wk_find_tile(wk_tile_cache *cache, wk_node owner, wk_node user, uint32_t gid);

/* The whole of the image that `owner` names, as a tile. */
wk_tile wk_read_image_tile(wk_node owner);

#endif

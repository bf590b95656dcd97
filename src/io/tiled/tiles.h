/* From a global tile id to its pixels. Tilesets and images are read when a tile first needs them.
 */
#ifndef WK_IO_TILED_TILES_H
#define WK_IO_TILED_TILES_H

#include "io/level/sprites.h"
#include "io/tiled/properties.h"

#define WK_GID_FLIP_SHIFT 29 /* Above it lie the bits of a wk_placed_tile's flips. */
#define WK_GID_TILE 0x0fffffffu

/* The tile that `gid` stands for in `owner`, a map or a template. It is valid until the next call.
 * On failure this returns NULL, and blames `user` if there is no such tile. */
const wk_tile *wk_find_tile(wk_stage *stage, wk_node owner, wk_node user, uint32_t gid);

/* Tells whether `owner` names an image's file. Rejects it if it holds the image itself. */
bool wk_names_image(wk_node owner);

/* The whole of the image that `owner` names, as a tile. */
wk_tile wk_read_image_tile(wk_node owner);

#endif

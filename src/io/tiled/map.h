/* Tiled maps: see docs/tiled.md. */
#ifndef WK_IO_TILED_MAP_H
#define WK_IO_TILED_MAP_H

#include "io/level/placement.h"

/* Adds a map to the scene, and sets the scene's size, camera, sky and background to suit it.
 * Returns the map's size in the world. */
wick_vec2 wk_read_tiled(wk_node root, const wk_placement *placement);

/* Tells whether a document is one of Tiled's: a map, a tileset, a template or a world. */
bool wk_is_tiled(wk_node root);

#endif

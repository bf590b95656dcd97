/* Tiled maps: see docs/tiled.md. */
#ifndef WK_IO_TILED_MAP_H
#define WK_IO_TILED_MAP_H

#include "io/document.h"

/* Where a scene file puts a map, and what it says about its lighting. */
typedef struct wk_placement {
    wick_vec2 position;
    float scale;
    bool has_sky;
    wk_node ambient, layers;
} wk_placement;

/* Adds a map to the scene, and sets the scene's size, camera, sky and background to suit it.
 * Returns the map's size in the world. */
wick_vec2 wk_read_map(wk_node root, const wk_placement *placement);

/* Tells whether a document is one of Tiled's: a map, a tileset or a template. */
bool wk_is_tiled(wk_node root);

#endif

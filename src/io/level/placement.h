/* Where a scene file puts a map, and what it says about its lighting. */
#ifndef WK_IO_LEVEL_PLACEMENT_H
#define WK_IO_LEVEL_PLACEMENT_H

#include "io/document.h"

typedef struct wk_placement {
    wick_vec2 position;
    float scale;
    bool has_sky;
    wk_node settings; /* The scene file's "map", which holds the rest. Empty if there is none. */
} wk_placement;

#endif

/* Filling a box with copies of a tile, which are cut off at its edges. */
#ifndef WK_IO_LEVEL_PATCH_H
#define WK_IO_LEVEL_PATCH_H

#include "io/level/sprites.h"

typedef struct wk_patch {
    wk_placed_tile box;
    float zoom;          /* The size of the tile's pixels. */
    uint32_t borders[4]; /* The tile's top, right, bottom and left, which line the box. */
    wick_vec2 pivot;     /* Where one copy lies whole, from 0 to 1 across the box. */
} wk_patch;

/* A light that the style calls for goes in the middle. */
void wk_stage_patch(wk_stage *stage, wk_node origin, const wk_style *style, const wk_patch *patch);

#endif

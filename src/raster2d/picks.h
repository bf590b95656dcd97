/* Shapes that groups keep on the GPU, and their places in a frame's list. */
#ifndef WK_RASTER2D_PICKS_H
#define WK_RASTER2D_PICKS_H

#include "raster2d/raster.h"

/* Zeroed, it is empty. */
typedef struct wk_picks {
    WK_ARRAY(uint32_t) shapes; /* Into the images' buffer, seen as an array of shapes. */
    WK_ARRAY(wk_run) runs;
} wk_picks;

/* Puts a kept shape after the earlier picks and after `given` other shapes. Tells whether memory
 * sufficed. */
bool wk_picks_add(const wick_allocator *allocator, wk_picks *picks, size_t given, uint32_t shape,
                  wick_vec2 offset);

/* Leaves the first `count`. */
void wk_picks_truncate(wk_picks *picks, size_t count);
void wk_picks_release(const wick_allocator *allocator, wk_picks *picks);

/* Brings the picks in among the drawing's shapes. */
void wk_drawing_add_picks(wk_graph *graph, wk_drawing *drawing, const wk_picks *picks);

#endif

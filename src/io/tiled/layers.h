/* The kinds of layer that hold something. */
#ifndef WK_IO_TILED_LAYERS_H
#define WK_IO_TILED_LAYERS_H

#include "io/tiled/tiles.h"

/* Counts its cells toward the limit. All layers must pass this before any is read. */
void wk_count_tile_layer(wk_stage *stage, wk_node layer);

void wk_read_tile_layer(wk_stage *stage, wk_node layer, const wk_style *style);
void wk_read_image_layer(wk_stage *stage, wk_node layer, const wk_style *style);
void wk_read_object_layer(wk_stage *stage, wk_node layer, const wk_style *style);

#endif

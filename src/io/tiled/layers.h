/* The kinds of layer that hold something. */
#ifndef WK_IO_TILED_LAYERS_H
#define WK_IO_TILED_LAYERS_H

#include "io/tiled/tiles.h"

void wk_read_tile_layer(wk_stage *stage, wk_node layer, const wk_style *style);
void wk_read_image_layer(wk_stage *stage, wk_node layer, const wk_style *style);
void wk_read_object_layer(wk_stage *stage, wk_node layer, const wk_style *style);

#endif

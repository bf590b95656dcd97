/* The tile ids of a layer or a chunk, from any of Tiled's encodings. */
#ifndef WK_IO_TILED_CELLS_H
#define WK_IO_TILED_CELLS_H

#include "io/values.h"

#define WK_GIDS ((wk_range){0, UINT32_MAX})

/* A layer with no data, or in XML with none but blanks, is empty whatever its size. */
bool wk_has_cells(wk_node data);

/* Exactly `count` ids from `data`, encoded as `layer` says, for the caller to free; or NULL. */
uint32_t *wk_decode_cells(wk_node layer, wk_node data, size_t count);

#endif

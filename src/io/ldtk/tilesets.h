/* A project's definitions, and its tiles. An image is read when a tile first needs it. */
#ifndef WK_IO_LDTK_TILESETS_H
#define WK_IO_LDTK_TILESETS_H

#include "io/level/sprites.h"

#define WK_LDTK_GRID_SIZES ((wk_range){1, WICK_MAX_IMAGE_SIZE})

/* The definition that `uid` refers to, among the project's `kind`, such as "layers". */
wk_node wk_ldtk_definition(wk_stage *stage, const char *kind, wk_node uid);

/* The editor's own icons are in no file. */
bool wk_ldtk_has_image(wk_node tileset);

/* Cuts a tile from a tileset, as far as the image holds it, and tells whether anything is left. */
bool wk_ldtk_tile(wk_stage *stage, wk_node tileset, wick_rect source, wk_tile *out);

#endif

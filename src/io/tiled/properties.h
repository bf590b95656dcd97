/* Tiled's custom properties whose names start with "wick.". */
#ifndef WK_IO_TILED_PROPERTIES_H
#define WK_IO_TILED_PROPERTIES_H

#include "io/level/stage.h"

wk_properties wk_tiled_properties(wk_node owner, wk_holder holder);

/* Changes `lighting` by whatever `owner` says. */
void wk_inherit_tiled(wk_lighting *lighting, wk_node owner);

/* The same for an owner that is asked again and again: a tileset, a tile or a template. */
void wk_inherit_shared(wk_stage *stage, wk_lighting *lighting, wk_node owner);

/* The same for properties that stand alone, by name, as a tile's did before Tiled 1.2. */
void wk_inherit_table(wk_stage *stage, wk_lighting *lighting, wk_node table);

#endif

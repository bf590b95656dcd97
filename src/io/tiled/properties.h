/* Tiled's custom properties whose names start with "wick.". */
#ifndef WK_IO_TILED_PROPERTIES_H
#define WK_IO_TILED_PROPERTIES_H

#include "io/level/lighting.h"

wk_properties wk_tiled_properties(wk_node owner, wk_holder holder);

/* Changes `lighting` by whatever `owner` says. */
void wk_inherit_tiled(wk_lighting *lighting, wk_node owner);

#endif

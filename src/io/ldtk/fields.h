/* Where an LDtk project says something about light: in fields, custom data and names. */
#ifndef WK_IO_LDTK_FIELDS_H
#define WK_IO_LDTK_FIELDS_H

#include "io/level/lighting.h"

/* The fields of a level or an entity whose names start with "wick_". */
wk_properties wk_ldtk_fields(wk_node owner, wk_holder holder);

/* What an entry of a tileset's custom data says, if its data is a JSON object. */
wk_lighting wk_ldtk_custom_lighting(wk_node entry);

/* Applies each "wick_glow", "wick_glass" and the like in an identifier. */
void wk_inherit_from_name(wk_lighting *lighting, wk_node identifier);

#endif

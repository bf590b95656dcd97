/* LDtk projects: see docs/ldtk.md. */
#ifndef WK_IO_LDTK_PROJECT_H
#define WK_IO_LDTK_PROJECT_H

#include "io/level/placement.h"

/* Tells whether a document is one of LDtk's: a project, or one of its levels. */
bool wk_is_ldtk(wk_node root);

/* Adds a world or a level to the scene, and sets the scene's size, camera, sky and background to
 * suit it. Returns its size in the world. */
wick_vec2 wk_read_ldtk(wk_node root, const wk_placement *placement);

#endif

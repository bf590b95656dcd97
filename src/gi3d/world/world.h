/* World-space light: each cell's ray ends in the probe cache. docs/gi3d.md describes it. */
#ifndef WK_GI3D_WORLD_WORLD_H
#define WK_GI3D_WORLD_WORLD_H

#include "gi3d/cells/cells.h"
#include "gi3d/rays.h"

/* Takes a frame from its shadow maps to its radiance. */
void wk_add_world_light(wk_passes *passes, const wk_rays *rays, wk_pace pace);

#endif

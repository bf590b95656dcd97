/* What rays need to know of an instance's transform. */
#ifndef WK_GI3D_BVH_TRANSFORMS_H
#define WK_GI3D_BVH_TRANSFORMS_H

#include "gi3d/layout.h"
#include "render3d/layout.h"

/* About how many times larger it makes areas. */
double wk_area_stretch(const wk_rows *rows);

/* Fills in the inverse of its 3x3 part, and notes whether it is inside out. */
void wk_invert_placement(const wk_placement *placement, wk_entrance *out);

#endif

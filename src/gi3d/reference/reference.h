/* The 3D path tracer. docs/gi3d.md describes it. */
#ifndef WK_GI3D_REFERENCE_REFERENCE_H
#define WK_GI3D_REFERENCE_REFERENCE_H

#include "gi3d/rays.h"

/* Takes a frame from its G-buffer to its picture. */
void wk_add_reference(wk_passes *passes, const wk_rays *rays);

#endif

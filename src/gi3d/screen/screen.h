/* Screen-space light, which needs nothing but the G-buffer. docs/gi3d.md describes it. */
#ifndef WK_GI3D_SCREEN_SCREEN_H
#define WK_GI3D_SCREEN_SCREEN_H

#include "gi3d/cells/cells.h"

/* Takes a frame from its shadow maps to its radiance. */
void wk_add_screen_light(wk_passes *passes, wk_pace pace);

#endif

/* Lighting for a model that has none, arranged around a view of it. */
#ifndef WK_IO_SCENE3D_STUDIO_H
#define WK_IO_SCENE3D_STUDIO_H

#include <wick/wick.h>

/* Fails only for want of memory. Free the sky with wick_sky_free. */
bool wk_paint_studio(wick_orbit view, wick_environment_desc *out);

/* A broad sun, from over the camera's shoulder. */
wick_light_3d wk_studio_key(wick_orbit view);

/* In its place where a roof would block it: a lamp beside the camera. */
wick_light_3d wk_studio_lamp(wick_orbit view);

#endif

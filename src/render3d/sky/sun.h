/* Finds the sun in a panorama, so that it can be a light that casts shadows. */
#ifndef WK_RENDER3D_SKY_SUN_H
#define WK_RENDER3D_SKY_SUN_H

#include "render3d/sky/panorama.h"

typedef struct wk_sky_sun_disc {
    wick_vec3 toward;
    wick_rgb irradiance; /* Black if there is no sun. */
    float angle;         /* Its diameter, in degrees. */
} wk_sky_sun_disc;

/* Moves the sun's light from `sky` to `out`, and tells whether there was memory. */
bool wk_take_sun(const wick_allocator *allocator, wk_panorama *sky, wk_sky_sun_disc *out);

#endif

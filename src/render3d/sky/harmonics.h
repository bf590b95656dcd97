/* Irradiance from a panorama, as spherical harmonics of degree 2 above a floor. */
#ifndef WK_RENDER3D_SKY_HARMONICS_H
#define WK_RENDER3D_SKY_HARMONICS_H

#include "render3d/sky/blur.h"
#include "render3d/sky/layout.h"

/* Irradiance / pi is the sum of the terms, as layout.wgsl lists them, or `least` if that is more.
 */
typedef struct wk_harmonics {
    wick_rgb terms[WK_SKY_HARMONICS];
    wick_rgb least;
    wick_rgb mean; /* Over all normals. */
} wk_harmonics;

wk_harmonics wk_harmonics_fit(const wk_pyramid *sky);

#endif

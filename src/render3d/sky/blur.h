/* Blurs a panorama by a GGX lobe, in time that grows only with its texels, and with no noise. */
#ifndef WK_RENDER3D_SKY_BLUR_H
#define WK_RENDER3D_SKY_BLUR_H

#include "render3d/sky/panorama.h"

#define WK_PYRAMID_LEVELS 4

/* One sky at several sizes. Level i is 64 << i texels wide, and 30 << i high. */
typedef struct wk_pyramid {
    wk_panorama levels[WK_PYRAMID_LEVELS];
    uint32_t count;
} wk_pyramid;

/* It has only as many levels as the picture has detail for. Tells whether there was memory, and
 * needs releasing either way. */
bool wk_pyramid_init(const wick_allocator *allocator, const wk_panorama *from, wk_pyramid *out);
void wk_pyramid_release(const wick_allocator *allocator, wk_pyramid *pyramid);

/* What a white surface reflects along its normal, for each normal. The result is the size of the
 * largest level that fits `width`, or else of the first. */
wk_panorama wk_blur(const wick_allocator *allocator, const wk_pyramid *pyramid, double roughness,
                    uint32_t width);

#endif

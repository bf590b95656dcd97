/* Equirectangular pictures in memory. Each texel is a patch of even radiance. */
#ifndef WK_RENDER3D_SKY_PANORAMA_H
#define WK_RENDER3D_SKY_PANORAMA_H

#include <wick/meshes.h>

#include "base/memory.h"
#include "base/numbers.h"

typedef struct wk_panorama {
    uint32_t width, height;
    wick_rgb *pixels; /* NULL if memory ran out. */
} wk_panorama;

static inline float wk_max_channel(wick_rgb color) {
    float greater = WK_MAX(color.r, color.g);
    return WK_MAX(greater, color.b);
}

static inline wick_rgb wk_darker(wick_rgb a, wick_rgb b) {
    return (wick_rgb){WK_MIN(a.r, b.r), WK_MIN(a.g, b.g), WK_MIN(a.b, b.b)};
}

static inline void wk_accumulate(wick_rgb *sum, wick_rgb color, float weight) {
    *sum =
        (wick_rgb){sum->r + color.r * weight, sum->g + color.g * weight, sum->b + color.b * weight};
}

static inline wick_rgb *wk_panorama_row(const wk_panorama *panorama, uint32_t y) {
    return panorama->pixels + (size_t)y * panorama->width;
}

/* Black. */
wk_panorama wk_panorama_create(const wick_allocator *allocator, uint32_t width, uint32_t height);

/* The angle from straight up to the middle of a row, and the solid angle of each of its texels. */
double wk_polar_angle(const wk_panorama *panorama, uint32_t y);
double wk_solid_angle(const wk_panorama *panorama, uint32_t y);

wick_vec3 wk_texel_direction(const wk_panorama *panorama, uint32_t x, uint32_t y);

/* Keeps all energy: each new texel is the mean of the solid angle that it covers. */
wk_panorama wk_panorama_resize(const wick_allocator *allocator, const wk_panorama *from,
                               uint32_t width, uint32_t height);

/* Adds a row of `width` bilinear samples to `sums`. `down` is 0 at the top and 1 at the bottom, and
 * may go a little past either pole. */
void wk_panorama_add_samples(const wk_panorama *from, double down, uint32_t width, wick_rgb *sums);

/* Of the greatest channel. */
float wk_panorama_peak(const wk_panorama *panorama);

#endif

/* Arithmetic on colours. */
#ifndef WK_BASE_COLOR_H
#define WK_BASE_COLOR_H

#include <wick/shapes.h>

#include "base/numbers.h"

/* As an initialiser of a shader's vector. Its argument is evaluated three times. */
#define WK_RGB(color) {(color).r, (color).g, (color).b}

static inline wick_rgb wk_gray(float level) {
    return (wick_rgb){level, level, level};
}

static inline wick_rgb wk_multiply(wick_rgb a, wick_rgb b) {
    return (wick_rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline bool wk_is_black(wick_rgb color) {
    return color.r == 0 && color.g == 0 && color.b == 0;
}

/* For a colour that is white by default. */
static inline wick_rgb wk_or_white(wick_rgb color) {
    return wk_is_black(color) ? wk_gray(1) : color;
}

static inline float wk_brightest(wick_rgb color) {
    return WK_MAX(color.r, WK_MAX(color.g, color.b));
}

/* From a shader's vector. */
static inline wick_rgb wk_rgb_of(const float channels[3]) {
    return (wick_rgb){channels[0], channels[1], channels[2]};
}

/* The sRGB transfer function and its inverse, for values from 0 to 1. */
static inline float wk_srgb_to_linear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}

static inline float wk_linear_to_srgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

static inline wick_rgb wk_decode_srgb(wick_rgb encoded) {
    return (wick_rgb){wk_srgb_to_linear(encoded.r), wk_srgb_to_linear(encoded.g),
                      wk_srgb_to_linear(encoded.b)};
}

#endif

/* The sRGB transfer function, for values from 0 to 1. */
#ifndef WK_BASE_COLOR_H
#define WK_BASE_COLOR_H

#include <math.h>

static inline float wk_srgb_to_linear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : powf((encoded + 0.055f) / 1.055f, 2.4f);
}

static inline float wk_linear_to_srgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * powf(linear, 1 / 2.4f) - 0.055f;
}

#endif

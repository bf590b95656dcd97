/* For fields in which zero means the default, and for storing vectors in the shaders' structs. */
#ifndef WK_RENDER3D_DEFAULTS_H
#define WK_RENDER3D_DEFAULTS_H

#include <wick/shapes.h>

#include "base/vectors.h"

static inline float wk_or(float value, float otherwise) {
    return value != 0 ? value : otherwise;
}

static inline float wk_brightest(wick_rgb color) {
    return WK_MAX(color.r, WK_MAX(color.g, color.b));
}

static inline wick_rgb wk_or_white(wick_rgb color) {
    return wk_brightest(color) > 0 ? color : (wick_rgb){1, 1, 1};
}

/* As an initialiser. Its argument is evaluated three times. */
#define WK_XYZ(vector) {(vector).x, (vector).y, (vector).z}

#endif

/* Arithmetic on linear colours. */
#ifndef WK_IO_COLORS_H
#define WK_IO_COLORS_H

#include <wick/shapes.h>

static inline wick_rgb wk_gray(float level) {
    return (wick_rgb){level, level, level};
}

static inline wick_rgb wk_multiply(wick_rgb a, wick_rgb b) {
    return (wick_rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline bool wk_is_black(wick_rgb color) {
    return color.r == 0 && color.g == 0 && color.b == 0;
}

#endif

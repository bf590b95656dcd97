/* Upright rectangles in the world. */
#ifndef WK_RASTER2D_BOUNDS_H
#define WK_RASTER2D_BOUNDS_H

#include <stdbool.h>

#include "base/numbers.h"

typedef struct wk_bounds {
    double left, top, right, bottom;
} wk_bounds;

#define WK_NO_AREA ((wk_bounds){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline bool wk_bounds_touch(wk_bounds a, wk_bounds b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline wk_bounds wk_bounds_union(wk_bounds a, wk_bounds b) {
    return (wk_bounds){WK_MIN(a.left, b.left), WK_MIN(a.top, b.top), WK_MAX(a.right, b.right),
                       WK_MAX(a.bottom, b.bottom)};
}

static inline wk_bounds wk_bounds_overlap(wk_bounds a, wk_bounds b) {
    return (wk_bounds){WK_MAX(a.left, b.left), WK_MAX(a.top, b.top), WK_MIN(a.right, b.right),
                       WK_MIN(a.bottom, b.bottom)};
}

static inline wk_bounds wk_bounds_grown(wk_bounds bounds, double by) {
    return (wk_bounds){bounds.left - by, bounds.top - by, bounds.right + by, bounds.bottom + by};
}

static inline wk_bounds wk_bounds_moved(wk_bounds bounds, double x, double y) {
    return (wk_bounds){bounds.left + x, bounds.top + y, bounds.right + x, bounds.bottom + y};
}

/* How far `outer` would have to grow to hold `inner`. Negative if it has room to spare. */
static inline double wk_bounds_overhang(wk_bounds inner, wk_bounds outer) {
    return fmax(fmax(outer.left - inner.left, inner.right - outer.right),
                fmax(outer.top - inner.top, inner.bottom - outer.bottom));
}

#endif

/* Checks of 3D arguments, in the manner of check.h. */
#ifndef WK_API_CHECK3D_H
#define WK_API_CHECK3D_H

#include <wick/frame3d.h>

#include "api/check.h"

static inline bool wk_is_extent(const wk_call *call, const char *field, float value) {
    return wk_is_within(call, field, value, 0, WICK_MAX_EXTENT);
}

static inline bool wk_is_number(const wk_call *call, const char *field, float value) {
    return wk_is_within(call, field, value, -WICK_MAX_EXTENT, WICK_MAX_EXTENT);
}

static inline bool wk_is_vector(const wk_call *call, const char *field, wick_vec3 value) {
    return wk_part_is_within(call, field, ".x", value.x, -WICK_MAX_EXTENT, WICK_MAX_EXTENT) &&
           wk_part_is_within(call, field, ".y", value.y, -WICK_MAX_EXTENT, WICK_MAX_EXTENT) &&
           wk_part_is_within(call, field, ".z", value.z, -WICK_MAX_EXTENT, WICK_MAX_EXTENT);
}

static inline bool wk_is_intensity(const wk_call *call, const char *field, wick_rgb value) {
    return wk_color_is_up_to(call, field, value, WICK_MAX_INTENSITY);
}

/* An array of `count` elements, each made of floats and `size` bytes long. NULL passes. */
bool wk_all_are_within(const wk_call *call, const char *field, const void *elements, size_t count,
                       size_t size, float low, float high);

/* The same, with any value that a position may have. */
#define WK_ARE_NUMBERS(call, field, elements, count)                                               \
    wk_all_are_within(call, field, elements, count, sizeof *(elements), -WICK_MAX_EXTENT,          \
                      WICK_MAX_EXTENT)

#endif

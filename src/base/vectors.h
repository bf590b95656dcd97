/* Vectors, boxes and affine transforms in 3D. */
#ifndef WK_BASE_VECTORS_H
#define WK_BASE_VECTORS_H

#include <float.h>
#include <stdbool.h>
#include <wick/space.h>

#include "base/numbers.h"

#define WK_DEFAULT_YFOV 50.0f
#define WK_IDENTITY ((wick_mat4){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}})
#define WK_NO_BOUNDS ((wick_bounds){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}})

/* As an initialiser of a shader's vector. Its argument is evaluated three times. */
#define WK_XYZ(vector) {(vector).x, (vector).y, (vector).z}

static inline wick_vec3 wk_add(wick_vec3 a, wick_vec3 b) {
    return (wick_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline wick_vec3 wk_subtract(wick_vec3 a, wick_vec3 b) {
    return (wick_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline wick_vec3 wk_scale(wick_vec3 v, float factor) {
    return (wick_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline wick_vec3 wk_absolute(wick_vec3 v) {
    return (wick_vec3){fabsf(v.x), fabsf(v.y), fabsf(v.z)};
}

static inline float wk_largest(wick_vec3 v) {
    return WK_MAX(v.x, WK_MAX(v.y, v.z));
}

static inline float wk_dot(wick_vec3 a, wick_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline wick_vec3 wk_cross(wick_vec3 a, wick_vec3 b) {
    return (wick_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline bool wk_is_zero(wick_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static inline float wk_magnitude(wick_vec3 v) {
    return (float)sqrt((double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z);
}

/* `otherwise` stands for a vector with no direction. */
static inline wick_vec3 wk_normalize(wick_vec3 v, wick_vec3 otherwise) {
    float length = wk_magnitude(v);
    return length >= FLT_MIN ? wk_scale(v, 1 / length) : otherwise;
}

static inline wick_vec3 wk_column(const wick_mat4 *matrix, int column) {
    const float *m = &matrix->m[(size_t)4 * column];
    return (wick_vec3){m[0], m[1], m[2]};
}

static inline wick_vec3 wk_transform_vector(const wick_mat4 *matrix, wick_vec3 v) {
    return wk_add(wk_add(wk_scale(wk_column(matrix, 0), v.x), wk_scale(wk_column(matrix, 1), v.y)),
                  wk_scale(wk_column(matrix, 2), v.z));
}

static inline wick_vec3 wk_transform_point(const wick_mat4 *matrix, wick_vec3 point) {
    return wk_add(wk_transform_vector(matrix, point), wk_column(matrix, 3));
}

static inline wick_mat4 wk_from_columns(wick_vec3 x, wick_vec3 y, wick_vec3 z, wick_vec3 origin) {
    return (wick_mat4){
        {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1}};
}

/* `inner` is applied first. */
static inline wick_mat4 wk_compose(const wick_mat4 *outer, const wick_mat4 *inner) {
    return wk_from_columns(wk_transform_vector(outer, wk_column(inner, 0)),
                           wk_transform_vector(outer, wk_column(inner, 1)),
                           wk_transform_vector(outer, wk_column(inner, 2)),
                           wk_transform_point(outer, wk_column(inner, 3)));
}

static inline bool wk_mirrors(const wick_mat4 *matrix) {
    return wk_dot(wk_cross(wk_column(matrix, 0), wk_column(matrix, 1)), wk_column(matrix, 2)) < 0;
}

static inline bool wk_is_empty(wick_bounds bounds) {
    return bounds.low.x > bounds.high.x;
}

static inline wick_bounds wk_unite(wick_bounds a, wick_bounds b) {
    return (wick_bounds){
        {WK_MIN(a.low.x, b.low.x), WK_MIN(a.low.y, b.low.y), WK_MIN(a.low.z, b.low.z)},
        {WK_MAX(a.high.x, b.high.x), WK_MAX(a.high.y, b.high.y), WK_MAX(a.high.z, b.high.z)}};
}

static inline wick_bounds wk_include(wick_bounds bounds, wick_vec3 point) {
    return wk_unite(bounds, (wick_bounds){point, point});
}

static inline wick_vec3 wk_center(wick_bounds bounds) {
    return wk_scale(wk_add(bounds.low, bounds.high), 0.5f);
}

static inline wick_vec3 wk_half_size(wick_bounds bounds) {
    return wk_scale(wk_subtract(bounds.high, bounds.low), 0.5f);
}

/* `bounds` must not be empty. */
static inline wick_bounds wk_transform_bounds(const wick_mat4 *matrix, wick_bounds bounds) {
    wick_vec3 center = wk_transform_point(matrix, wk_center(bounds));
    wick_vec3 half = wk_half_size(bounds);
    wick_vec3 reach = wk_add(wk_add(wk_scale(wk_absolute(wk_column(matrix, 0)), half.x),
                                    wk_scale(wk_absolute(wk_column(matrix, 1)), half.y)),
                             wk_scale(wk_absolute(wk_column(matrix, 2)), half.z));
    return (wick_bounds){wk_subtract(center, reach), wk_add(center, reach)};
}

#endif

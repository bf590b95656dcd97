/* Places and turns in 3D. Axes are glTF's: right-handed, with y up. Angles are degrees. */
#ifndef WICK_SPACE_H
#define WICK_SPACE_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wick_vec3 {
    float x, y, z;
} wick_vec3;

/* A rotation. It need not be normalised, and zero turns nothing. */
typedef struct wick_quat {
    float x, y, z, w;
} wick_quat;

/* An affine transform, column by column as in glTF, OpenGL and cglm. Its last row is ignored. */
typedef struct wick_mat4 {
    float m[16];
} wick_mat4;

typedef struct wick_bounds {
    wick_vec3 low, high;
} wick_bounds;

/* Anticlockwise, as seen from where the axis points. */
wick_quat wick_turn(wick_vec3 axis, float degrees);

/* Scales, then turns, then moves. */
wick_mat4 wick_transform(wick_vec3 position, wick_quat rotation, wick_vec3 scale);

#ifdef __cplusplus
}
#endif

#endif

#include "base/vectors.h"

wick_quat wick_turn(wick_vec3 axis, float degrees) {
    float half = wk_radians(degrees) / 2;
    wick_vec3 lean = wk_scale(wk_normalize(axis, (wick_vec3){0, 0, 0}), sinf(half));
    return (wick_quat){lean.x, lean.y, lean.z, cosf(half)};
}

wick_mat4 wick_transform(wick_vec3 position, wick_quat rotation, wick_vec3 scale) {
    float x = rotation.x;
    float y = rotation.y;
    float z = rotation.z;
    float w = rotation.w;
    float squared = x * x + y * y + z * z + w * w;
    float two = squared < FLT_MIN ? 0 : 2 / squared;
    wick_vec3 right = {1 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)};
    wick_vec3 up = {two * (x * y - z * w), 1 - two * (x * x + z * z), two * (y * z + x * w)};
    wick_vec3 back = {two * (x * z + y * w), two * (y * z - x * w), 1 - two * (x * x + y * y)};
    return wk_from_columns(wk_scale(right, scale.x), wk_scale(up, scale.y), wk_scale(back, scale.z),
                           position);
}

#include "io/gltf/elements.h"

#include "base/numbers.h"

size_t wk_gltf_type_size(int type) {
    return type <= WK_GLTF_UINT8 ? 1 : type <= WK_GLTF_UINT16 ? 2 : 4;
}

static inline double read_component(const uint8_t *bytes, int type) {
    union {
        int16_t int16;
        uint16_t uint16;
        int32_t int32;
        uint32_t uint32;
        float real;
    } value;
    if (type <= WK_GLTF_UINT8)
        return type == WK_GLTF_INT8 ? (int8_t)*bytes : *bytes;
    if (type <= WK_GLTF_UINT16) {
        memcpy(&value, bytes, 2);
        return type == WK_GLTF_INT16 ? value.int16 : value.uint16;
    }
    memcpy(&value, bytes, 4);
    if (type == WK_GLTF_FLOAT)
        return value.real;
    return type == WK_GLTF_INT32 ? (double)value.int32 : value.uint32;
}

void wk_gltf_to_floats(wk_gltf_elements from, float *out, size_t out_width) {
    static const double ones[] = {INT8_MAX,   UINT8_MAX, INT16_MAX,
                                  UINT16_MAX, INT32_MAX, UINT32_MAX};
    bool is_scaled = from.is_normalized && from.type != WK_GLTF_FLOAT;
    double scale = is_scaled ? 1 / ones[from.type - WK_GLTF_INT8] : 1;
    size_t size = wk_gltf_type_size(from.type);
    for (size_t i = 0; i < from.count; i++) {
        for (size_t c = 0; c < from.width; c++) {
            double value = read_component(from.bytes + i * from.stride + c * size, from.type);
            out[i * out_width + c] = (float)(is_scaled ? WK_MAX(value * scale, -1) : value);
        }
    }
}

void wk_gltf_to_indices(wk_gltf_elements from, uint32_t *out) {
    for (size_t i = 0; i < from.count; i++)
        out[i] = (uint32_t)read_component(from.bytes + i * from.stride, from.type);
}

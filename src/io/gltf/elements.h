/* Numbers as a file stores them. */
#ifndef WK_IO_GLTF_ELEMENTS_H
#define WK_IO_GLTF_ELEMENTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Component types, by glTF's numbers. */
#define WK_GLTF_INT8 5120
#define WK_GLTF_UINT8 5121
#define WK_GLTF_INT16 5122
#define WK_GLTF_UINT16 5123
#define WK_GLTF_INT32 5124 /* Only Draco has it. */
#define WK_GLTF_UINT32 5125
#define WK_GLTF_FLOAT 5126

typedef struct wk_gltf_elements {
    const uint8_t *bytes; /* They need not be aligned. */
    size_t count, stride;
    size_t width; /* Components in each. */
    int type;
    bool is_normalized;
} wk_gltf_elements;

size_t wk_gltf_type_size(int type);

/* Element i goes to out[i * out_width]. */
void wk_gltf_to_floats(wk_gltf_elements from, float *out, size_t out_width);

/* For scalars of an unsigned type. */
void wk_gltf_to_indices(wk_gltf_elements from, uint32_t *out);

#endif

/* The calls into C++ that may throw. No exception leaves them. */
#ifndef WK_IO_GLTF_BRIDGE_H
#define WK_IO_GLTF_BRIDGE_H

#ifdef __cplusplus
extern "C" {
#endif

#include "io/gltf/elements.h"

struct meshopt_Stream;

typedef struct wk_draco_attribute {
    uint32_t id;
    wk_gltf_elements elements;
} wk_draco_attribute;

/* The caller frees the indices, the attributes and each one's bytes, even after a failure. */
typedef struct wk_draco_mesh {
    uint32_t *indices;
    size_t index_count;
    wk_draco_attribute *attributes;
    size_t attribute_count;
    bool lacks_memory;
    char failure[128]; /* Any other cause. */
} wk_draco_mesh;

/* The more of the vertices and the triangles that the data claims. Draco allocates on trust. */
uint32_t wk_measure_draco(const uint8_t *data, size_t size);

void wk_decode_draco(const uint8_t *data, size_t size, wk_draco_mesh *out);

/* Gives equal vertices the same number, and returns how many differ, or 0 if memory ran out. */
size_t wk_number_vertices(uint32_t *numbers, size_t count, const struct meshopt_Stream *streams,
                          size_t stream_count);

#ifdef __cplusplus
}
#endif

#endif

/* A Draco mesh for the builder. */
#ifndef TESTS_GLTF_ENCODE_H
#define TESTS_GLTF_ENCODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A square from the origin to (2, 2, 0) as attribute 0, with bytes (255, 51, 0) as attribute 1.
 * Returns its size. */
size_t encode_draco_square(bool is_sequential, uint8_t *out, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif

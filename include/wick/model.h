/* wick-io: glTF models, and pictures of the sky. Paths are UTF-8. */
#ifndef WICK_MODEL_H
#define WICK_MODEL_H

#include <wick/wick.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one model may hold, beside the limits in scene.h. */
#define WICK_MAX_MODEL_FILE 2147483647  /* Bytes in each of its files. */
#define WICK_MAX_MODEL_TEXT 268435456   /* Bytes of JSON, with its data URIs. */
#define WICK_MAX_MODEL_PIXELS 536870912 /* In the images that its scene uses. */
#define WICK_MAX_MODEL_NODES 1048576

/* Reads a .gltf or .glb file. `scene` counts from 1; 0 is the one that the file prefers. */
wick_status wick_model_load(const char *path, size_t scene, wick_model **out, wick_error *err);

/* Reads an equirectangular .hdr or .exr file, or an sRGB image. */
wick_status wick_sky_load(const char *path, wick_environment_desc *out, wick_error *err);
void wick_sky_free(wick_environment_desc *sky);

#ifdef __cplusplus
}
#endif

#endif

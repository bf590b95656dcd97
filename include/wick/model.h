/* wick-io: glTF models, and pictures of the sky. Paths are UTF-8. */
#ifndef WICK_MODEL_H
#define WICK_MODEL_H

#include <wick/wick.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one model may hold. */
#define WICK_MAX_MODEL_FILE 2147483647  /* Bytes in each of its files. */
#define WICK_MAX_MODEL_TEXT 268435456   /* Bytes of JSON, with its data URIs. */
#define WICK_MAX_MODEL_PIXELS 536870912 /* In the images that its scene uses. */
#define WICK_MAX_MODEL_NODES 1048576
#define WICK_MAX_MODEL_TRIANGLES 1073741824 /* Counting each time that a mesh is drawn. */

/* Unpacked, all but its pixels may take the base, and so many bytes more for each byte of its
 * files, up to the last limit. */
#define WICK_MODEL_BASE_BYTES 268435456
#define WICK_MAX_MODEL_EXPANSION 256
#define WICK_MAX_MODEL_BYTES 4294967295

#define WICK_NO_CLIP SIZE_MAX
#define WICK_ALL_CLIPS (SIZE_MAX - 1)

typedef struct wick_model_clip {
    char *name;
    double seconds;
} wick_model_clip;

/* A name that the file does not give is empty. */
typedef struct wick_model_lens {
    char *name, *node_name;
    float aspect; /* The width over height that it was made for, or 0. */
} wick_model_lens;

/* One scene of a glTF file, in a pose. */
typedef struct wick_model {
    wick_bounds bounds;      /* Of what can be seen, all through the first clips that it plays. */
    wick_camera_3d *cameras; /* These and the lights follow the pose. */
    wick_model_lens *lenses; /* One for each camera. */
    size_t camera_count;
    wick_light_3d *lights;
    size_t light_count;
    wick_model_clip *clips;
    size_t clip_count;
    size_t clip; /* The one that plays, or one of the two constants above. May be changed. */
    char **scene_names;
    size_t scene_count;
    size_t triangle_count;
    char **files; /* Every file that the model was read from. */
    size_t file_count;
    char **warnings; /* What was left out, one line for each kind. */
    size_t warning_count;
    struct wick_model_data *data;
} wick_model;

/* Reads a .gltf or .glb file. `scene` counts from 1; 0 is the one that the file prefers. */
wick_status wick_model_load(const char *path, size_t scene, wick_model **out, wick_error *err);
void wick_model_free(wick_model *model);

/* Creates the model's meshes, textures and surfaces in a context, or destroys them again. */
wick_status wick_model_upload(wick_context *ctx, wick_model *model, wick_error *err);
void wick_model_unload(wick_context *ctx, wick_model *model);

/* Poses it at a time in seconds, and tells whether anything moved. A clip loops. */
bool wick_model_animate(wick_model *model, double time);

/* Adds an uploaded model's meshes and lights to the open 3D frame. `matrix` may be NULL. */
void wick_add_model(wick_context *ctx, const wick_model *model, const wick_mat4 *matrix);

/* Reads an equirectangular .hdr or .exr file, or an sRGB image. */
wick_status wick_sky_load(const char *path, wick_environment_desc *out, wick_error *err);
void wick_sky_free(wick_environment_desc *sky);

#ifdef __cplusplus
}
#endif

#endif

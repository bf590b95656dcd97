/* Builds glTF files in the scratch folder. In JSON, single quotes stand for double ones. */
#ifndef TESTS_GLTF_BUILDER_H
#define TESTS_GLTF_BUILDER_H

#include "io/gltf/deform.h"
#include "io/support.h"

#define assert_vec3(vector, expected_x, expected_y, expected_z)                                    \
    do {                                                                                           \
        assert_vec2(vector, expected_x, expected_y);                                               \
        assert_near((vector).z, (expected_z));                                                     \
    } while (0)

/* Accessor 0 as a mesh, and a scene of the first node. */
#define MESH(primitive) "'meshes':[{'primitives':[{" primitive "}]}]"
#define POSITIONS "'attributes':{'POSITION':0}"
#define SCENE "'scenes':[{'nodes':[0]}]"
#define SHOW(primitive) SCENE ",'nodes':[{'mesh':0}]," MESH(primitive)

/* Each of these returns the index of what it adds. */
int add_view(const void *bytes, size_t size, const char *more_json);
int add_accessor(const char *format, ...) WK_PRINTF(1);
int add_packed(const char *type, int component_type, const void *bytes, size_t size);

/* A view that EXT_meshopt_compression or KHR_meshopt_compression describes. */
int add_meshopt_view(const char *vendor, const void *bytes, size_t size, size_t stride,
                     const char *settings);

#define ADD_LIST(type, code, c_type, ...)                                                          \
    add_packed(type, code, (const c_type[]){__VA_ARGS__}, sizeof((const c_type[]){__VA_ARGS__}))
#define FLOATS(type, ...) ADD_LIST(type, 5126, float, __VA_ARGS__)
#define BYTES(type, ...) ADD_LIST(type, 5121, uint8_t, __VA_ARGS__)
#define SHORTS(type, ...) ADD_LIST(type, 5123, uint16_t, __VA_ARGS__)

/* Starts afresh. */
void start_file(void);

/* The same, with (0, 0, 0), (1, 0, 0) and (0, 1, 0) as accessor 0. */
void start_triangle(void);

/* Writes what has been added, with these further members. The buffer goes into a .glb file, and
 * for any other name into a data URI. */
const char *save(const char *path, const char *format, ...) WK_PRINTF(2);

/* The same with the buffer in the file `name`, which the JSON calls `uri`. */
const char *save_apart(const char *path, const char *uri, const char *name, const char *members);

/* Writes whole.glb, which uses most of glTF. */
const char *save_sample(void);

/* The model lives until the next call. */
wick_model *load_model(const char *path);
wick_model *load_scene(const char *path, size_t scene);
int leave_models(void **state);

/* The message must start with the path and hold `expected`. */
void assert_model_refused(const char *path, const char *expected);

#define LOAD(...) load_model(save("a.glb", __VA_ARGS__))
#define REFUSE(expected, ...) assert_model_refused(save("a.glb", __VA_ARGS__), expected)

const wick_mesh_desc *mesh_of(const wick_model *model, size_t part);
const wk_gltf_surface *surface_of(const wick_model *model, size_t part);

/* Where a corner of a part's list of triangles, lines or points now is in the world. */
wick_vec3 corner_of(const wick_model *model, size_t part, size_t corner);

#endif

/* A glTF file while it is being read. Failure is sticky, as in io/loader.h. Only what the chosen
 * scene uses is read, and each thing once. */
#ifndef WK_IO_GLTF_READER_H
#define WK_IO_GLTF_READER_H

#include "io/file.h"
#include "io/gltf/bridge.h"
#include "io/gltf/deform.h"
#include "io/text.h"
#include "io/values.h"

#define WK_GLTF_EXTENTS ((wk_range){-WICK_MAX_EXTENT, WICK_MAX_EXTENT})
#define WK_GLTF_SIZES ((wk_range){0, UINT32_MAX})
#define WK_GLTF_DRACO "KHR_draco_mesh_compression"

/* The file's top-level lists. */
typedef enum wk_gltf_list {
    WK_GLTF_ACCESSORS,
    WK_GLTF_BUFFERS,
    WK_GLTF_VIEWS,
    WK_GLTF_CAMERAS,
    WK_GLTF_IMAGES,
    WK_GLTF_LIGHTS,
    WK_GLTF_MATERIALS,
    WK_GLTF_MESHES,
    WK_GLTF_NODES,
    WK_GLTF_SAMPLERS,
    WK_GLTF_SCENES,
    WK_GLTF_SKINS,
    WK_GLTF_TEXTURES,
    WK_GLTF_LIST_COUNT
} wk_gltf_list;

/* A mesh that is yet to be filled in from a primitive. */
typedef struct wk_gltf_source {
    wk_node primitive;
    const wk_gltf_surface *surface;
    wk_gltf_mesh *mesh;
    wk_bytes packed; /* Its Draco data, if it has any, which is decoded into `draco`. */
    wk_draco_mesh draco;
} wk_gltf_source;

typedef struct wk_gltf {
    wk_loader loader;
    wick_model *model;
    wick_model_data *data;
    wk_node root;
    wk_bytes binary; /* A .glb file's own buffer. */
    wk_node lists[WK_GLTF_LIST_COUNT];
    void **made[WK_GLTF_LIST_COUNT]; /* What has been made of each item so far. */
    uint64_t file_bytes, spent_bytes, pixel_count;
    wk_gltf_load load;

    wk_gltf_node *nodes; /* In the file's order. */
    wk_gltf_surface *default_surface;
    WK_ARRAY(struct wk_gltf_image *) images;
    WK_ARRAY(wk_gltf_source) sources;
    json_t *source_indices, *file_indices; /* Hash tables. */
    uint32_t *new_numbers;                 /* For weld.c. All zeros between uses. */
    size_t new_number_count;
} wk_gltf;

/* reader.c */

void wk_gltf_find_lists(wk_gltf *gltf);

/* The item that a required index stands for. If there is none, its value is NULL. */
wk_node wk_gltf_follow(wk_gltf *gltf, wk_gltf_list list, wk_node index);

/* The same, with `size` bytes of its own, which `make` fills in the first time. NULL on failure. */
typedef void wk_gltf_maker(wk_gltf *gltf, wk_node item, void *out);
void *wk_gltf_get(wk_gltf *gltf, wk_gltf_list list, wk_node index, size_t size,
                  wk_gltf_maker *make);

wk_node wk_gltf_extension(wk_node object, const char *name);

/* A copy of an item's name, which the model frees. */
char *wk_gltf_name(wk_gltf *gltf, wk_node item);

void wk_gltf_warn(wk_gltf *gltf, const char *warning);

/* Counts bytes against the limit, and blames `cause` if that is passed. False on any failure. */
bool wk_gltf_spend(wk_gltf *gltf, wk_node cause, uint64_t bytes);

/* Spends zeroed memory, which the model frees. NULL on failure. */
void *wk_gltf_allocate(wk_gltf *gltf, wk_node cause, uint64_t count, size_t size);

/* Hands a block to the model, and returns it; or frees it and returns NULL. */
void *wk_gltf_keep(wk_gltf *gltf, void *block);

#define WK_GLTF_PUSH(gltf, array, ...)                                                             \
    wk_check_memory(&(gltf)->loader, WK_PUSH(NULL, array, __VA_ARGS__))

/* Reads a list of `count` numbers, if it is there. */
void wk_gltf_numbers(wk_node list, size_t count, float *out);

/* Exporters overshoot, so these two clamp a value instead of refusing it. */
float wk_gltf_factor(wk_node node, wk_range range, float fallback);
wick_rgb wk_gltf_color(wk_node node, float most, float fallback);

/* container.c */

void wk_gltf_open(wk_gltf *gltf, const char *path);

/* uri.c */

/* The URI as it is written, or NULL if it is missing or holds data. */
const char *wk_gltf_path(wk_node uri);

/* The contents of a data URI or a file, which the model frees. */
wk_bytes wk_gltf_read_uri(wk_gltf *gltf, wk_node uri);

/* buffers.c */

/* The bytes that a required index of a buffer view stands for. */
wk_bytes wk_gltf_view(wk_gltf *gltf, wk_node index);

/* meshopt.c */

wk_bytes wk_gltf_unpack(wk_gltf *gltf, wk_node compression, wk_bytes packed);

/* accessors.c */

typedef enum wk_gltf_use {
    WK_GLTF_INDICES, /* These are uint32_t, and all others float. */
    WK_GLTF_VECTORS,
    WK_GLTF_NORMALS,
    WK_GLTF_TANGENTS,
    WK_GLTF_UVS,
    WK_GLTF_COLORS,
    WK_GLTF_JOINTS,
    WK_GLTF_INFLUENCES,
    WK_GLTF_ROTATIONS,
    WK_GLTF_MATRICES,
    WK_GLTF_TIMES,
    WK_GLTF_WEIGHTS,
    WK_GLTF_USE_COUNT
} wk_gltf_use;

/* Elements side by side, with every number in the range of its use. Empty on failure. */
typedef struct wk_gltf_array {
    const void *items;
    size_t count;
} wk_gltf_array;

size_t wk_gltf_width(wk_gltf_use use);
wk_gltf_array wk_gltf_read(wk_gltf *gltf, wk_node index, wk_gltf_use use);

/* The same for an accessor whose elements came out of Draco. */
wk_gltf_array wk_gltf_read_from(wk_gltf *gltf, wk_node index, wk_gltf_use use,
                                wk_gltf_elements elements);

/* images.c */

/* Its pixels come with wk_gltf_decode_images. */
const wk_gltf_texture *wk_gltf_use_image(wk_gltf *gltf, wk_node index, bool is_data);
void wk_gltf_decode_images(wk_gltf *gltf);

/* maps.c and materials.c */

/* Tells whether a map is there. */
bool wk_gltf_read_map(wk_gltf *gltf, wk_node info, wick_map_kind kind, wk_gltf_surface *surface);
const wk_gltf_surface *wk_gltf_use_material(wk_gltf *gltf, wk_node index);

static inline bool wk_gltf_needs_tangents(const wk_gltf_surface *surface) {
    return surface->textures[WICK_MAP_NORMAL] || surface->textures[WICK_MAP_COAT_NORMAL];
}

/* meshes.c */

/* A mesh of the file. Its parts have only their meshes and surfaces. */
typedef struct wk_gltf_shape {
    wk_node item;
    wk_gltf_part *parts;
    size_t part_count, target_count;
} wk_gltf_shape;

/* Its meshes stay empty until wk_gltf_fill_meshes. */
const wk_gltf_shape *wk_gltf_use_mesh(wk_gltf *gltf, wk_node index);
void wk_gltf_fill_meshes(wk_gltf *gltf);

/* geometry.c, topology.c and weld.c */

/* An attribute of a mesh. `field` is the address of the pointer to its floats. */
typedef struct wk_gltf_stream {
    void *field;
    size_t width;
} wk_gltf_stream;

void wk_gltf_read_geometry(wk_gltf *gltf, const wk_gltf_source *source);

/* Fills in the topology and the indices, given the vertex count. That is 0 if nothing is left. */
void wk_gltf_read_topology(wk_gltf *gltf, const wk_gltf_source *source);

/* Drops unused vertices, and merges the equal ones of a large mesh whose triangles share none. */
void wk_gltf_weld(wk_gltf *gltf, wk_node primitive, wick_mesh_desc *mesh,
                  const wk_gltf_stream *streams, size_t stream_count);

/* normals.c */

/* Takes zero normals from their triangles. Drops the normals, or the tangents, if all are zero. */
void wk_gltf_mend_normals(wk_gltf *gltf, wk_node primitive, wick_mesh_desc *mesh);

/* skins.c */

#define WK_GLTF_INFLUENCE_SETS (WICK_MAX_INFLUENCES / 4)

typedef struct wk_gltf_influences {
    const float *joints[WK_GLTF_INFLUENCE_SETS], *weights[WK_GLTF_INFLUENCE_SETS];
    uint32_t set_count;
} wk_gltf_influences;

void wk_gltf_merge_influences(wk_gltf *gltf, wk_node primitive, const wk_gltf_influences *sets,
                              wk_gltf_mesh *mesh);
const wk_gltf_skin *wk_gltf_use_skin(wk_gltf *gltf, wk_node index);

/* nodes.c */

/* `scene` is as in wick_model_load. */
void wk_gltf_read_nodes(wk_gltf *gltf, size_t scene);

wk_node wk_gltf_item(const wk_gltf *gltf, const wk_gltf_node *node);

/* Calls `visit` for each node of the scene, in the file's order. */
typedef void wk_gltf_visitor(wk_gltf *gltf, wk_node item, wk_gltf_node *node);
void wk_gltf_visit(wk_gltf *gltf, wk_gltf_visitor *visit);

/* The later steps of loading, in order. Each has its own file. */

void wk_gltf_read_parts(wk_gltf *gltf);
void wk_gltf_read_cameras(wk_gltf *gltf);
void wk_gltf_read_lights(wk_gltf *gltf);
void wk_gltf_read_clips(wk_gltf *gltf);
void wk_gltf_find_bounds(wk_gltf *gltf);

#endif

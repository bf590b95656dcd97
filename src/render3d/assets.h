/* What a context keeps on the GPU for 3D frames. Meshes and surfaces are packed into a few buffers,
 * so that any pass can read any of them. */
#ifndef WK_RENDER3D_ASSETS_H
#define WK_RENDER3D_ASSETS_H

#include <wick/meshes.h>

#include "gpu/heap.h"
#include "render3d/layout.h"

#define WK_WORDS(type) (sizeof(type) / sizeof(uint32_t))

enum {
    WK_VERTEX_WORDS = 4,
    WK_CLUSTER_TRIANGLES = 64,
    WK_GROUP_CLUSTERS = 16,
    WK_SAMPLING_KINDS = 3 * 3 * 2 * 2 * 3
};

/* Counts a thing's uses in a frame, and numbers it among those that the frame uses. */
typedef struct wk_usage {
    uint64_t last_frame;
    uint32_t number, count;
} wk_usage;

typedef struct wk_mesh {
    uint64_t serial; /* Never used again. */
    wick_topology topology;
    uint32_t vertex_count;
    uint32_t flags; /* As in wk_placement. */
    wk_block vertices, attributes, indices, rig;
    wick_bounds bounds;

    /* A copy of its triangles, since a frame that needs rays cannot wait to read them back. */
    wick_vec3 *positions;
    uint32_t *corners; /* NULL if they are the vertices in order. */

    /* Of each run of WK_CLUSTER_TRIANGLES, and of each WK_GROUP_CLUSTERS of those. */
    wick_bounds *cluster_bounds, *group_bounds;
    uint32_t cluster_count;

    /* The rig holds the influences, and then the targets. */
    uint32_t influences, joint_count;
    wick_bounds *joint_bounds; /* Of the vertices that each joint moves. */
    uint32_t target_count, target_parts;
    wick_bounds *target_bounds; /* Of each target's steps. */

    wk_usage usage;
} wk_mesh;

typedef struct wk_texture {
    wk_storage mipmaps;
    uint32_t slot;
    size_t users; /* Its id, and the maps of surfaces. */
} wk_texture;

typedef struct wk_surface {
    wk_block block;
    wick_alpha alpha;
    bool is_two_sided, has_maps, has_rich_maps, has_layers, has_coat, is_glossy, is_unlit, glows;
    float emission; /* Of its brightest channel, before any map. */
    wk_texture *textures[WICK_MAP_COUNT];
    wick_shader shader;
    float params[WICK_MAX_PARAMS];

    /* What maps.wgsl binds. A surface that is opaque, with no maps or shader, needs none. */
    wk_storage uniforms;
    WGPUBindGroup group;

    wk_usage usage;
} wk_surface;

/* Zeroed, it is empty. */
typedef struct wk_assets {
    wk_heap vertices, attributes, indices, rigs, surfaces;
    WK_ARRAY(wk_texture *) textures; /* By slot; NULL where it is free. */
    WGPUSampler samplers[WK_SAMPLING_KINDS];
    WGPUBindGroupLayout maps_layout;
    wk_storage no_texture;
    wk_storage packed_textures, packed_table; /* What packed.wgsl reads. */
    bool is_packed;
    wk_surface usual_surface;
    uint64_t version; /* Counts changes that would show in a frame of the same instances. */
} wk_assets;

/* Each takes a description that has been checked, and a zeroed object, which needs releasing even
 * if it fails. */
wick_status wk_mesh_init(wk_gpu *gpu, wk_assets *assets, const wick_mesh_desc *desc, wk_mesh *mesh,
                         wick_error *err);
void wk_mesh_release(wk_gpu *gpu, wk_assets *assets, wk_mesh *mesh);

/* It has one user, and is freed when its last one drops it. */
wick_status wk_texture_make(wk_gpu *gpu, wk_assets *assets, const wick_texture_desc *desc,
                            wk_texture **out, wick_error *err);
void wk_texture_drop(wk_gpu *gpu, wk_assets *assets, wk_texture *texture);

/* `textures` are those of the maps, and `function` is the number of the shader's, or 0. */
wick_status wk_surface_init(wk_gpu *gpu, wk_assets *assets, const wick_surface_desc *desc,
                            wk_texture *const textures[WICK_MAP_COUNT], uint32_t function,
                            wk_surface *surface, wick_error *err);
wick_status wk_surface_set_params(wk_gpu *gpu, wk_assets *assets, wk_surface *surface,
                                  const float *params, size_t count, wick_error *err);
void wk_surface_release(wk_gpu *gpu, wk_assets *assets, wk_surface *surface);

/* Makes the usual surface, unless it is there. */
wick_status wk_assets_open(wk_gpu *gpu, wk_assets *assets, wick_error *err);

/* Brings the packed textures up to date. They share 4096x4096 texels, and the largest shrink first.
 */
wick_status wk_assets_pack_textures(wk_gpu *gpu, wk_assets *assets, wick_error *err);

/* After every mesh, texture and surface. */
void wk_assets_release(wk_gpu *gpu, wk_assets *assets);

#endif

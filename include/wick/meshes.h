/* What 3D frames are made of: meshes, textures, surfaces and environments. Each is uploaded once.
 * Creation returns a null id on failure. Nothing may be changed or destroyed while the open frame
 * uses it. */
#ifndef WICK_MESHES_H
#define WICK_MESHES_H

#include <wick/shapes.h>
#include <wick/space.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_VERTICES 134217728 /* In one mesh, and three times as many indices. */
#define WICK_MAX_UV_SETS 4
#define WICK_MAX_INFLUENCES 16 /* Joints that move one vertex. */
#define WICK_MAX_MORPH_TARGETS 4096
#define WICK_MAX_TEXTURES 4096   /* In one context. */
#define WICK_MAX_EXTENT 1e12f    /* Of any 3D position, length or entry of a matrix. */
#define WICK_MAX_INTENSITY 1e18f /* Of any 3D light, sky or emission. */

typedef struct wick_mesh {
    uint64_t id;
} wick_mesh;

typedef enum wick_topology {
    WICK_TRIANGLES, /* Anticlockwise from the front. */
    WICK_LINES,     /* One pixel wide, as points are. Neither casts shadows. */
    WICK_POINTS
} wick_topology;

/* What is added to each vertex at a weight of 1. Any may be NULL. */
typedef struct wick_morph_target {
    const wick_vec3 *positions, *normals, *tangents;
} wick_morph_target;

/* Only the positions are needed. */
typedef struct wick_mesh_desc {
    wick_topology topology;
    size_t vertex_count;
    const wick_vec3 *positions;
    /* Of any length but zero. Default: triangles are flat, and lines and points are unlit. */
    const wick_vec3 *normals;
    const float *tangents; /* Four a vertex, as in glTF. Default: worked out from the UVs. */
    const wick_vec2 *uvs[WICK_MAX_UV_SETS]; /* (0, 0) is a texture's top left corner. */
    const float *colors;                    /* Linear RGBA, from 0 to 1. */

    size_t index_count;
    const uint32_t *indices; /* Default: the vertices in order. */

    uint32_t influences; /* How many joints and weights each vertex has. */
    const uint16_t *joints;
    const float *weights; /* Each vertex's are scaled to sum to 1. */

    size_t target_count;
    const wick_morph_target *targets;
} wick_mesh_desc;

wick_mesh wick_mesh_create(wick_context *ctx, const wick_mesh_desc *desc);
void wick_mesh_destroy(wick_context *ctx, wick_mesh mesh);

/* Centred on the origin, with normals and UVs. The plane faces up. */
wick_mesh wick_mesh_box(wick_context *ctx, wick_vec3 size);
wick_mesh wick_mesh_sphere(wick_context *ctx, float radius);
wick_mesh wick_mesh_plane(wick_context *ctx, float width, float depth);

typedef struct wick_texture {
    uint64_t id;
} wick_texture;

typedef struct wick_texture_desc {
    uint32_t width, height;
    const uint8_t *pixels; /* RGBA, not premultiplied, top row first, rows unpadded. */
    bool is_data;          /* Linear, as normals and roughness are. Default: sRGB colours. */
} wick_texture_desc;

/* Makes mipmaps too. A texture that is destroyed lasts for as long as a surface uses it. */
wick_texture wick_texture_create(wick_context *ctx, const wick_texture_desc *desc);
void wick_texture_destroy(wick_context *ctx, wick_texture texture);

typedef enum wick_wrap {
    WICK_WRAP_REPEAT,
    WICK_WRAP_CLAMP,
    WICK_WRAP_MIRROR
} wick_wrap;

typedef enum wick_mipmaps {
    WICK_MIPMAPS_BLEND,
    WICK_MIPMAPS_NEAREST,
    WICK_MIPMAPS_OFF
} wick_mipmaps;

typedef struct wick_sampling {
    wick_wrap wrap_u, wrap_v;
    bool enlarge_nearest, shrink_nearest; /* Default: texels are blended. */
    wick_mipmaps mipmaps;
} wick_sampling;

/* A texture on a surface. UVs are scaled, turned and then moved, as in KHR_texture_transform. */
typedef struct wick_map {
    wick_texture texture; /* Default: there is no map. */
    wick_sampling sampling;
    uint32_t uv_set;
    wick_vec2 offset;
    float angle;
    wick_vec2 scale; /* Default: 1, 1. */
} wick_map;

/* What a map multiplies, and with which of its channels. */
typedef enum wick_map_kind {
    WICK_MAP_COLOR,           /* RGBA */
    WICK_MAP_ROUGHNESS_METAL, /* G and B */
    WICK_MAP_NORMAL,
    WICK_MAP_OCCLUSION,      /* R */
    WICK_MAP_EMISSION,       /* RGB */
    WICK_MAP_SPECULAR,       /* A */
    WICK_MAP_SPECULAR_COLOR, /* RGB */
    WICK_MAP_COAT,           /* R */
    WICK_MAP_COAT_ROUGHNESS, /* G */
    WICK_MAP_COAT_NORMAL,
    WICK_MAP_COUNT
} wick_map_kind;

typedef enum wick_alpha {
    WICK_ALPHA_OPAQUE,
    WICK_ALPHA_MASK, /* There where alpha reaches the cutoff, and nowhere else. */
    WICK_ALPHA_BLEND /* It casts a shadow where it is at least half opaque. */
} wick_alpha;

/* A 3D material: glTF's metallic-roughness model. */
typedef struct wick_surface {
    uint64_t id;
} wick_surface;

typedef struct wick_surface_desc {
    wick_rgb color; /* From 0 to 1. Default: black, or with a colour map, white. */
    float metallic, roughness;
    wick_rgb emission; /* Radiance. */
    bool is_two_sided; /* Default: it cannot be seen from behind, though it shades both ways. */
    bool is_unlit;     /* It shows its colour, whatever the light and the exposure. */

    wick_alpha alpha;
    float transparency; /* One less alpha. */
    float alpha_cutoff; /* Default: 0.5. */

    float ior;               /* From 1. Default: 1.5. */
    float matte;             /* One less glTF's specular factor: at 1, a non-metal is Lambertian. */
    wick_rgb specular_color; /* Default: white. */
    float coat, coat_roughness;

    wick_map maps[WICK_MAP_COUNT];
    float normal_scale, coat_normal_scale, occlusion_strength; /* Of those maps. Default: 1. */

    /* Its WGSL function paint_surface has the last word, after the maps. */
    wick_shader shader;
    float params[WICK_MAX_PARAMS];
} wick_surface_desc;

wick_surface wick_surface_create(wick_context *ctx, const wick_surface_desc *desc);
void wick_surface_update(wick_context *ctx, wick_surface surface, const wick_surface_desc *desc);
void wick_surface_destroy(wick_context *ctx, wick_surface surface);

/* Replaces the first `count` of its params. It is cheap enough for every frame. */
void wick_surface_set_params(wick_context *ctx, wick_surface surface, const float *params,
                             size_t count);

/* Light from far away, in every direction. */
typedef struct wick_environment {
    uint64_t id;
} wick_environment;

/* An equirectangular picture. Its top is up, and its middle lies toward +x. */
typedef struct wick_environment_desc {
    uint32_t width, height;
    const wick_rgb *pixels; /* Radiance, top row first. */
} wick_environment_desc;

wick_environment wick_environment_create(wick_context *ctx, const wick_environment_desc *desc);
void wick_environment_destroy(wick_context *ctx, wick_environment environment);

#ifdef __cplusplus
}
#endif

#endif

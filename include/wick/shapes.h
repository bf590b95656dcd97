/* What a 2D frame is made of. Add these between wick_begin and wick_end; later ones lie on top.
 *
 * Lengths are world units, which are pixels at zoom 1, and y points down. Angles are degrees,
 * clockwise on screen. Colours are linear RGB. */
#ifndef WICK_SHAPES_H
#define WICK_SHAPES_H

#include <wick/context.h>

#ifdef __cplusplus
extern "C" {
#endif

/* In view in one frame. A polygon counts as one shape, and each of its points as another. */
#define WICK_MAX_SHAPES 1000000
#define WICK_MAX_POLYGON_POINTS 16384 /* In one polygon. */
#define WICK_MAX_IMAGE_SIZE 16384     /* Pixels on a side. */
#define WICK_MAX_COORDINATE 1e7f      /* Of any position or length. */
#define WICK_MAX_EMISSION 60000.0f    /* Of any channel of an emission or the sky. */
#define WICK_MAX_PARAMS 8
#define WICK_MAX_MATERIAL_SHADERS 64 /* That shapes use at one time, and as many for surfaces. */

typedef struct wick_vec2 {
    float x, y;
} wick_vec2;

typedef struct wick_rgb {
    float r, g, b;
} wick_rgb;

typedef enum wick_layer {
    WICK_LAYER_SOLID,    /* Blocks light, bounces it, and shines on its surroundings. */
    WICK_LAYER_BACKDROP, /* Receives light and has no effect on it. */
    WICK_LAYER_ACTOR,    /* A solid that is lit all over: it shades everything but itself. */
    WICK_LAYER_GLASS,    /* Glass or fog, which tints light and may add its own. */
    WICK_LAYER_OVERLAY,  /* Shows its albedo plus its emission, unlit and not tone-mapped. */
    WICK_LAYER_DISTANT,  /* Far behind, so lit evenly by the sky, suns and ambient light. */
    WICK_LAYER_ROOF      /* Unseen. Keeps out the overhead sky, and suns with an elevation. */
} wick_layer;

/* See shader.h. */
typedef struct wick_shader {
    uint64_t id;
} wick_shader;

/* Light that crosses `thickness` of clear glass gains its emission; tinted glass multiplies light
 * by its albedo over the same distance. The picture shows what lies under one thickness. */
typedef struct wick_material {
    wick_rgb albedo; /* 0 to 1. */
    wick_rgb emission;
    wick_layer layer;
    float thickness; /* Of glass. Default: the shape's shorter side. */
    float height;    /* Of a solid, actor or roof seen from above. Default: no light is higher. */
    uint32_t body;   /* Lights with this number pass through it, unless it is 0. */

    /* Its WGSL function paint_shape gives the albedo, emission and coverage at each point. */
    wick_shader shader;
    float params[WICK_MAX_PARAMS];
} wick_material;

typedef struct wick_circle {
    wick_vec2 center;
    float radius;
    wick_material material;
} wick_circle;

typedef struct wick_box {
    wick_vec2 center;
    wick_vec2 size;
    float angle;
    float corner_radius;
    wick_material material;
} wick_box;

/* A line with round ends. */
typedef struct wick_segment {
    wick_vec2 from, to;
    float width;
    wick_material material;
} wick_segment;

/* Three points or more, in either order. Where edges cross, the even-odd rule decides. */
typedef struct wick_polygon {
    const wick_vec2 *points;
    size_t point_count;
    wick_material material;
} wick_polygon;

typedef struct wick_image {
    uint64_t id;
} wick_image;

/* How an image looks when it is enlarged. */
typedef enum wick_filter {
    WICK_FILTER_PIXELS, /* Crisp squares, with anti-aliased edges. */
    WICK_FILTER_SMOOTH
} wick_filter;

typedef struct wick_image_desc {
    uint32_t width, height;
    const uint8_t *pixels; /* sRGB RGBA, not premultiplied, top row first, rows unpadded. */
    wick_filter filter;
} wick_image_desc;

/* Returns a null id on failure. */
wick_image wick_image_create(wick_context *ctx, const wick_image_desc *desc);
void wick_image_destroy(wick_context *ctx, wick_image image);

typedef struct wick_rect {
    uint32_t x, y, width, height;
} wick_rect;

/* An image's colours are the albedo. A solid sprite blocks light where it is at least half opaque.
 * It is flipped first, then turned about its centre. */
typedef struct wick_sprite {
    wick_image image;
    wick_rect source; /* In pixels. Default: the whole image. */
    wick_vec2 center;
    wick_vec2 size; /* Default: the source's. */
    float angle;
    bool flip_x, flip_y;
    float transparency;        /* 0 to 1. */
    wick_rgb tint;             /* Multiplies the albedo. Default: white. */
    wick_rgb emission;         /* Multiplies emission_image. */
    wick_image emission_image; /* Of the same size as image. Default: image. */
    wick_layer layer;
    float thickness, height; /* These three are as in wick_material. */
    uint32_t body;
    wick_image normal_image; /* Of the same size as image: red is right, and green is up. */
} wick_sprite;

typedef enum wick_light_type {
    WICK_LIGHT_POINT,  /* Shines like a disc, but blocks nothing. */
    WICK_LIGHT_SPOT,   /* A point light within a cone. */
    WICK_LIGHT_SUN,    /* From beyond everything, in one direction. */
    WICK_LIGHT_AMBIENT /* The same everywhere. It has no shadows, and so no bounce. */
} wick_light_type;

/* Its brightness is the sum of what `emission` and `intensity` give, so set either. */
typedef struct wick_light {
    wick_vec2 center;
    float radius;      /* Larger gives softer shadows. */
    wick_rgb emission; /* The source's radiance, so a larger source gives more light. */
    wick_light_type type;

    /* Whatever the source's size, a point or spot gives light of color * intensity / distance,
     * and a sun or ambient light gives color * intensity. Light of 1 shows art as it is. */
    float intensity;
    wick_rgb color; /* sRGB, from 0 to 1. Default: white. */

    float range;  /* Where a point or spot has faded to nothing. Default: it never does. */
    float angle;  /* The direction in which a spot or sun shines: 0 is right, 90 is down. */
    float spread; /* A spot's cone, up to 360, default 60. A sun's diameter, up to 45, default 1. */
    float softness;  /* The share of a spot's cone over which it fades, from 0 to 1. */
    float height;    /* Of a point or spot above the floor, when seen from above. */
    float elevation; /* Of a sun above the floor, from 0 to 90. */
    uint32_t body;   /* It passes through shapes with this number, unless it is 0. */
} wick_light;

/* A call with a bad argument adds nothing, and wick_end reports it. */
void wick_add_circle(wick_context *ctx, const wick_circle *circle);
void wick_add_box(wick_context *ctx, const wick_box *box);
void wick_add_segment(wick_context *ctx, const wick_segment *segment);
void wick_add_polygon(wick_context *ctx, const wick_polygon *polygon);
void wick_add_sprite(wick_context *ctx, const wick_sprite *sprite);
void wick_add_light(wick_context *ctx, const wick_light *light);

/* Checks a shader's paint_shape now, and not at its first use. Preparing all at the start has their
 * kernels compiled only once. */
bool wick_prepare_shape_shader(wick_context *ctx, wick_shader shader);

/* The albedo of the backdrop behind everything. Each frame starts with white, which shows the light
 * itself. */
void wick_set_background(wick_context *ctx, wick_rgb albedo);

#ifdef __cplusplus
}
#endif

#endif

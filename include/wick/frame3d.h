/* 3D frames. Units are glTF's: irradiance E on albedo a gives radiance a E / pi. Nothing depends on
 * the unit of length. */
#ifndef WICK_FRAME3D_H
#define WICK_FRAME3D_H

#include <wick/canvas.h>
#include <wick/meshes.h>

#ifdef __cplusplus
extern "C" {
#endif

/* In one frame. */
#define WICK_MAX_INSTANCES 1048576
#define WICK_MAX_LIGHTS_3D 1048576

typedef struct wick_camera_3d {
    wick_vec3 eye, target;     /* If they are the same, it looks along -z. */
    wick_vec3 up;              /* Default: +y. */
    float yfov;                /* Up to 179. Default: 50. */
    float height;              /* If given, the view is orthographic and this high. */
    float clip_near, clip_far; /* Default: all that lies ahead is seen. */
} wick_camera_3d;

typedef enum wick_shading {
    WICK_SHADING_PBR,
    /* Every surface is opaque, two-sided Lambert, plus its emission. Lines and points have no area
     * to reflect with, and are left out. */
    WICK_SHADING_DIFFUSE,
    WICK_SHADING_BLINN_PHONG
} wick_shading;

typedef enum wick_shadows {
    WICK_SHADOWS_PCSS,     /* Penumbras follow from each light's size. */
    WICK_SHADOWS_VARIANCE, /* Likewise, from the mean and variance of depth, and with no noise. */
    WICK_SHADOWS_PCF,      /* Evenly softened. */
    WICK_SHADOWS_HARD,
    WICK_SHADOWS_OFF
} wick_shadows;

/* How light that has bounced, and the sky's, reaches a surface. */
typedef enum wick_gi {
    WICK_GI_WORLD,  /* By rays through the whole scene, with any number of bounces. */
    WICK_GI_SCREEN, /* By rays through what is in view. All else is taken to be sky. */
    WICK_GI_PRT,    /* By transfer, baked anew whenever a mesh changes. Lamps do not bounce. */
    WICK_GI_OFF     /* Nothing bounces, and nothing blocks the sky. */
} wick_gi;

/* What the rays of WICK_GI_WORLD go through. */
typedef enum wick_tracer {
    WICK_TRACER_BVH,
    WICK_TRACER_SDF /* A distance field, which thickens what is smaller than its voxels. */
} wick_tracer;

typedef struct wick_frame_3d {
    wick_camera_3d camera;

    /* The radiance of a ray that hits nothing, which is the background too. With an environment it
     * multiplies that, and its default is 1. */
    wick_rgb sky;
    wick_environment environment;
    float environment_angle; /* Turns it about the y axis. */

    wick_shading shading;
    wick_shadows shadows;
    wick_gi gi;
    wick_tracer tracer;
    bool is_aliased; /* Pictures are not blended: sharp but jagged, and soft shadows are grainy. */

    /* These four are for an sRGB canvas. */
    bool auto_exposure; /* Follows the light that falls on what is in view. */
    float exposure;     /* In stops, from -32 to 32; with auto_exposure, on top of that. */
    wick_tone_map tone_map;
    float bloom, vignette; /* From 0 to 1. */

    wick_show show;
    wick_timing timing;
} wick_frame_3d;

/* As wick_begin; wick_end submits it. While frames stay the same, they add up to a smoother
 * picture. wick_settle makes one forget those before it. */
void wick_begin_3d(wick_context *ctx, wick_canvas canvas, const wick_frame_3d *frame);

/* A mesh in the scene. The nth instance of a mesh is taken to be the last frame's nth, so keep
 * their order for the best anti-aliasing of what moves. */
typedef struct wick_instance {
    wick_mesh mesh;
    wick_surface surface; /* Default: rough and white. */
    wick_rgb tint;        /* Multiplies the colour. Default: white. */

    wick_vec3 position;
    wick_quat rotation;
    wick_vec3 scale;         /* Default: 1, 1, 1. */
    const wick_mat4 *matrix; /* Applied after those three. */

    /* Morphing comes first, then the joints, and then all of the above. */
    const float *weights;    /* One for each morph target. Default: 0. */
    const wick_mat4 *joints; /* Default: the mesh as it was made. */
    size_t joint_count;
} wick_instance;

void wick_add_mesh(wick_context *ctx, const wick_instance *instance);

/* Adds a copy for each of the matrices, which is applied last. */
void wick_add_instances(wick_context *ctx, const wick_instance *instance, const wick_mat4 *matrices,
                        size_t count);

typedef struct wick_light_3d {
    wick_light_type type;
    wick_vec3 position;
    wick_vec3 direction; /* In which a spot or sun shines. Default: down. */

    /* A point or spot gives irradiance of color * intensity / distance squared; a sun or ambient
     * light gives color * intensity. */
    float intensity;
    wick_rgb color; /* Linear. Default: white. */

    float range; /* Where a point or spot has faded to nothing. Default: it never does. */
    float inner_angle, outer_angle; /* From a spot's axis, where it fades. Default: 0 and 45. */
    /* Of a point or spot. Default: a 500th of the diagonal of the scene's bounds, but no more than
     * an eighth of the way to the nearest instance. */
    float radius;
    float angle; /* A sun's diameter, up to 45. Default: 0.53. */
    bool is_shadowless;
    bool passes_backs; /* It shines through one-sided surfaces from behind, as the eye sees. */
} wick_light_3d;

void wick_add_light_3d(wick_context *ctx, const wick_light_3d *light);

/* A float: the stops that automatic exposure gave the canvas's last frame. */
wick_read wick_read_exposure(wick_context *ctx, wick_canvas canvas);

#ifdef __cplusplus
}
#endif

#endif

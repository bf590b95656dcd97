/* Scenes and models that have been loaded: plain descriptions, and playing them. They come from
 * wick-io's readers (io.h and model.h) or from a pack, and live in memory from malloc. */
#ifndef WICK_SCENE_H
#define WICK_SCENE_H

#include <wick/frame3d.h>
#include <wick/shader.h>
#include <wick/sheet.h>
#include <wick/statics.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_PACK_BYTES 1073741824 /* Uncompressed. */

/* What one model may hold, from a glTF file or a pack. */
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

void wick_model_free(wick_model *model);

/* Creates the model's meshes, textures and surfaces in a context, or destroys them again. */
wick_status wick_model_upload(wick_context *ctx, wick_model *model, wick_error *err);
void wick_model_unload(wick_context *ctx, wick_model *model);

/* Poses it at a time in seconds, and tells whether anything moved. A clip loops. */
bool wick_model_animate(wick_model *model, double time);

/* Adds an uploaded model's meshes and lights to the open 3D frame. `matrix` may be NULL. */
void wick_add_model(wick_context *ctx, const wick_model *model, const wick_mat4 *matrix);

typedef enum wick_shape_type {
    WICK_SHAPE_CIRCLE,
    WICK_SHAPE_BOX,
    WICK_SHAPE_SEGMENT,
    WICK_SHAPE_POLYGON,
    WICK_SHAPE_SPRITE,
    WICK_SHAPE_TILEMAP
} wick_shape_type;

typedef struct wick_scene_image {
    wick_image_desc desc;
    wick_image uploaded; /* Set by wick_scene_upload. */
} wick_scene_image;

/* A shape moves by `drift` times the camera's distance from `origin`. With 1, it stays in view. */
typedef struct wick_parallax {
    wick_vec2 drift, origin;
} wick_parallax;

/* What a sprite shows in one step of an animation. */
typedef struct wick_scene_pose {
    double until_ms; /* From the animation's start. It loops after the last. */
    size_t image, emission_image, normal_image;
    wick_rect source;
} wick_scene_pose;

typedef struct wick_scene_animation {
    wick_scene_pose *poses;
    size_t pose_count;
    size_t shown; /* Set by wick_scene_animate. */
} wick_scene_animation;

typedef struct wick_scene_tilemap {
    wick_vec2 corner, cell_size;
    uint32_t columns, rows;
    uint16_t *cells;                /* As in wick_tilemap_desc. */
    struct wick_scene_shape *tiles; /* Sprites. */
    size_t tile_count;
    wick_tilemap uploaded; /* Set by wick_scene_upload. */
} wick_scene_tilemap;

typedef struct wick_scene_shape {
    wick_shape_type type;
    union {
        wick_circle circle;
        wick_box box;
        wick_segment segment;
        wick_polygon polygon;
        wick_scene_tilemap tilemap;
        wick_sprite sprite; /* Its image ids are null: the indices below stand for them. */
    };
    /* Into wick_scene.images. A sprite with no emission or normal image repeats `image` there. */
    size_t image, emission_image, normal_image;
    size_t animation; /* Into wick_scene.animations, counting from 1. Default: none. */
    wick_parallax parallax;
    bool is_fixed;         /* It may be uploaded once, and later edits then have no effect. */
    size_t shader;         /* Into wick_scene.shaders, counting from 1. Default: none. */
    uint32_t timed_params; /* A bit for each of its material's params that is the scene's time. */
} wick_scene_shape;

/* A run of shapes or lights that is uploaded once. */
typedef struct wick_scene_group {
    size_t first, count;
    wick_group uploaded;
} wick_scene_group;

#define WICK_GIVEN_CAMERA SIZE_MAX        /* The frame's camera, as it is. */
#define WICK_FITTED_CAMERA (SIZE_MAX - 1) /* From its direction, with the whole model in view. */

typedef struct wick_scene_3d {
    wick_model *model;
    wick_frame_3d frame; /* wick_scene_upload sets its environment. */
    size_t camera;       /* Into model->cameras, or one of the two constants above. */
    wick_vec3 *outline;  /* What a fitted camera keeps in view. Default: the model's bounds. */
    size_t outline_count;
    wick_light_3d *lights; /* Beside the model's own. */
    size_t light_count;
    wick_environment_desc sky; /* Its width is 0 if the sky is plain. */
} wick_scene_3d;

/* A shader file. */
typedef struct wick_scene_pass {
    struct wick_scene_code *code; /* Its text and inputs, which wick_scene_upload compiles. */
    uint64_t fingerprint;         /* Of all that is compiled. */
    wick_stage stage;
    wick_uniform *uniforms;
    size_t uniform_count;
    wick_shader uploaded; /* Set by wick_scene_upload. */
} wick_scene_pass;

/* A WGSL file that shapes' materials use. Its fields are as in a pass. */
typedef struct wick_scene_shader {
    struct wick_scene_code *code;
    uint64_t fingerprint;
    wick_shader uploaded;
} wick_scene_shader;

/* A plain description of a scene. Its values may be edited; its arrays belong to it. */
typedef struct wick_scene {
    uint32_t width, height; /* The size at which frame.camera applies, and the default output. */
    wick_frame frame;       /* Its camera is always filled in. */
    wick_rgb background;
    wick_scene_shape *shapes;
    size_t shape_count;
    wick_light *lights;
    size_t light_count;
    wick_scene_group fixed_lights; /* Those of a map that has very many. */
    wick_scene_image *images;
    size_t image_count;
    wick_scene_animation *animations;
    size_t animation_count;
    wick_scene_group *groups; /* Set by wick_scene_upload. */
    size_t group_count;
    char **files; /* Every file that it was read from, or that was looked for in vain. */
    size_t file_count;
    char **warnings; /* What was left out, one line for each kind. */
    size_t warning_count;
    /* NULL in a 2D scene. Of the rest, a 3D scene has only a size, files and warnings. */
    wick_scene_3d *in_3d;
    wick_scene_pass *passes; /* Any kind of scene may have these. */
    size_t pass_count;
    wick_moment moment; /* What the passes see. wick_scene_animate sets its time. */
    bool is_blank;      /* It has nothing but passes, and is for wick_begin_blank. */
    wick_scene_shader *shaders;
    size_t shader_count;
    wick_board *board;     /* What lies behind a 2D scene's shapes, or NULL. */
    wick_sheet_view sheet; /* Where it lies. wick_scene_upload sets the sheet itself. */
    /* It is a board and nothing else. Its frame is unlit, and has a dim sky in case that changes.
     */
    bool is_drawing;
} wick_scene;

void wick_scene_free(wick_scene *scene);

/* Creates the scene's images, tile maps, groups and sheet, or its model and sky, and its shaders,
 * in a context, or destroys them again. Neither may be called during a frame. */
wick_status wick_scene_upload(wick_context *ctx, wick_scene *scene, wick_error *err);
void wick_scene_unload(wick_context *ctx, wick_scene *scene);

/* The scene's frame, with its camera scaled so that the scene fits a canvas of this size. */
wick_frame wick_scene_frame(const wick_scene *scene, uint32_t width, uint32_t height);

/* The same for a 3D scene, and for wick_begin_3d. A model's camera follows its pose. */
wick_frame_3d wick_scene_frame_3d(const wick_scene *scene, uint32_t width, uint32_t height);

/* For benchmarks. Moves a 3D scene's lights and a camera by a hair, so that the next frame can
 * reuse nothing of them. Go forth and back in turn. */
void wick_scene_nudge(wick_scene *scene, wick_camera_3d *camera, bool forth);

/* The same for a 2D camera, which it returns less than a pixel away. One that is all zero stays. */
wick_camera wick_nudged_camera(wick_camera camera);

/* Adds all of an uploaded scene to the open frame, which must be of the same kind. */
void wick_add_scene(wick_context *ctx, const wick_scene *scene);

/* The same, with parallax as another camera than the scene's own sees it. */
void wick_add_scene_from(wick_context *ctx, const wick_scene *scene, wick_vec2 camera_center);

/* Between frames, brings animated tiles or the model to a time in seconds, and tells whether
 * anything changed, as passes always may. A scene starts at 0. ctx may be NULL if the scene is not
 * uploaded. */
bool wick_scene_animate(wick_context *ctx, wick_scene *scene, double time);

/* Whether time may change it: it has a clip that plays, animated tiles, passes or timed params. */
bool wick_scene_can_move(const wick_scene *scene);

/* A pack holds one decoded scene, and names no folder. These two deal in uncompressed packs; a
 * .wickpack file is one that is gzipped. The bytes need not outlive the call. Damage, or a newer
 * version, gives WICK_BAD_FILE. The scene starts at time 0, and has no warnings. */
wick_status wick_pack_read(wick_bytes pack, wick_scene **out, wick_error *err);

/* Calls the sink once, with the whole pack, or not at all. A scene with GLSL is refused. Of a board
 * it keeps only what can be seen. */
wick_status wick_pack_write(const wick_scene *scene, wick_sink *sink, void *user, wick_error *err);

#ifdef __cplusplus
}
#endif

#endif

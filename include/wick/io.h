/* wick-io: scenes, maps and images from files, and pictures to files. Paths are UTF-8. */
#ifndef WICK_IO_H
#define WICK_IO_H

#include <wick/wick.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one scene may hold, over all of its files. */
#define WICK_MAX_SCENE_TEXT 67108864    /* Bytes of JSON and XML. */
#define WICK_MAX_SCENE_PIXELS 134217728 /* In the images that it uses. */
#define WICK_MAX_MAP_CELLS 33554432     /* In a map's visible tile layers. */

#define WICK_MAX_IMAGE_FILE 268435456 /* Bytes. */

typedef enum wick_shape_type {
    WICK_SHAPE_CIRCLE,
    WICK_SHAPE_BOX,
    WICK_SHAPE_SEGMENT,
    WICK_SHAPE_POLYGON,
    WICK_SHAPE_SPRITE
} wick_shape_type;

typedef struct wick_scene_image {
    wick_image_desc desc;
    wick_image uploaded; /* Set by wick_scene_upload. */
} wick_scene_image;

typedef struct wick_scene_shape {
    wick_shape_type type;
    union {
        wick_circle circle;
        wick_box box;
        wick_segment segment;
        wick_polygon polygon;
        wick_sprite sprite; /* Its image ids are null: the indices below stand for them. */
    };
    /* Into wick_scene.images. A sprite with no emission or normal image repeats `image` there. */
    size_t image, emission_image, normal_image;
} wick_scene_shape;

/* A plain description of a 2D scene. Its values may be edited; its arrays belong to it. */
typedef struct wick_scene {
    uint32_t width, height; /* The size at which frame.camera applies, and the default output. */
    wick_frame frame;       /* Its camera is always filled in. */
    wick_rgb background;
    wick_scene_shape *shapes;
    size_t shape_count;
    wick_light *lights;
    size_t light_count;
    wick_scene_image *images;
    size_t image_count;
    char **files; /* Every file that the scene was read from. */
    size_t file_count;
    char **warnings; /* What was left out, one line for each kind. */
    size_t warning_count;
} wick_scene;

/* Reads a scene file, an image or a Tiled map. */
wick_status wick_scene_load(const char *path, wick_scene **out, wick_error *err);
void wick_scene_free(wick_scene *scene);

/* The same, with SVG drawings painted to be crisp on a canvas of this size. 0 means the scene's. */
wick_status wick_scene_load_for(const char *path, uint32_t width, uint32_t height, wick_scene **out,
                                wick_error *err);

/* Creates the scene's images in a context, or destroys them again. */
wick_status wick_scene_upload(wick_context *ctx, wick_scene *scene, wick_error *err);
void wick_scene_unload(wick_context *ctx, wick_scene *scene);

/* The scene's frame, with its camera scaled so that the scene fits a canvas of this size. */
wick_frame wick_scene_frame(const wick_scene *scene, uint32_t width, uint32_t height);

/* Adds the background, shapes and lights of an uploaded scene to the open frame. */
void wick_add_scene(wick_context *ctx, const wick_scene *scene);

/* The canvas format that a picture file needs, by its extension: .png, .exr or .pfm. */
wick_status wick_picture_format(const char *path, wick_format *out, wick_error *err);

/* Writes pixels from wick_read_pixels, in the format that wick_picture_format names. If it fails,
 * a file that was already there stays as it was. */
wick_status wick_picture_save(const char *path, uint32_t width, uint32_t height, const void *pixels,
                              wick_error *err);

#ifdef __cplusplus
}
#endif

#endif

/* wick-io: scenes, maps, models and images from files, and pictures to files. Paths are UTF-8. */
#ifndef WICK_IO_H
#define WICK_IO_H

#include <wick/model.h>
#include <wick/scene.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one scene may hold, over all of its files. */
#define WICK_MAX_SCENE_TEXT 67108864    /* Bytes of JSON and XML. */
#define WICK_MAX_SCENE_PIXELS 134217728 /* In the images that it uses. */
#define WICK_MAX_MAP_CELLS 33554432     /* In a map's visible tile layers. */

#define WICK_MAX_IMAGE_FILE 268435456 /* Bytes. */

/* Reads a scene file, an image, a Tiled map, an LDtk project, a glTF model, a drawing, a
 * shader or a .wickpack file. It compiles nothing. */
wick_status wick_scene_load(const char *path, wick_scene **out, wick_error *err);

typedef struct wick_scene_input {
    const char *name, *path;
} wick_scene_input;

typedef struct wick_scene_options {
    /* SVG drawings are painted to be crisp on a canvas of this size. 0 means the scene's. */
    uint32_t width, height;
    /* The next six replace a 3D scene's settings. These three are names, or indices in digits. */
    const char *scene; /* Or one of a list of Shadertoy shaders, which may be named by id too. */
    const char *animation;      /* Or "none", or "all". */
    const char *camera;         /* Or "auto". */
    const wick_vec3 *viewpoint; /* An eye and then a target, in place of any camera. */
    const char *sky_image;      /* A path, or "studio". */
    const wick_rgb *sky;
    /* For whichever of the scene's shaders have a uniform or a texture of the name. */
    const wick_uniform *uniforms;
    size_t uniform_count;
    const wick_scene_input *inputs;
    size_t input_count;
} wick_scene_options;

/* options may be NULL. */
wick_status wick_scene_load_with(const char *path, const wick_scene_options *options,
                                 wick_scene **out, wick_error *err);

/* Writes a .wickpack file. If it fails, a file that was already there stays as it was. */
wick_status wick_pack_save(const char *path, const wick_scene *scene, wick_error *err);

/* What saving checks first, with no GPU: there is no GLSL, and the shaders have the uniforms. */
wick_status wick_pack_check(const wick_scene *scene, wick_error *err);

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

/* A scene while it is being read.
 *
 * Failure is sticky: the first one is kept, and readers carry on with harmless values. So only
 * loops, and code that depends on what was read, need to ask wk_ok. */
#ifndef WK_IO_LOADER_H
#define WK_IO_LOADER_H

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "io/colors.h"
#include "scene/fit.h"
#include "scene/free.h"

#include <jansson.h>
#include <wick/io.h>

#define WK_DEFAULT_WIDTH 1920
#define WK_DEFAULT_HEIGHT 1080

/* How often values may be read. Many things may use one template, tileset or level, so a small file
 * can ask for its parts to be read without end. */
#define WK_BASE_READS 20000000
#define WK_READS_PER_BYTE 32

typedef struct wk_document wk_document;

typedef struct wk_loader {
    wick_error error;
    wick_scene scene; /* Its arrays stay empty until wk_finish_loading. */
    WK_ARRAY(wick_scene_shape) shapes;
    WK_ARRAY(wick_light) lights;
    WK_ARRAY(wick_scene_image) images;
    WK_ARRAY(wick_scene_animation) animations;
    WK_ARRAY(wick_scene_pass) passes;
    WK_ARRAY(wick_scene_shader) shaders;
    WK_ARRAY(wk_document *) documents;
    WK_ARRAY(char *) files, warnings;
    json_t *image_indices, *document_indices; /* Hash tables: each file is read once. */
    size_t pixel_count, point_count, text_size;
    uint64_t reads_left;   /* Of values in documents. */
    bool is_shaders_fault; /* The error is in a shader that exists. */
    wick_scene_options options;
} wk_loader;

static inline bool wk_ok(const wk_loader *loader) {
    return loader->error.status == WICK_OK;
}

/* Notes that memory ran out unless `allocated`, which it returns. */
static inline bool wk_check_memory(wk_loader *loader, bool allocated) {
    if (!allocated && wk_ok(loader))
        wk_out_of_memory(&loader->error);
    return allocated;
}

void wk_start_loading(wk_loader *loader);

/* Frees the loader, and returns its scene, or NULL if it failed. */
wick_scene *wk_finish_loading(wk_loader *loader);

/* For a loader that makes no scene: frees all but its lists of files and warnings. */
void wk_close_documents(wk_loader *loader);

/* Passes on the loader's failure, with a message that starts with `path`. */
wick_status wk_report_loading(const wk_loader *loader, const char *path, wick_error *err);

/* If a hash table has `key`, sets *index to its entry. If not, enters *index and returns false. */
bool wk_look_up(wk_loader *loader, json_t *table, const char *key, size_t *index);
bool wk_look_up_bytes(wk_loader *loader, json_t *table, const void *key, size_t size,
                      size_t *index);

/* A shallow copy. If memory runs out, it fails the load, and may be NULL or lack members. */
json_t *wk_copy_object(wk_loader *loader, json_t *object);

void wk_note_file(wk_loader *loader, const char *path);

/* Takes a whole line, with its file's name. */
void wk_note_warning(wk_loader *loader, const char *line);

/* Keeps one copy of each warning. */
void wk_warn(wk_loader *loader, const char *path, const char *warning);

/* How an image is to be read. Zeroed, it is taken as it is. */
typedef struct wk_image_options {
    const uint8_t *clear; /* If given, pixels of this colour turn transparent. */
    wick_filter filter;
    uint32_t detail; /* Pixels for each of a drawing's own. Default: 1. */
} wk_image_options;

#define WK_PLAIN_IMAGE ((wk_image_options){0})

/* Returns an index into loader->images. */
size_t wk_load_image(wk_loader *loader, const char *path, wk_image_options options);

/* The same for an image of one white pixel. */
size_t wk_white_image(wk_loader *loader);

/* Zero means the default to libwick, so a file's zero becomes a value too small to see. */
float wk_nonzero(float value);
wick_rgb wk_nonzero_rgb(wick_rgb color);

/* Sets the scene's size to that of `extent` at a zoom. */
void wk_set_size(wick_scene *scene, wick_vec2 extent, float zoom);

#endif

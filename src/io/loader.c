#include "io/loader.h"

#include "io/document.h"
#include "io/image.h"
#include "io/svg/svg.h"
#include "io/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void wk_start_loading(wk_loader *loader) {
    *loader = (wk_loader){.image_indices = json_object(),
                          .document_indices = json_object(),
                          .reads_left = WK_BASE_READS};
    wk_check_memory(loader, loader->image_indices && loader->document_indices);
}

void wk_close_documents(wk_loader *loader) {
    for (size_t i = 0; i < loader->documents.count; i++)
        wk_free_document(loader->documents.items[i]);
    free((void *)loader->documents.items);
    json_decref(loader->image_indices);
    json_decref(loader->document_indices);
}

wick_status wk_report_loading(const wk_loader *loader, const char *path, wick_error *err) {
    const wick_error *cause = &loader->error;
    if (strncmp(cause->message, path, strlen(path)) == 0)
        wk_fail(err, cause->status, "%s", cause->message);
    else
        wk_fail(err, cause->status, "%s: %s", path, cause->message);
    if (err && loader->is_shaders_fault)
        err->rule = WICK_RULE_SHADER;
    return cause->status;
}

wick_scene *wk_finish_loading(wk_loader *loader) {
    wk_close_documents(loader);
    wick_scene scene = loader->scene;
    scene.shapes = loader->shapes.items;
    scene.shape_count = loader->shapes.count;
    scene.lights = loader->lights.items;
    scene.light_count = loader->lights.count;
    scene.images = loader->images.items;
    scene.image_count = loader->images.count;
    scene.animations = loader->animations.items;
    scene.animation_count = loader->animations.count;
    scene.passes = loader->passes.items;
    scene.pass_count = loader->passes.count;
    scene.shaders = loader->shaders.items;
    scene.shader_count = loader->shaders.count;
    scene.files = loader->files.items;
    scene.file_count = loader->files.count;
    scene.warnings = loader->warnings.items;
    scene.warning_count = loader->warnings.count;

    wick_scene *result = wk_ok(loader) ? malloc(sizeof *result) : NULL;
    if (wk_check_memory(loader, result != NULL))
        *result = scene;
    else
        wk_free_contents(&scene);
    return result;
}

void wk_note_file(wk_loader *loader, const char *path) {
    char *copy = wk_format("%s", path);
    if (!wk_check_memory(loader, copy && WK_PUSH(NULL, &loader->files, copy)))
        free(copy);
}

static void keep_warning(wk_loader *loader, char *line) {
    if (!wk_check_memory(loader, line && WK_PUSH(NULL, &loader->warnings, line)))
        free(line);
}

void wk_note_warning(wk_loader *loader, const char *line) {
    keep_warning(loader, wk_format("%s", line));
}

void wk_warn(wk_loader *loader, const char *path, const char *warning) {
    for (size_t i = 0; i < loader->warnings.count; i++)
        if (strstr(loader->warnings.items[i], warning))
            return;
    keep_warning(loader, wk_format("%s: %s", path, warning));
}

static void append_image(wk_loader *loader, const char *path, wk_image_options options) {
    wk_pixels image;
    if (wk_decode_image(path, WICK_MAX_SCENE_PIXELS - loader->pixel_count, &image, &loader->error))
        return;
    size_t count = (size_t)image.width * image.height;
    for (size_t i = 0; options.clear && i < count; i++)
        if (memcmp(image.rgba + i * 4, options.clear, 3) == 0)
            memset(image.rgba + i * 4, 0, 4);
    loader->pixel_count += count;

    wick_scene_image entry = {.desc = {.width = image.width,
                                       .height = image.height,
                                       .pixels = image.rgba,
                                       .filter = options.filter}};
    if (!wk_check_memory(loader, WK_PUSH(NULL, &loader->images, entry)))
        free(image.rgba);
    wk_note_file(loader, path);
}

size_t wk_load_image(wk_loader *loader, const char *path, wk_image_options options) {
    const uint8_t *clear = options.clear;
    char *key = wk_format("%d %d %u %s", clear ? clear[0] << 16 | clear[1] << 8 | clear[2] : -1,
                          (int)options.filter, options.detail, path);
    size_t index = loader->images.count;
    if (wk_check_memory(loader, key != NULL) && wk_ok(loader) &&
        !wk_look_up(loader, loader->image_indices, key, &index))
        (wk_is_svg(path) ? wk_append_svg_image : append_image)(loader, path, options);
    free(key);
    return index;
}

size_t wk_white_image(wk_loader *loader) {
    size_t index = loader->images.count;
    if (!wk_ok(loader) || wk_look_up(loader, loader->image_indices, "white", &index))
        return index;
    uint8_t *pixel = malloc(4);
    if (pixel)
        memset(pixel, UINT8_MAX, 4);
    wick_scene_image entry = {.desc = {.width = 1, .height = 1, .pixels = pixel}};
    if (!wk_check_memory(loader, pixel && WK_PUSH(NULL, &loader->images, entry)))
        free(pixel);
    return index;
}

bool wk_look_up_bytes(wk_loader *loader, json_t *table, const void *key, size_t size,
                      size_t *index) {
    json_t *known = json_object_getn(table, key, size);
    if (known)
        *index = (size_t)json_integer_value(known);
    else
        wk_check_memory(loader, json_object_setn_new_nocheck(
                                    table, key, size, json_integer((json_int_t)*index)) == 0);
    return known != NULL;
}

bool wk_look_up(wk_loader *loader, json_t *table, const char *key, size_t *index) {
    return wk_look_up_bytes(loader, table, key, strlen(key), index);
}

json_t *wk_copy_object(wk_loader *loader, json_t *object) {
    json_t *copy = json_copy(object);
    wk_check_memory(loader, copy && json_object_size(copy) == json_object_size(object));
    return copy;
}

float wk_nonzero(float value) {
    return fmaxf(value, 1e-6f);
}

wick_rgb wk_nonzero_rgb(wick_rgb color) {
    return wk_is_black(color) ? wk_gray(wk_nonzero(0)) : color;
}

void wk_set_size(wick_scene *scene, wick_vec2 extent, float zoom) {
    scene->width = (uint32_t)fmaxf(1, roundf(extent.x * zoom));
    scene->height = (uint32_t)fmaxf(1, roundf(extent.y * zoom));
}

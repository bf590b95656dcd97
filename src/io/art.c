#include "io/art.h"

#include "io/file.h"
#include "io/text.h"
#include "io/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_OUTPUT 4096
#define TWIN_EMISSION 4.0f /* Enough to stand out in daylight. */

void wk_set_daylight(wick_scene *scene, const wick_rgb *behind) {
    wick_rgb shown = behind ? *behind : (wick_rgb){0.42f, 0.66f, 0.92f};
    scene->frame.sky = wk_gray(WK_DAYLIGHT);
    scene->background = wk_multiply(shown, wk_gray(1 / WK_DAYLIGHT));
}

static wick_status check_companion(const wk_loader *loader, size_t image, size_t companion,
                                   const char *kind, wick_error *err) {
    wick_image_desc color = loader->images.items[image].desc;
    wick_image_desc other = loader->images.items[companion].desc;
    if (other.width == color.width && other.height == color.height)
        return WICK_OK;
    return wk_fail(err, WICK_BAD_FILE, "the %s image is %ux%u, but its image is %ux%u", kind,
                   other.width, other.height, color.width, color.height);
}

size_t wk_follow_companion(wk_node path, size_t image, const char *kind) {
    const wk_loader *loader = path.document->loader;
    if (!path.value || !wk_ok(loader))
        return image;
    size_t companion = wk_follow_image(
        path, (wk_image_options){.filter = loader->images.items[image].desc.filter});
    wick_error mismatch;
    if (wk_ok(loader) && check_companion(loader, image, companion, kind, &mismatch))
        wk_reject(path, "%s", mismatch.message);
    return companion;
}

static bool glows_in_the_open(const wk_loader *loader, const wick_scene_shape *shape) {
    wick_image_desc image = loader->images.items[shape->image].desc;
    const uint8_t *glow = loader->images.items[shape->emission_image].desc.pixels;
    for (size_t i = 0; i < (size_t)image.width * image.height * 4; i += 4)
        if (image.pixels[i + 3] == 0 && glow[i + 3] >= 128 &&
            (glow[i] | glow[i + 1] | glow[i + 2]) >= 128)
            return true;
    return false;
}

static size_t load_twin(wk_loader *loader, const char *path, size_t image, const char *kind) {
    const char *extension = strrchr(path, '.');
    if (!wk_ok(loader) || !extension)
        return image;
    char *twin_path = wk_format("%.*s.%s%s", (int)(extension - path), path, kind, extension);
    size_t twin = image;
    if (wk_check_memory(loader, twin_path != NULL) && wk_file_exists(twin_path))
        twin = wk_load_image(loader, twin_path, WK_PLAIN_IMAGE);
    wick_error mismatch;
    if (wk_ok(loader) && check_companion(loader, image, twin, kind, &mismatch))
        wk_fail(&loader->error, mismatch.status, "%s: %s", twin_path, mismatch.message);
    free(twin_path);
    return twin;
}

size_t wk_follow_twin(wk_node path, size_t image, const char *kind) {
    wk_loader *loader = path.document->loader;
    char *resolved = wk_resolve_path(path.document->path, wk_string(path, ""));
    size_t twin = wk_check_memory(loader, resolved != NULL)
                      ? load_twin(loader, resolved, image, kind)
                      : image;
    free(resolved);
    return twin;
}

void wk_read_bare_image(wk_loader *loader, const char *path) {
    wick_scene_shape shape = {.type = WICK_SHAPE_SPRITE, .sprite = {.tint = {1, 1, 1}}};
    shape.image = wk_load_image(loader, path, WK_PLAIN_IMAGE);
    shape.normal_image = load_twin(loader, path, shape.image, "normal");
    shape.emission_image = load_twin(loader, path, shape.image, "emission");
    if (!wk_ok(loader))
        return;
    if (shape.emission_image != shape.image) {
        shape.sprite.emission = wk_gray(TWIN_EMISSION);
        if (glows_in_the_open(loader, &shape))
            wk_warn(loader, loader->files.items[loader->files.count - 1],
                    "nothing glows where the main image is transparent");
    }

    wick_image_desc image = loader->images.items[shape.image].desc;
    wick_vec2 size = {(float)image.width, (float)image.height};
    shape.sprite.source = (wick_rect){0, 0, image.width, image.height};
    shape.sprite.size = size;
    shape.sprite.center = (wick_vec2){size.x / 2, size.y / 2};
    wk_check_memory(loader, WK_PUSH(NULL, &loader->shapes, shape));

    wick_scene *scene = &loader->scene;
    float zoom = fminf(1, wk_zoom_to_fit(size, LARGEST_OUTPUT, LARGEST_OUTPUT));
    wk_set_size(scene, size, zoom);
    scene->frame.camera = (wick_camera){shape.sprite.center, zoom};
    scene->frame.light_depth = fmaxf(size.x, size.y) / 8;
    wk_set_daylight(scene, NULL);
}

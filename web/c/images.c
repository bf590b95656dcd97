#include "images.h"

#include <stdlib.h>

static wick_scene_image *images;
static uint32_t image_count;

static wick_status upload(wick_scene_image *image) {
    if (!image->desc.pixels)
        return WICK_OK;
    image->uploaded = wick_image_create(viewer.ctx, &image->desc);
    return wick_take_error(viewer.ctx, &viewer.error);
}

wick_status images_upload(void) {
    wick_status status = WICK_OK;
    for (uint32_t i = 0; i < image_count && status == WICK_OK; i++)
        status = upload(&images[i]);
    return status;
}

wick_image images_find(uint32_t number) {
    return number >= 1 && number <= image_count ? images[number - 1].uploaded : (wick_image){0};
}

WEB_EXPORT uint32_t web_last_image(void) {
    return image_count;
}

WEB_EXPORT void web_destroy_image(uint32_t number) {
    if (number < 1 || number > image_count)
        return;
    wick_scene_image *image = &images[number - 1];
    wick_image_destroy(viewer.ctx, image->uploaded);
    free((void *)image->desc.pixels);
    *image = (wick_scene_image){0};
}

WEB_EXPORT wick_status web_add_image(uint8_t *pixels, uint32_t width, uint32_t height,
                                     wick_filter filter) {
    wick_scene_image *grown = realloc(images, (image_count + 1) * sizeof *images);
    if (!grown) {
        free(pixels);
        return viewer_out_of_memory();
    }
    images = grown;
    images[image_count] = (wick_scene_image){.desc = {width, height, pixels, filter}};
    wick_status status = upload(&images[image_count++]);
    if (status != WICK_OK)
        web_destroy_image(image_count);
    return status;
}

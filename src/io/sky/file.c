#include "io/sky/file.h"

#include <stdlib.h>

wick_status wk_check_sky_size(const wk_sky_file *file, int64_t width, int64_t height) {
    if (width >= 1 && height >= 1 && width <= WICK_MAX_IMAGE_SIZE &&
        height <= WICK_MAX_IMAGE_SIZE && width * height <= WICK_MAX_SCENE_PIXELS)
        return WICK_OK;
    return wk_fail(
        file->err, WICK_BAD_FILE,
        "%s: the image is %lldx%lld pixels; the limits are 1 to %d on a side, and %d in all",
        file->path, (long long)width, (long long)height, WICK_MAX_IMAGE_SIZE,
        WICK_MAX_SCENE_PIXELS);
}

wick_status wk_allocate_sky(wk_sky_file *file, int64_t width, int64_t height) {
    WK_TRY(wk_check_sky_size(file, width, height));
    file->width = (uint32_t)width;
    file->height = (uint32_t)height;
    file->pixels = calloc((size_t)(width * height), sizeof *file->pixels);
    return file->pixels ? WICK_OK : wk_out_of_memory(file->err);
}

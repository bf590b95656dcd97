#include "picture.h"

#include <stdlib.h>
#include <wick/io.h>

#include "../app/report.h"

bool save_canvas(wick_context *ctx, wick_canvas canvas, const wick_canvas_desc *desc,
                 const char *path) {
    size_t size = (size_t)desc->width * desc->height * sizeof(float[4]);
    void *pixels = malloc(size);
    if (!pixels)
        return FAIL("%s: out of memory", path);
    wick_error err;
    bool has_failed = wick_read_wait(ctx, wick_read_pixels(ctx, canvas), pixels, size, &err) ||
                      wick_picture_save(path, desc->width, desc->height, pixels, &err);
    free(pixels);
    return !has_failed || FAIL("%s", err.message);
}

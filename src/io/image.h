/* Decoding PNG, JPEG, WebP and Aseprite files. */
#ifndef WK_IO_IMAGE_H
#define WK_IO_IMAGE_H

#include "io/file.h"

#include <wick/io.h>

typedef struct wk_pixels {
    uint32_t width, height;
    uint8_t *rgba; /* The caller frees it. */
} wk_pixels;

/* Refuses an image of more than `pixels_left` pixels before it decodes any. */
wick_status wk_decode_image(const char *path, size_t pixels_left, wk_pixels *out, wick_error *err);
wick_status wk_decode_image_bytes(const char *name, wk_bytes file, size_t pixels_left,
                                  wk_pixels *out, wick_error *err);

/* Reads only the size. */
wick_status wk_measure_image(const char *name, wk_bytes file, wk_pixels *out, wick_error *err);

#endif

/* A picture of the sky, while it is being decoded. */
#ifndef WK_IO_SKY_FILE_H
#define WK_IO_SKY_FILE_H

#include "base/error.h"
#include "io/file.h"

#include <wick/io.h>

typedef struct wk_sky_file {
    const char *path;
    wk_bytes bytes;
    wick_error *err;
    uint32_t width, height;
    wick_rgb *pixels; /* As the file has them, in range or not. The caller frees them. */
} wk_sky_file;

/* Refuses a size that is past the limits. */
wick_status wk_check_sky_size(const wk_sky_file *file, int64_t width, int64_t height);

/* Checks the size, and makes a black picture of it. */
wick_status wk_allocate_sky(wk_sky_file *file, int64_t width, int64_t height);

wick_status wk_decode_radiance(wk_sky_file *file);
wick_status wk_decode_exr(wk_sky_file *file);

#endif

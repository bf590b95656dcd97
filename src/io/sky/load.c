/* Tells the kinds of sky file apart, and brings their pixels into range. */
#include "base/check.h"
#include "base/color.h"
#include "base/numbers.h"
#include "io/image.h"
#include "io/sky/file.h"
#include "io/text.h"

#include <stdlib.h>
#include <wick/model.h>

static const size_t MOST_FILE_BYTES = (size_t)1 << 30;

static wick_status decode_srgb(wk_sky_file *file) {
    wk_pixels image;
    WK_TRY(
        wk_decode_image_bytes(file->path, file->bytes, WICK_MAX_SCENE_PIXELS, &image, file->err));
    float linear[256];
    for (int i = 0; i < 256; i++)
        linear[i] = wk_srgb_to_linear((float)i / 255);
    wick_status status = wk_allocate_sky(file, image.width, image.height);
    for (size_t i = 0; status == WICK_OK && i < (size_t)image.width * image.height; i++) {
        const uint8_t *rgba = &image.rgba[4 * i];
        file->pixels[i] = (wick_rgb){linear[rgba[0]], linear[rgba[1]], linear[rgba[2]]};
    }
    free(image.rgba);
    return status;
}

static bool starts_with(wk_bytes bytes, const char *signature) {
    return bytes.size >= strlen(signature) && memcmp(bytes.data, signature, strlen(signature)) == 0;
}

static wick_status decode(wk_sky_file *file) {
    if (starts_with(file->bytes, "#?"))
        return wk_decode_radiance(file);
    if (starts_with(file->bytes, "v/1\x01"))
        return wk_decode_exr(file);
    wick_status status = decode_srgb(file);
    if (status == WICK_BAD_FILE &&
        (wk_ends_with(file->path, ".hdr") || wk_ends_with(file->path, ".exr")))
        return wk_fail(file->err, status, "%s: not a Radiance or OpenEXR image", file->path);
    return status;
}

static float finite_peak(float peak, float channel) {
    return channel > peak && isfinite(channel) ? channel : peak;
}

static float tame(float channel, float peak) {
    return channel > 0 ? WK_MIN(channel, peak) : 0;
}

/* Infinity is usually a sun that overflowed, so it becomes the brightest that there is. */
static void bring_into_range(wick_rgb *pixels, size_t count) {
    float peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = finite_peak(finite_peak(finite_peak(peak, pixels[i].r), pixels[i].g), pixels[i].b);
    peak = WK_MIN(peak, WICK_MAX_INTENSITY);
    for (size_t i = 0; i < count; i++)
        pixels[i] =
            (wick_rgb){tame(pixels[i].r, peak), tame(pixels[i].g, peak), tame(pixels[i].b, peak)};
}

wick_status wick_sky_load(const char *path, wick_environment_desc *out, wick_error *err) {
    WK_REQUIRE(out, err);
    *out = (wick_environment_desc){0};
    WK_REQUIRE(path, err);
    wk_sky_file file = {.path = path, .err = err};
    WK_TRY(wk_read_file(path, MOST_FILE_BYTES, &file.bytes, err));
    wick_status status = decode(&file);
    free(file.bytes.data);
    if (status != WICK_OK) {
        free(file.pixels);
        return status;
    }
    bring_into_range(file.pixels, (size_t)file.width * file.height);
    *out = (wick_environment_desc){file.width, file.height, file.pixels};
    return WICK_OK;
}

void wick_sky_free(wick_environment_desc *sky) {
    if (!sky)
        return;
    free((void *)sky->pixels);
    *sky = (wick_environment_desc){0};
}

#include "io/image.h"

#include "base/error.h"
#include "io/aseprite.h"
#include "io/file.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>
#include <webp/decode.h>

typedef struct decoding {
    const char *path;
    wk_bytes file;
    size_t pixels_left;
    bool only_measures;
    wk_pixels image;
    wick_error *err;
} decoding;

/* Stops a job that only measures, with WICK_PENDING. */
static wick_status allocate(decoding *job, uint32_t width, uint32_t height) {
    if (width < 1 || height < 1 || width > WICK_MAX_IMAGE_SIZE || height > WICK_MAX_IMAGE_SIZE)
        return wk_fail(job->err, WICK_BAD_FILE,
                       "%s: the image is %ux%u pixels; the limit is %d on a side", job->path, width,
                       height, WICK_MAX_IMAGE_SIZE);
    size_t count = (size_t)width * height;
    if (count > job->pixels_left)
        return wk_fail(job->err, WICK_BAD_FILE,
                       "%s: the image is %ux%u pixels; the limit is %d for all of a scene's images",
                       job->path, width, height, WICK_MAX_SCENE_PIXELS);
    job->image = (wk_pixels){width, height, NULL};
    if (job->only_measures)
        return WICK_PENDING;
    job->image.rgba = calloc(count, 4);
    return job->image.rgba ? WICK_OK : wk_out_of_memory(job->err);
}

static wick_status fail_to_decode(const decoding *job, const char *format, const char *cause) {
    return wk_fail(job->err, WICK_BAD_FILE, "%s: cannot decode the %s image: %s", job->path, format,
                   cause);
}

static wick_status decode_png(decoding *job) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, job->file.data, job->file.size))
        return fail_to_decode(job, "PNG", png.message);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* As paint programs mean it; libpng assumes linear. */
    wick_status status = allocate(job, png.width, png.height);
    if (status == WICK_OK && !png_image_finish_read(&png, NULL, job->image.rgba, 0, NULL))
        status = fail_to_decode(job, "PNG", png.message);
    png_image_free(&png);
    return status;
}

static wick_status decode_jpeg_with(decoding *job, tjhandle jpeg) {
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int color_space = 0;
    if (tjDecompressHeader3(jpeg, job->file.data, job->file.size, &width, &height, &subsampling,
                            &color_space) != 0)
        return fail_to_decode(job, "JPEG", tjGetErrorStr2(jpeg));
    WK_TRY(allocate(job, (uint32_t)width, (uint32_t)height));
    if (tjDecompress2(jpeg, job->file.data, job->file.size, job->image.rgba, width, 0, height,
                      TJPF_RGBA, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0)
        return fail_to_decode(job, "JPEG", tjGetErrorStr2(jpeg));
    return WICK_OK;
}

static wick_status decode_jpeg(decoding *job) {
    tjhandle jpeg = tjInitDecompress();
    if (!jpeg)
        return wk_out_of_memory(job->err);
    wick_status status = decode_jpeg_with(job, jpeg);
    tjDestroy(jpeg);
    return status;
}

static wick_status decode_webp(decoding *job) {
    WebPBitstreamFeatures webp;
    if (WebPGetFeatures(job->file.data, job->file.size, &webp) != VP8_STATUS_OK)
        return fail_to_decode(job, "WebP", "its header is damaged");
    if (webp.has_animation)
        return fail_to_decode(job, "WebP", "it is animated");
    WK_TRY(allocate(job, (uint32_t)webp.width, (uint32_t)webp.height));
    if (!WebPDecodeRGBAInto(job->file.data, job->file.size, job->image.rgba,
                            (size_t)webp.width * (size_t)webp.height * 4, webp.width * 4))
        return fail_to_decode(job, "WebP", "it is damaged or cut off");
    return WICK_OK;
}

static wick_status decode_aseprite(decoding *job, uint32_t width, uint32_t height) {
    WK_TRY(allocate(job, width, height));
    wick_error cause;
    wick_status status = wk_paint_aseprite(job->file, job->image, &cause);
    if (status == WICK_OUT_OF_MEMORY)
        return wk_out_of_memory(job->err);
    return status == WICK_OK ? WICK_OK : fail_to_decode(job, "Aseprite", cause.message);
}

static bool has_signature(wk_bytes file, size_t offset, const char *signature) {
    return file.size >= offset + strlen(signature) &&
           memcmp(file.data + offset, signature, strlen(signature)) == 0;
}

static wick_status decode(decoding *job) {
    if (has_signature(job->file, 0, "\x89PNG"))
        return decode_png(job);
    if (has_signature(job->file, 0, "\xff\xd8\xff"))
        return decode_jpeg(job);
    if (has_signature(job->file, 8, "WEBP"))
        return decode_webp(job);
    uint32_t width = 0;
    uint32_t height = 0;
    if (wk_is_aseprite(job->file, &width, &height))
        return decode_aseprite(job, width, height);
    return wk_fail(job->err, WICK_BAD_FILE, "%s: not a PNG, JPEG, WebP or Aseprite image",
                   job->path);
}

wick_status wk_decode_image_bytes(const char *name, wk_bytes file, size_t pixels_left,
                                  wk_pixels *out, wick_error *err) {
    decoding job = {.path = name, .file = file, .pixels_left = pixels_left, .err = err};
    wick_status status = decode(&job);
    if (status == WICK_OK)
        *out = job.image;
    else
        free(job.image.rgba);
    return status;
}

wick_status wk_measure_image(const char *name, wk_bytes file, wk_pixels *out, wick_error *err) {
    decoding job = {name, file, SIZE_MAX, .only_measures = true, .err = err};
    wick_status status = decode(&job);
    *out = job.image;
    return status == WICK_PENDING ? WICK_OK : status;
}

wick_status wk_decode_image(const char *path, size_t pixels_left, wk_pixels *out, wick_error *err) {
    wk_bytes file;
    WK_TRY(wk_read_file(path, WICK_MAX_IMAGE_FILE, &file, err));
    wick_status status = wk_decode_image_bytes(path, file, pixels_left, out, err);
    free(file.data);
    return status;
}

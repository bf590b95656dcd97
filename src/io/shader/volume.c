/* After a signature of four bytes come, in little-endian order: the width, height and depth in 32
 * bits each, the channels and a layout in 8, a format in 16, and then the texels. */
#include "io/shader/volume.h"

#include "io/file.h"
#include "io/shader/stand_in.h"

#include <stdlib.h>

enum {
    HEADER_BYTES = 20,
    FORMAT_BYTES = 0,
    FORMAT_FLOATS = 10
};

typedef struct header {
    uint32_t width, height, depth, channels, format;
} header;

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static uint64_t count_texels(header volume) {
    return (uint64_t)volume.width * volume.height * volume.depth;
}

static size_t value_bytes(header volume) {
    return volume.format == FORMAT_FLOATS ? sizeof(float) : 1;
}

static wick_status read_header(wk_loader *loader, const char *path, wk_bytes file, header *out) {
    wick_error *err = &loader->error;
    header volume = {0};
    if (file.size >= HEADER_BYTES)
        volume = (header){word_at(file.data + 4), word_at(file.data + 8), word_at(file.data + 12),
                          file.data[16], word_at(file.data + 16) >> 16};
    if (volume.channels < 1 || volume.channels > 4 ||
        (volume.format != FORMAT_BYTES && volume.format != FORMAT_FLOATS))
        return wk_fail(err, WICK_BAD_FILE, "%s: not a Shadertoy volume", path);
    if (WK_MAX(volume.width, WK_MAX(volume.height, volume.depth)) > WICK_MAX_VOLUME_SIZE ||
        count_texels(volume) == 0 ||
        count_texels(volume) > WICK_MAX_SCENE_PIXELS - loader->pixel_count)
        return wk_fail(err, WICK_BAD_FILE,
                       "%s: the volume is %ux%ux%u; the limits are 1 to %d on a side, and %d "
                       "pixels for all of a scene's images",
                       path, volume.width, volume.height, volume.depth, WICK_MAX_VOLUME_SIZE,
                       WICK_MAX_SCENE_PIXELS);
    if ((file.size - HEADER_BYTES) / volume.channels / value_bytes(volume) < count_texels(volume))
        return wk_fail(err, WICK_BAD_FILE, "%s: the volume is cut off", path);
    *out = volume;
    return WICK_OK;
}

static uint8_t read_value(header volume, const uint8_t *at) {
    if (volume.format == FORMAT_BYTES)
        return *at;
    uint32_t bits = word_at(at);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return wk_unit_to_byte(value);
}

/* As in OpenGL, a missing colour is 0, and a missing alpha is 1. */
static void expand(header volume, const uint8_t *values, uint8_t *pixels) {
    for (uint64_t i = 0; i < count_texels(volume); i++, pixels += 4) {
        pixels[3] = UINT8_MAX;
        for (uint32_t channel = 0; channel < volume.channels; channel++) {
            pixels[channel] = read_value(volume, values);
            values += value_bytes(volume);
        }
    }
}

uint8_t *wk_read_volume(wk_loader *loader, const char *path, wick_input *input) {
    wk_bytes file;
    if (wk_read_file(path, WICK_MAX_IMAGE_FILE, &file, &loader->error))
        return NULL;
    header volume = {0};
    uint8_t *pixels = NULL;
    if (read_header(loader, path, file, &volume) == WICK_OK)
        pixels = wk_allocate(NULL, count_texels(volume) * 4);
    if (wk_check_memory(loader, pixels != NULL))
        expand(volume, file.data + HEADER_BYTES, pixels);
    if (volume.format == FORMAT_FLOATS)
        wk_warn(loader, path, "a volume's floats are kept as 8 bits, from 0 to 1");
    input->width = volume.width;
    input->height = volume.height;
    input->depth = volume.depth;
    free(file.data);
    return pixels;
}

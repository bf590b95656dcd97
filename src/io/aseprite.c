#include "io/aseprite.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <zlib.h>

static const char DAMAGED[] = "it is damaged or cut off";
static const char NO_MEMORY[] = "out of memory";

enum {
    HEADER_SIZE = 128,
    MAGIC = 0xA5E0,
    OLD_PALETTE_CHUNK = 0x0004,
    LAYER_CHUNK = 0x2004,
    CEL_CHUNK = 0x2005,
    PALETTE_CHUNK = 0x2019,
    RAW_CEL = 0,
    COMPRESSED_CEL = 2,
    VISIBLE = 1,
    BACKGROUND = 8,
    REFERENCE = 64
};

/* Reading past the end gives zeros. */
typedef struct cursor {
    wk_bytes rest;
    bool is_cut_off;
} cursor;

typedef struct layer {
    bool is_visible, is_background;
    float opacity;
} layer;

typedef struct painter {
    wk_pixels image;
    size_t pixel_size;
    bool has_layer_opacity;
    uint8_t clear_index;
    uint8_t palette[256][4];
    WK_ARRAY(layer) layers;
    uint32_t hidden_level; /* Of the hidden group that is being passed, if any. */
    size_t cel_pixels;
} painter;

static wk_bytes take(cursor *at, size_t size) {
    at->is_cut_off = at->is_cut_off || size > at->rest.size;
    wk_bytes taken = {at->rest.data, WK_MIN(size, at->rest.size)};
    at->rest = (wk_bytes){at->rest.data + taken.size, at->rest.size - taken.size};
    return taken;
}

static uint32_t take_number(cursor *at, size_t size) {
    wk_bytes bytes = take(at, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.size; i++)
        number |= (uint32_t)bytes.data[i] << 8 * i;
    return number;
}

static uint32_t number_at(wk_bytes file, size_t offset, size_t size) {
    cursor at = {.rest = file};
    take(&at, offset);
    return take_number(&at, size);
}

/* A frame or a chunk, which starts with its whole size. */
static cursor take_block(cursor *at) {
    uint32_t size = take_number(at, 4);
    return (cursor){.rest = take(at, WK_MAX(size, 4) - 4)};
}

bool wk_is_aseprite(wk_bytes file, uint32_t *width, uint32_t *height) {
    *width = number_at(file, 8, 2);
    *height = number_at(file, 10, 2);
    return number_at(file, 4, 2) == MAGIC;
}

static void read_color(painter *art, cursor *chunk, size_t index, bool has_alpha) {
    for (size_t i = 0; i < 4; i++) {
        uint32_t channel = i < 3 || has_alpha ? take_number(chunk, 1) : UINT8_MAX;
        if (index < WK_COUNT(art->palette))
            art->palette[index][i] = (uint8_t)channel;
    }
}

static void read_old_palette(painter *art, cursor *chunk) {
    size_t index = 0;
    for (uint32_t packets = take_number(chunk, 2); packets > 0 && !chunk->is_cut_off; packets--) {
        index += take_number(chunk, 1);
        uint32_t count = take_number(chunk, 1);
        for (uint32_t i = 0; i < (count > 0 ? count : 256); i++)
            read_color(art, chunk, index++, false);
    }
}

static void read_palette(painter *art, cursor *chunk) {
    take(chunk, 4);
    uint32_t first = take_number(chunk, 4);
    uint32_t last = take_number(chunk, 4);
    take(chunk, 8);
    for (size_t index = first; index <= last && !chunk->is_cut_off; index++) {
        bool has_name = take_number(chunk, 2) & 1;
        read_color(art, chunk, index, true);
        if (has_name)
            take(chunk, take_number(chunk, 2));
    }
}

static const char *read_layer(painter *art, cursor *chunk) {
    uint32_t flags = take_number(chunk, 2);
    take(chunk, 2);
    uint32_t level = take_number(chunk, 2);
    take(chunk, 6);
    float opacity = (float)take_number(chunk, 1) / UINT8_MAX;
    if (level <= art->hidden_level)
        art->hidden_level = (flags & (VISIBLE | REFERENCE)) == VISIBLE ? UINT32_MAX : level;
    layer found = {art->hidden_level == UINT32_MAX, (flags & BACKGROUND) != 0,
                   art->has_layer_opacity ? opacity : 1};
    return WK_PUSH(NULL, &art->layers, found) ? NULL : NO_MEMORY;
}

static void paint_pixel(const painter *art, layer on, const uint8_t *pixel, uint8_t *out) {
    uint8_t color[4] = {0};
    if (art->pixel_size == 4)
        memcpy(color, pixel, 4);
    else if (art->pixel_size == 2)
        memcpy(color, (uint8_t[]){pixel[0], pixel[0], pixel[0], pixel[1]}, 4);
    else if (*pixel != art->clear_index || on.is_background)
        memcpy(color, art->palette[*pixel], 4);
    float over = (float)color[3] / UINT8_MAX * on.opacity;
    float under = (float)out[3] / UINT8_MAX * (1 - over);
    for (size_t i = 0; over > 0 && i < 3; i++)
        out[i] =
            (uint8_t)lroundf(((float)color[i] * over + (float)out[i] * under) / (over + under));
    out[3] = (uint8_t)lroundf((over + under) * UINT8_MAX);
}

typedef struct cel {
    int64_t x, y, width, height;
    layer on;
} cel;

static void paint_cel(const painter *art, cel at, const uint8_t *pixels) {
    wk_pixels image = art->image;
    for (int64_t y = WK_MAX(at.y, 0); y < WK_MIN(at.y + at.height, image.height); y++)
        for (int64_t x = WK_MAX(at.x, 0); x < WK_MIN(at.x + at.width, image.width); x++)
            paint_pixel(art, at.on, pixels + ((y - at.y) * at.width + x - at.x) * art->pixel_size,
                        image.rgba + (y * image.width + x) * 4);
}

static const char *paint_compressed(const painter *art, cel at, wk_bytes data, size_t size) {
    if (size / WK_MOST_INFLATION > data.size)
        return DAMAGED;
    uint8_t *pixels = wk_allocate(NULL, size);
    if (!pixels)
        return NO_MEMORY;
    uLongf found = size;
    bool is_whole = uncompress(pixels, &found, data.data, data.size) == Z_OK && found == size;
    if (is_whole)
        paint_cel(art, at, pixels);
    free(pixels);
    return is_whole ? NULL : DAMAGED;
}

static const char *read_cel(painter *art, cursor *chunk) {
    uint32_t index = take_number(chunk, 2);
    if (index >= art->layers.count)
        return DAMAGED;
    cel at = {.on = art->layers.items[index]};
    if (!at.on.is_visible)
        return NULL;
    at.x = (int16_t)take_number(chunk, 2);
    at.y = (int16_t)take_number(chunk, 2);
    at.on.opacity *= (float)take_number(chunk, 1) / UINT8_MAX;
    uint32_t type = take_number(chunk, 2);
    take(chunk, 7);
    at.width = take_number(chunk, 2);
    at.height = take_number(chunk, 2);
    if (type != RAW_CEL && type != COMPRESSED_CEL)
        return "it has a tilemap layer; convert that to a normal one, or export a PNG";
    art->cel_pixels += (size_t)(at.width * at.height);
    if (art->cel_pixels > WICK_MAX_SCENE_PIXELS)
        return "its layers pass the limit of pixels for a scene's images";
    size_t size = (size_t)(at.width * at.height) * art->pixel_size;
    if (type == COMPRESSED_CEL)
        return paint_compressed(art, at, chunk->rest, size);
    if (chunk->rest.size < size)
        return DAMAGED;
    paint_cel(art, at, chunk->rest.data);
    return NULL;
}

static const char *read_frame(painter *art, cursor frame) {
    const char *failure = NULL;
    bool has_palette = false;
    take(&frame, 12);
    while (!failure && frame.rest.size > 0) {
        cursor chunk = take_block(&frame);
        uint32_t type = take_number(&chunk, 2);
        has_palette = has_palette || type == PALETTE_CHUNK;
        if (type == PALETTE_CHUNK)
            read_palette(art, &chunk);
        else if (type == OLD_PALETTE_CHUNK && !has_palette)
            read_old_palette(art, &chunk);
        else if (type == LAYER_CHUNK)
            failure = read_layer(art, &chunk);
        else if (type == CEL_CHUNK)
            failure = read_cel(art, &chunk);
        if (chunk.is_cut_off || frame.is_cut_off)
            failure = DAMAGED;
    }
    return failure;
}

static const char *read_file(wk_bytes file, wk_pixels image) {
    uint32_t bits = number_at(file, 12, 2);
    painter art = {.image = image,
                   .pixel_size = bits / 8,
                   .has_layer_opacity = number_at(file, 14, 4) & 1,
                   .clear_index = (uint8_t)number_at(file, 28, 1),
                   .hidden_level = UINT32_MAX};
    cursor at = {.rest = file};
    take(&at, HEADER_SIZE);
    cursor frame = take_block(&at);
    if (at.is_cut_off || (bits != 8 && bits != 16 && bits != 32))
        return DAMAGED;
    const char *failure = read_frame(&art, frame);
    free(art.layers.items);
    return failure;
}

wick_status wk_paint_aseprite(wk_bytes file, wk_pixels image, wick_error *err) {
    const char *failure = read_file(file, image);
    if (!failure)
        return WICK_OK;
    return wk_fail(err, failure == NO_MEMORY ? WICK_OUT_OF_MEMORY : WICK_BAD_FILE, "%s", failure);
}

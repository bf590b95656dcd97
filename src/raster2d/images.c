#include "raster2d/images.h"

#include <string.h>

#include "base/color.h"
#include "base/numbers.h"
#include "raster2d/layout.h"

enum {
    TEXEL_BYTES = 4,
    ROOT_STEPS = 1023
};

/* sRGB both ways. Encoding is indexed by the square root, which spaces the steps about evenly. */
typedef struct srgb_tables {
    float decode[256];
    uint8_t encode[ROOT_STEPS + 1];
} srgb_tables;

typedef struct level {
    const uint8_t *pixels;
    uint32_t width, height;
} level;

static void fill_tables(srgb_tables *tables) {
    for (int i = 0; i < 256; i++)
        tables->decode[i] = wk_srgb_to_linear((float)i / 255);
    for (int i = 0; i <= ROOT_STEPS; i++) {
        float root = (float)i / ROOT_STEPS;
        tables->encode[i] = (uint8_t)lroundf(wk_linear_to_srgb(root * root) * 255);
    }
}

/* Averages in linear light, and by alpha, so that the colour of clear texels does not show. */
static void average_block(const srgb_tables *tables, level from, uint32_t x, uint32_t y,
                          uint8_t *out) {
    float color[3] = {0};
    unsigned alpha = 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        size_t column = WK_MIN(x + corner % 2, from.width - 1);
        size_t row = WK_MIN(y + corner / 2, from.height - 1);
        const uint8_t *texel = from.pixels + (row * from.width + column) * TEXEL_BYTES;
        for (int channel = 0; channel < 3; channel++)
            color[channel] += tables->decode[texel[channel]] * (float)texel[3];
        alpha += texel[3];
    }
    for (int channel = 0; channel < 3; channel++) {
        float root = sqrtf(color[channel] / (float)WK_MAX(alpha, 1));
        out[channel] = tables->encode[(int)(root * (2 * ROOT_STEPS) + 1) / 2];
    }
    out[3] = (uint8_t)((alpha + 2) / 4);
}

static level halved(level from) {
    return (level){NULL, (from.width + 1) / 2, (from.height + 1) / 2};
}

static size_t count_halved_texels(level image) {
    size_t count = 0;
    while (image.width > 1 || image.height > 1) {
        image = halved(image);
        count += (size_t)image.width * image.height;
    }
    return count;
}

static void make_halvings(level from, uint8_t *out) {
    srgb_tables tables;
    fill_tables(&tables);
    while (from.width > 1 || from.height > 1) {
        level to = halved(from);
        to.pixels = out;
        for (uint32_t y = 0; y < to.height; y++)
            for (uint32_t x = 0; x < to.width; x++, out += TEXEL_BYTES)
                average_block(&tables, from, 2 * x, 2 * y, out);
        from = to;
    }
}

static size_t count_mark_words(level image) {
    return (count_halved_texels(image) + WK_MARKS_PER_WORD - 1) / WK_MARKS_PER_WORD;
}

/* `end` is just past the words of marks, which run backward from there. */
static uint32_t get_marks(const uint32_t *end, size_t index) {
    return *(end - 1 - index / WK_MARKS_PER_WORD) >> (index % WK_MARKS_PER_WORD * 2) & 3;
}

/* `first` is the index of the first marks of `from`, if that is a halving. */
static uint32_t mark_block(level from, const uint32_t *end, size_t first, uint32_t x, uint32_t y) {
    uint32_t marks = 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        size_t row = WK_MIN(y + corner / 2, from.height - 1);
        size_t index = row * from.width + WK_MIN(x + corner % 2, from.width - 1);
        if (from.pixels)
            marks |= from.pixels[index * TEXEL_BYTES + 3] >= 128 ? WK_HAS_SOLID : WK_HAS_OPEN;
        else
            marks |= get_marks(end, first + index);
    }
    return marks;
}

static void make_marks(level from, uint32_t *end) {
    size_t index = 0;
    size_t first = 0;
    while (from.width > 1 || from.height > 1) {
        level to = halved(from);
        size_t next_first = index;
        for (uint32_t y = 0; y < to.height; y++)
            for (uint32_t x = 0; x < to.width; x++, index++)
                *(end - 1 - index / WK_MARKS_PER_WORD) |= mark_block(from, end, first, 2 * x, 2 * y)
                                                          << (index % WK_MARKS_PER_WORD * 2);
        from = to;
        first = next_first;
    }
}

wick_status wk_images_reserve(wk_gpu *gpu, wk_images *images, uint32_t count, uint32_t *first,
                              wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &images->ranges, 1))
        return wk_out_of_memory(err);
    wk_block block;
    WK_TRY(wk_heap_take(gpu, &images->texels, "images", count, &block, err));
    images->ranges.items[images->ranges.count++] = (wk_texel_range){.block = block};
    *first = block.first;
    return WICK_OK;
}

wick_status wk_images_write(wk_gpu *gpu, const wk_images *images, uint32_t first,
                            const void *texels, size_t count, wick_error *err) {
    return wk_heap_write(gpu, &images->texels, first, texels, count, err);
}

static wick_status upload(wk_gpu *gpu, const wk_images *images, level image, uint32_t start,
                          wick_error *err) {
    uint32_t own = image.width * image.height;
    size_t halvings = count_halved_texels(image);
    uint32_t mark_words = (uint32_t)count_mark_words(image);
    uint32_t *marks = wk_allocate(&gpu->allocator, (mark_words + halvings) * TEXEL_BYTES);
    if (!marks)
        return wk_out_of_memory(err);
    make_marks(image, marks + mark_words);
    make_halvings(image, (uint8_t *)(marks + mark_words));
    wick_status status = wk_images_write(gpu, images, start - mark_words, marks, mark_words, err);
    if (status == WICK_OK)
        status = wk_images_write(gpu, images, start, image.pixels, own, err);
    if (status == WICK_OK)
        status = wk_images_write(gpu, images, start + own, marks + mark_words, halvings, err);
    wk_free(&gpu->allocator, marks);
    return status;
}

/* Places an image as if its range started at `first`, and returns that range's length. */
static uint32_t lay_out(wk_image *image, uint32_t first, bool has_radiance) {
    level whole = {NULL, image->width, image->height};
    uint32_t mark_words = (uint32_t)count_mark_words(whole);
    uint32_t chain = whole.width * whole.height + (uint32_t)count_halved_texels(whole);
    image->first_texel = first + mark_words;
    image->first_radiance = has_radiance ? image->first_texel + chain : 0;
    return mark_words + chain * (has_radiance ? 2 : 1);
}

wick_status wk_images_place(wk_gpu *gpu, wk_images *images, wk_image *image, bool has_radiance,
                            wick_error *err) {
    uint32_t first = 0;
    WK_TRY(wk_images_reserve(gpu, images, lay_out(image, 0, has_radiance), &first, err));
    lay_out(image, first, has_radiance);
    return WICK_OK;
}

wick_status wk_images_place_scratch(wk_gpu *gpu, wk_images *images, wk_image *image,
                                    wick_error *err) {
    uint32_t count = lay_out(image, 0, true);
    if (count > images->scratch.count) {
        wk_heap_give_back(&images->texels, images->scratch);
        WK_TRY(
            wk_heap_take(gpu, &images->texels, "images", count + count / 4, &images->scratch, err));
    }
    lay_out(image, images->scratch.first, true);
    return WICK_OK;
}

wick_status wk_images_add(wk_gpu *gpu, wk_images *images, const wick_image_desc *desc,
                          wk_image *out, wick_error *err) {
    *out = (wk_image){.width = desc->width, .height = desc->height, .filter = desc->filter};
    WK_TRY(wk_images_place(gpu, images, out, false, err));
    level image = {desc->pixels, desc->width, desc->height};
    wick_status status = upload(gpu, images, image, out->first_texel, err);
    if (status != WICK_OK)
        wk_images_retire(images, out->first_texel);
    return status;
}

void wk_images_retire(wk_images *images, uint32_t texel) {
    for (size_t i = 0; i < images->ranges.count; i++) {
        wk_texel_range *range = &images->ranges.items[i];
        if (texel - range->block.first < range->block.count)
            range->is_retired = true;
    }
}

void wk_images_reclaim(wk_images *images) {
    size_t count = 0;
    for (size_t i = 0; i < images->ranges.count; i++) {
        if (images->ranges.items[i].is_retired)
            wk_heap_give_back(&images->texels, images->ranges.items[i].block);
        else
            images->ranges.items[count++] = images->ranges.items[i];
    }
    images->reclaimed += images->ranges.count - count;
    images->ranges.count = count;
}

void wk_images_release(wk_gpu *gpu, wk_images *images) {
    wk_heap_release(gpu, &images->texels);
    wk_free(&gpu->allocator, images->ranges.items);
}

#include "raster2d/halvings.h"

#include "base/color.h"
#include "base/numbers.h"
#include "base/parallel.h"
#include "raster2d/layout.h"

enum {
    TEXEL_BYTES = 4,
    ROOT_STEPS = 1023,
    TEXELS_PER_THREAD = 65536, /* Fewer take less time than starting one. */
    MARKS_PER_BAND = 1024 * WK_MARKS_PER_WORD
};

/* sRGB both ways. Encoding is indexed by the square root, which spaces the steps about evenly. */
typedef struct srgb_tables {
    float decode[256];
    uint8_t encode[ROOT_STEPS + 1];
} srgb_tables;

static void fill_tables(srgb_tables *tables) {
    for (int i = 0; i < 256; i++)
        tables->decode[i] = wk_srgb_to_linear((float)i / 255);
    for (int i = 0; i <= ROOT_STEPS; i++) {
        float root = (float)i / ROOT_STEPS;
        tables->encode[i] = (uint8_t)lroundf(wk_linear_to_srgb(root * root) * 255);
    }
}

/* Averages in linear light, and by alpha, so that the colour of clear texels does not show. */
static void average_block(const srgb_tables *tables, const uint8_t *const block[4], uint8_t *out) {
    float color[3] = {0};
    unsigned alpha = 0;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const uint8_t *texel = block[corner];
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

static wk_image_level halved(wk_image_level from) {
    return (wk_image_level){NULL, (from.width + 1) / 2, (from.height + 1) / 2};
}

size_t wk_count_halved_texels(wk_image_level image) {
    size_t count = 0;
    while (image.width > 1 || image.height > 1) {
        image = halved(image);
        count += (size_t)image.width * image.height;
    }
    return count;
}

typedef struct halving {
    srgb_tables tables;
    wk_image_level from;
    uint8_t *out;
} halving;

static void halve_row(void *data, size_t y) {
    const halving *job = data;
    wk_image_level from = job->from;
    const uint8_t *upper = from.pixels + 2 * y * from.width * TEXEL_BYTES;
    const uint8_t *lower =
        2 * y + 1 < from.height ? upper + (size_t)from.width * TEXEL_BYTES : upper;
    uint8_t *out = job->out + y * halved(from).width * TEXEL_BYTES;
    for (size_t x = 0; x < from.width; x += 2, out += TEXEL_BYTES) {
        size_t left = x * TEXEL_BYTES;
        size_t right = WK_MIN(x + 1, from.width - 1) * TEXEL_BYTES;
        const uint8_t *block[] = {upper + left, upper + right, lower + left, lower + right};
        average_block(&job->tables, block, out);
    }
}

static uint32_t threads_for(const wk_gpu *gpu, wk_image_level image) {
    return WK_MIN(gpu->threads, image.width * image.height / TEXELS_PER_THREAD);
}

void wk_make_halvings(const wk_gpu *gpu, wk_image_level image, uint8_t *out) {
    halving job = {.from = image};
    fill_tables(&job.tables);
    while (job.from.width > 1 || job.from.height > 1) {
        wk_image_level to = halved(job.from);
        to.pixels = job.out = out;
        wk_in_parallel(threads_for(gpu, job.from), to.height, halve_row, &job);
        out += (size_t)to.width * to.height * TEXEL_BYTES;
        job.from = to;
    }
}

size_t wk_count_mark_words(wk_image_level image) {
    return (wk_count_halved_texels(image) + WK_MARKS_PER_WORD - 1) / WK_MARKS_PER_WORD;
}

/* `end` is just past the words of marks, which run backward from there. */
static uint32_t get_marks(const uint32_t *end, size_t index) {
    return *(end - 1 - index / WK_MARKS_PER_WORD) >> (index % WK_MARKS_PER_WORD * 2) & 3;
}

/* `first` is the index of the first marks of `from`, if that is a halving. */
static uint32_t mark_block(wk_image_level from, const uint32_t *end, size_t first, uint32_t x,
                           uint32_t y) {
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

typedef struct marking {
    wk_image_level from;
    uint32_t *end;
    size_t from_first, first; /* The indices of the two levels' first marks. */
} marking;

/* Bands start on whole words, so that no two write the same one. */
static void mark_band(void *data, size_t band) {
    const marking *job = data;
    wk_image_level to = halved(job->from);
    size_t start = (job->first / MARKS_PER_BAND + band) * MARKS_PER_BAND;
    size_t index = WK_MAX(start, job->first);
    size_t stop = WK_MIN(start + MARKS_PER_BAND, job->first + (size_t)to.width * to.height);
    uint32_t x = (uint32_t)((index - job->first) % to.width);
    uint32_t y = (uint32_t)((index - job->first) / to.width);
    for (; index < stop; index++) {
        uint32_t marks = mark_block(job->from, job->end, job->from_first, 2 * x, 2 * y);
        *(job->end - 1 - index / WK_MARKS_PER_WORD) |= marks << (index % WK_MARKS_PER_WORD * 2);
        if (++x == to.width) {
            x = 0;
            y++;
        }
    }
}

void wk_make_marks(const wk_gpu *gpu, wk_image_level image, uint32_t *end) {
    marking job = {.from = image};
    job.end = end;
    while (job.from.width > 1 || job.from.height > 1) {
        wk_image_level to = halved(job.from);
        size_t stop = job.first + (size_t)to.width * to.height;
        size_t bands = (stop - 1) / MARKS_PER_BAND - job.first / MARKS_PER_BAND + 1;
        /* A halving's last word is also the first of the next, which its bands would read. */
        wk_in_parallel(job.from.pixels ? threads_for(gpu, image) : 1, bands, mark_band, &job);
        job = (marking){to, end, job.first, stop};
    }
}

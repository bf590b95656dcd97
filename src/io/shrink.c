/* Averaging a supersampled picture down. */
#include "base/check.h"
#include "base/color.h"
#include "base/error.h"

#include <stdlib.h>
#include <string.h>
#include <wick/output.h>

enum {
    CHANNELS = 4,
    ALPHA = 3,
    LEVELS = 65536 /* Of linear light: twenty to sRGB's finest step. */
};

typedef struct srgb_tables {
    uint16_t to_linear[256];
    uint8_t to_srgb[LEVELS];
} srgb_tables;

static uint16_t linear_level(float encoded) {
    return (uint16_t)lrintf(wk_srgb_to_linear(encoded / 255) * (LEVELS - 1));
}

static void fill_tables(srgb_tables *tables) {
    size_t start = 0;
    for (int value = 0; value < 256; value++) {
        tables->to_linear[value] = linear_level((float)value);
        size_t end = value < 255 ? linear_level((float)value + 0.5f) : LEVELS;
        memset(tables->to_srgb + start, value, end - start);
        start = end;
    }
}

/* `row` is the number of values from one row to the next. `out` may be the square's corner. */
static void average_bytes(const uint8_t *corner, size_t row, uint32_t factor,
                          const srgb_tables *tables, uint8_t *out) {
    uint32_t sums[CHANNELS] = {0};
    for (size_t y = 0; y < factor; y++) {
        for (size_t x = 0; x < factor; x++) {
            const uint8_t *pixel = corner + y * row + x * CHANNELS;
            for (size_t i = 0; i < ALPHA; i++)
                sums[i] += tables->to_linear[pixel[i]];
            sums[ALPHA] += pixel[ALPHA];
        }
    }
    uint32_t count = factor * factor;
    for (size_t i = 0; i < ALPHA; i++)
        out[i] = tables->to_srgb[sums[i] / count];
    out[ALPHA] = (uint8_t)((sums[ALPHA] + count / 2) / count);
}

static void average_floats(const float *corner, size_t row, uint32_t factor, float *out) {
    float sums[CHANNELS] = {0};
    for (size_t y = 0; y < factor; y++)
        for (size_t x = 0; x < factor; x++)
            for (size_t i = 0; i < CHANNELS; i++)
                sums[i] += corner[y * row + x * CHANNELS + i];
    for (size_t i = 0; i < CHANNELS; i++)
        out[i] = sums[i] / (float)(factor * factor);
}

wick_status wick_picture_shrink(void *pixels, uint32_t width, uint32_t height, wick_format format,
                                uint32_t factor, wick_error *err) {
    WK_REQUIRE(pixels, err);
    if (factor < 1 || factor > WICK_MAX_SHRINK || width % factor != 0 || height % factor != 0)
        return wk_break_rule(err, WICK_RULE_OUT_OF_RANGE,
                             "wick_picture_shrink: factor is %u; it must be 1 to %d, and divide "
                             "the size, %ux%u",
                             factor, WICK_MAX_SHRINK, width, height);
    if (factor == 1)
        return WICK_OK;
    srgb_tables *tables = malloc(sizeof *tables);
    if (!tables)
        return wk_out_of_memory(err);
    fill_tables(tables);

    size_t row = (size_t)width * CHANNELS;
    size_t to = 0;
    for (size_t y = 0; y < height; y += factor) {
        for (size_t x = 0; x < width; x += factor, to += CHANNELS) {
            size_t from = y * row + x * CHANNELS;
            if (format == WICK_FORMAT_SRGB)
                average_bytes((uint8_t *)pixels + from, row, factor, tables,
                              (uint8_t *)pixels + to);
            else
                average_floats((float *)pixels + from, row, factor, (float *)pixels + to);
        }
    }
    free(tables);
    return WICK_OK;
}

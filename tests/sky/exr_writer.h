/* Writes OpenEXR files of many kinds. */
#ifndef WICK_TESTS_SKY_EXR_WRITER_H
#define WICK_TESTS_SKY_EXR_WRITER_H

#include <openexr.h>
#include <stdbool.h>

typedef struct exr_recipe {
    const char *channels; /* A letter for each. */
    exr_pixel_type_t type;
    exr_compression_t compression;
    uint32_t tile_size; /* 0 for scanlines. */
    exr_attr_box2i_t display, data;
    bool is_cube;
} exr_recipe;

/* What a channel holds at a place in the data window. A half holds it exactly. */
float exr_value(char channel, int x, int y);

void put_exr(const char *path, const exr_recipe *recipe);

#endif

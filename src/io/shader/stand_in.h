/* Textures to use in place of those that are not at hand. */
#ifndef WK_IO_SHADER_STAND_IN_H
#define WK_IO_SHADER_STAND_IN_H

#include "base/numbers.h"

#include <wick/shader.h>

typedef enum wk_pattern {
    WK_PATTERN_STONE,
    WK_PATTERN_SKY,
    WK_PATTERN_NOISE,
    WK_PATTERN_BAYER,
    WK_PATTERN_FONT,
    WK_PATTERN_SOUND
} wk_pattern;

typedef struct wk_stand_in {
    wk_pattern pattern;
    uint32_t width, height, layers;
    bool is_red; /* Shadertoy gives it one channel. */
} wk_stand_in;

#define WK_SOUND_STAND_IN ((wk_stand_in){WK_PATTERN_SOUND, 512, 2, 1, false})

/* What is not a number gives 0. */
static inline uint8_t wk_unit_to_byte(float value) {
    return value > 0 ? (uint8_t)lroundf(WK_MIN(value, 1) * UINT8_MAX) : 0;
}

/* Shadertoy's own files are known by their names. */
wk_stand_in wk_choose_stand_in(const char *path, wick_input_kind kind);

/* Fills in RGBA pixels, in the order in which a file would hold them. */
void wk_paint_stand_in(wk_stand_in stand_in, uint8_t *pixels);

#endif

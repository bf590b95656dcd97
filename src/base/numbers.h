/* Small arithmetic that C lacks. */
#ifndef WK_BASE_NUMBERS_H
#define WK_BASE_NUMBERS_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#define WK_PI 3.14159265358979323846

#define WK_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WK_MAX(a, b) ((a) > (b) ? (a) : (b))

static inline double wk_clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

/* For a field in which zero means the default. */
static inline float wk_or(float value, float otherwise) {
    return value != 0 ? value : otherwise;
}

static inline float wk_radians(float degrees) {
    return degrees * (float)(WK_PI / 180);
}

/* Smoothly from 0 to 1, in the precision of `share`, which is evaluated three times. */
#define WK_EASE(share) ((share) * (share) * (3 - 2 * (share)))

/* The same, from 0 at `from` to 1 at `to`. */
static inline float wk_fade(float from, float to, float value) {
    float share = (float)wk_clamp((value - from) / (to - from), 0, 1);
    return WK_EASE(share);
}

static inline uint32_t wk_divide_up(uint32_t value, uint32_t divisor) {
    return (value + divisor - 1) / divisor;
}

static inline uint64_t wk_round_up(uint64_t value, uint64_t step) {
    return (value + step - 1) / step * step;
}

/* For sizes that change from frame to frame, so that their buffers seldom do. */
static inline uint64_t wk_next_power_of_two(uint64_t value) {
    uint64_t power = 1;
    while (power < value)
        power *= 2;
    return power;
}

/* A running hash. `bytes` is a multiple of 4, and holds no padding. */
static inline uint64_t wk_mixed_in(uint64_t hash, const void *data, size_t bytes) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)data + at, sizeof word);
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9E3779B97F4A7C15U;
    }
    return hash + bytes;
}

/* For finite values, which are all that Wick's textures hold. */
static inline float wk_half_to_float(uint16_t half) {
    uint32_t bits = (uint32_t)(half & 0x8000) << 16 | (uint32_t)(half & 0x7FFF) << 13;
    float unscaled = 0;
    memcpy(&unscaled, &bits, sizeof unscaled);
    return unscaled * 0x1p112f;
}

#endif

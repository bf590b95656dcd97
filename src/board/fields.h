/* The numbers in a board's records, as docs/wickboard.md describes them. */
#ifndef WK_BOARD_FIELDS_H
#define WK_BOARD_FIELDS_H

#include <wick/board.h>

#include "base/numbers.h"

#define WK_MAX_VARINT 10 /* Bytes. */

/* Origins and moves are whole numbers of grains, so that sums of them are exact. */
#define WK_GRAIN_EXPONENT (-24)
#define WK_GRAIN 0x1p-24

/* Reading past the end gives zeros, and is remembered. */
typedef struct wk_fields {
    const uint8_t *at, *end;
    bool is_broken;
} wk_fields;

static inline uint8_t wk_get_byte(wk_fields *in) {
    if (in->at < in->end)
        return *in->at++;
    in->is_broken = true;
    return 0;
}

static inline uint64_t wk_get_fixed(wk_fields *in, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value |= (uint64_t)wk_get_byte(in) << 8 * i;
    return value;
}

static inline uint64_t wk_get_varint(wk_fields *in) {
    /* Points take one byte or two at random, and a branch between those would double the time. */
    if (in->end - in->at >= 2 && (in->at[0] & in->at[1]) < 0x80) {
        uint32_t goes_on = in->at[0] >> 7;
        uint32_t value = (in->at[0] & 0x7FU) | ((uint32_t)in->at[1] << 7) * goes_on;
        in->at += 1 + goes_on;
        return value;
    }
    uint64_t value = 0;
    for (int i = 0; i < WK_MAX_VARINT; i++) {
        uint8_t byte = wk_get_byte(in);
        value |= (uint64_t)(byte & 0x7F) << 7 * i;
        if (byte < 0x80)
            return value;
    }
    in->is_broken = true;
    return 0;
}

static inline int64_t wk_get_signed(wk_fields *in) {
    uint64_t folded = wk_get_varint(in);
    return (int64_t)(folded >> 1) ^ -(int64_t)(folded & 1);
}

static inline wick_place wk_get_place(wk_fields *in) {
    double x = (double)wk_get_signed(in) * WK_GRAIN;
    return (wick_place){x, (double)wk_get_signed(in) * WK_GRAIN};
}

static inline wick_color wk_get_color(wk_fields *in) {
    uint64_t bits = wk_get_fixed(in, 4);
    return (wick_color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                        (uint8_t)(bits >> 24)};
}

/* Each of these returns the end of what it stored. */
static inline uint8_t *wk_set_fixed(uint8_t *out, uint64_t value, int size) {
    for (int i = 0; i < size; i++)
        *out++ = (uint8_t)(value >> 8 * i);
    return out;
}

static inline uint8_t *wk_set_varint(uint8_t *out, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        *out++ = (uint8_t)(value | 0x80);
    *out++ = (uint8_t)value;
    return out;
}

static inline uint8_t *wk_set_signed(uint8_t *out, int64_t value) {
    return wk_set_varint(out, (uint64_t)value << 1 ^ -(uint64_t)(value < 0));
}

static inline uint8_t *wk_set_place(uint8_t *out, wick_place place) {
    out = wk_set_signed(out, (int64_t)(place.x / WK_GRAIN));
    return wk_set_signed(out, (int64_t)(place.y / WK_GRAIN));
}

static inline uint8_t *wk_set_color(uint8_t *out, wick_color color) {
    const uint8_t channels[] = {color.r, color.g, color.b, color.transparency};
    memcpy(out, channels, sizeof channels);
    return out + sizeof channels;
}

#endif

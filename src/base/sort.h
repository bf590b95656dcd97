/* Sorting of 64-bit keys, in linear time. */
#ifndef WK_BASE_SORT_H
#define WK_BASE_SORT_H

#include "base/numbers.h"

/* A key holds an index in this many of its lowest bits, which ride along unsorted. */
#define WK_KEY_INDEX_BITS 20

static inline uint64_t wk_key(uint64_t rank, size_t index) {
    return rank << WK_KEY_INDEX_BITS | index;
}

static inline uint32_t wk_key_index(uint64_t key) {
    return (uint32_t)key & ((1U << WK_KEY_INDEX_BITS) - 1);
}

static inline uint64_t wk_key_rank(uint64_t key) {
    return key >> WK_KEY_INDEX_BITS;
}

/* In the same order as the floats. */
static inline uint32_t wk_float_rank(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? ~bits : bits | 1U << 31;
}

/* Keys of one rank keep their order. `keys` must have room for twice `count`. */
void wk_sort_keys(uint64_t *keys, size_t count);

#endif

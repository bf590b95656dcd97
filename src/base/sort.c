#include "base/sort.h"

void wk_sort_keys(uint64_t *keys, size_t count) {
    uint64_t differing = 0;
    for (size_t i = 1; i < count; i++)
        differing |= keys[i] ^ keys[0];

    uint64_t *from = keys;
    for (int shift = WK_KEY_INDEX_BITS; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFF) == 0)
            continue;
        uint64_t *to = from == keys ? keys + count : keys;
        size_t starts[257] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(from[i] >> shift & 0xFF) + 1]++;
        for (size_t digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            to[starts[from[i] >> shift & 0xFF]++] = from[i];
        from = to;
    }
    if (from != keys)
        memcpy(keys, from, count * sizeof *keys);
}

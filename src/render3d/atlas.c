#include "render3d/atlas.h"

#include <stdlib.h>

#include "base/numbers.h"

static int by_importance(const void *first, const void *second) {
    const wk_claim *a = first;
    const wk_claim *b = second;
    if (a->importance != b->importance)
        return a->importance > b->importance ? -1 : 1;
    return a->owner < b->owner ? -1 : 1;
}

static uint64_t area_of(const wk_claim *claim) {
    return (uint64_t)claim->map_count * claim->size * claim->size;
}

/* Returns how many of the claims can have the smallest maps. */
static size_t admit(wk_claim *claims, size_t count, uint32_t room) {
    size_t admitted = 0;
    for (; admitted < count && claims[admitted].map_count <= room; admitted++)
        room -= claims[admitted].map_count;
    for (size_t i = 0; i < count; i++)
        claims[i].size = i < admitted ? WK_SMALLEST_MAP : 0;
    return admitted;
}

/* Doubles the map that has the most importance for its size, for as long as any can grow. An owner
 * must be sixteen times as important as another to stay a size ahead of it. */
static void grow(wk_claim *claims, size_t count, uint32_t budget) {
    uint64_t used = 0;
    for (size_t i = 0; i < count; i++)
        used += area_of(&claims[i]);
    for (;;) {
        wk_claim *neediest = NULL;
        double most_need = -1;
        for (size_t i = 0; i < count; i++) {
            wk_claim *claim = &claims[i];
            double texels = (double)claim->size * claim->size;
            double need = claim->importance / (texels * texels);
            if (claim->size < claim->wanted_size && used + 3 * area_of(claim) <= budget &&
                need > most_need) {
                neediest = claim;
                most_need = need;
            }
        }
        if (!neediest)
            return;
        used += 3 * area_of(neediest);
        neediest->size *= 2;
    }
}

void wk_share_atlas(wk_claim *claims, size_t count, uint32_t budget, uint32_t most_maps,
                    uint32_t size[2]) {
    size[0] = size[1] = 1;
    if (count == 0)
        return;
    qsort(claims, count, sizeof *claims, by_importance);
    count = admit(claims, count, WK_MIN(budget / (WK_SMALLEST_MAP * WK_SMALLEST_MAP), most_maps));
    grow(claims, count, budget);

    /* Squares that come largest first fill a Z-order curve with no gaps. */
    uint32_t used = 0;
    for (uint32_t side = 1 << 15; side >= WK_SMALLEST_MAP; side /= 2) {
        for (size_t i = 0; i < count; i++) {
            if (claims[i].size == side) {
                claims[i].first_texel = used;
                used += (uint32_t)area_of(&claims[i]);
            }
        }
    }
    while (size[0] * size[1] < used)
        size[size[0] > size[1]] *= 2;
}

static uint16_t even_bits(uint32_t word) {
    uint32_t packed = 0;
    for (int bit = 0; bit < 16; bit++)
        packed |= (word >> (2 * bit) & 1) << bit;
    return (uint16_t)packed;
}

void wk_claim_viewport(const wk_claim *claim, uint32_t map, uint16_t viewport[4]) {
    uint32_t first = claim->first_texel + map * claim->size * claim->size;
    viewport[0] = even_bits(first);
    viewport[1] = even_bits(first >> 1);
    viewport[2] = viewport[3] = (uint16_t)claim->size;
}

/* Shares an atlas out: among lights for their shadow maps, or among textures. */
#ifndef WK_RENDER3D_ATLAS_H
#define WK_RENDER3D_ATLAS_H

#include <stddef.h>
#include <stdint.h>

enum {
    WK_SMALLEST_MAP = 64
};

/* One owner's maps, which are squares of one size, a power of two. */
typedef struct wk_claim {
    uint32_t owner;
    uint32_t map_count;
    uint32_t wanted_size;
    float importance;

    uint32_t size;        /* What it gets; 0 if nothing. */
    uint32_t first_texel; /* Along a Z-order curve. */
} wk_claim;

/* Sorts the claims by importance and serves them from a budget of texels, a power of two. Past it,
 * the least important lose resolution first, and their maps last. Gives the size of atlas needed.
 */
void wk_share_atlas(wk_claim *claims, size_t count, uint32_t budget, uint32_t most_maps,
                    uint32_t size[2]);

/* The corner and size of one of a claim's maps. */
void wk_claim_viewport(const wk_claim *claim, uint32_t map, uint16_t viewport[4]);

#endif

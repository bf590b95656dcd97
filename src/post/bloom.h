/* Shows a picture of linear radiance as a lens would, with a share of its light spread about. */
#ifndef WK_POST_BLOOM_H
#define WK_POST_BLOOM_H

#include "graph/graph.h"
#include "post/layout.h"

typedef struct wk_bloom {
    /* What is lit, premultiplied by its share of the pixel, which is in alpha. */
    wk_resource radiance;
    wk_resource
        overlay; /* If any, the rest of the pixel: premultiplied, and then encoded as sRGB. */
    uint32_t size[2];
    float share; /* Of the light that is spread. */
    float vignette;
    wk_look look;
} wk_bloom;

/* Writes `picture`, an rgba8unorm texture of the same size. */
void wk_bloom_add_passes(wk_graph *graph, const wk_bloom *bloom, wk_resource picture);

#endif

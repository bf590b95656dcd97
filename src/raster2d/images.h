/* The buffer that holds every image, each between its marks and its halvings, and the cells of tile
 * maps. */
#ifndef WK_RASTER2D_IMAGES_H
#define WK_RASTER2D_IMAGES_H

#include <wick/shapes.h>

#include "gpu/heap.h"

typedef struct wk_image {
    uint32_t first_texel;
    uint32_t width, height;
    wick_filter filter;
    /* One that is copied from textures has these, and its glow in a second run of texels. */
    uint32_t first_radiance;
    struct wk_copier *copier;
} wk_image;

typedef struct wk_texel_range {
    wk_block block;
    bool is_retired;
} wk_texel_range;

/* Zeroed, it is empty. */
typedef struct wk_images {
    wk_heap texels;
    WK_ARRAY(wk_texel_range) ranges;
    uint64_t reclaimed; /* How often a range has been freed or copied over. */
    wk_block scratch;
} wk_images;

wick_status wk_images_add(wk_gpu *gpu, wk_images *images, const wick_image_desc *desc,
                          wk_image *out, wick_error *err);

/* Sets texels aside for the caller to write. */
wick_status wk_images_reserve(wk_gpu *gpu, wk_images *images, uint32_t count, uint32_t *first,
                              wick_error *err);

/* The same for an image that has its size, which learns where it lies. */
wick_status wk_images_place(wk_gpu *gpu, wk_images *images, wk_image *image, bool has_radiance,
                            wick_error *err);

/* The same for an image with radiance that lasts only for a frame. There is room for one. */
wick_status wk_images_place_scratch(wk_gpu *gpu, wk_images *images, wk_image *image,
                                    wick_error *err);

wick_status wk_images_write(wk_gpu *gpu, const wk_images *images, uint32_t first,
                            const void *texels, size_t count, wick_error *err);

/* A frame that is being put together may still show the range that holds this texel, so it stays in
 * place until wk_images_reclaim. */
void wk_images_retire(wk_images *images, uint32_t texel);
void wk_images_reclaim(wk_images *images);

void wk_images_release(wk_gpu *gpu, wk_images *images);

#endif

/* An image's smaller copies, and the marks that tell which of their texels hold solid or open ones.
 */
#ifndef WK_RASTER2D_HALVINGS_H
#define WK_RASTER2D_HALVINGS_H

#include "gpu/gpu.h"

typedef struct wk_image_level {
    const uint8_t *pixels;
    uint32_t width, height;
} wk_image_level;

size_t wk_count_halved_texels(wk_image_level image);
size_t wk_count_mark_words(wk_image_level image);

void wk_make_halvings(const wk_gpu *gpu, wk_image_level image, uint8_t *out);

/* `end` is just past the words, which are zero. */
void wk_make_marks(const wk_gpu *gpu, wk_image_level image, uint32_t *end);

#endif

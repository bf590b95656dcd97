/* Draws a finished picture into a render attachment. */
#ifndef WK_POST_BLIT_H
#define WK_POST_BLIT_H

#include "gpu/gpu.h"

/* The name under which every renderer keeps its picture in the graph. */
#define WK_PICTURE "picture"

/* An rgba8unorm picture holds sRGB; any other is linear. */
wick_status wk_blit(wk_gpu *gpu, const wk_storage *picture, bool keeps_alpha,
                    WGPUTextureView target, WGPUTextureFormat format, wick_error *err);

/* Makes each level of a texture from the one before. */
wick_status wk_fill_mipmaps(wk_gpu *gpu, const wk_storage *texture, wick_error *err);

#endif

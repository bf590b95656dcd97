/* Copies the host's textures into an image, and makes its halvings and marks, all on the GPU. */
#ifndef WK_RASTER2D_COPIER_H
#define WK_RASTER2D_COPIER_H

#include <wick/embed.h>

#include "graph/graph.h"
#include "raster2d/images.h"
#include "raster2d/layout.h"

/* Why the texture cannot be copied, worded to follow its name, or NULL. */
const char *wk_texture_fault(WGPUTexture texture);

/* NULL if there is none. */
WGPUTexture wk_any_texture(const wick_textures *textures);

/* Gives an image that has only a size its texels and its copier. */
wick_status wk_copier_create(wk_gpu *gpu, wk_images *images, wk_image *image, wick_error *err);
void wk_copier_destroy(wk_gpu *gpu, struct wk_copier *copier);

/* The textures must have no fault, and be of the image's size. */
wick_status wk_copier_run(wk_gpu *gpu, wk_images *images, const wk_image *image,
                          const wick_textures *textures, wick_error *err);

/* For an image with radiance that another kernel fills. The second gives the texels' new version.
 */
wk_copy wk_copy_into(const wk_image *image);
wk_resource wk_add_halvings_and_marks(wk_graph *graph, wk_copy copy, wk_resource texels);

#endif

/* Aseprite files, which LDtk takes as tilesets. The first frame's visible layers are blended in the
 * normal way. */
#ifndef WK_IO_ASEPRITE_H
#define WK_IO_ASEPRITE_H

#include "io/image.h"

/* Tells whether the file is one, and gives its size. */
bool wk_is_aseprite(wk_bytes file, uint32_t *width, uint32_t *height);

/* Paints it on a clear image of that size. A message has only the cause. */
wick_status wk_paint_aseprite(wk_bytes file, wk_pixels image, wick_error *err);

#endif

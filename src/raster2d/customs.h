/* Shapes with users' functions. Among the frame's shapes, each is a sprite, whose image the
 * function paints afresh in every frame. So all that handles light takes them as it takes any
 * sprite. */
#ifndef WK_RASTER2D_CUSTOMS_H
#define WK_RASTER2D_CUSTOMS_H

#include "raster2d/raster.h"

/* Zeroed, it is empty. */
typedef struct wk_customs {
    WK_ARRAY(wk_custom) list;
    wk_shape_list originals;
    WK_ARRAY(size_t) sprites;   /* Where each of the list is among the frame's shapes. */
    uint64_t fingerprint;       /* Of all that their light depends on. */
    const struct wk_code *code; /* Has their functions. The caller sets it before rendering. */

    wk_image atlas; /* It has no width if none of them affects light. */
    WK_ARRAY(uint64_t) order;
    WK_ARRAY(uint32_t) owners; /* Of the atlas's blocks. */
} wk_customs;

void wk_customs_empty(wk_customs *customs);
void wk_customs_release(const wick_allocator *allocator, wk_customs *customs);

/* Turns the last of the shapes, with any edges, into its sprite. `function` is the number of the
 * material's. If memory runs out it drops the shape, and returns false. */
bool wk_customs_adopt(const wick_allocator *allocator, wk_customs *customs, wk_shape_list *shapes,
                      const wick_material *material, uint32_t function);

/* Gives each sprite its part of the atlas, with a texel for each of the view's pixels if it can. */
wick_status wk_customs_lay_out(wk_gpu *gpu, wk_customs *customs, wk_shape_list *shapes,
                               wk_images *images, const wk_grid *view, wick_error *err);

/* Uploads them, and paints the atlas into the drawing's texels. */
void wk_drawing_add_customs(wk_graph *graph, wk_drawing *drawing, const wk_customs *customs);

/* For a kernel that imports custom.wgsl. */
void wk_bind_customs(const wk_drawing *drawing, wk_pass *pass);

#endif

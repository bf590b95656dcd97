/* From a drawing's figures to pixels. */
#ifndef WK_IO_SVG_PAINT_H
#define WK_IO_SVG_PAINT_H

#include "io/svg/drawing.h"

/* Pixels over a part of the page: the point p lies at p * scale + offset. */
typedef struct wk_svg_grid {
    float scale;
    wick_vec2 offset;
    int width, height;
} wk_svg_grid;

/* Finds the page and each figure's bounds, and refuses figures that are too large to paint. */
bool wk_svg_measure(wk_svg_drawing *drawing);

wk_svg_grid wk_svg_grid_over(plutovg_rect_t area, float scale);

/* The size of the canvas that drawings are painted for. */
wick_vec2 wk_svg_output_size(const wk_loader *loader);

/* The part of a grid that some figures touch, which may be empty. */
wk_svg_grid wk_svg_crop(wk_svg_grid grid, const wk_svg_figure *figures, size_t count);

/* Clear pixels, or NULL if the load has failed. */
plutovg_surface_t *wk_svg_make_surface(wk_svg_drawing *drawing, wk_svg_grid grid);

void wk_svg_paint(wk_svg_drawing *drawing, const wk_svg_figure *figure, wk_svg_grid grid,
                  plutovg_surface_t *surface);

/* Paints figures into a new image of the scene, and returns its index. */
size_t wk_svg_add_image(wk_svg_drawing *drawing, const wk_svg_figure *figures, size_t count,
                        wk_svg_grid grid);

#endif

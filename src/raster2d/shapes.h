/* Turns the public descriptions of shapes, already checked, into the rasteriser's. */
#ifndef WK_RASTER2D_SHAPES_H
#define WK_RASTER2D_SHAPES_H

#include "raster2d/images.h"
#include "raster2d/layout.h"

typedef struct wk_bounds {
    double left, top, right, bottom;
} wk_bounds;

wk_shape wk_shape_from_circle(const wick_circle *circle);
wk_shape wk_shape_from_box(const wick_box *box);
wk_shape wk_shape_from_segment(const wick_segment *segment);

/* sprite->source must be filled in. */
wk_shape wk_shape_from_sprite(const wick_sprite *sprite, const wk_image *image,
                              const wk_image *emission_image);

/* A polygon is its edges, one for each point, followed by its fill. */
wk_shape wk_polygon_fill(const wick_polygon *polygon);
wk_shape wk_polygon_edge(const wick_polygon *polygon, const wk_shape *fill, size_t index);

/* Whether a shape other than an edge has an area, and may have some of it within the bounds. */
bool wk_shape_touches(const wk_shape *shape, const wk_bounds *bounds);

#endif

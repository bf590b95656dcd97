/* Turns the public descriptions of shapes, already checked, into the rasteriser's. */
#ifndef WK_RASTER2D_SHAPES_H
#define WK_RASTER2D_SHAPES_H

#include "raster2d/bounds.h"
#include "raster2d/images.h"
#include "raster2d/layout.h"

typedef WK_ARRAY(wk_shape) wk_shape_list;

static inline uint32_t wk_pack_pair(uint32_t low, uint32_t high) {
    return low | high << 16;
}

wk_shape wk_shape_from_circle(const wick_circle *circle);
wk_shape wk_shape_from_box(const wick_box *box);
wk_shape wk_shape_from_segment(const wick_segment *segment);

/* All but the first may be NULL. */
typedef struct wk_sprite_images {
    const wk_image *color, *emission, *normals;
} wk_sprite_images;

/* `source` stands for the sprite's own, which may be empty. */
void wk_shape_from_sprite(const wick_sprite *sprite, wick_rect source,
                          const wk_sprite_images *images, wk_shape *out);

/* A polygon is its edges, one for each point, followed by its fill. */
wk_shape wk_polygon_fill(const wick_polygon *polygon);
wk_shape wk_polygon_edge(const wick_polygon *polygon, const wk_shape *fill, size_t index);

wk_shape wk_shape_moved(wk_shape shape, wick_vec2 by);

/* Of a shape other than an edge. It has none if it has no area. */
static inline wk_bounds wk_shape_bounds(const wk_shape *shape) {
    const float *half = shape->half_size;
    if (WK_MIN(half[0], half[1]) <= 1e-12f)
        return WK_NO_AREA;
    double width = fabsf(shape->axis[0]) * half[0] + fabsf(shape->axis[1]) * half[1];
    double height = fabsf(shape->axis[1]) * half[0] + fabsf(shape->axis[0]) * half[1];
    return (wk_bounds){shape->center[0] - width, shape->center[1] - height,
                       shape->center[0] + width, shape->center[1] + height};
}

#endif

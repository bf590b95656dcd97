#include "raster2d/shapes.h"

#include "base/color.h"
#include "base/numbers.h"

static const uint32_t LAYER_FLAGS[] = {
    [WICK_LAYER_SOLID] = WK_SHAPE_SOLID,
    [WICK_LAYER_BACKDROP] = WK_SHAPE_BACKDROP,
    [WICK_LAYER_ACTOR] = WK_SHAPE_SOLID | WK_SHAPE_ACTOR,
    [WICK_LAYER_GLASS] = WK_SHAPE_GLASS,
    [WICK_LAYER_OVERLAY] = WK_SHAPE_OVERLAY,
    [WICK_LAYER_DISTANT] = WK_SHAPE_DISTANT,
    [WICK_LAYER_ROOF] = WK_SHAPE_ROOF,
};

static inline void start_shape(wk_shape *shape, uint32_t kind, const wick_material *material) {
    uint32_t layer = LAYER_FLAGS[material->layer];
    bool is_low = (layer & WK_SHAPE_SOLID) && material->height > 0;
    *shape = (wk_shape){
        .axis = {1, 0},
        .flags = kind | layer | (is_low ? WK_SHAPE_LOW : 0),
        .albedo = WK_RGB(material->albedo),
        .opacity = 1,
        .emission = WK_RGB(material->emission),
        .thickness = material->thickness,
        .height = material->height,
        .body = material->body,
    };
}

static inline void place(wk_shape *shape, wick_vec2 center, wick_vec2 size, float degrees) {
    shape->center[0] = center.x;
    shape->center[1] = center.y;
    shape->half_size[0] = size.x / 2;
    shape->half_size[1] = size.y / 2;
    if (shape->thickness == 0)
        shape->thickness = WK_MIN(size.x, size.y);
    if (degrees == 0)
        return;
    float radians = wk_radians(fmodf(degrees, 360));
    float axis[2] = {cosf(radians), sinf(radians)};
    /* Quarter turns are exact, since tiles rely on that to meet without seams. */
    for (int i = 0; i < 2; i++)
        shape->axis[i] = fabsf(axis[i]) < 1e-6f ? 0 : axis[i];
}

wk_shape wk_shape_from_box(const wick_box *box) {
    wk_shape shape;
    start_shape(&shape, WK_SHAPE_BOX, &box->material);
    place(&shape, box->center, box->size, box->angle);
    shape.radius = WK_MIN(box->corner_radius, WK_MIN(box->size.x, box->size.y) / 2);
    return shape;
}

wk_shape wk_shape_from_circle(const wick_circle *circle) {
    return wk_shape_from_box(&(wick_box){
        .center = circle->center,
        .size = {2 * circle->radius, 2 * circle->radius},
        .corner_radius = circle->radius,
        .material = circle->material,
    });
}

wk_shape wk_shape_from_segment(const wick_segment *segment) {
    wick_vec2 along = {segment->to.x - segment->from.x, segment->to.y - segment->from.y};
    float length = hypotf(along.x, along.y);
    wk_shape shape = wk_shape_from_box(&(wick_box){
        .center = {segment->from.x + along.x / 2, segment->from.y + along.y / 2},
        .size = {length + segment->width, segment->width},
        .corner_radius = segment->width / 2,
        .material = segment->material,
    });
    if (length > 1e-20f) {
        shape.axis[0] = along.x / length;
        shape.axis[1] = along.y / length;
    }
    return shape;
}

void wk_shape_from_sprite(const wick_sprite *sprite, wick_rect source,
                          const wk_sprite_images *images, wk_shape *out) {
    const wk_image *image = images->color;
    wick_material material = {wk_or_white(sprite->tint), sprite->emission, sprite->layer,
                              sprite->thickness,         sprite->height,   .body = sprite->body};
    wick_vec2 size = sprite->size;
    if (size.x == 0 && size.y == 0)
        size = (wick_vec2){(float)source.width, (float)source.height};

    start_shape(out, WK_SHAPE_SPRITE, &material);
    place(out, sprite->center, size, sprite->angle);
    out->flags |= (sprite->flip_x ? WK_SHAPE_FLIP_X : 0) | (sprite->flip_y ? WK_SHAPE_FLIP_Y : 0) |
                  (image->filter == WICK_FILTER_SMOOTH ? WK_SHAPE_SMOOTH : 0);
    out->opacity = 1 - sprite->transparency;
    out->image = image->first_texel;
    const wk_image *glow = images->emission ? images->emission : image;
    out->emission_image = glow->first_radiance ? glow->first_radiance : glow->first_texel;
    out->flags |= glow->first_radiance ? WK_SHAPE_RADIANCE : 0;
    if (images->normals) {
        out->flags |= WK_SHAPE_NORMALS;
        out->normal_image = images->normals->first_texel;
    }
    out->image_size = wk_pack_pair(image->width, image->height);
    out->source_corner = wk_pack_pair(source.x, source.y);
    out->source_size = wk_pack_pair(source.width, source.height);
}

wk_shape wk_polygon_fill(const wick_polygon *polygon) {
    wick_vec2 low = polygon->points[0];
    wick_vec2 high = low;
    for (size_t i = 1; i < polygon->point_count; i++) {
        wick_vec2 point = polygon->points[i];
        low = (wick_vec2){WK_MIN(low.x, point.x), WK_MIN(low.y, point.y)};
        high = (wick_vec2){WK_MAX(high.x, point.x), WK_MAX(high.y, point.y)};
    }
    wk_shape fill;
    start_shape(&fill, WK_SHAPE_FILL, &polygon->material);
    place(&fill, (wick_vec2){(low.x + high.x) / 2, (low.y + high.y) / 2},
          (wick_vec2){high.x - low.x, high.y - low.y}, 0);
    fill.image = (uint32_t)polygon->point_count;
    return fill;
}

wk_shape wk_polygon_edge(const wick_polygon *polygon, const wk_shape *fill, size_t index) {
    wick_vec2 from = polygon->points[index];
    wick_vec2 to = polygon->points[(index + 1) % polygon->point_count];
    return (wk_shape){
        .center = {from.x, from.y},
        .half_size = {to.x, to.y},
        .radius = fill->center[0] + fill->half_size[0],
        .flags = WK_SHAPE_EDGE | (fill->flags & ~WK_SHAPE_KIND),
        .body = fill->body,
        .image = (uint32_t)(polygon->point_count - index),
    };
}

wk_shape wk_shape_moved(wk_shape shape, wick_vec2 by) {
    shape.center[0] += by.x;
    shape.center[1] += by.y;
    if ((shape.flags & WK_SHAPE_KIND) == WK_SHAPE_EDGE) {
        shape.half_size[0] += by.x;
        shape.half_size[1] += by.y;
        shape.radius += by.x;
    }
    return shape;
}

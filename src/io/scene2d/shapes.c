/* A 2D scene's "shapes". */
#include "io/scene2d/items.h"

#include "io/art.h"
#include "io/keep.h"
#include "io/shader/materials.h"
#include "io/svg/svg.h"

#include <math.h>

#define PRESENCE_KEYS "layer", "thickness", "height", "body"
#define MATERIAL_KEYS "albedo", "emission", "shader", "params", PRESENCE_KEYS

static float read_length(wk_node object, const char *key) {
    return wk_float(wk_required(wk_member(object, key)), WK_LENGTHS, 0);
}

static wick_material read_material(wk_node shape) {
    wick_material material = {0};
    material.albedo = wk_rgb(wk_member(shape, "albedo"), WK_FRACTIONS, wk_gray(0));
    material.emission = wk_rgb(wk_member(shape, "emission"), WK_EMISSIONS, wk_gray(0));
    material.layer = wk_layer(wk_member(shape, "layer"));
    material.thickness = wk_given(wk_member(shape, "thickness"), WK_LENGTHS);
    material.height = wk_given(wk_member(shape, "height"), WK_LENGTHS);
    material.body = wk_body(shape);
    return material;
}

static void read_circle(wk_node node, wick_circle *circle) {
    wk_allow_keys(node, WK_NAMES("type", "center", "radius", MATERIAL_KEYS));
    circle->center = wk_position(node, "center");
    circle->radius = read_length(node, "radius");
    circle->material = read_material(node);
}

static void read_box(wk_node node, wick_box *box) {
    wk_allow_keys(node,
                  WK_NAMES("type", "center", "size", "angle", "corner_radius", MATERIAL_KEYS));
    box->center = wk_position(node, "center");
    box->size = wk_vec2(wk_required(wk_member(node, "size")), WK_LENGTHS, (wick_vec2){0, 0});
    box->angle = wk_angle(wk_member(node, "angle"));
    box->corner_radius = fminf(wk_float(wk_member(node, "corner_radius"), WK_LENGTHS, 0),
                               fminf(box->size.x, box->size.y) / 2);
    box->material = read_material(node);
}

static void read_segment(wk_node node, wick_segment *segment) {
    wk_allow_keys(node, WK_NAMES("type", "from", "to", "width", MATERIAL_KEYS));
    segment->from = wk_position(node, "from");
    segment->to = wk_position(node, "to");
    segment->width = read_length(node, "width");
    segment->material = read_material(node);
}

static void read_polygon(wk_node node, wick_polygon *polygon) {
    wk_allow_keys(node, WK_NAMES("type", "points", MATERIAL_KEYS));
    wk_node list = wk_required(wk_member(node, "points"));
    size_t count = wk_length(list);
    wick_vec2 *points = wk_allocate_points(list, count);
    for (size_t i = 0; points && i < count; i++)
        points[i] = wk_vec2(wk_item(list, i), WK_POSITIONS, (wick_vec2){0, 0});
    *polygon = (wick_polygon){points, count, read_material(node)};
}

static wick_rect read_source(wk_node node, wick_image_desc image) {
    if (!wk_tuple(node, 4, "[x, y, width, height]"))
        return (wick_rect){0, 0, image.width, image.height};
    uint32_t numbers[4];
    for (size_t i = 0; i < 4; i++)
        numbers[i] = (uint32_t)wk_integer(wk_item(node, i), WK_IMAGE_PIXELS, 0);
    wick_rect source = {numbers[0], numbers[1], numbers[2], numbers[3]};
    wk_check_source(node, source, image.width, image.height);
    return source;
}

static void read_sprite(wk_node node, wick_scene_shape *shape) {
    wk_allow_keys(node, WK_NAMES("type", "image", "source", "center", "size", "angle", "flip_x",
                                 "flip_y", "opacity", "tint", "emission", "emission_image",
                                 "normal_image", "filter", PRESENCE_KEYS));
    wk_node glow = wk_member(node, "emission_image");
    wk_image_options options = {.filter = wk_filter(wk_member(node, "filter"))};
    shape->image = wk_follow_image(wk_member(node, "image"), options);
    shape->emission_image = wk_follow_companion(glow, shape->image, "emission");
    shape->normal_image =
        wk_follow_companion(wk_member(node, "normal_image"), shape->image, "normal");
    if (!wk_reading(node))
        return;

    const wick_scene_image *images = node.document->loader->images.items;
    wick_sprite *sprite = &shape->sprite;
    sprite->source = read_source(wk_member(node, "source"), images[shape->image].desc);
    wick_vec2 size =
        wk_vec2(wk_member(node, "size"), WK_LENGTHS,
                (wick_vec2){(float)sprite->source.width, (float)sprite->source.height});
    sprite->size = (wick_vec2){wk_nonzero(size.x), wk_nonzero(size.y)};
    sprite->center =
        wk_vec2(wk_member(node, "center"), WK_POSITIONS, (wick_vec2){size.x / 2, size.y / 2});
    sprite->angle = wk_angle(wk_member(node, "angle"));
    sprite->flip_x = wk_bool(wk_member(node, "flip_x"), false);
    sprite->flip_y = wk_bool(wk_member(node, "flip_y"), false);
    sprite->transparency = 1 - wk_float(wk_member(node, "opacity"), WK_FRACTIONS, 1);
    sprite->tint = wk_nonzero_rgb(wk_rgb(wk_member(node, "tint"), WK_FRACTIONS, wk_gray(1)));

    wick_material material = read_material(node);
    sprite->emission =
        glow.value && !wk_member(node, "emission").value ? wk_gray(1) : material.emission;
    sprite->layer = material.layer;
    sprite->thickness = material.thickness;
    sprite->height = material.height;
    sprite->body = material.body;
    wk_sharpen_svg_sprite(node, shape);
}

void wk_read_shape_2d(wk_node node) {
    wick_scene_shape shape = {0};
    shape.type =
        (wick_shape_type)wk_choice(wk_required(wk_member(node, "type")),
                                   WK_NAMES("circle", "box", "segment", "polygon", "sprite"), 0);
    switch (shape.type) {
    case WICK_SHAPE_CIRCLE:
        read_circle(node, &shape.circle);
        break;
    case WICK_SHAPE_BOX:
        read_box(node, &shape.box);
        break;
    case WICK_SHAPE_SEGMENT:
        read_segment(node, &shape.segment);
        break;
    case WICK_SHAPE_POLYGON:
        read_polygon(node, &shape.polygon);
        break;
    case WICK_SHAPE_SPRITE:
        read_sprite(node, &shape);
        break;
    case WICK_SHAPE_TILEMAP:
        break;
    }
    wk_read_shape_shader(node, &shape);
    wk_keep_shape(node, &shape);
}

#include "io/scene_file.h"

#include "io/art.h"
#include "io/drawing/load.h"
#include "io/keep.h"
#include "io/ldtk/project.h"
#include "io/scene3d/file.h"
#include "io/shader/materials.h"
#include "io/shader/passes.h"
#include "io/svg/svg.h"
#include "io/tiled/map.h"
#include "io/values.h"

#include <math.h>
#include <string.h>
#include <wick/drawing.h>

#define FORMAT_VERSION 1
#define PRESENCE_KEYS "layer", "thickness", "height", "body"
#define MATERIAL_KEYS "albedo", "emission", "shader", "params", PRESENCE_KEYS
#define MAP_KEYS "path", "position", "scale", "ambient", "layers"
#define LIGHT_KEYS "type", "intensity", "color"
#define POINT_KEYS LIGHT_KEYS, "emission", "center", "radius", "range", "height", "body"

static const wick_rgb black = {0, 0, 0};
static const wick_rgb white = {1, 1, 1};

static wick_vec2 read_position(wk_node object, const char *key) {
    return wk_vec2(wk_required(wk_member(object, key)), WK_POSITIONS, (wick_vec2){0, 0});
}

static float read_length(wk_node object, const char *key) {
    return wk_float(wk_required(wk_member(object, key)), WK_LENGTHS, 0);
}

static uint32_t read_body(wk_node object) {
    return (uint32_t)wk_integer(wk_member(object, "body"), WK_BODIES, 0);
}

static wick_material read_material(wk_node shape) {
    wick_material material = {0};
    material.albedo = wk_rgb(wk_member(shape, "albedo"), WK_FRACTIONS, black);
    material.emission = wk_rgb(wk_member(shape, "emission"), WK_EMISSIONS, black);
    material.layer = wk_layer(wk_member(shape, "layer"));
    material.thickness = wk_given(wk_member(shape, "thickness"), WK_LENGTHS);
    material.height = wk_given(wk_member(shape, "height"), WK_LENGTHS);
    material.body = read_body(shape);
    return material;
}

static void read_circle(wk_node node, wick_circle *circle) {
    wk_allow_keys(node, WK_NAMES("type", "center", "radius", MATERIAL_KEYS));
    circle->center = read_position(node, "center");
    circle->radius = read_length(node, "radius");
    circle->material = read_material(node);
}

static void read_box(wk_node node, wick_box *box) {
    wk_allow_keys(node,
                  WK_NAMES("type", "center", "size", "angle", "corner_radius", MATERIAL_KEYS));
    box->center = read_position(node, "center");
    box->size = wk_vec2(wk_required(wk_member(node, "size")), WK_LENGTHS, (wick_vec2){0, 0});
    box->angle = wk_angle(wk_member(node, "angle"));
    box->corner_radius = fminf(wk_float(wk_member(node, "corner_radius"), WK_LENGTHS, 0),
                               fminf(box->size.x, box->size.y) / 2);
    box->material = read_material(node);
}

static void read_segment(wk_node node, wick_segment *segment) {
    wk_allow_keys(node, WK_NAMES("type", "from", "to", "width", MATERIAL_KEYS));
    segment->from = read_position(node, "from");
    segment->to = read_position(node, "to");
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
    sprite->tint = wk_nonzero_rgb(wk_rgb(wk_member(node, "tint"), WK_FRACTIONS, white));

    wick_material material = read_material(node);
    sprite->emission = glow.value && !wk_member(node, "emission").value ? white : material.emission;
    sprite->layer = material.layer;
    sprite->thickness = material.thickness;
    sprite->height = material.height;
    sprite->body = material.body;
    wk_sharpen_svg_sprite(node, shape);
}

static void read_shape(wk_node node) {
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

wk_color wk_opaque_color(wk_node node) {
    wk_color color;
    if (wk_read_color(node, &color) && json_string_length(node.value) <= strlen("#rrggbb"))
        return color;
    wk_reject_type(node, "a colour such as #ffcc88");
    return (wk_color){{255, 255, 255}, white, 1};
}

static wick_rgb read_light_color(wk_node node) {
    if (!json_is_string(node.value))
        return wk_nonzero_rgb(wk_rgb(node, WK_FRACTIONS, white));
    wk_color color = wk_opaque_color(node);
    return wk_nonzero_rgb(
        wk_multiply((wick_rgb){color.srgb[0], color.srgb[1], color.srgb[2]}, wk_gray(1.0f / 255)));
}

static void read_brightness(wk_node node, wick_light *light) {
    wk_node emission = wk_member(node, "emission");
    wk_node intensity = wk_member(node, "intensity");
    wk_node color = wk_member(node, "color");
    if (!emission.value && !intensity.value)
        wk_reject(node, "a light needs an intensity or an emission");
    if (color.value && !intensity.value)
        wk_reject(color, "colours an intensity, and there is none");
    light->emission = wk_rgb(emission, WK_EMISSIONS, black);
    light->intensity = wk_float(intensity, WK_LENGTHS, 0);
    light->color = read_light_color(color);
}

static void read_light(wk_node node) {
    const char *const *keys[] = {
        [WICK_LIGHT_POINT] = WK_NAMES(POINT_KEYS),
        [WICK_LIGHT_SPOT] = WK_NAMES(POINT_KEYS, "angle", "spread", "softness"),
        [WICK_LIGHT_SUN] = WK_NAMES(LIGHT_KEYS, "emission", "angle", "spread", "elevation", "body"),
        [WICK_LIGHT_AMBIENT] = WK_NAMES(LIGHT_KEYS, "emission"),
    };
    wick_light light = {0};
    light.type = (wick_light_type)wk_choice(wk_member(node, "type"), WK_LIGHT_NAMES, 0);
    wk_allow_keys(node, keys[light.type]);
    read_brightness(node, &light);
    if (light.type == WICK_LIGHT_POINT || light.type == WICK_LIGHT_SPOT) {
        light.center = read_position(node, "center");
        /* An emission gives no light without an area to come from. */
        wk_node radius = wk_member(node, "radius");
        light.radius = wk_float(wk_member(node, "emission").value ? wk_required(radius) : radius,
                                WK_LENGTHS, 0);
    }
    light.range = wk_given(wk_member(node, "range"), WK_LENGTHS);
    light.angle = wk_angle(wk_member(node, "angle"));
    light.spread = wk_given(wk_member(node, "spread"),
                            light.type == WICK_LIGHT_SUN ? WK_SUN_SPREADS : WK_CONES);
    light.softness = wk_float(wk_member(node, "softness"), WK_FRACTIONS, 0);
    light.height = wk_float(wk_member(node, "height"), WK_LENGTHS, 0);
    light.elevation = wk_float(wk_member(node, "elevation"), WK_ELEVATIONS, 0);
    light.body = read_body(node);
    wk_keep_light(node, &light);
}

void wk_read_each(wk_node list, void (*read_one)(wk_node)) {
    size_t count = wk_length(list);
    for (size_t i = 0; i < count && wk_reading(list); i++)
        read_one(wk_item(list, i));
}

/* Returns the map's size in the world. */
static wick_vec2 read_map(wk_node node, bool has_sky) {
    wk_placement placement = {.has_sky = has_sky, .settings = node};
    placement.position = wk_vec2(wk_member(node, "position"), WK_POSITIONS, (wick_vec2){0, 0});
    placement.scale = wk_float(wk_member(node, "scale"), (wk_range){WK_MIN_ZOOM, WK_MAX_ZOOM}, 1);
    if (wick_is_drawing(wk_string(wk_member(node, "path"), NULL))) {
        wk_allow_keys(node, WK_NAMES("path", "position", "scale", "glow", "ink_is_wall"));
        return wk_read_drawing_level(&placement);
    }
    wk_node map = wk_follow_document(wk_member(node, "path"));
    if (wk_is_ldtk(map)) {
        wk_allow_keys(node, WK_NAMES(MAP_KEYS, "world", "level", "depth"));
        return wk_read_ldtk(map, &placement);
    }
    wk_allow_keys(node, WK_NAMES(MAP_KEYS));
    return wk_read_tiled(map, &placement);
}

void wk_read_scene_size(wk_node root, wick_scene *scene) {
    wk_node size = wk_member(root, "size");
    if (wk_tuple(size, 2, "[width, height]")) {
        wk_range sides = {1, WICK_MAX_CANVAS_SIZE};
        scene->width = (uint32_t)wk_integer(wk_item(size, 0), sides, 1);
        scene->height = (uint32_t)wk_integer(wk_item(size, 1), sides, 1);
    }
}

/* `map_extent` is NULL without a map. */
static void read_view(wk_node root, wick_scene *scene, const wick_vec2 *map_extent) {
    wk_read_scene_size(root, scene);
    wick_camera fallback = {{(float)scene->width / 2, (float)scene->height / 2}, 1};
    if (map_extent)
        fallback = (wick_camera){scene->frame.camera.center,
                                 wk_zoom_to_fit(*map_extent, scene->width, scene->height)};

    wk_node camera = wk_member(root, "camera");
    wk_allow_keys(camera, WK_NAMES("center", "zoom"));
    scene->frame.camera.center =
        wk_vec2(wk_member(camera, "center"), WK_POSITIONS, fallback.center);
    scene->frame.camera.zoom =
        wk_float(wk_member(camera, "zoom"), (wk_range){WK_MIN_ZOOM, WK_MAX_ZOOM}, fallback.zoom);
}

static void read_look(wk_node root, wick_scene *scene) {
    wick_frame *frame = &scene->frame;
    scene->background = wk_rgb(wk_member(root, "background"), WK_FRACTIONS, scene->background);
    frame->sky = wk_rgb(wk_member(root, "sky"), WK_EMISSIONS, frame->sky);
    frame->overhead_sky =
        wk_rgb(wk_member(root, "overhead_sky"), WK_EMISSIONS, frame->overhead_sky);
    frame->reach = wk_given(wk_member(root, "reach"), WK_LENGTHS);
    frame->exposure = wk_float(wk_member(root, "exposure"), WK_EXPOSURES, frame->exposure);
    frame->bloom = wk_float(wk_member(root, "bloom"), WK_FRACTIONS, 0);
    frame->art_pixel = wk_float(wk_member(root, "art_pixel"), WK_LENGTHS, 0);
    frame->tone_map = (wick_tone_map)wk_choice(wk_member(root, "tone_map"), WK_TONE_MAP_NAMES, 0);
    wk_node depth = wk_member(root, "light_depth");
    if (depth.value)
        frame->light_depth = wk_nonzero(wk_float(depth, WK_LENGTHS, 0));
}

static void read_2d(wk_node root) {
    wk_allow_keys(root, WK_NAMES("wick", "size", "camera", "sky", "background", "exposure",
                                 "tone_map", "light_depth", "overhead_sky", "reach", "bloom",
                                 "art_pixel", "map", "shapes", "lights", "passes"));

    wick_scene *scene = &root.document->loader->scene;
    *scene =
        (wick_scene){.width = WK_DEFAULT_WIDTH, .height = WK_DEFAULT_HEIGHT, .background = white};
    wk_node map = wk_member(root, "map");
    bool has_sky = wk_member(root, "sky").value || wk_member(root, "overhead_sky").value;
    wick_vec2 map_extent = map.value ? read_map(map, has_sky) : (wick_vec2){0, 0};
    read_view(root, scene, map.value ? &map_extent : NULL);
    read_look(root, scene);
    if (wk_member(root, "background").value)
        wk_repaper_drawing(root.document->loader);
    wk_read_each(wk_member(root, "shapes"), read_shape);
    wk_read_each(wk_member(root, "lights"), read_light);
}

static bool is_blank(wk_node root) {
    size_t own_keys = wk_member(root, "size").value ? 3 : 2;
    return wk_member(root, "passes").value && json_object_size(root.value) == own_keys;
}

static void read_blank(wk_node root) {
    wk_start_blank_scene(root.document->loader);
    read_view(root, &root.document->loader->scene, NULL);
}

/* It tells an editor where the JSON Schema is, and says nothing about the scene. */
static void drop_schema(wk_node root) {
    if (wk_string(wk_member(root, "$schema"), NULL))
        json_object_del(root.value, "$schema");
}

void wk_read_scene_file(wk_node root) {
    /* The version comes first: a newer file is likely to have unknown keys too. */
    wk_node version = wk_member(root, "wick");
    int64_t number = wk_integer(version, (wk_range){1, INT32_MAX}, FORMAT_VERSION);
    if (number > FORMAT_VERSION)
        wk_reject(version, "format version %d needs a newer Wick; this one reads version %d",
                  (int)number, FORMAT_VERSION);
    drop_schema(root);
    if (wk_is_scene_3d(root))
        wk_read_scene_3d(root);
    else if (is_blank(root))
        read_blank(root);
    else
        read_2d(root);
    wk_read_each(wk_member(root, "passes"), wk_read_pass);
}

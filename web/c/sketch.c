#include "sketch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "images.h"
#include "steering.h"

/* These are all floats, in the order of the tables in web/src/frame.js. */

/* What is not given is NaN. */
typedef struct sketch_camera {
    wick_vec2 center;
    float zoom;
    wick_vec3 eye, target;
    float yfov;
} sketch_camera;

typedef struct sketch_settings {
    wick_vec2 size;
    wick_rgb sky, overhead_sky, background;
    float exposure, tone_map, bloom, light_depth, art_pixel;
    sketch_camera camera;
} sketch_settings;

typedef struct sketch_shape {
    float type;
    wick_rgb emission;
    float layer, thickness, height, body;
    wick_rgb albedo, tint;
    wick_vec2 center, size;
    float angle, radius, corner_radius;
    wick_vec2 from, to;
    float width, point_count;
    float image, emission_image, normal_image, source[4], flip_x, flip_y, transparency;
} sketch_shape;

typedef struct sketch_light {
    float type;
    wick_vec2 center;
    float radius;
    wick_rgb emission;
    float intensity;
    wick_rgb color;
    float range, angle, spread, softness, height, elevation, body;
} sketch_light;

/* One block: the settings, the shapes, the lights, and then the polygons' points. */
static sketch_settings *settings;
static size_t shape_count, light_count;

bool sketch_is_there(void) {
    return settings != NULL;
}

void sketch_clear(void) {
    free(settings);
    settings = NULL;
    shape_count = light_count = 0;
}

static bool moves_camera(const sketch_settings *next) {
    const float *now = (const float *)&next->camera;
    const float *before = settings ? (const float *)&settings->camera : NULL;
    for (size_t i = 0; i < sizeof next->camera / sizeof *now; i++)
        if (!isnan(now[i]) && (!before || now[i] != before[i]))
            return true;
    return false;
}

WEB_EXPORT wick_status web_set_sketch(sketch_settings *block, size_t shapes, size_t lights) {
    if (viewer.shown.board) {
        free(block);
        return viewer_fail(WICK_INVALID, "draw: the view shows a board; clear it first");
    }
    if (moves_camera(block))
        steering_reset();
    free(settings);
    settings = block;
    shape_count = shapes;
    light_count = lights;
    viewer_touch();
    return WICK_OK;
}

static uint32_t whole(float number) {
    return (uint32_t)fminf(fmaxf(number, 0), 1 << 24);
}

static void take(void *to, const float *given, size_t size) {
    if (!isnan(given[0]))
        memcpy(to, given, size);
}

#define TAKE(to, given) take(&(to), (const float *)&(given), sizeof(given))

static wick_tone_map tone_map_or(wick_tone_map scenes) {
    return isnan(settings->tone_map) ? scenes : (wick_tone_map)whole(settings->tone_map);
}

/* With no scene, the world is the canvas in CSS pixels. */
static wick_frame plain_frame(void) {
    float width = (float)viewer.desc.width / viewer.density;
    float height = (float)viewer.desc.height / viewer.density;
    return (wick_frame){.camera = {{width / 2, height / 2}, viewer.density}};
}

wick_frame sketch_frame(wick_scene *scene) {
    bool has_size = settings && !isnan(settings->size.x);
    if (has_size) {
        scene->width = whole(settings->size.x);
        scene->height = whole(settings->size.y);
    }
    if (has_size && !viewer.shown.pack)
        scene->frame.camera = (wick_camera){{settings->size.x / 2, settings->size.y / 2}, 1};
    wick_frame frame = has_size || viewer.shown.pack
                           ? wick_scene_frame(scene, viewer.desc.width, viewer.desc.height)
                           : plain_frame();
    if (!settings)
        return frame;
    if (!isnan(settings->camera.zoom))
        frame.camera.zoom *= settings->camera.zoom;
    TAKE(frame.camera.center, settings->camera.center);
    TAKE(frame.sky, settings->sky);
    TAKE(frame.overhead_sky, settings->overhead_sky);
    TAKE(scene->background, settings->background);
    TAKE(frame.exposure, settings->exposure);
    TAKE(frame.bloom, settings->bloom);
    TAKE(frame.light_depth, settings->light_depth);
    TAKE(frame.art_pixel, settings->art_pixel);
    frame.tone_map = tone_map_or(frame.tone_map);
    return frame;
}

wick_frame_3d sketch_frame_3d(const wick_scene *scene) {
    wick_frame_3d frame = wick_scene_frame_3d(scene, viewer.desc.width, viewer.desc.height);
    if (!settings)
        return frame;
    TAKE(frame.camera.eye, settings->camera.eye);
    TAKE(frame.camera.target, settings->camera.target);
    TAKE(frame.camera.yfov, settings->camera.yfov);
    TAKE(frame.sky, settings->sky);
    TAKE(frame.exposure, settings->exposure);
    TAKE(frame.bloom, settings->bloom);
    frame.tone_map = tone_map_or(frame.tone_map);
    return frame;
}

static void add_sprite(const sketch_shape *shape) {
    const float *source = shape->source;
    wick_add_sprite(viewer.ctx, &(wick_sprite){
                                    .image = images_find(whole(shape->image)),
                                    .emission_image = images_find(whole(shape->emission_image)),
                                    .normal_image = images_find(whole(shape->normal_image)),
                                    .source = {whole(source[0]), whole(source[1]), whole(source[2]),
                                               whole(source[3])},
                                    .center = shape->center,
                                    .size = shape->size,
                                    .angle = shape->angle,
                                    .flip_x = shape->flip_x != 0,
                                    .flip_y = shape->flip_y != 0,
                                    .transparency = shape->transparency,
                                    .tint = shape->tint,
                                    .emission = shape->emission,
                                    .layer = (wick_layer)whole(shape->layer),
                                    .thickness = shape->thickness,
                                    .height = shape->height,
                                    .body = whole(shape->body),
                                });
}

static void add_shape(const sketch_shape *shape, const wick_vec2 *points) {
    wick_context *ctx = viewer.ctx;
    wick_material material = {.albedo = shape->albedo,
                              .emission = shape->emission,
                              .layer = (wick_layer)whole(shape->layer),
                              .thickness = shape->thickness,
                              .height = shape->height,
                              .body = whole(shape->body)};
    switch ((wick_shape_type)whole(shape->type)) {
    case WICK_SHAPE_CIRCLE:
        wick_add_circle(ctx, &(wick_circle){shape->center, shape->radius, material});
        break;
    case WICK_SHAPE_BOX:
        wick_add_box(ctx, &(wick_box){shape->center, shape->size, shape->angle,
                                      shape->corner_radius, material});
        break;
    case WICK_SHAPE_SEGMENT:
        wick_add_segment(ctx, &(wick_segment){shape->from, shape->to, shape->width, material});
        break;
    case WICK_SHAPE_POLYGON:
        wick_add_polygon(ctx, &(wick_polygon){points, whole(shape->point_count), material});
        break;
    default:
        add_sprite(shape);
    }
}

static void add_light(const sketch_light *light) {
    wick_add_light(viewer.ctx, &(wick_light){
                                   .type = (wick_light_type)whole(light->type),
                                   .center = light->center,
                                   .radius = light->radius,
                                   .emission = light->emission,
                                   .intensity = light->intensity,
                                   .color = light->color,
                                   .range = light->range,
                                   .angle = light->angle,
                                   .spread = light->spread,
                                   .softness = light->softness,
                                   .height = light->height,
                                   .elevation = light->elevation,
                                   .body = whole(light->body),
                               });
}

void sketch_add(void) {
    if (!settings)
        return;
    const sketch_shape *shapes = (const sketch_shape *)(settings + 1);
    const sketch_light *lights = (const sketch_light *)(shapes + shape_count);
    const wick_vec2 *points = (const wick_vec2 *)(lights + light_count);
    for (size_t i = 0; i < shape_count; i++) {
        add_shape(&shapes[i], points);
        points += whole(shapes[i].point_count);
    }
    for (size_t i = 0; i < light_count; i++)
        add_light(&lights[i]);
}

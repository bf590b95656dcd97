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

/* What all shapes start with. */
typedef struct sketch_shape {
    float type;
    wick_rgb emission;
    float layer, thickness, height, body;
    wick_rgb color; /* An albedo, or a sprite's tint. */
} sketch_shape;

typedef struct sketch_circle {
    wick_vec2 center;
    float radius;
} sketch_circle;

typedef struct sketch_box {
    wick_vec2 center, size;
    float angle, corner_radius;
} sketch_box;

typedef struct sketch_segment {
    wick_vec2 from, to;
    float width;
} sketch_segment;

typedef struct sketch_polygon {
    float point_count;
    wick_vec2 points[];
} sketch_polygon;

typedef struct sketch_sprite {
    wick_vec2 center, size;
    float angle, image, emission_image, normal_image, source[4], flip_x, flip_y, transparency;
} sketch_sprite;

typedef struct sketch_light {
    float type;
    wick_vec2 center;
    float radius;
    wick_rgb emission;
    float intensity;
    wick_rgb color;
    float range, angle, spread, softness, height, elevation, body;
} sketch_light;

/* One block: the settings, the lights, and then the shapes, each as long as its type needs. */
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

static void add_sprite(const sketch_sprite *sprite, const wick_material *material) {
    const float *source = sprite->source;
    wick_add_sprite(viewer.ctx, &(wick_sprite){
                                    .image = images_find(whole(sprite->image)),
                                    .emission_image = images_find(whole(sprite->emission_image)),
                                    .normal_image = images_find(whole(sprite->normal_image)),
                                    .source = {whole(source[0]), whole(source[1]), whole(source[2]),
                                               whole(source[3])},
                                    .center = sprite->center,
                                    .size = sprite->size,
                                    .angle = sprite->angle,
                                    .flip_x = sprite->flip_x != 0,
                                    .flip_y = sprite->flip_y != 0,
                                    .transparency = sprite->transparency,
                                    .tint = material->albedo,
                                    .emission = material->emission,
                                    .layer = material->layer,
                                    .thickness = material->thickness,
                                    .height = material->height,
                                    .body = material->body,
                                });
}

/* Returns where it ends. */
static const void *add_shape(const sketch_shape *shape) {
    wick_context *ctx = viewer.ctx;
    wick_material material = {.albedo = shape->color,
                              .emission = shape->emission,
                              .layer = (wick_layer)whole(shape->layer),
                              .thickness = shape->thickness,
                              .height = shape->height,
                              .body = whole(shape->body)};
    const void *rest = shape + 1;
    switch ((wick_shape_type)whole(shape->type)) {
    case WICK_SHAPE_CIRCLE: {
        const sketch_circle *circle = rest;
        wick_add_circle(ctx, &(wick_circle){circle->center, circle->radius, material});
        return circle + 1;
    }
    case WICK_SHAPE_BOX: {
        const sketch_box *box = rest;
        wick_add_box(ctx,
                     &(wick_box){box->center, box->size, box->angle, box->corner_radius, material});
        return box + 1;
    }
    case WICK_SHAPE_SEGMENT: {
        const sketch_segment *segment = rest;
        wick_add_segment(ctx,
                         &(wick_segment){segment->from, segment->to, segment->width, material});
        return segment + 1;
    }
    case WICK_SHAPE_POLYGON: {
        const sketch_polygon *polygon = rest;
        uint32_t count = whole(polygon->point_count);
        wick_add_polygon(ctx, &(wick_polygon){polygon->points, count, material});
        return polygon->points + count;
    }
    default: {
        const sketch_sprite *sprite = rest;
        add_sprite(sprite, &material);
        return sprite + 1;
    }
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
    const sketch_light *lights = (const sketch_light *)(settings + 1);
    const void *next = lights + light_count;
    for (size_t i = 0; i < shape_count; i++)
        next = add_shape(next);
    for (size_t i = 0; i < light_count; i++)
        add_light(&lights[i]);
}

/* Adding a scene to a frame. */
#include "scene/draw.h"

#include "base/check.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "scene/in_3d.h"
#include "scene/materials.h"
#include "scene/passes.h"

#include <stdlib.h>

static wick_image uploaded_image(const wick_scene *scene, size_t index) {
    return index < scene->image_count ? scene->images[index].uploaded : (wick_image){0};
}

wick_sprite wk_uploaded_sprite(const wick_scene *scene, const wick_scene_shape *shape) {
    wick_sprite sprite = shape->sprite;
    sprite.image = uploaded_image(scene, shape->image);
    sprite.emission_image = uploaded_image(scene, shape->emission_image);
    if (shape->normal_image != shape->image)
        sprite.normal_image = uploaded_image(scene, shape->normal_image);
    return sprite;
}

static wick_vec2 moved(wick_vec2 point, wick_vec2 shift) {
    return (wick_vec2){
        (float)wk_clamp(point.x + shift.x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE),
        (float)wk_clamp(point.y + shift.y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE)};
}

static void add_polygon(wick_context *ctx, wick_polygon polygon, wick_vec2 shift) {
    wick_vec2 *points = shift.x != 0 || shift.y != 0
                            ? wk_allocate(NULL, polygon.point_count * sizeof *points)
                            : NULL;
    for (size_t i = 0; points && i < polygon.point_count; i++)
        points[i] = moved(polygon.points[i], shift);
    if (points)
        polygon.points = points;
    wick_add_polygon(ctx, &polygon);
    free(points);
}

void wk_add_shape(wick_context *ctx, const wick_scene *scene, wick_scene_shape shape,
                  wick_vec2 shift) {
    wk_apply_shape_shader(scene, &shape);
    switch (shape.type) {
    case WICK_SHAPE_CIRCLE:
        shape.circle.center = moved(shape.circle.center, shift);
        wick_add_circle(ctx, &shape.circle);
        break;
    case WICK_SHAPE_BOX:
        shape.box.center = moved(shape.box.center, shift);
        wick_add_box(ctx, &shape.box);
        break;
    case WICK_SHAPE_SEGMENT:
        shape.segment.from = moved(shape.segment.from, shift);
        shape.segment.to = moved(shape.segment.to, shift);
        wick_add_segment(ctx, &shape.segment);
        break;
    case WICK_SHAPE_POLYGON:
        add_polygon(ctx, shape.polygon, shift);
        break;
    case WICK_SHAPE_SPRITE:
        shape.sprite = wk_uploaded_sprite(scene, &shape);
        shape.sprite.center = moved(shape.sprite.center, shift);
        wick_add_sprite(ctx, &shape.sprite);
        break;
    case WICK_SHAPE_TILEMAP:
        wick_add_tilemap(ctx, shape.tilemap.uploaded, moved(shape.tilemap.corner, shift));
        break;
    }
}

static wick_vec2 parallax_shift(wick_parallax parallax, wick_vec2 camera) {
    return (wick_vec2){parallax.drift.x * (camera.x - parallax.origin.x),
                       parallax.drift.y * (camera.y - parallax.origin.y)};
}

static void add_lights(wick_context *ctx, const wick_scene *scene) {
    wick_scene_group fixed = scene->fixed_lights;
    for (size_t i = 0; i < scene->light_count;) {
        if (fixed.uploaded.id && i == fixed.first) {
            wick_add_group(ctx, fixed.uploaded, (wick_vec2){0, 0});
            i += fixed.count;
        } else {
            wick_add_light(ctx, &scene->lights[i++]);
        }
    }
}

static void add_2d(wick_context *ctx, const wick_scene *scene, wick_vec2 camera_center) {
    wick_set_background(ctx, scene->background);
    if (scene->board)
        wick_add_sheet(ctx, &scene->sheet);
    size_t next_group = 0;
    for (size_t i = 0; i < scene->shape_count;) {
        wick_vec2 shift = parallax_shift(scene->shapes[i].parallax, camera_center);
        if (next_group < scene->group_count && scene->groups[next_group].first == i) {
            wick_add_group(ctx, scene->groups[next_group].uploaded,
                           moved((wick_vec2){0, 0}, shift));
            i += scene->groups[next_group++].count;
        } else {
            wk_add_shape(ctx, scene, scene->shapes[i++], shift);
        }
    }
    add_lights(ctx, scene);
}

void wick_add_scene_from(wick_context *ctx, const wick_scene *scene, wick_vec2 camera_center) {
    if (!wk_is_given_to(ctx, __func__, "scene", scene))
        return;
    if (scene->in_3d)
        wk_add_scene_3d(ctx, scene->in_3d);
    else if (!scene->is_blank)
        add_2d(ctx, scene, camera_center);
    wk_add_passes(ctx, scene);
}

void wick_add_scene(wick_context *ctx, const wick_scene *scene) {
    if (wk_is_given_to(ctx, __func__, "scene", scene))
        wick_add_scene_from(ctx, scene, scene->frame.camera.center);
}

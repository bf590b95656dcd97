/* Handing a loaded scene to libwick. */
#include "base/error.h"

#include <wick/io.h>

wick_status wick_scene_upload(wick_context *ctx, wick_scene *scene, wick_error *err) {
    if (!ctx || !scene)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT,
                             "wick_scene_upload: ctx or scene is NULL");
    for (size_t i = 0; i < scene->image_count; i++) {
        wick_scene_image *image = &scene->images[i];
        if (!image->uploaded.id)
            image->uploaded = wick_image_create(ctx, &image->desc);
        if (!image->uploaded.id) {
            /* The device's memory is one limit that loading cannot check. */
            wick_error cause = {0};
            wick_take_error(ctx, &cause);
            wick_scene_unload(ctx, scene);
            wk_fail(err, cause.status, "%s: %s", scene->file_count > 0 ? scene->files[0] : "scene",
                    cause.message);
            if (err)
                err->rule = cause.rule;
            return cause.status;
        }
    }
    return WICK_OK;
}

void wick_scene_unload(wick_context *ctx, wick_scene *scene) {
    for (size_t i = 0; scene && i < scene->image_count; i++) {
        wick_scene_image *image = &scene->images[i];
        if (ctx && image->uploaded.id)
            wick_image_destroy(ctx, image->uploaded);
        image->uploaded = (wick_image){0};
    }
}

static wick_image uploaded_image(const wick_scene *scene, size_t index) {
    return index < scene->image_count ? scene->images[index].uploaded : (wick_image){0};
}

static void add_sprite(wick_context *ctx, const wick_scene *scene, const wick_scene_shape *shape) {
    wick_sprite sprite = shape->sprite;
    sprite.image = uploaded_image(scene, shape->image);
    sprite.emission_image = uploaded_image(scene, shape->emission_image);
    if (shape->normal_image != shape->image)
        sprite.normal_image = uploaded_image(scene, shape->normal_image);
    wick_add_sprite(ctx, &sprite);
}

void wick_add_scene(wick_context *ctx, const wick_scene *scene) {
    if (!scene)
        return;
    wick_set_background(ctx, scene->background);
    for (size_t i = 0; i < scene->shape_count; i++) {
        const wick_scene_shape *shape = &scene->shapes[i];
        switch (shape->type) {
        case WICK_SHAPE_CIRCLE:
            wick_add_circle(ctx, &shape->circle);
            break;
        case WICK_SHAPE_BOX:
            wick_add_box(ctx, &shape->box);
            break;
        case WICK_SHAPE_SEGMENT:
            wick_add_segment(ctx, &shape->segment);
            break;
        case WICK_SHAPE_POLYGON:
            wick_add_polygon(ctx, &shape->polygon);
            break;
        case WICK_SHAPE_SPRITE:
            add_sprite(ctx, scene, shape);
            break;
        }
    }
    for (size_t i = 0; i < scene->light_count; i++)
        wick_add_light(ctx, &scene->lights[i]);
}

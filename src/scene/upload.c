/* Putting a scene's images, tile maps and fixed shapes and lights in a context. */
#include "scene/upload.h"

#include "base/check.h"
#include "base/error.h"
#include "base/memory.h"
#include "scene/draw.h"
#include "scene/in_3d.h"
#include "scene/materials.h"
#include "scene/passes.h"

#include <stdlib.h>

#define LEAST_GROUP 16 /* Fewer shapes are as quick to give in each frame. */

static bool upload_tilemap(wick_context *ctx, const wick_scene *scene, wick_scene_tilemap *map) {
    wick_sprite *tiles = wk_allocate(NULL, map->tile_count * sizeof *tiles);
    if (!tiles)
        return false;
    for (size_t i = 0; i < map->tile_count; i++)
        tiles[i] = wk_uploaded_sprite(scene, &map->tiles[i]);
    map->uploaded =
        wick_tilemap_create(ctx, &(wick_tilemap_desc){map->columns, map->rows, map->cell_size,
                                                      tiles, map->tile_count, map->cells});
    free(tiles);
    return map->uploaded.id != 0;
}

static bool can_group(const wick_scene_shape *shape, wick_parallax parallax) {
    wick_parallax own = shape->parallax;
    return shape->is_fixed && shape->type != WICK_SHAPE_TILEMAP && shape->animation == 0 &&
           shape->shader == 0 && own.drift.x == parallax.drift.x &&
           own.drift.y == parallax.drift.y && own.origin.x == parallax.origin.x &&
           own.origin.y == parallax.origin.y;
}

static bool upload_groups(wick_context *ctx, wick_scene *scene) {
    scene->groups = calloc(scene->shape_count / LEAST_GROUP + 1, sizeof *scene->groups);
    for (size_t first = 0; scene->groups && first < scene->shape_count;) {
        const wick_scene_shape *shapes = scene->shapes + first;
        size_t count = 0;
        while (first + count < scene->shape_count && can_group(&shapes[count], shapes[0].parallax))
            count++;
        if (count >= LEAST_GROUP) {
            wick_group_begin(ctx);
            for (size_t i = 0; i < count; i++)
                wk_add_shape(ctx, scene, shapes[i], (wick_vec2){0, 0});
            wick_group group = wick_group_end(ctx);
            if (!group.id)
                return false;
            scene->groups[scene->group_count++] = (wick_scene_group){first, count, group};
        }
        first += count > 0 ? count : 1;
    }
    return scene->groups != NULL;
}

static bool upload_lights(wick_context *ctx, wick_scene *scene) {
    wick_scene_group *fixed = &scene->fixed_lights;
    if (fixed->count == 0 || fixed->uploaded.id)
        return true;
    wick_group_begin(ctx);
    for (size_t i = 0; i < fixed->count; i++)
        wick_add_light(ctx, &scene->lights[fixed->first + i]);
    fixed->uploaded = wick_group_end(ctx);
    return fixed->uploaded.id != 0;
}

static bool upload_sheet(wick_context *ctx, wick_scene *scene) {
    if (scene->board && !scene->sheet.sheet.id)
        scene->sheet.sheet = wick_sheet_create(ctx, scene->board);
    return !scene->board || scene->sheet.sheet.id != 0;
}

/* If libwick refused something, it holds the cause. */
static bool upload(wick_context *ctx, wick_scene *scene) {
    for (size_t i = 0; i < scene->image_count; i++) {
        wick_scene_image *image = &scene->images[i];
        if (!image->uploaded.id)
            image->uploaded = wick_image_create(ctx, &image->desc);
        if (!image->uploaded.id)
            return false;
    }
    for (size_t i = 0; i < scene->shape_count; i++) {
        wick_scene_shape *shape = &scene->shapes[i];
        if (shape->type == WICK_SHAPE_TILEMAP && !shape->tilemap.uploaded.id &&
            !upload_tilemap(ctx, scene, &shape->tilemap))
            return false;
    }
    return upload_sheet(ctx, scene) && upload_lights(ctx, scene) &&
           (scene->groups || upload_groups(ctx, scene));
}

wick_status wk_report_upload(wick_context *ctx, const char *name, wick_error *err) {
    wick_error cause = {0};
    if (wick_take_error(ctx, &cause) == WICK_OK)
        wk_out_of_memory(&cause);
    if (cause.rule == WICK_RULE_SHADER) /* It names its own file. */
        wk_fail(err, cause.status, "%s", cause.message);
    else
        wk_fail(err, cause.status, "%s: %s", name, cause.message);
    if (err)
        err->rule = cause.rule;
    return cause.status;
}

wick_status wick_scene_upload(wick_context *ctx, wick_scene *scene, wick_error *err) {
    WK_REQUIRE(ctx, err);
    WK_REQUIRE(scene, err);
    /* Shaders come first: they are the likeliest to fail. */
    wick_status status = wk_upload_passes(ctx, scene, err);
    if (status == WICK_OK)
        status = wk_upload_shape_shaders(ctx, scene, err);
    if (status == WICK_OK && scene->in_3d)
        status = wk_upload_scene_3d(ctx, scene->in_3d, err);
    else if (status == WICK_OK && !upload(ctx, scene))
        status = wk_report_upload(ctx, scene->file_count > 0 ? scene->files[0] : "scene", err);
    if (status != WICK_OK)
        wick_scene_unload(ctx, scene);
    return status;
}

void wick_scene_unload(wick_context *ctx, wick_scene *scene) {
    if (!scene)
        return;
    wk_unload_passes(ctx, scene);
    wk_unload_shape_shaders(ctx, scene);
    if (scene->in_3d)
        wk_unload_scene_3d(ctx, scene->in_3d);
    for (size_t i = 0; i < scene->group_count; i++)
        wick_group_destroy(ctx, scene->groups[i].uploaded);
    wick_group_destroy(ctx, scene->fixed_lights.uploaded);
    scene->fixed_lights.uploaded = (wick_group){0};
    if (ctx && scene->sheet.sheet.id)
        wick_sheet_destroy(ctx, scene->sheet.sheet);
    scene->sheet.sheet = (wick_sheet){0};
    free(scene->groups);
    scene->groups = NULL;
    scene->group_count = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        wick_scene_shape *shape = &scene->shapes[i];
        if (shape->type == WICK_SHAPE_TILEMAP) {
            wick_tilemap_destroy(ctx, shape->tilemap.uploaded);
            shape->tilemap.uploaded = (wick_tilemap){0};
        }
    }
    for (size_t i = 0; i < scene->image_count; i++) {
        wick_scene_image *image = &scene->images[i];
        if (ctx && image->uploaded.id)
            wick_image_destroy(ctx, image->uploaded);
        image->uploaded = (wick_image){0};
    }
}

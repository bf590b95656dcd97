/* Playing a scene's animated tiles. */
#include "scene/draw.h"
#include "scene/materials.h"

#include <math.h>
#include <string.h>

/* The allowance keeps a time such as 0.29 from falling just short of its millisecond. */
static size_t pose_at(const wick_scene_animation *animation, double time) {
    double period = animation->poses[animation->pose_count - 1].until_ms;
    double phase = fmod(time * 1000 + 0.01, period);
    if (phase < 0)
        phase += period;
    size_t pose = 0;
    while (pose + 1 < animation->pose_count && phase >= animation->poses[pose].until_ms)
        pose++;
    return pose;
}

bool wk_strike_pose(const wick_scene_animation *animation, wick_scene_shape *shape) {
    const wick_scene_pose *pose = &animation->poses[animation->shown];
    if (shape->image == pose->image &&
        memcmp(&shape->sprite.source, &pose->source, sizeof pose->source) == 0)
        return false;
    shape->image = pose->image;
    shape->emission_image = pose->emission_image;
    shape->normal_image = pose->normal_image;
    shape->sprite.source = pose->source;
    return true;
}

static bool strike_pose(const wick_scene *scene, wick_scene_shape *shape) {
    return shape->animation > 0 && wk_strike_pose(&scene->animations[shape->animation - 1], shape);
}

static void animate_shape(wick_context *ctx, const wick_scene *scene, wick_scene_shape *shape) {
    if (shape->type != WICK_SHAPE_TILEMAP) {
        strike_pose(scene, shape);
        return;
    }
    wick_scene_tilemap *map = &shape->tilemap;
    for (size_t i = 0; i < map->tile_count; i++) {
        if (strike_pose(scene, &map->tiles[i]) && map->uploaded.id) {
            wick_sprite tile = wk_uploaded_sprite(scene, &map->tiles[i]);
            wick_tilemap_set_tile(ctx, map->uploaded, i, &tile);
        }
    }
}

static bool animate_2d(wick_context *ctx, wick_scene *scene, double time) {
    bool changed = false;
    for (size_t i = 0; i < scene->animation_count; i++) {
        wick_scene_animation *animation = &scene->animations[i];
        size_t pose = pose_at(animation, time);
        changed = changed || pose != animation->shown;
        animation->shown = pose;
    }
    size_t next_group = 0;
    for (size_t i = 0; changed && i < scene->shape_count;) {
        if (next_group < scene->group_count && scene->groups[next_group].first == i)
            i += scene->groups[next_group++].count;
        else
            animate_shape(ctx, scene, &scene->shapes[i++]);
    }
    return changed;
}

bool wick_scene_animate(wick_context *ctx, wick_scene *scene, double time) {
    if (!scene)
        return false;
    scene->moment.time = time;
    bool has_moved =
        scene->in_3d ? wick_model_animate(scene->in_3d->model, time) : animate_2d(ctx, scene, time);
    return has_moved || scene->pass_count > 0 || wk_has_timed_params(scene);
}

bool wick_scene_can_move(const wick_scene *scene) {
    if (!scene)
        return false;
    const wick_model *model = scene->in_3d ? scene->in_3d->model : NULL;
    bool plays_clip = model && model->clip_count > 0 && model->clip != WICK_NO_CLIP;
    return plays_clip || scene->animation_count > 0 || scene->pass_count > 0 ||
           wk_has_timed_params(scene);
}

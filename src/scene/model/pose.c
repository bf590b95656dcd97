/* Playing clips, and moving the joints, instances, cameras and lights that follow from them. */
#include "scene/model/data.h"

static const wick_vec3 ahead = {0, 0, -1};
static const wick_vec3 upward = {0, 1, 0};

wick_mat4 wk_gltf_pose_matrix(const wk_gltf_pose *pose) {
    const float *t = pose->translation;
    const float *r = pose->rotation;
    const float *s = pose->scale;
    return wick_transform((wick_vec3){t[0], t[1], t[2]}, (wick_quat){r[0], r[1], r[2], r[3]},
                          (wick_vec3){s[0], s[1], s[2]});
}

static wick_mat4 limit_matrix(wick_mat4 matrix) {
    for (int i = 0; i < 16; i++)
        matrix.m[i] = wk_gltf_limit(matrix.m[i]);
    return matrix;
}

static wick_mat4 compose(const wick_mat4 *outer, const wick_mat4 *inner) {
    return limit_matrix(wk_compose(outer, inner));
}

static void place_node(wk_gltf_node *node) {
    wick_mat4 local = node->matrix ? *node->matrix : wk_gltf_pose_matrix(&node->pose);
    node->world = node->parent ? compose(&node->parent->world, &local) : limit_matrix(local);
    for (size_t i = 0; i < node->copy_count; i++)
        node->placed_copies[i] = compose(&node->world, &node->copies[i]);
}

static void place_skin(const wk_gltf_skin *skin) {
    for (size_t i = 0; i < skin->joint_count; i++) {
        const wick_mat4 *world = &skin->joints[i]->world;
        skin->matrices[i] = skin->inverse_binds ? compose(world, &skin->inverse_binds[i]) : *world;
    }
}

/* glTF gives only a direction. The target is as far off as the model, so one can orbit about it. */
static void place_camera(wick_camera_3d *camera, const wick_mat4 *world, wick_bounds bounds) {
    wick_vec3 eye = wk_column(world, 3);
    wick_vec3 forward = wk_normalize(wk_transform_vector(world, ahead), ahead);
    float least = fmaxf(wk_magnitude(wk_half_size(bounds)) / 4, wk_magnitude(eye) / 64);
    float distance = fmaxf(wk_dot(wk_subtract(wk_center(bounds), eye), forward), least);
    wick_vec3 target = wk_add(eye, wk_scale(forward, distance > 0 ? distance : 1));
    camera->eye = eye;
    camera->target =
        (wick_vec3){wk_gltf_limit(target.x), wk_gltf_limit(target.y), wk_gltf_limit(target.z)};
    camera->up = wk_normalize(wk_transform_vector(world, upward), upward);
}

static void place_followers(wick_model *model) {
    const wick_model_data *data = model->data;
    for (size_t i = 0; i < data->skins.count; i++)
        place_skin(data->skins.items[i]);
    for (size_t i = 0; i < data->camera_nodes.count; i++)
        place_camera(&model->cameras[i], &data->camera_nodes.items[i]->world, model->bounds);
    for (size_t i = 0; i < data->light_nodes.count; i++) {
        const wick_mat4 *world = &data->light_nodes.items[i]->world;
        model->lights[i].position = wk_column(world, 3);
        model->lights[i].direction = wk_normalize(wk_transform_vector(world, ahead), ahead);
    }
}

void wk_gltf_place_all(wick_model *model) {
    wick_model_data *data = model->data;
    data->posed_clip = model->clip;
    for (size_t i = 0; i < data->nodes.count; i++)
        place_node(data->nodes.items[i]);
    place_followers(model);
}

static void come_to_rest(const wick_model_data *data) {
    for (size_t i = 0; i < data->moving_nodes.count; i++) {
        wk_gltf_node *node = data->moving_nodes.items[i];
        node->pose = node->rest;
        if (node->weights)
            memcpy(node->weights, node->rest_weights, node->weight_count * sizeof(float));
        node->moved_in = data->pose_number;
    }
}

static void play_clip(const wick_model *model, size_t index, double time, bool loops) {
    const wk_gltf_clip *clip = &model->data->clips[index];
    double seconds = model->clips[index].seconds;
    if (loops && seconds > 0)
        time = fmod(time, seconds) + (time < 0 ? seconds : 0);
    float within = (float)wk_clamp(time, 0, seconds);
    for (size_t i = 0; i < clip->channel_count; i++)
        if (wk_gltf_apply(&clip->channels[i], within))
            clip->channels[i].node->moved_in = model->data->pose_number;
}

bool wk_gltf_play(wick_model *model, double time, bool loops) {
    wick_model_data *data = model->data;
    uint64_t now = ++data->pose_number;
    if (data->posed_clip != model->clip)
        come_to_rest(data);
    data->posed_clip = model->clip;
    for (size_t i = 0; i < model->clip_count; i++)
        if (wk_gltf_is_playing(model, i))
            play_clip(model, i, time, loops);

    bool has_moved = false;
    for (size_t i = 0; i < data->moving_nodes.count; i++) {
        wk_gltf_node *node = data->moving_nodes.items[i];
        if (node->moved_in == now || (node->parent && node->parent->moved_in == now)) {
            node->moved_in = now;
            place_node(node);
            has_moved = true;
        }
    }
    if (has_moved)
        place_followers(model);
    return has_moved;
}

bool wick_model_animate(wick_model *model, double time) {
    return model && wk_gltf_play(model, isfinite(time) ? time : 0, true);
}

/* The box around all that is drawn, through the clips that play at first.
 *
 * It follows the vertices themselves while that is cheap. Past that it follows boxes around them,
 * which hold as much but less tightly. */
#include "io/gltf/reader.h"

#include <stdlib.h>

#define VERTEX_STEPS 4000000 /* Each is one vertex under one matrix or morph target. */
#define POSE_STEPS 500000    /* Each is one node, channel or box in one pose. */
#define LEAST_POSES 8
#define MOST_POSES 128

static wick_bounds box_around(const wick_vec3 *points, size_t count) {
    wick_bounds box = WK_NO_BOUNDS;
    for (size_t i = 0; i < count; i++)
        box = wk_include(box, points[i]);
    return box;
}

static void box_mesh(wk_gltf *gltf, wk_gltf_mesh *mesh) {
    const wick_mesh_desc *desc = &mesh->desc;
    mesh->box = box_around(desc->positions, desc->vertex_count);
    if (mesh->joint_count + desc->target_count == 0)
        return;
    mesh->joint_boxes = wk_gltf_allocate(gltf, gltf->lists[WK_GLTF_MESHES],
                                         mesh->joint_count + desc->target_count, sizeof mesh->box);
    if (!mesh->joint_boxes)
        return;
    mesh->target_boxes = mesh->joint_boxes + mesh->joint_count;
    for (size_t i = 0; i < desc->target_count; i++)
        if (desc->targets[i].positions)
            mesh->target_boxes[i] = box_around(desc->targets[i].positions, desc->vertex_count);
    for (size_t i = 0; i < mesh->joint_count; i++)
        mesh->joint_boxes[i] = WK_NO_BOUNDS;
    for (size_t i = 0; i < desc->vertex_count * desc->influences; i++) {
        wick_bounds *box = &mesh->joint_boxes[desc->joints[i]];
        if (desc->weights[i] > 0)
            *box = wk_include(*box, desc->positions[i / desc->influences]);
    }
}

static wick_bounds morph_box(const wk_gltf_part *part, wick_bounds box) {
    for (size_t i = 0; i < part->mesh->desc.target_count; i++) {
        wick_bounds added = part->mesh->target_boxes[i];
        float weight = part->weights[i];
        box.low = wk_add(box.low, wk_scale(weight < 0 ? added.high : added.low, weight));
        box.high = wk_add(box.high, wk_scale(weight < 0 ? added.low : added.high, weight));
    }
    return box;
}

static wick_bounds follow_boxes(const wk_gltf_part *part, const wick_mat4 *place) {
    const wk_gltf_mesh *mesh = part->mesh;
    if (!part->skin)
        return wk_transform_bounds(place, morph_box(part, mesh->box));
    wick_bounds added = morph_box(part, (wick_bounds){{0, 0, 0}, {0, 0, 0}});
    wick_bounds all = WK_NO_BOUNDS;
    for (size_t i = 0; i < mesh->joint_count; i++) {
        wick_bounds box = mesh->joint_boxes[i];
        if (wk_is_empty(box))
            continue;
        wick_mat4 matrix = wk_compose(place, &part->skin->matrices[i]);
        box = (wick_bounds){wk_add(box.low, added.low), wk_add(box.high, added.high)};
        all = wk_unite(all, wk_transform_bounds(&matrix, box));
    }
    return all;
}

wick_vec3 wk_gltf_deform(const wk_gltf_part *part, size_t vertex) {
    const wick_mesh_desc *mesh = &part->mesh->desc;
    wick_vec3 point = mesh->positions[vertex];
    for (size_t i = 0; i < mesh->target_count; i++)
        if (mesh->targets[i].positions)
            point = wk_add(point, wk_scale(mesh->targets[i].positions[vertex], part->weights[i]));
    if (!part->skin)
        return point;
    wick_vec3 sum = {0, 0, 0};
    for (size_t i = vertex * mesh->influences; i < (vertex + 1) * mesh->influences; i++) {
        const wick_mat4 *joint = &part->skin->matrices[mesh->joints[i]];
        if (mesh->weights[i] > 0)
            sum = wk_add(sum, wk_scale(wk_transform_point(joint, point), mesh->weights[i]));
    }
    return sum;
}

static wick_bounds follow_vertices(const wk_gltf_part *part, const wick_mat4 *place) {
    wick_bounds box = WK_NO_BOUNDS;
    for (size_t i = 0; i < part->mesh->desc.vertex_count; i++)
        box = wk_include(box, wk_transform_point(place, wk_gltf_deform(part, i)));
    return box;
}

static bool can_move(const wk_gltf_part *part) {
    return part->skin || part->node->can_move;
}

/* A box that is only moved, scaled and turned by right angles stays tight. */
static bool is_box_exact(const wk_gltf_part *part) {
    if (can_move(part) || part->weights || part->place_count > 1)
        return false;
    const float *m = part->places->m;
    int filled = 0;
    for (int i = 0; i < 12; i++)
        filled += i % 4 < 3 && m[i] != 0;
    return filled <= 3;
}

static bool is_in_range(wick_bounds box) {
    const float sides[] = {box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z};
    for (size_t i = 0; i < WK_COUNT(sides); i++)
        if (!(fabsf(sides[i]) < WICK_MAX_EXTENT))
            return false;
    return true;
}

typedef struct survey {
    wk_gltf *gltf;
    wick_bounds bounds;
    WK_ARRAY(const wk_gltf_part *) moving;
    float times[2 * MOST_POSES + 1];
    size_t time_count;
} survey;

static void include_part(survey *job, const wk_gltf_part *part, bool is_exact) {
    for (size_t i = 0; i < part->place_count; i++) {
        wick_bounds box = (is_exact ? follow_vertices : follow_boxes)(part, &part->places[i]);
        if (!is_in_range(box))
            wk_reject(wk_gltf_item(job->gltf, part->node),
                      "its mesh reaches %g or more from the origin", WICK_MAX_EXTENT);
        job->bounds = wk_unite(job->bounds, box);
    }
}

static uint64_t vertex_steps(const wk_gltf_part *part) {
    const wick_mesh_desc *mesh = &part->mesh->desc;
    return (uint64_t)part->place_count * mesh->vertex_count *
           (1 + mesh->target_count + (part->skin ? mesh->influences / 2 : 0));
}

static void include_still_parts(survey *job) {
    const wick_model_data *data = job->gltf->data;
    uint64_t steps_left = VERTEX_STEPS;
    for (size_t i = 0; i < data->parts.count; i++) {
        const wk_gltf_part *part = &data->parts.items[i];
        if (can_move(part)) {
            WK_GLTF_PUSH(job->gltf, &job->moving, part);
            continue;
        }
        bool is_exact = !is_box_exact(part) && vertex_steps(part) <= steps_left;
        steps_left -= is_exact ? vertex_steps(part) : 0;
        include_part(job, part, is_exact);
    }
}

static size_t count_poses(const survey *job) {
    const wick_model *model = job->gltf->model;
    uint64_t steps = 1 + model->data->moving_nodes.count + model->camera_count + model->light_count;
    for (size_t i = 0; i < model->clip_count; i++)
        steps += 1 + model->data->clips[i].channel_count;
    for (size_t i = 0; i < job->moving.count; i++) {
        const wk_gltf_part *part = job->moving.items[i];
        steps += part->place_count * (1 + part->mesh->joint_count + part->mesh->desc.target_count);
    }
    return (size_t)WK_MIN(WK_MAX(POSE_STEPS / steps, LEAST_POSES), MOST_POSES);
}

static void add_time(survey *job, float time) {
    for (size_t i = 0; i < job->time_count; i++)
        if (job->times[i] == time)
            return;
    job->times[job->time_count++] = time;
}

/* Even steps, and then the times of keys, where motion turns, for as many poses again. */
static void choose_times(survey *job) {
    const wick_model *model = job->gltf->model;
    size_t poses = count_poses(job);
    double longest = 0;
    for (size_t i = 0; i < model->clip_count; i++)
        longest = fmax(longest, wk_gltf_is_playing(model, i) ? model->clips[i].seconds : 0);
    for (size_t i = 0; i <= poses; i++)
        add_time(job, (float)(longest * (double)i / (double)poses));

    for (size_t i = 0; i < model->clip_count; i++) {
        const wk_gltf_clip *clip = &model->data->clips[i];
        for (size_t c = 0; wk_gltf_is_playing(model, i) && c < clip->channel_count; c++) {
            const wk_gltf_channel *channel = &clip->channels[c];
            bool is_new = c == 0 || channel->times != clip->channels[c - 1].times;
            size_t keys = is_new ? WK_MIN(channel->key_count, poses) : 0;
            for (size_t key = 0; key < keys && job->time_count <= 2 * poses; key++)
                add_time(job, channel->times[key * channel->key_count / keys]);
        }
    }
}

static void include_moving_parts(survey *job) {
    choose_times(job);
    for (size_t pose = 0; pose < job->time_count && wk_ok(&job->gltf->loader); pose++) {
        wk_gltf_play(job->gltf->model, job->times[pose], false);
        uint64_t steps_left = VERTEX_STEPS / job->time_count;
        for (size_t i = 0; i < job->moving.count; i++) {
            const wk_gltf_part *part = job->moving.items[i];
            bool is_exact = vertex_steps(part) <= steps_left;
            steps_left -= is_exact ? vertex_steps(part) : 0;
            include_part(job, part, is_exact);
        }
    }
}

void wk_gltf_find_bounds(wk_gltf *gltf) {
    for (size_t i = 0; i < gltf->data->meshes.count; i++)
        box_mesh(gltf, gltf->data->meshes.items[i]);
    if (!wk_ok(&gltf->loader))
        return;
    survey job = {.gltf = gltf, .bounds = WK_NO_BOUNDS};
    include_still_parts(&job);
    if (job.moving.count > 0)
        include_moving_parts(&job);
    free(job.moving.items);
    if (wk_is_empty(job.bounds))
        wk_gltf_warn(gltf, "the scene has nothing to draw");
    else
        gltf->model->bounds = job.bounds;
}

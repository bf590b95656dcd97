#include "render3d/scene.h"

#include "base/color.h"
#include "base/vectors.h"

static const float USUAL_CONE = 45;
static const float USUAL_SUN = 0.53f;

bool wk_scene3d_begin(const wick_allocator *allocator, wk_scene3d *scene,
                      const wick_frame_3d *frame, const wk_environment *environment,
                      uint64_t frame_number) {
    scene->frame = *frame;
    scene->frame.camera.yfov = wk_or(frame->camera.yfov, WK_DEFAULT_YFOV);
    scene->environment = environment;
    scene->frame_number = frame_number;
    scene->is_cut = scene->has_rich_maps = scene->has_layers = scene->has_coats = false;
    scene->has_gloss = scene->has_functions = false;
    scene->code = NULL;
    scene->items.count = scene->placements.count = scene->lights.count = 0;
    scene->poses.count = scene->controls.count = 0;
    scene->mesh_count = scene->surface_count = 0;
    scene->posed_count = 0;
    scene->bounds = WK_NO_BOUNDS;
    scene->ambient = (wick_rgb){0, 0, 0};
    wick_light_3d sun = wk_sky_sun(frame, environment);
    return wk_scene3d_add_light(allocator, scene, &sun);
}

static wk_rows rows_of(const wick_mat4 *matrix) {
    const float *m = matrix->m;
    return (wk_rows){.x = {m[0], m[4], m[8], m[12]},
                     .y = {m[1], m[5], m[9], m[13]},
                     .z = {m[2], m[6], m[10], m[14]}};
}

wick_mat4 wk_matrix_of(const wk_rows *rows) {
    wick_mat4 matrix = WK_IDENTITY;
    for (size_t column = 0; column < 4; column++) {
        matrix.m[4 * column] = rows->x[column];
        matrix.m[4 * column + 1] = rows->y[column];
        matrix.m[4 * column + 2] = rows->z[column];
    }
    return matrix;
}

static wick_bounds widened(wick_bounds bounds, wick_bounds by) {
    return (wick_bounds){wk_add(bounds.low, by.low), wk_add(bounds.high, by.high)};
}

/* Returns the bounds of the steps that the morph targets take together. */
static wick_bounds add_weights(wk_scene3d *scene, const wk_mesh *mesh, const float *weights) {
    wick_bounds steps = {0};
    for (uint32_t i = 0; weights && i < mesh->target_count; i++) {
        if (weights[i] == 0)
            continue;
        scene->controls.items[scene->controls.count++] = (wk_control){{weights[i], (float)i}};
        wick_vec3 end = wk_scale(mesh->target_bounds[i].low, weights[i]);
        steps = widened(steps, wk_include((wick_bounds){end, end},
                                          wk_scale(mesh->target_bounds[i].high, weights[i])));
    }
    return steps;
}

/* A vertex lies among the places where each of its joints alone would put it. */
static wick_bounds add_joints(wk_scene3d *scene, const wk_mesh *mesh, const wick_mat4 *joints,
                              wick_bounds steps) {
    wick_bounds bounds = WK_NO_BOUNDS;
    for (uint32_t i = 0; i < mesh->joint_count; i++) {
        wk_rows rows = rows_of(&joints[i]);
        memcpy(&scene->controls.items[scene->controls.count], &rows, sizeof rows);
        scene->controls.count += 3;
        if (!wk_is_empty(mesh->joint_bounds[i]))
            bounds = wk_unite(
                bounds, wk_transform_bounds(&joints[i], widened(mesh->joint_bounds[i], steps)));
    }
    return bounds;
}

/* Returns the bounds of the posed mesh. */
static wick_bounds add_pose(wk_scene3d *scene, const wk_mesh *mesh, const wick_instance *instance) {
    bool is_skinned = instance->joints && mesh->influences > 0;
    wk_pose pose = {
        .first_posed = (uint32_t)scene->posed_count,
        .last_posed = WK_NO_POSE,
        .first_vertex = mesh->vertices.first / WK_VERTEX_WORDS,
        .vertex_count = mesh->vertex_count,
        .first_attribute = mesh->attributes.first,
        .flags = mesh->flags,
        .first_influence = mesh->rig.first,
        .influences = is_skinned ? mesh->influences : 0,
        .first_target = mesh->rig.first + mesh->vertex_count * mesh->influences,
        .target_parts = mesh->target_parts,
        .first_weight = (uint32_t)scene->controls.count,
    };
    wick_bounds steps = add_weights(scene, mesh, instance->weights);
    pose.first_joint = (uint32_t)scene->controls.count;
    pose.weight_count = pose.first_joint - pose.first_weight;
    scene->poses.items[scene->poses.count++] = pose;
    scene->posed_count += mesh->vertex_count;
    return is_skinned ? add_joints(scene, mesh, instance->joints, steps)
                      : widened(mesh->bounds, steps);
}

static void note_use(const wk_scene3d *scene, wk_usage *usage, uint32_t *different, size_t count) {
    if (usage->last_frame != scene->frame_number)
        *usage = (wk_usage){.last_frame = scene->frame_number, .number = (*different)++};
    usage->count += (uint32_t)count;
}

static wick_mat4 own_matrix(const wick_instance *instance) {
    wick_vec3 scale = wk_is_zero(instance->scale) ? (wick_vec3){1, 1, 1} : instance->scale;
    wick_mat4 own = wick_transform(instance->position, instance->rotation, scale);
    return instance->matrix ? wk_compose(instance->matrix, &own) : own;
}

/* Joints are taken to agree with the first that moves anything. */
static bool joints_mirror(const wk_mesh *mesh, const wick_mat4 *joints) {
    for (uint32_t i = 0; joints && i < mesh->joint_count; i++)
        if (!wk_is_empty(mesh->joint_bounds[i]))
            return wk_mirrors(&joints[i]);
    return false;
}

bool wk_scene3d_add(const wick_allocator *allocator, wk_scene3d *scene,
                    const wick_instance *instance, wk_mesh *mesh, wk_surface *surface,
                    const wick_mat4 *matrices, size_t count) {
    bool is_posed =
        (instance->joints && mesh->influences > 0) || (instance->weights && mesh->target_count > 0);
    size_t controls = mesh->target_count + (size_t)3 * mesh->joint_count;
    if (!WK_RESERVE(allocator, &scene->items, count) ||
        !WK_RESERVE(allocator, &scene->placements, count) ||
        (is_posed && (!WK_RESERVE(allocator, &scene->poses, 1) ||
                      !WK_RESERVE(allocator, &scene->controls, controls))))
        return false;
    note_use(scene, &mesh->usage, &scene->mesh_count, count);
    note_use(scene, &surface->usage, &scene->surface_count, count);
    scene->has_rich_maps |= surface->has_rich_maps;
    scene->has_layers |= surface->has_layers;
    scene->has_coats |= surface->has_coat;
    scene->has_gloss |= surface->is_glossy;
    scene->has_functions |= surface->shader.id != 0;

    wick_rgb tint = wk_or_white(instance->tint);
    wk_item item = {mesh, surface, mesh->bounds,
                    is_posed ? (uint32_t)scene->poses.count : WK_NO_POSE};
    wk_placement placement = {
        .tint = WK_RGB(tint),
        .surface = surface->block.first / WK_WORDS(wk_packed_surface),
        .first_vertex =
            is_posed ? (uint32_t)scene->posed_count : mesh->vertices.first / WK_VERTEX_WORDS,
        .first_attribute = mesh->attributes.first,
    };
    wick_bounds bounds = is_posed ? add_pose(scene, mesh, instance) : mesh->bounds;
    wick_mat4 own = own_matrix(instance);
    bool is_mirrored = joints_mirror(mesh, instance->joints);
    for (size_t i = 0; i < count; i++) {
        wick_mat4 matrix = matrices ? wk_compose(&matrices[i], &own) : own;
        item.bounds = wk_transform_bounds(&matrix, bounds);
        placement.rows = rows_of(&matrix);
        placement.flags = mesh->flags | (is_posed ? WK_IS_POSED : 0) |
                          (wk_mirrors(&matrix) != is_mirrored ? WK_IS_MIRRORED : 0);
        /* Factors that are each in range can multiply to what no float holds. */
        if (!(wk_magnitude(item.bounds.low) + wk_magnitude(item.bounds.high) <
              1e4f * WICK_MAX_EXTENT))
            continue;
        scene->items.items[scene->items.count++] = item;
        scene->placements.items[scene->placements.count++] = placement;
        scene->bounds = wk_unite(scene->bounds, item.bounds);
    }
    return true;
}

bool wk_scene3d_add_light(const wick_allocator *allocator, wk_scene3d *scene,
                          const wick_light_3d *light) {
    wick_light_3d added = *light;
    added.color = wk_or_white(light->color);
    if (light->type == WICK_LIGHT_AMBIENT) {
        scene->ambient.r += added.color.r * light->intensity;
        scene->ambient.g += added.color.g * light->intensity;
        scene->ambient.b += added.color.b * light->intensity;
        return true;
    }
    added.direction = wk_normalize(light->direction, (wick_vec3){0, -1, 0});
    added.outer_angle = wk_or(light->outer_angle, USUAL_CONE);
    added.angle = wk_or(light->angle, USUAL_SUN);
    return light->intensity == 0 || WK_PUSH(allocator, &scene->lights, added);
}

void wk_scene3d_release(const wick_allocator *allocator, wk_scene3d *scene) {
    WK_FREE_ALL(allocator, scene->items.items, scene->placements.items, scene->poses.items,
                scene->controls.items, scene->lights.items);
}

bool wk_scene3d_has_lamps(const wk_scene3d *scene) {
    for (size_t i = 0; i < scene->lights.count; i++)
        if (scene->lights.items[i].type != WICK_LIGHT_SUN)
            return true;
    return false;
}

float wk_scene3d_size(const wk_scene3d *scene) {
    if (wk_is_empty(scene->bounds))
        return 1;
    return wk_or(wk_magnitude(wk_subtract(scene->bounds.high, scene->bounds.low)), 1);
}

uint64_t wk_scene3d_view_fingerprint(const wk_scene3d *scene) {
    const wick_frame_3d *frame = &scene->frame;
    const float settings[] = {frame->auto_exposure, frame->exposure};
    return wk_mixed_in(wk_mixed_in(0, settings, sizeof settings), &frame->camera,
                       sizeof frame->camera);
}

uint64_t wk_scene3d_pose_fingerprint(const wk_scene3d *scene) {
    return wk_mixed_in(0, scene->controls.items, scene->controls.count * sizeof(wk_control));
}

uint64_t wk_scene3d_light_fingerprint(const wk_scene3d *scene) {
    const wick_frame_3d *frame = &scene->frame;
    const float settings[] = {frame->environment_angle, (float)frame->shadows};
    uint64_t hash = wk_mixed_in(frame->environment.id, settings, sizeof settings);
    hash = wk_mixed_in(hash, &frame->sky, sizeof frame->sky);
    hash = wk_mixed_in(hash, &scene->ambient, sizeof scene->ambient);
    for (size_t i = 0; i < scene->lights.count; i++) {
        const wick_light_3d *light = &scene->lights.items[i];
        hash = wk_mixed_in(hash + light->is_shadowless + (light->passes_backs ? 2 : 0), light,
                           offsetof(wick_light_3d, is_shadowless));
    }
    return hash + wk_scene3d_pose_fingerprint(scene);
}

#include "sound.h"

#include "scene/model/data.h"

#define REQUIRE(promise)                                                                           \
    do {                                                                                           \
        if (!(promise))                                                                            \
            return #promise;                                                                       \
    } while (0)

/* Floats that are not there pass. */
static bool within(const void *floats, size_t count, float low, float high) {
    for (size_t i = 0; floats && i < count; i++) {
        float value = ((const float *)floats)[i];
        if (!(value >= low && value <= high))
            return false;
    }
    return true;
}

static bool bounded(const void *floats, size_t count) {
    return within(floats, count, -WICK_MAX_EXTENT, WICK_MAX_EXTENT);
}

static const char *mesh_fault(const wk_gltf_mesh *owner) {
    const wick_mesh_desc *mesh = &owner->desc;
    size_t count = mesh->vertex_count;
    size_t corners = mesh->indices ? mesh->index_count : count;
    REQUIRE(count > 0 && corners > 0 && corners % (3 - mesh->topology) == 0);
    REQUIRE(mesh->positions && bounded(mesh->positions, 3 * count));
    REQUIRE(bounded(mesh->normals, 3 * count) && bounded(mesh->tangents, 4 * count));
    REQUIRE(within(mesh->colors, 4 * count, 0, 1));
    for (int i = 0; i < WICK_MAX_UV_SETS; i++)
        REQUIRE(bounded(mesh->uvs[i], 2 * count));
    for (size_t i = 0; i < mesh->index_count; i++)
        REQUIRE(mesh->indices && mesh->indices[i] < count);
    REQUIRE(within(mesh->weights, count * mesh->influences, 0, 1));
    for (size_t i = 0; i < count * mesh->influences; i++)
        REQUIRE(mesh->joints[i] < owner->joint_count);
    for (size_t i = 0; i < mesh->target_count; i++) {
        const wick_morph_target *target = &mesh->targets[i];
        REQUIRE(bounded(target->positions, 3 * count) && bounded(target->normals, 3 * count) &&
                bounded(target->tangents, 3 * count));
    }
    return NULL;
}

static const char *surface_fault(const wk_gltf_surface *owner) {
    const wick_surface_desc *surface = &owner->desc;
    const float fractions[] = {surface->metallic,       surface->roughness,
                               surface->transparency,   surface->alpha_cutoff,
                               surface->matte,          surface->coat,
                               surface->coat_roughness, surface->occlusion_strength};
    REQUIRE(within(fractions, WK_COUNT(fractions), 0, 1) && within(&surface->color, 3, 0, 1));
    REQUIRE(within(&surface->emission, 3, 0, WICK_MAX_INTENSITY));
    REQUIRE(surface->is_unlit || surface->ior >= 1);
    for (int kind = 0; kind < WICK_MAP_COUNT; kind++) {
        const wick_map *map = &surface->maps[kind];
        if (!owner->textures[kind])
            continue;
        const wick_texture_desc *texture = &owner->textures[kind]->desc;
        REQUIRE(texture->pixels && texture->width > 0 && texture->height > 0);
        REQUIRE(map->uv_set < owner->uv_set_count && map->scale.x != 0 && map->scale.y != 0);
    }
    return NULL;
}

static const char *part_fault(const wk_gltf_part *part) {
    const wk_gltf_mesh *mesh = part->mesh;
    REQUIRE(part->place_count > 0 && bounded(part->places, 16 * part->place_count));
    REQUIRE(bounded(part->weights, mesh->desc.target_count));
    if (part->skin)
        REQUIRE(part->skin->joint_count >= mesh->joint_count &&
                bounded(part->skin->matrices, 16 * mesh->joint_count));
    return NULL;
}

static const char *view_fault(const wick_model *model) {
    REQUIRE(bounded(&model->bounds, 6) && !wk_is_empty(model->bounds));
    for (size_t i = 0; i < model->camera_count; i++) {
        const wick_camera_3d *camera = &model->cameras[i];
        REQUIRE(bounded(&camera->eye, 3) && bounded(&camera->target, 3) && bounded(&camera->up, 3));
        REQUIRE(within(&camera->yfov, 1, 0, 179) && bounded(&camera->height, 1));
        REQUIRE(camera->clip_far == 0 || camera->clip_far > camera->clip_near);
    }
    for (size_t i = 0; i < model->light_count; i++) {
        const wick_light_3d *light = &model->lights[i];
        REQUIRE(bounded(&light->position, 3) && bounded(&light->direction, 3));
        REQUIRE(within(&light->intensity, 1, 0, WICK_MAX_INTENSITY));
        REQUIRE(light->inner_angle <= light->outer_angle && light->outer_angle <= 90);
    }
    return NULL;
}

const char *find_fault(const wick_model *model) {
    const wick_model_data *data = model->data;
    const char *fault = view_fault(model);
    for (size_t i = 0; !fault && i < data->meshes.count; i++)
        fault = mesh_fault(data->meshes.items[i]);
    for (size_t i = 0; !fault && i < data->surfaces.count; i++)
        fault = surface_fault(data->surfaces.items[i]);
    for (size_t i = 0; !fault && i < data->parts.count; i++)
        fault = part_fault(&data->parts.items[i]);
    return fault;
}

/* Putting a model in a context, and in a frame. Nothing else here needs a GPU. */
#include "base/check.h"
#include "base/error.h"
#include "scene/model/data.h"
#include "scene/upload.h"

static wick_surface upload_surface(wick_context *ctx, const wk_gltf_surface *surface) {
    wick_surface_desc desc = surface->desc;
    for (int kind = 0; kind < WICK_MAP_COUNT; kind++)
        if (surface->textures[kind])
            desc.maps[kind].texture = surface->textures[kind]->uploaded;
    return wick_surface_create(ctx, &desc);
}

/* If libwick refused something, it holds the cause. */
static bool upload(wick_context *ctx, const wick_model_data *data) {
    for (size_t i = 0; i < data->textures.count; i++) {
        wk_gltf_texture *texture = data->textures.items[i];
        if (!texture->uploaded.id &&
            !(texture->uploaded = wick_texture_create(ctx, &texture->desc)).id)
            return false;
    }
    for (size_t i = 0; i < data->surfaces.count; i++) {
        wk_gltf_surface *surface = data->surfaces.items[i];
        if (!surface->uploaded.id && !(surface->uploaded = upload_surface(ctx, surface)).id)
            return false;
    }
    for (size_t i = 0; i < data->meshes.count; i++) {
        wk_gltf_mesh *mesh = data->meshes.items[i];
        if (!mesh->uploaded.id && !(mesh->uploaded = wick_mesh_create(ctx, &mesh->desc)).id)
            return false;
    }
    return true;
}

wick_status wick_model_upload(wick_context *ctx, wick_model *model, wick_error *err) {
    WK_REQUIRE(ctx, err);
    WK_REQUIRE(model, err);
    if (upload(ctx, model->data))
        return WICK_OK;
    wick_status status = wk_report_upload(ctx, model->files[0], err);
    wick_model_unload(ctx, model);
    return status;
}

void wick_model_unload(wick_context *ctx, wick_model *model) {
    if (!model)
        return;
    const wick_model_data *data = model->data;
    for (size_t i = 0; i < data->meshes.count; i++) {
        wick_mesh *mesh = &data->meshes.items[i]->uploaded;
        if (ctx && mesh->id)
            wick_mesh_destroy(ctx, *mesh);
        mesh->id = 0;
    }
    for (size_t i = 0; i < data->surfaces.count; i++) {
        wick_surface *surface = &data->surfaces.items[i]->uploaded;
        if (ctx && surface->id)
            wick_surface_destroy(ctx, *surface);
        surface->id = 0;
    }
    for (size_t i = 0; i < data->textures.count; i++) {
        wick_texture *texture = &data->textures.items[i]->uploaded;
        if (ctx && texture->id)
            wick_texture_destroy(ctx, *texture);
        texture->id = 0;
    }
}

static void add_part(wick_context *ctx, const wk_gltf_part *part, const wick_mat4 *matrix) {
    wick_instance instance = {
        .mesh = part->mesh->uploaded, .surface = part->surface->uploaded, .weights = part->weights};
    if (part->skin) {
        instance.joints = part->skin->matrices;
        instance.joint_count = part->mesh->joint_count;
    }
    if (!matrix && part->place_count > 1) {
        wick_add_instances(ctx, &instance, part->places, part->place_count);
        return;
    }
    for (size_t i = 0; i < part->place_count; i++) {
        wick_mat4 place = matrix ? wk_compose(matrix, &part->places[i]) : part->places[i];
        instance.matrix = &place;
        wick_add_mesh(ctx, &instance);
    }
}

void wick_add_model(wick_context *ctx, const wick_model *model, const wick_mat4 *matrix) {
    if (!wk_is_given_to(ctx, __func__, "model", model))
        return;
    for (size_t i = 0; i < model->data->parts.count; i++)
        add_part(ctx, &model->data->parts.items[i], matrix);
    for (size_t i = 0; i < model->light_count; i++) {
        wick_light_3d light = model->lights[i];
        if (matrix) {
            light.position = wk_transform_point(matrix, light.position);
            light.direction =
                wk_normalize(wk_transform_vector(matrix, light.direction), light.direction);
        }
        wick_add_light_3d(ctx, &light);
    }
}

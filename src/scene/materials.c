#include "scene/materials.h"

#include "scene/code.h"
#include "scene/passes.h"
#include "scene/upload.h"

wick_material *wk_material_of(wick_scene_shape *shape) {
    switch (shape->type) {
    case WICK_SHAPE_CIRCLE:
        return &shape->circle.material;
    case WICK_SHAPE_BOX:
        return &shape->box.material;
    case WICK_SHAPE_SEGMENT:
        return &shape->segment.material;
    case WICK_SHAPE_POLYGON:
        return &shape->polygon.material;
    default:
        return NULL;
    }
}

wick_status wk_upload_shape_shaders(wick_context *ctx, wick_scene *scene, wick_error *err) {
    for (size_t i = 0; i < scene->shader_count; i++) {
        wick_scene_shader *shader = &scene->shaders[i];
        if (!shader->uploaded.id)
            shader->uploaded = wk_create_wgsl(ctx, shader->code);
        if (!shader->uploaded.id || !wick_prepare_shape_shader(ctx, shader->uploaded))
            return wk_report_upload(ctx, shader->code->path, err);
    }
    return WICK_OK;
}

void wk_unload_shape_shaders(wick_context *ctx, wick_scene *scene) {
    for (size_t i = 0; i < scene->shader_count; i++) {
        wick_shader_destroy(ctx, scene->shaders[i].uploaded);
        scene->shaders[i].uploaded = (wick_shader){0};
    }
}

void wk_apply_shape_shader(const wick_scene *scene, wick_scene_shape *shape) {
    wick_material *material = wk_material_of(shape);
    if (!material || shape->shader == 0 || shape->shader > scene->shader_count)
        return;
    material->shader = scene->shaders[shape->shader - 1].uploaded;
    for (int i = 0; i < WICK_MAX_PARAMS; i++)
        if (shape->timed_params >> i & 1)
            material->params[i] = (float)scene->moment.time;
}

bool wk_has_timed_params(const wick_scene *scene) {
    for (size_t i = 0; scene->shader_count > 0 && i < scene->shape_count; i++)
        if (scene->shapes[i].timed_params != 0)
            return true;
    return false;
}

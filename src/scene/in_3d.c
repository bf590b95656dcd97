#include "scene/in_3d.h"

#include "base/error.h"
#include "base/vectors.h"

#include <wick/orbit.h>

wick_status wk_upload_scene_3d(wick_context *ctx, wick_scene_3d *scene, wick_error *err) {
    WK_TRY(wick_model_upload(ctx, scene->model, err));
    if (scene->sky.width == 0 || scene->frame.environment.id)
        return WICK_OK;
    scene->frame.environment = wick_environment_create(ctx, &scene->sky);
    if (scene->frame.environment.id)
        return WICK_OK;
    wick_status status = wick_take_error(ctx, err);
    wick_model_unload(ctx, scene->model);
    return status;
}

void wk_unload_scene_3d(wick_context *ctx, wick_scene_3d *scene) {
    wick_model_unload(ctx, scene->model);
    if (ctx && scene->frame.environment.id)
        wick_environment_destroy(ctx, scene->frame.environment);
    scene->frame.environment = (wick_environment){0};
}

void wk_add_scene_3d(wick_context *ctx, const wick_scene_3d *scene) {
    wick_add_model(ctx, scene->model, NULL);
    for (size_t i = 0; i < scene->light_count; i++)
        wick_add_light_3d(ctx, &scene->lights[i]);
}

/* In a narrower picture than it was made for, it widens, so that nothing is cut off. */
static wick_camera_3d models_camera(const wick_model *model, size_t index, float aspect) {
    wick_camera_3d camera = model->cameras[index];
    float own_aspect = model->lenses[index].aspect > 0 ? model->lenses[index].aspect : 1;
    float widening = own_aspect / aspect;
    if (widening > 1) {
        float yfov = 2 * atanf(widening * tanf(wk_radians(camera.yfov) / 2)) / wk_radians(1);
        camera.yfov = fminf(yfov, 179);
        camera.height = fminf(camera.height * widening, WICK_MAX_EXTENT);
    }
    return camera;
}

wick_frame_3d wick_scene_frame_3d(const wick_scene *scene, uint32_t width, uint32_t height) {
    if (!scene || !scene->in_3d)
        return (wick_frame_3d){0};
    const wick_scene_3d *part = scene->in_3d;
    wick_frame_3d frame = part->frame;
    float aspect = (float)WK_MAX(width, 1) / (float)WK_MAX(height, 1);
    if (part->camera < part->model->camera_count) {
        frame.camera = models_camera(part->model, part->camera, aspect);
    } else if (part->camera != WICK_GIVEN_CAMERA) {
        wick_orbit orbit = wick_orbit_from(frame.camera, part->model->bounds);
        if (part->outline_count > 0)
            wick_orbit_frame_points(&orbit, part->outline, part->outline_count, aspect);
        else
            wick_orbit_frame(&orbit, part->model->bounds, aspect);
        frame.camera = wick_orbit_camera(&orbit);
    }
    return frame;
}

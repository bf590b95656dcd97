/* A 3D scene's frame, lights and sky. */
#include "scene/pack/parts.h"

void wk_pack_camera_3d(wk_pack *pack, wick_camera_3d *camera) {
    WK_PACK_FLOATS(pack, camera->eye);
    WK_PACK_FLOATS(pack, camera->target);
    WK_PACK_FLOATS(pack, camera->up);
    WK_PACK_FLOATS(pack, camera->yfov);
    WK_PACK_FLOATS(pack, camera->height);
    WK_PACK_FLOATS(pack, camera->clip_near);
    WK_PACK_FLOATS(pack, camera->clip_far);
}

void wk_pack_light_3d(wk_pack *pack, void *item) {
    wick_light_3d *light = item;
    wk_pack_up_to(pack, &light->type, WICK_LIGHT_AMBIENT);
    WK_PACK_FLOATS(pack, light->position);
    WK_PACK_FLOATS(pack, light->direction);
    WK_PACK_FLOATS(pack, light->intensity);
    WK_PACK_FLOATS(pack, light->color);
    WK_PACK_FLOATS(pack, light->range);
    WK_PACK_FLOATS(pack, light->inner_angle);
    WK_PACK_FLOATS(pack, light->outer_angle);
    WK_PACK_FLOATS(pack, light->radius);
    WK_PACK_FLOATS(pack, light->angle);
    wk_pack_bool(pack, &light->is_shadowless);
    wk_pack_bool(pack, &light->passes_backs);
}

static void frame(wk_pack *pack, wick_frame_3d *frame) {
    wk_pack_camera_3d(pack, &frame->camera);
    WK_PACK_FLOATS(pack, frame->sky);
    WK_PACK_FLOATS(pack, frame->environment_angle);
    wk_pack_up_to(pack, &frame->shading, WICK_SHADING_BLINN_PHONG);
    wk_pack_up_to(pack, &frame->shadows, WICK_SHADOWS_OFF);
    wk_pack_up_to(pack, &frame->gi, WICK_GI_OFF);
    wk_pack_up_to(pack, &frame->tracer, WICK_TRACER_SDF);
    wk_pack_bool(pack, &frame->is_aliased);
    wk_pack_bool(pack, &frame->auto_exposure);
    WK_PACK_FLOATS(pack, frame->exposure);
    wk_pack_up_to(pack, &frame->tone_map, WICK_TONE_MAP_FILMIC);
    WK_PACK_FLOATS(pack, frame->bloom);
    WK_PACK_FLOATS(pack, frame->vignette);
}

void wk_pack_3d(wk_pack *pack, wick_scene_3d *scene) {
    frame(pack, &scene->frame);
    WK_PACK_LIST(pack, scene->lights, scene->light_count, wk_pack_light_3d);
    wk_pack_size(pack, &scene->outline_count, UINT32_MAX);
    wk_pack_table(pack, (void *)&scene->outline, wk_float_table(scene->outline_count, 3));

    wick_environment_desc *sky = &scene->sky;
    wk_pack_up_to(pack, &sky->width, WICK_MAX_IMAGE_SIZE);
    wk_pack_up_to(pack, &sky->height, WICK_MAX_IMAGE_SIZE);
    wk_pack_table(pack, (void *)&sky->pixels,
                  wk_float_table((uint64_t)sky->width * sky->height, 3));

    if (!wk_pack_item(pack, (void *)&scene->model, sizeof *scene->model))
        return;
    wk_pack_model(pack, scene->model);
    wk_pack_choice(pack, &scene->camera, scene->model->camera_count);
}

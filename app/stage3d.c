#include "stage3d.h"

#include <math.h>

#include "look.h"

static const float NUDGE = 2e-4f; /* In sizes of the scene, and in radians. */

wick_frame_3d stage3d_frame(const app_stage *stage) {
    wick_frame_3d frame = wick_scene_frame_3d(stage->scene, stage->width, stage->height);
    if (stage->has_camera)
        frame.camera = stage->camera_3d;
    look_apply_3d(&stage->options, &frame);
    frame.exposure = stage_exposure(stage, frame.exposure);
    return frame;
}

void stage3d_record(const app_stage *stage, wick_timing timing) {
    wick_frame_3d frame = stage3d_frame(stage);
    frame.timing = timing;
    wick_begin_3d(stage->ctx, stage->canvas, &frame);
    wick_add_scene(stage->ctx, stage->scene);
}

static void nudge(wick_vec3 *point, float step) {
    point->x += step;
    point->z += step;
}

static void nudge_lights(wick_light_3d *lights, size_t count, float share, float scene_size) {
    for (size_t i = 0; i < count; i++) {
        wick_vec3 *direction = &lights[i].direction;
        float length = hypotf(hypotf(direction->x, direction->y), direction->z);
        *direction = length > 0 ? *direction : (wick_vec3){0, -1, 0};
        nudge(direction, share * (length > 0 ? length : 1));
        nudge(&lights[i].position, share * scene_size);
    }
}

void stage3d_nudge(app_stage *stage, bool forth) {
    const wick_scene_3d *scene = stage->scene->in_3d;
    wick_camera_3d camera = wick_scene_frame_3d(stage->scene, stage->width, stage->height).camera;
    float size = wick_orbit_from(camera, scene->model->bounds).scene_size;
    float share = forth ? NUDGE : -NUDGE;
    nudge(&camera.eye, share * size);
    nudge(&camera.target, share * size);
    stage->camera_3d = camera;
    stage->has_camera = true;
    nudge_lights(scene->lights, scene->light_count, share, size);
    nudge_lights(scene->model->lights, scene->model->light_count, share, size);
}

/* Keeping a timed frame from reusing the last one. */
#include <math.h>
#include <wick/orbit.h>
#include <wick/scene.h>

#include "base/numbers.h"

static const float NUDGE = 2e-4f;    /* In sizes of the scene, and in radians. */
static const float NUDGE_2D = 0.37f; /* In pixels, and not whole, so that no pixel can be reused. */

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

void wick_scene_nudge(wick_scene *scene, wick_camera_3d *camera, bool forth) {
    if (!scene || !scene->in_3d || !camera)
        return;
    const wick_scene_3d *part = scene->in_3d;
    float size = wick_orbit_from(*camera, part->model->bounds).scene_size;
    float share = forth ? NUDGE : -NUDGE;
    nudge(&camera->eye, share * size);
    nudge(&camera->target, share * size);
    nudge_lights(part->lights, part->light_count, share, size);
    nudge_lights(part->model->lights, part->model->light_count, share, size);
}

wick_camera wick_nudged_camera(wick_camera camera) {
    bool has_center = camera.zoom != 0 || camera.center.x != 0 || camera.center.y != 0;
    if (has_center)
        camera.center.x += NUDGE_2D / wk_or(camera.zoom, 1);
    return camera;
}

#include "steering.h"

#include <math.h>

#include "picture.h"
#include "sketch.h"

static const float MIN_ZOOM = 0.0001f, MAX_ZOOM = 10000;
static const uint64_t WHEEL = UINT64_MAX; /* Among the ids of pointers. */

static wick_orbit orbit;
static bool has_moved;

void steering_reset(void) {
    orbit = (wick_orbit){0};
    has_moved = false;
}

static float within(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

void steering_apply_2d(wick_camera *camera) {
    const float far = WICK_MAX_COORDINATE;
    if (has_moved)
        *camera =
            (wick_camera){{within(orbit.target.x, -far, far), within(-orbit.target.y, -far, far)},
                          within((float)viewer.desc.height / orbit.height, MIN_ZOOM, MAX_ZOOM)};
}

void steering_apply_3d(wick_camera_3d *camera) {
    if (has_moved)
        *camera = wick_orbit_camera(&orbit);
}

static wick_orbit scenes_orbit(wick_scene *scene) {
    if (scene->in_3d)
        return wick_orbit_from(sketch_frame_3d(scene).camera, scene->in_3d->model->bounds);
    wick_camera camera = sketch_frame(scene).camera;
    float height = (float)viewer.desc.height / camera.zoom;
    return (wick_orbit){.target = {camera.center.x, -camera.center.y, 0},
                        .distance = 1,
                        .height = height,
                        .scene_size = height};
}

/* Until it is moved, it starts each gesture from the scene's camera. Tells whether there is one. */
static bool follow_scene(void) {
    wick_scene scene = picture_scene();
    if (!scene.is_blank && !has_moved && orbit.pointer_count == 0)
        orbit = scenes_orbit(&scene);
    return !scene.is_blank;
}

static void note_move(void) {
    has_moved = true;
    viewer_touch();
}

/* In heights of the picture, from its middle. */
static wick_vec2 place_of(double x, double y) {
    double height = viewer.desc.height;
    return (wick_vec2){(float)((x - viewer.desc.width / 2.0) / height), (float)(y / height - 0.5)};
}

void steering_point(const wick_pointer *pointer) {
    if (!follow_scene())
        return;
    wick_vec2 place = place_of(pointer->x, pointer->y);
    bool turns = picture_scene().in_3d && !pointer->pans && !pointer->adds;
    if (pointer->phase == WICK_POINTER_DOWN)
        wick_orbit_press(&orbit, pointer->id, place, turns ? WICK_DRAG_TURN : WICK_DRAG_PAN);
    else if (pointer->phase != WICK_POINTER_MOVE)
        wick_orbit_release(&orbit, pointer->id);
    else if (wick_orbit_drag(&orbit, pointer->id, place))
        note_move();
}

void steering_change_view(const wick_view_change *change) {
    if (!follow_scene())
        return;
    /* The place under the pointer is carried to the middle for the zoom, and back. */
    bool is_3d = picture_scene().in_3d != NULL;
    double x = is_3d ? viewer.desc.width / 2.0 : change->x;
    double y = is_3d ? viewer.desc.height / 2.0 : change->y;
    wick_orbit alone = orbit;
    alone.pointer_count = 0;
    wick_orbit_press(&alone, WHEEL, place_of(x, y), WICK_DRAG_PAN);
    wick_orbit_drag(&alone, WHEEL, (wick_vec2){0, 0});
    wick_orbit_zoom(&alone, (float)change->factor);
    wick_orbit_drag(&alone, WHEEL, place_of(x + change->dx, y + change->dy));
    orbit.target = alone.target;
    orbit.distance = alone.distance;
    orbit.height = alone.height;
    note_move();
}

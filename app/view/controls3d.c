#include "view/controls3d.h"

#include <stdio.h>

#include "stage3d.h"
#include "view/controls.h"

static const float SPIN = 12; /* Degrees a second. */
static const float HURRY = 4;
static const uint64_t MOUSE = UINT64_MAX; /* Among the ids of fingers. */

/* For the keys from 1 on. */
static const wick_show SHOWS[] = {WICK_SHOW_COLOR,       WICK_SHOW_LIGHT,    WICK_SHOW_DEPTH,
                                  WICK_SHOW_ALBEDO,      WICK_SHOW_EMISSION, WICK_SHOW_NORMALS,
                                  WICK_SHOW_SHADOW_MAPS, WICK_SHOW_PROBES,   WICK_SHOW_DISTANCE};

static wick_orbit scenes_orbit(const app_stage *stage) {
    return wick_orbit_from(stage3d_frame(stage).camera, stage->scene->in_3d->model->bounds);
}

/* A pointer that is pressed stays so. */
static void follow_scene(controls3d *controls, const app_stage *stage) {
    if (stage->has_camera)
        return;
    wick_orbit orbit = scenes_orbit(stage);
    SDL_memcpy(orbit.pointers, controls->orbit.pointers, sizeof orbit.pointers);
    orbit.pointer_count = controls->orbit.pointer_count;
    controls->orbit = orbit;
}

static bool take_camera(const controls3d *controls, app_stage *stage) {
    stage->camera_3d = wick_orbit_camera(&controls->orbit);
    stage->has_camera = true;
    return true;
}

static bool toggle_spin(controls3d *controls, app_stage *stage) {
    controls->orbit.spin = controls->orbit.spin == 0 ? SPIN : 0;
    return take_camera(controls, stage);
}

void controls3d_start(controls3d *controls, app_stage *stage) {
    follow_scene(controls, stage);
    bool is_square_on = fabsf(remainderf(controls->orbit.yaw, 90)) < 1;
    if (stage->scene->in_3d->camera == WICK_FITTED_CAMERA && !is_square_on)
        toggle_spin(controls, stage);
}

/* In heights of the picture, from its middle. */
static wick_vec2 place_of(input_area area, wick_vec2 at) {
    float height = (float)area.height;
    return (wick_vec2){(at.x - (float)area.width / 2) / height, at.y / height - 0.5f};
}

static bool is_shifted(const bool *held) {
    return held[SDL_SCANCODE_LSHIFT] || held[SDL_SCANCODE_RSHIFT];
}

static wick_drag drag_of(input_button button, const bool *held) {
    if (button == BUTTON_RIGHT)
        return WICK_DRAG_LOOK;
    return button != BUTTON_LEFT || is_shifted(held) ? WICK_DRAG_PAN : WICK_DRAG_TURN;
}

/* Returns whether the orbit moved. A finger comes as a button too, and must not count twice. */
static bool point(wick_orbit *orbit, wick_vec2 place, const bool *held, const input_event *event) {
    switch (event->type) {
    case INPUT_PRESS:
        if (event->button != BUTTON_TOUCH)
            wick_orbit_press(orbit, MOUSE, place, drag_of(event->button, held));
        return false;
    case INPUT_RELEASE:
        wick_orbit_release(orbit, MOUSE);
        return false;
    case INPUT_MOVE:
        return wick_orbit_drag(orbit, MOUSE, place);
    case INPUT_WHEEL:
        wick_orbit_zoom(orbit, wheel_zoom(event->notches));
        return true;
    case INPUT_FINGER_DOWN:
        wick_orbit_press(orbit, event->finger, place, WICK_DRAG_TURN);
        return false;
    case INPUT_FINGER_UP:
        wick_orbit_release(orbit, event->finger);
        return false;
    case INPUT_FINGER_MOVE:
        return wick_orbit_drag(orbit, event->finger, place);
    default:
        return false;
    }
}

/* Each of `count` in turn, and then `other`. */
static size_t next_index(size_t current, size_t count, size_t other) {
    size_t next = current < count ? current + 1 : 0;
    return next < count ? next : other;
}

static bool press_key(controls3d *controls, app_stage *stage, SDL_Keycode key) {
    app_options *options = &stage->options;
    wick_scene_3d *scene = stage->scene->in_3d;
    if (key >= SDLK_1 && key < SDLK_1 + SDL_arraysize(SHOWS)) {
        options->show = SHOWS[key - SDLK_1];
        return true;
    }
    switch (key) {
    case SDLK_F:
        options->shadows = (wick_shadows)next_of(SHADOW_NAMES, (int)stage3d_frame(stage).shadows);
        options->has_shadows = true;
        return true;
    case SDLK_M:
        options->shading = (wick_shading)next_of(SHADING_NAMES, (int)stage3d_frame(stage).shading);
        options->has_shading = true;
        return true;
    case SDLK_G:
        options->gi = (wick_gi)next_of(GI_NAMES, (int)stage3d_frame(stage).gi);
        options->has_gi = true;
        return true;
    case SDLK_O:
        return toggle_spin(controls, stage);
    case SDLK_N:
        controls->clip = next_index(scene->model->clip, scene->model->clip_count, WICK_NO_CLIP);
        controls->has_clip = true;
        scene->model->clip = controls->clip;
        return true;
    case SDLK_V:
        controls->camera_choice =
            next_index(scene->camera, scene->model->camera_count, WICK_FITTED_CAMERA);
        controls->has_camera_choice = true;
        scene->camera = controls->camera_choice;
        stage->has_camera = false;
        return true;
    default:
        return false;
    }
}

bool controls3d_handle(controls3d *controls, app_stage *stage, input_area area, const bool *held,
                       const input_event *event) {
    follow_scene(controls, stage);
    if (event->type == INPUT_KEY_DOWN)
        return press_key(controls, stage, event->key);
    return point(&controls->orbit, place_of(area, event->at), held, event) &&
           take_camera(controls, stage);
}

/* By the keys' places, so that they make the same cross on any keyboard. */
static wick_vec3 held_flight(const bool *held) {
    float speed = is_shifted(held) ? HURRY : 1;
    int right = (held[SDL_SCANCODE_D] || held[SDL_SCANCODE_RIGHT]) -
                (held[SDL_SCANCODE_A] || held[SDL_SCANCODE_LEFT]);
    int up = (held[SDL_SCANCODE_E] || held[SDL_SCANCODE_PAGEUP]) -
             (held[SDL_SCANCODE_C] || held[SDL_SCANCODE_PAGEDOWN]);
    int back = (held[SDL_SCANCODE_S] || held[SDL_SCANCODE_DOWN]) -
               (held[SDL_SCANCODE_W] || held[SDL_SCANCODE_UP]);
    return (wick_vec3){speed * (float)right, speed * (float)up, speed * (float)back};
}

bool controls3d_advance(controls3d *controls, app_stage *stage, const bool *held, double seconds) {
    follow_scene(controls, stage);
    wick_vec3 flight = held_flight(held);
    if (flight.x != 0 || flight.y != 0 || flight.z != 0)
        controls->orbit.spin = 0;
    else if (controls->orbit.spin == 0)
        return false;
    wick_orbit_advance(&controls->orbit, flight, (float)seconds);
    return take_camera(controls, stage);
}

void controls3d_rejoin(controls3d *controls, app_stage *stage) {
    wick_scene_3d *scene = stage->scene->in_3d;
    size_t camera = controls->camera_choice;
    if (controls->has_clip)
        scene->model->clip =
            controls->clip < scene->model->clip_count ? controls->clip : WICK_NO_CLIP;
    if (controls->has_camera_choice)
        scene->camera = camera < scene->model->camera_count ? camera : WICK_FITTED_CAMERA;
    controls->orbit.scene_size = scenes_orbit(stage).scene_size;
}

void controls3d_describe(const app_stage *stage, char *text, size_t size) {
    wick_frame_3d frame = stage3d_frame(stage);
    const wick_model *model = stage->scene->in_3d->model;
    char clip[80] = "";
    if (model->clip < model->clip_count)
        snprintf(clip, sizeof clip, " | clip %zu %.40s", model->clip,
                 model->clips[model->clip].name);
    snprintf(text, size, "%s, %s%+.1f EV, %s quality | %s, %s shadows, GI %s%s",
             TONE_MAP_NAMES[frame.tone_map], frame.auto_exposure ? "auto " : "", frame.exposure,
             QUALITY_NAMES[stage->options.quality], SHADING_NAMES[frame.shading],
             SHADOW_NAMES[frame.shadows], GI_NAMES[frame.gi], clip);
}

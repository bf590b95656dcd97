#include "view/controls.h"

#include <math.h>

static const float MIN_ZOOM = 0.0001f;
static const float MAX_ZOOM = 10000;
static const float NOTCHES_TO_DOUBLE = 4;
static const float EXPOSURE_STEP = 0.5f;
static const float GRAB_SLACK = 8; /* In pixels at 100% scale. */

wick_frame controls_frame(const view_controls *controls, const app_stage *stage) {
    wick_frame frame = stage_frame(stage);
    if (controls->camera.zoom > 0)
        frame.camera = controls->camera;
    return frame;
}

void controls_let_go(view_controls *controls) {
    controls->dragging = false;
    controls->held = (grabbed){0};
}

/* On a dense display, a window's coordinates are not pixels. */
static wick_vec2 to_canvas(const app_stage *stage, SDL_Window *window, float x, float y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window, &width, &height);
    return (wick_vec2){x * (float)stage->width / (float)width,
                       y * (float)stage->height / (float)height};
}

static wick_vec2 to_world(const view_controls *controls, const app_stage *stage, wick_vec2 pixel) {
    return stage_to_world(stage, controls_frame(controls, stage).camera, pixel);
}

/* Takes the camera over, at this zoom, with a point of the world under a pixel. */
static void pin(view_controls *controls, const app_stage *stage, float zoom, wick_vec2 point,
                wick_vec2 pixel) {
    wick_vec2 offset = stage_to_world(stage, (wick_camera){.zoom = zoom}, pixel);
    controls->camera =
        (wick_camera){{SDL_clamp(point.x - offset.x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE),
                       SDL_clamp(point.y - offset.y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE)},
                      zoom};
}

static void press(view_controls *controls, app_stage *stage, SDL_Window *window,
                  const SDL_MouseButtonEvent *event) {
    controls_let_go(controls);
    controls->dragging = true;
    controls->pointer = to_canvas(stage, window, event->x, event->y);
    if (event->button != SDL_BUTTON_LEFT)
        return;
    float zoom = controls_frame(controls, stage).camera.zoom;
    controls->held = grab_at(stage->scene, to_world(controls, stage, controls->pointer),
                             GRAB_SLACK * SDL_GetWindowDisplayScale(window) / zoom);
}

static void drag(view_controls *controls, const app_stage *stage, wick_vec2 pixel) {
    wick_vec2 from = to_world(controls, stage, controls->pointer);
    wick_vec2 to = to_world(controls, stage, pixel);
    if (controls->held.points)
        grab_move(controls->held, (wick_vec2){to.x - from.x, to.y - from.y});
    else
        pin(controls, stage, controls_frame(controls, stage).camera.zoom, from, pixel);
    controls->pointer = pixel;
}

static void zoom_about(view_controls *controls, const app_stage *stage, wick_vec2 pixel,
                       float notches) {
    float zoom = controls_frame(controls, stage).camera.zoom * exp2f(notches / NOTCHES_TO_DOUBLE);
    pin(controls, stage, SDL_clamp(zoom, MIN_ZOOM, MAX_ZOOM), to_world(controls, stage, pixel),
        pixel);
}

static int next_of(const char *const *names, int current) {
    return names[current + 1] ? current + 1 : 0;
}

static void expose(app_stage *stage, float stops) {
    float exposure = stage_frame(stage).exposure + stops;
    stage->options.exposure = SDL_clamp(exposure, -MAX_EXPOSURE, MAX_EXPOSURE);
    stage->options.has_exposure = true;
}

static bool press_key(view_controls *controls, app_stage *stage, SDL_Keycode key) {
    app_options *options = &stage->options;
    if (key >= SDLK_1 && key <= SDLK_5) {
        options->show = (wick_show)(key - SDLK_1);
        return true;
    }
    switch (key) {
    case SDLK_T:
        options->tone_map =
            (wick_tone_map)next_of(TONE_MAP_NAMES, (int)stage_frame(stage).tone_map);
        options->has_tone_map = true;
        return true;
    case SDLK_Q:
        options->quality = (wick_quality)next_of(QUALITY_NAMES, (int)options->quality);
        return true;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS:
        expose(stage, EXPOSURE_STEP);
        return true;
    case SDLK_MINUS:
    case SDLK_KP_MINUS:
        expose(stage, -EXPOSURE_STEP);
        return true;
    case SDLK_SPACE:
        controls->is_paused = !controls->is_paused;
        return false;
    case SDLK_R:
        controls->camera = (wick_camera){0};
        return true;
    default:
        return false;
    }
}

bool controls_handle(view_controls *controls, app_stage *stage, SDL_Window *window,
                     const SDL_Event *event) {
    switch (event->type) {
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        press(controls, stage, window, &event->button);
        return false;
    case SDL_EVENT_MOUSE_BUTTON_UP:
        controls_let_go(controls);
        return false;
    case SDL_EVENT_MOUSE_MOTION:
        if (controls->dragging)
            drag(controls, stage, to_canvas(stage, window, event->motion.x, event->motion.y));
        return controls->dragging;
    case SDL_EVENT_MOUSE_WHEEL:
        zoom_about(controls, stage,
                   to_canvas(stage, window, event->wheel.mouse_x, event->wheel.mouse_y),
                   event->wheel.y);
        return true;
    case SDL_EVENT_KEY_DOWN:
        return press_key(controls, stage, event->key.key);
    default:
        return false;
    }
}

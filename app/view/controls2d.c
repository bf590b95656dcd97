#include "view/controls2d.h"

#include <math.h>
#include <stdio.h>

#include "stage2d.h"
#include "view/controls.h"

static const float GRAB_SLACK = 8; /* In pixels at 100% scale. */

/* Pixels of the canvas to one of the area's. The scene is fitted to each, about their middles. */
static float magnification(const app_stage *stage, input_area area) {
    return wick_scene_frame(stage->scene, stage->width, stage->height).camera.zoom /
           wick_scene_frame(stage->scene, area.width, area.height).camera.zoom;
}

static wick_vec2 to_canvas(const app_stage *stage, input_area area, wick_vec2 at) {
    float scale = magnification(stage, area);
    return (wick_vec2){(float)stage->width / 2 + (at.x - (float)area.width / 2) * scale,
                       (float)stage->height / 2 + (at.y - (float)area.height / 2) * scale};
}

static wick_vec2 to_world(const app_stage *stage, wick_vec2 pixel) {
    return stage2d_to_world(stage, stage2d_frame(stage).camera, pixel);
}

/* Takes the camera over, at this zoom, with a point of the world under a pixel. */
static void pin(app_stage *stage, float zoom, wick_vec2 point, wick_vec2 pixel) {
    wick_camera camera = stage2d_limit((wick_camera){.zoom = zoom});
    wick_vec2 offset = stage2d_to_world(stage, camera, pixel);
    camera.center = (wick_vec2){point.x - offset.x, point.y - offset.y};
    stage->has_camera = true;
    stage->camera_2d = stage2d_limit(camera);
}

static void press(controls2d *controls, app_stage *stage, input_area area,
                  const input_event *event) {
    *controls = (controls2d){0};
    controls->dragging = true;
    controls->pointer = to_canvas(stage, area, event->at);
    if (event->button != BUTTON_LEFT && event->button != BUTTON_TOUCH)
        return;
    float slack = GRAB_SLACK * area.scale * magnification(stage, area);
    controls->held = grab_at(stage->scene, to_world(stage, controls->pointer),
                             slack / stage2d_frame(stage).camera.zoom);
}

static void drag(controls2d *controls, app_stage *stage, wick_vec2 pixel) {
    wick_vec2 from = to_world(stage, controls->pointer);
    wick_vec2 to = to_world(stage, pixel);
    if (controls->held.points)
        grab_move(controls->held, (wick_vec2){to.x - from.x, to.y - from.y});
    else
        pin(stage, stage2d_frame(stage).camera.zoom, from, pixel);
    controls->pointer = pixel;
}

static void zoom_about(app_stage *stage, wick_vec2 pixel, float notches) {
    float zoom = stage2d_frame(stage).camera.zoom * wheel_zoom(notches);
    pin(stage, zoom, to_world(stage, pixel), pixel);
}

static bool press_key(app_stage *stage, SDL_Keycode key) {
    if (key == SDLK_L && stage->scene->is_drawing) {
        stage->options.is_lit = !stage->options.is_lit;
        return true;
    }
    if (key < SDLK_1 || key > SDLK_5)
        return false;
    stage->options.show = (wick_show)(key - SDLK_1);
    return true;
}

bool controls2d_handle(controls2d *controls, app_stage *stage, input_area area,
                       const input_event *event) {
    switch (event->type) {
    case INPUT_PRESS:
        press(controls, stage, area, event);
        return false;
    case INPUT_RELEASE:
        *controls = (controls2d){0};
        return false;
    case INPUT_MOVE:
        if (controls->dragging)
            drag(controls, stage, to_canvas(stage, area, event->at));
        return controls->dragging;
    case INPUT_WHEEL:
        zoom_about(stage, to_canvas(stage, area, event->at), event->notches);
        return true;
    case INPUT_KEY_DOWN:
        return press_key(stage, event->key);
    default:
        return false;
    }
}

void controls2d_describe(const app_stage *stage, char *text, size_t size) {
    wick_frame frame = stage2d_frame(stage);
    snprintf(text, size, "%s, %+.1f EV, %s quality | %.3gx", TONE_MAP_NAMES[frame.tone_map],
             frame.exposure, QUALITY_NAMES[stage->options.quality], frame.camera.zoom);
}

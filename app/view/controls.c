#include "view/controls.h"

#include "stage2d.h"
#include "stage3d.h"

static const float EXPOSURE_STEP = 0.5f;

static void expose(app_stage *stage, float stops) {
    stage->exposure_shift = SDL_clamp(stage->exposure_shift + stops, -MAX_EXPOSURE, MAX_EXPOSURE);
}

static void next_tone_map(app_stage *stage) {
    wick_tone_map current =
        stage->scene->in_3d ? stage3d_frame(stage).tone_map : stage2d_frame(stage).tone_map;
    stage->options.tone_map = (wick_tone_map)next_of(TONE_MAP_NAMES, (int)current);
    stage->options.has_tone_map = true;
}

static bool press_key(view_controls *controls, app_stage *stage, SDL_Keycode key) {
    switch (key) {
    case SDLK_T:
        next_tone_map(stage);
        return true;
    case SDLK_Q:
        stage->options.quality = (wick_quality)next_of(QUALITY_NAMES, (int)stage->options.quality);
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
        stage->has_camera = false;
        return true;
    default:
        return false;
    }
}

void controls_start(view_controls *controls, app_stage *stage) {
    if (stage->scene->in_3d)
        controls3d_start(&controls->in_3d, stage);
}

bool controls_handle(view_controls *controls, app_stage *stage, const input_event *event) {
    if (event->type == INPUT_KEY_DOWN || event->type == INPUT_KEY_UP)
        controls->held[event->place] = event->type == INPUT_KEY_DOWN;
    if (event->type == INPUT_KEY_DOWN && press_key(controls, stage, event->key))
        return true;
    if (!stage->scene->in_3d)
        return controls2d_handle(&controls->in_2d, stage, controls->area, event);
    size_t clip = stage->scene->in_3d->model->clip;
    bool changed =
        controls3d_handle(&controls->in_3d, stage, controls->area, controls->held, event);
    if (stage->scene->in_3d->model->clip != clip)
        controls->clock = 0;
    return changed;
}

bool controls_steer(view_controls *controls, app_stage *stage, double seconds) {
    return stage->scene->in_3d &&
           controls3d_advance(&controls->in_3d, stage, controls->held, seconds);
}

bool controls_run_clock(view_controls *controls, app_stage *stage, double seconds) {
    if (controls_are_playing(controls, stage))
        controls->clock += seconds;
    return stage_animate(stage, controls->clock);
}

bool controls_are_playing(const view_controls *controls, const app_stage *stage) {
    const wick_scene *scene = stage->scene;
    bool is_animated =
        scene->in_3d ? scene->in_3d->model->clip != WICK_NO_CLIP : scene->animation_count > 0;
    return is_animated && !controls->is_paused;
}

void controls_rejoin(view_controls *controls, app_stage *stage, bool was_3d) {
    controls->in_2d = (controls2d){0};
    if (was_3d != (stage->scene->in_3d != NULL)) {
        stage->has_camera = false;
        stage->options.show = WICK_SHOW_COLOR;
    }
    if (stage->scene->in_3d)
        controls3d_rejoin(&controls->in_3d, stage);
}

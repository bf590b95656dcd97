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

static void rewind_clock(view_controls *controls, app_stage *stage) {
    controls->clock = 0;
    controls->moments.index = 0;
    controls->has_started = false;
    stage->is_rewound = stage_shaders(stage).has_memory;
}

/* A shader that reads the keyboard has all but the function keys to itself. */
static void work_clock(view_controls *controls, app_stage *stage, SDL_Keycode key) {
    wick_shader_info shaders = stage_shaders(stage);
    SDL_Keycode plain = shaders.reads_keys ? SDLK_UNKNOWN : key;
    bool goes_back = (key == SDLK_F7 || plain == SDLK_COMMA) && !shaders.has_memory;
    if (key == SDLK_F5 || plain == SDLK_BACKSPACE) {
        rewind_clock(controls, stage);
    } else if (key == SDLK_F6 || plain == SDLK_SPACE) {
        controls->is_paused = !controls->is_paused;
    } else if (key == SDLK_F8 || plain == SDLK_PERIOD || goes_back) {
        controls->is_paused = true;
        controls->steps += goes_back ? -1 : 1;
    }
}

static bool press_key(app_stage *stage, SDL_Keycode key) {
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
    moments_handle(&controls->moments, stage, controls->area, event);
    if (event->type == INPUT_KEY_DOWN)
        work_clock(controls, stage, event->key);
    if (stage->scene->is_blank)
        return false;
    if (event->type == INPUT_KEY_DOWN && press_key(stage, event->key))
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

/* Returns whether it came to another frame. Steps are taken one at a time. */
static bool tick(view_controls *controls, const app_stage *stage, double seconds) {
    int step = (controls->steps > 0) - (controls->steps < 0);
    bool was_started = controls->has_started;
    controls->has_started = true;
    controls->steps -= step;
    if (!was_started)
        return true;
    if (step == 0 && !controls_are_playing(controls, stage))
        return false;
    controls->clock = fmax(controls->clock + (step ? step / stage->options.fps : seconds), 0);
    if (step >= 0)
        controls->moments.index++;
    else if (controls->moments.index > 0)
        controls->moments.index--;
    return true;
}

bool controls_run_clock(view_controls *controls, app_stage *stage, double seconds) {
    bool is_timed = controls->has_started && controls->steps == 0 && seconds > 0;
    bool is_new = tick(controls, stage, seconds);
    bool is_touched = controls->moments.is_touched;
    moments_show(&controls->moments, stage, is_new,
                 is_new && is_timed ? seconds : 1 / stage->options.fps);
    bool changed = stage_animate(stage, controls->clock);
    return stage->scene->pass_count > 0 ? is_new || is_touched : changed;
}

bool controls_are_playing(const view_controls *controls, const app_stage *stage) {
    return wick_scene_can_move(stage->scene) && !controls->is_paused;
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

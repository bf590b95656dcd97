/* wick view */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "settle.h"
#include "view/controls.h"
#include "view/watch.h"
#include "view/window.h"

enum {
    TITLE_INTERVAL_MS = 250,
    ANIMATION_INTERVAL_MS = 8
};

typedef struct viewer {
    app_stage stage;
    view_window window;
    view_controls controls;
    file_watch watch;
    settling *light;
    wick_quality canvas_quality;
    uint32_t frames_drawn;
    double frame_ms;
    uint64_t last_title_ms;
    uint64_t clock_ms, last_tick_ms;
    bool refusing; /* The last frame left something out. */
    bool closing;
} viewer;

static void set_title(viewer *view) {
    const app_options *options = &view->stage.options;
    wick_frame frame = controls_frame(&view->controls, &view->stage);
    const char *slash = strrchr(options->input, '/');
    char title[512];
    snprintf(title, sizeof title, "%s%s | %.2f ms%s | %s, %s, %+.1f EV, %s quality | %.3gx | Wick",
             slash ? slash + 1 : options->input,
             view->watch.failure.status != WICK_OK ? " (cannot reload)" : "", view->frame_ms,
             settling_done(view->light) ? ", at rest" : "", SHOW_NAMES[frame.show],
             TONE_MAP_NAMES[frame.tone_map], frame.exposure, QUALITY_NAMES[options->quality],
             frame.camera.zoom);
    if (strcmp(title, SDL_GetWindowTitle(view->window.handle)) != 0) {
        SDL_SetWindowTitle(view->window.handle, title);
        view->last_title_ms = SDL_GetTicks();
    }
}

/* Waits this long for the first event, and takes all that have come. */
static void handle_events(viewer *view, int timeout_ms) {
    SDL_Event event;
    for (bool any = SDL_WaitEventTimeout(&event, timeout_ms); any; any = SDL_PollEvent(&event)) {
        if (event.type == SDL_EVENT_QUIT ||
            (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_ESCAPE))
            view->closing = true;
        else if (event.type == SDL_EVENT_WINDOW_EXPOSED)
            view->window.surface.needs_picture = true;
        else if (controls_handle(&view->controls, &view->stage, view->window.handle, &event))
            settling_restart(view->light);
    }
}

static bool fit_canvas(viewer *view, uint32_t width, uint32_t height) {
    app_stage *stage = &view->stage;
    bool resized = width != stage->width || height != stage->height;
    stage->width = width;
    stage->height = height;
    if (resized)
        settling_restart(view->light);
    if (!stage->canvas.id || view->canvas_quality != stage->options.quality) {
        view->canvas_quality = stage->options.quality;
        return stage_make_canvas(stage);
    }
    if (resized)
        wick_canvas_resize(stage->ctx, stage->canvas, width, height);
    return true;
}

static bool draw(viewer *view) {
    const app_stage *stage = &view->stage;
    bool timed = wick_get_device_info(stage->ctx).has_timestamps;
    wick_frame frame = controls_frame(&view->controls, stage);
    frame.timing = timed ? WICK_TIMING_STAGES : WICK_TIMING_OFF;

    /* Zooming out may bring more into view than the limit. That is no reason to close. */
    uint64_t start = SDL_GetTicksNS();
    wick_error err;
    wick_status status = stage_draw(stage, &frame, &err);
    bool refused = status == WICK_INVALID;
    if (refused && !view->refusing)
        report("warning: %s: %s", stage->options.input, err.message);
    view->refusing = refused;
    if ((!refused && !stage_check(stage, status, &err)) ||
        !settling_sample(view->light, stage, &frame))
        return false;

    wick_timings timings = {.frame_ms = (double)(SDL_GetTicksNS() - start) / 1e6};
    if (timed && !stage_collect(stage, wick_read_timings(stage->ctx, stage->canvas), &timings,
                                sizeof timings))
        return false;
    view->frame_ms = timings.frame_ms;
    view->window.surface.needs_picture = true;
    if (++view->frames_drawn == stage->options.frames)
        view->closing = true;
    return true;
}

static bool wants_frame(const viewer *view) {
    return !settling_done(view->light) || view->stage.options.frames > 0;
}

static bool refresh(viewer *view, uint32_t width, uint32_t height) {
    if (!fit_canvas(view, width, height) || (wants_frame(view) && !draw(view)))
        return false;
    if (view->window.surface.needs_picture && !window_present(&view->window, &view->stage))
        return false;
    if (!wants_frame(view) || SDL_GetTicks() - view->last_title_ms > TITLE_INTERVAL_MS)
        set_title(view);
    return true;
}

static bool is_playing(const viewer *view) {
    return view->stage.scene->animation_count > 0 && !view->controls.is_paused;
}

static void run_clock(viewer *view) {
    uint64_t now = SDL_GetTicks();
    if (is_playing(view))
        view->clock_ms += now - view->last_tick_ms;
    view->last_tick_ms = now;
    if (stage_animate(&view->stage, (double)view->clock_ms / 1000))
        settling_restart(view->light);
}

static bool run_window(viewer *view) {
    bool busy = true;
    view->last_tick_ms = SDL_GetTicks();
    while (!view->closing) {
        handle_events(view, busy               ? 0
                            : is_playing(view) ? ANIMATION_INTERVAL_MS
                                               : WATCH_INTERVAL_MS);
        if (watch_reload(&view->watch, &view->stage)) {
            controls_let_go(&view->controls);
            settling_restart(view->light);
        }
        run_clock(view);
        uint32_t width = 0;
        uint32_t height = 0;
        bool visible = !view->closing && window_size(&view->window, &width, &height);
        if (visible && !refresh(view, width, height))
            return false;
        busy = visible && wants_frame(view);
    }
    return true;
}

static bool open_viewer(viewer *view, const app_options *options) {
    if (!stage_load(&view->stage, options))
        return false;
    view->watch = watch_start(view->stage.scene);
    view->light = settling_create();
    if (!view->light)
        return FAIL("%s: out of memory", options->input);
    if (!window_connect(&view->stage) || !stage_open(&view->stage) ||
        !window_open(&view->window, &view->stage))
        return false;
    stage_print_warnings(&view->stage);
    return true;
}

exit_status run_view(const app_options *options) {
    viewer view = {0};
    bool ok = open_viewer(&view, options) && run_window(&view);
    window_close(&view.window);
    stage_close(&view.stage);
    free(view.light);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

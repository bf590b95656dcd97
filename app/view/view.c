/* wick view */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "destination.h"
#include "last_resort.h"
#include "settle.h"
#include "view/controls.h"
#include "view/recorder.h"
#include "view/watch.h"
#include "view/window.h"

enum {
    TITLE_INTERVAL_MS = 250,
    ANIMATION_INTERVAL_MS = 8,
    LEAST_PATIENCE_SECONDS = 10,
    PATIENCE_IN_FRAMES = 10
};

static const double LONGEST_FLIGHT = 0.25; /* Seconds. After a stall, the camera does not leap. */

typedef struct viewer {
    app_stage stage;
    view_window window;
    view_controls controls;
    view_recorder recorder; /* If the options name a file for it. */
    file_watch watch;
    settling *light;
    wick_quality canvas_quality;
    uint32_t frames_drawn;
    double frame_ms;
    uint64_t last_title_ms;
    uint64_t last_tick_ns;
    bool refusing;    /* The last frame left something out. */
    bool is_warm;     /* The scene has had a frame, and so its shaders are compiled. */
    bool was_touched; /* By a key, or by a save. */
    bool closing;
} viewer;

static bool wants_frame(const viewer *view) {
    return !settling_done(view->light) || view->stage.options.frames > 0;
}

static bool is_busy(const viewer *view) {
    bool plays_shaders = view->stage.scene->pass_count > 0 && !view->controls.is_paused;
    return wants_frame(view) || plays_shaders;
}

static void describe(const viewer *view, char *text, size_t size) {
    const app_stage *stage = &view->stage;
    const wick_moment *moment = &stage->scene->moment;
    if (stage->scene->is_blank) {
        snprintf(text, size, "%.2f s, frame %u%s", moment->time, (unsigned)moment->index,
                 view->controls.is_paused ? ", paused" : "");
        return;
    }
    size_t used = (size_t)snprintf(text, size, "%s, ", SHOW_NAMES[stage->options.show]);
    (stage->scene->in_3d ? controls3d_describe : controls2d_describe)(stage, text + used,
                                                                      size - used);
}

static const char *trouble(const viewer *view) {
    if (view->stage.trial.is_asked)
        return " (compiling)";
    if (view->refusing)
        return view->stage.scene->pass_count > 0 ? " (cannot draw)" : " (cannot draw it all)";
    return view->watch.failure.status != WICK_OK ? " (cannot reload)" : "";
}

static void set_title(viewer *view) {
    const app_options *options = &view->stage.options;
    char settings[256];
    describe(view, settings, sizeof settings);
    const char *slash = strrchr(options->input, '/');
    char title[WINDOW_TITLE_SIZE];
    snprintf(title, sizeof title, "%s%s%s | %.2f ms%s | %s | Wick",
             slash ? slash + 1 : options->input, trouble(view),
             options->record ? " (recording)" : "", view->frame_ms,
             !is_busy(view) ? ", at rest" : "", settings);
    if (window_set_title(&view->window, title))
        view->last_title_ms = SDL_GetTicks();
}

static void handle_input(viewer *view, const SDL_Event *event) {
    input_event input;
    if (!input_from_sdl(event, view->window.handle, view->controls.area, &input))
        return;
    view->was_touched |= input.type == INPUT_KEY_DOWN;
    if (view->stage.options.record)
        recorder_add(&view->recorder, &input);
    if (controls_handle(&view->controls, &view->stage, &input))
        settling_restart(view->light);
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
        else
            handle_input(view, &event);
    }
}

static void set_area(viewer *view) {
    float scale = SDL_GetWindowDisplayScale(view->window.handle);
    view->controls.area =
        (input_area){view->stage.width, view->stage.height, scale > 0 ? scale : 1};
}

/* A recording has one size, even if the window is made to take another. */
static bool fit_canvas(viewer *view, uint32_t width, uint32_t height) {
    app_stage *stage = &view->stage;
    bool resized = !stage->options.record && (width != stage->width || height != stage->height);
    if (resized) {
        stage->width = width;
        stage->height = height;
        set_area(view);
        settling_restart(view->light);
    }
    if (!stage->canvas.id || stage->is_rewound || view->canvas_quality != stage->options.quality) {
        view->canvas_quality = stage->options.quality;
        return stage_make_canvas(stage);
    }
    if (resized)
        wick_canvas_resize(stage->ctx, stage->canvas, width, height);
    return true;
}

/* Zooming out may bring more into view than the limit, and a large window may need more memory than
 * there is. That is no reason to close, unless the scene could never be shown. */
static bool outlast(viewer *view, wick_status status, const wick_error *err) {
    const app_stage *stage = &view->stage;
    bool has_passes = stage->scene->pass_count > 0;
    bool has_shown = view->frames_drawn > 0 || wick_canvas_view(stage->ctx, stage->canvas);
    if ((status != WICK_INVALID && status != WICK_OUT_OF_MEMORY) || !(has_shown || has_passes))
        return stage_check(stage, status, err);
    if (!view->refusing)
        report("warning: %s: %s", stage->options.input, err->message);
    (has_passes ? settling_stop : settling_skip)(view->light);
    return true;
}

static bool measure(viewer *view, bool is_timed, uint64_t start_ns) {
    const app_stage *stage = &view->stage;
    if (stage->scene->is_blank)
        settling_stop(view->light);
    else if (!settling_sample(view->light, stage))
        return false;
    wick_timings timings = {.frame_ms = (double)(SDL_GetTicksNS() - start_ns) / 1e6};
    if (is_timed && !stage_collect(stage, wick_read_timings(stage->ctx, stage->canvas), &timings,
                                   sizeof timings))
        return false;
    view->frame_ms = timings.frame_ms;
    view->is_warm = true;
    return true;
}

static bool draw(viewer *view) {
    const app_stage *stage = &view->stage;
    bool is_timed = wick_device_describe(stage->ctx).has_timestamps;
    uint64_t start = SDL_GetTicksNS();
    wick_error err;
    wick_status status = stage_draw(stage, is_timed ? WICK_TIMING_STAGES : WICK_TIMING_OFF, &err);
    if (status == WICK_OK && view->window.is_starved)
        settling_restart(view->light);
    if (!(status == WICK_OK ? measure(view, is_timed, start) : outlast(view, status, &err)))
        return false;
    view->refusing = status != WICK_OK;
    view->window.is_starved = status == WICK_OUT_OF_MEMORY;
    view->window.surface.needs_picture = true;
    if (++view->frames_drawn == stage->options.frames)
        view->closing = true;
    return true;
}

static bool show(viewer *view, uint32_t width, uint32_t height) {
    if (!fit_canvas(view, width, height))
        return false;
    /* Another program may have given memory back. */
    if ((wants_frame(view) || view->window.is_starved) && !draw(view))
        return false;
    if (view->window.surface.needs_picture &&
        !window_present(&view->window, &view->stage, width, height))
        return false;
    if (!is_busy(view) || SDL_GetTicks() - view->last_title_ms > TITLE_INTERVAL_MS)
        set_title(view);
    return true;
}

/* For one frame. In a lit scene, any key may have the user's shaders compiled anew. */
static int patience_seconds(const viewer *view) {
    if (!has_shaders(view->stage.scene))
        return 0;
    if (!view->is_warm || !view->stage.scene->is_blank)
        return TRIAL_SECONDS;
    return LEAST_PATIENCE_SECONDS +
           (int)fmin(PATIENCE_IN_FRAMES * view->frame_ms / 1000, TRIAL_SECONDS);
}

static bool refresh(viewer *view, uint32_t width, uint32_t height) {
    last_resort_allow(patience_seconds(view));
    bool is_shown = show(view, width, height);
    last_resort_allow(0);
    if (!window_is_lost(&view->window, &view->stage))
        return is_shown;
    view->is_warm = false;
    settling_restart(view->light);
    return window_recover(&view->window, &view->stage);
}

static void reload(viewer *view) {
    bool was_3d = view->stage.scene->in_3d != NULL;
    if (watch_reload(&view->watch, &view->stage)) {
        controls_rejoin(&view->controls, &view->stage, was_3d);
        settling_restart(view->light);
        view->is_warm = false;
        view->was_touched = true;
    }
}

/* Returns whether anything moved. */
static bool pass_time(viewer *view, double seconds, double seconds_of_flight) {
    bool moved = controls_steer(&view->controls, &view->stage, seconds_of_flight);
    moved |= controls_run_clock(&view->controls, &view->stage, seconds);
    if (moved)
        settling_restart(view->light);
    return moved;
}

static void set_date(wick_moment *moment) {
    SDL_Time now = 0;
    SDL_DateTime local;
    if (!SDL_GetCurrentTime(&now) || !SDL_TimeToDateTime(now, &local, true))
        return;
    double seconds = (local.hour * 60 + local.minute) * 60 + local.second + local.nanosecond / 1e9;
    const float date[] = {(float)local.year, (float)local.month - 1, (float)local.day,
                          (float)seconds};
    memcpy(moment->date, date, sizeof date);
}

static bool run_clock(viewer *view) {
    uint64_t now = SDL_GetTicksNS();
    double seconds = (double)(now - view->last_tick_ns) / 1e9;
    view->last_tick_ns = now;
    bool moved = pass_time(view, seconds, fmin(seconds, LONGEST_FLIGHT));
    set_date(&view->stage.scene->moment);
    return moved;
}

static int rest_ms(const viewer *view) {
    return watch_interval_ms(&view->watch, &view->stage);
}

static bool run_window(viewer *view) {
    bool busy = true;
    view->last_tick_ns = SDL_GetTicksNS();
    while (!view->closing) {
        bool is_playing = controls_are_playing(&view->controls, &view->stage);
        handle_events(view, busy         ? 0
                            : is_playing ? SDL_min(ANIMATION_INTERVAL_MS, rest_ms(view))
                                         : rest_ms(view));
        /* A key that ends a rest was not held during it. */
        if (!busy && !is_playing)
            view->last_tick_ns = SDL_GetTicksNS();
        reload(view);
        bool moved = run_clock(view);
        uint32_t width = 0;
        uint32_t height = 0;
        bool visible = !view->closing && window_size(&view->window, &width, &height);
        if (visible && !refresh(view, width, height))
            return false;
        busy = visible && (moved || wants_frame(view));
    }
    return true;
}

/* Time passes by frames here, and not at all while the window is hidden. */
static bool record_window(viewer *view) {
    view_recorder *recorder = &view->recorder;
    *recorder = recorder_start(view->controls.area, view->stage.options.fps);
    bool ok = true;
    bool visible = true;
    while (ok && !view->closing && !recorder->is_full) {
        handle_events(view, visible ? recorder_wait_ms(recorder) : rest_ms(view));
        reload(view);
        uint32_t width = 0;
        uint32_t height = 0;
        visible = window_size(&view->window, &width, &height);
        if (!visible || (!view->closing && recorder_wait_ms(recorder) > 0))
            continue;
        double step = recorder_count_frame(recorder);
        pass_time(view, step, step);
        ok = refresh(view, width, height);
    }
    return recorder_finish(recorder, view->stage.options.record) && ok;
}

/* A run that began paused, and failed with no help from the user, would only fail again. */
static void save_or_restart(void *user) {
    viewer *view = user;
    const app_options *options = &view->stage.options;
    if (options->record) {
        recorder_finish(&view->recorder, options->record);
    } else if (options->frames == 0 && (!options->is_paused || view->was_touched)) {
        report("%s: starting again, paused", options->input);
        last_resort_restart(options->words, "--paused");
    }
}

static bool show_until_closed(viewer *view) {
    last_resort_plan(save_or_restart, view);
    bool ok = (view->stage.options.record ? record_window : run_window)(view);
    last_resort_plan(NULL, NULL);
    return ok;
}

static bool open_viewer(viewer *view) {
    view->watch = watch_start(&view->stage);
    view->light = settling_create();
    if (!view->light)
        return FAIL("%s: out of memory", view->stage.options.input);
    const char *record = view->stage.options.record;
    if (record && !check_destination(record, &view->stage))
        return false;
    if (!window_connect(&view->stage) || !stage_open(&view->stage) ||
        !window_open(&view->window, &view->stage))
        return false;
    stage_print_warnings(&view->stage);
    view->watch.failure = view->stage.fault;
    uint32_t width = 0;
    uint32_t height = 0;
    window_size(&view->window, &width, &height);
    view->stage.width = SDL_max(width, 1);
    view->stage.height = SDL_max(height, 1);
    set_area(view);
    view->controls.is_paused = view->stage.options.is_paused;
    controls_start(&view->controls, &view->stage);
    return true;
}

exit_status run_view(const app_options *options) {
    viewer view = {0};
    exit_status status = stage_load(&view.stage, options, true);
    if (status == STATUS_DONE && !(open_viewer(&view) && show_until_closed(&view)))
        status = STATUS_FAILED;
    if (view.stage.fault.status != WICK_OK)
        status = STATUS_FAILED;
    watch_end(&view.watch);
    window_close(&view.window);
    stage_close(&view.stage);
    free(view.light);
    return status;
}

#include "view/watch.h"

#include <SDL3/SDL.h>
#include <string.h>

#include "destination.h"
#include "stage2d.h"

enum {
    TRIAL_INTERVAL_MS = 2,
    /* Shaders are small, and their authors save often. */
    SHADER_INTERVAL_MS = 15,
    SHADER_RETRY_MS = 100,
    SCENE_INTERVAL_MS = 150,
    SCENE_RETRY_MS = 2000
};

/* By name and not by open file, because editors save by renaming a new file over the old. */
static uint32_t stamp_files(const wick_scene *scene, uint32_t stamp) {
    for (size_t i = 0; scene && i < scene->file_count; i++) {
        SDL_PathInfo file = {0};
        SDL_GetPathInfo(scene->files[i], &file);
        int64_t facts[] = {(int64_t)file.size, file.create_time, file.modify_time};
        stamp = SDL_murmur3_32(facts, sizeof facts, stamp);
    }
    return stamp;
}

/* The latest scene that could be read tells which files matter. */
static uint32_t stamp_of(const file_watch *watch, const app_stage *stage) {
    return stamp_files(watch->candidate ? watch->candidate : stage->scene, 0);
}

file_watch watch_start(const app_stage *stage) {
    uint32_t stamp = stamp_files(stage->scene, 0);
    return (file_watch){.loaded_stamp = stamp, .latest_stamp = stamp};
}

void watch_end(file_watch *watch) {
    wick_scene_free(watch->candidate);
    watch->candidate = NULL;
}

static int look_interval_ms(const file_watch *watch, const app_stage *stage) {
    bool is_quick = stage->scene->is_blank || has_shaders(stage->scene) || watch->candidate;
    return is_quick ? SHADER_INTERVAL_MS : SCENE_INTERVAL_MS;
}

int watch_interval_ms(const file_watch *watch, const app_stage *stage) {
    return stage->trial.is_asked ? TRIAL_INTERVAL_MS : look_interval_ms(watch, stage);
}

/* Says so after a save, or if the cause is new. */
static bool fail(file_watch *watch, const app_stage *stage, const wick_error *failure) {
    if (watch->was_saved || strcmp(failure->message, watch->failure.message) != 0)
        stage_check(stage, failure->status, failure);
    watch->failure = *failure;
    return false;
}

static bool adopt_candidate(file_watch *watch, app_stage *stage) {
    wick_error failure;
    if (wick_scene_upload(stage->ctx, watch->candidate, &failure) != WICK_OK) {
        watch_end(watch);
        return fail(watch, stage, &failure);
    }
    stage2d_keep_view(stage, watch->candidate);
    stage_replace_scene(stage, watch->candidate);
    watch->candidate = NULL;
    watch->failure = (wick_error){0};
    stage_print_warnings(stage);
    return true;
}

static bool load(file_watch *watch, app_stage *stage, bool was_saved) {
    watch->was_saved = was_saved;
    uint32_t before = stamp_of(watch, stage);
    wick_scene *scene = NULL;
    wick_error failure;
    wick_status status = stage_read(stage, &scene, &failure);
    bool is_steady = before == stamp_of(watch, stage);
    if (stage->trial.is_asked)
        trial_end(&stage->trial);
    watch_end(watch);
    watch->candidate = scene;
    watch->last_load_ms = SDL_GetTicks();
    /* The new scene may have other files. A save during the reading must still count as one. */
    watch->loaded_stamp = stamp_of(watch, stage) + !is_steady;

    if (status != WICK_OK)
        return fail(watch, stage, &failure);
    if (!has_shaders(scene))
        return adopt_candidate(watch, stage);
    trial_ask(&stage->trial, &stage->options, scene, stage->format);
    return false;
}

static bool hear_verdict(file_watch *watch, app_stage *stage) {
    wick_error failure;
    switch (trial_poll(&stage->trial, &stage->options, 0, &failure)) {
    case TRIAL_PASSED:
        return adopt_candidate(watch, stage);
    case TRIAL_FAILED:
        trial_prepare(&stage->trial, &stage->options);
        return fail(watch, stage, &failure);
    case TRIAL_OUTDATED:
        return load(watch, stage, true);
    default:
        return false;
    }
}

bool watch_reload(file_watch *watch, app_stage *stage) {
    if (stage->trial.is_asked && hear_verdict(watch, stage))
        return true;
    uint64_t now = SDL_GetTicks();
    if (now - watch->last_look_ms < (uint64_t)look_interval_ms(watch, stage))
        return false;
    watch->last_look_ms = now;

    /* Files that differ from the last look may be half written. A board is whole at any length. */
    uint32_t stamp = stamp_of(watch, stage);
    bool steady = stamp == watch->latest_stamp || has_extension(stage->options.input, ".wickboard");
    watch->latest_stamp = stamp;
    bool saved = stamp != watch->loaded_stamp;
    /* What mends a scene that cannot be read may be a file that the last good one did not use. */
    uint64_t rest = stage->scene->is_blank ? SHADER_RETRY_MS : SCENE_RETRY_MS;
    bool retry =
        watch->failure.status != WICK_OK && !watch->candidate && now - watch->last_load_ms > rest;
    return steady && (saved || retry) && load(watch, stage, saved);
}

#include "view/watch.h"

#include <SDL3/SDL.h>
#include <string.h>

#include "report.h"

enum {
    RETRY_INTERVAL_MS = 2000
};

/* By name and not by open file, because editors save by renaming a new file over the old. */
static uint32_t stamp_files(const wick_scene *scene) {
    uint32_t stamp = 0;
    for (size_t i = 0; i < scene->file_count; i++) {
        SDL_PathInfo file = {0};
        SDL_GetPathInfo(scene->files[i], &file);
        int64_t facts[] = {(int64_t)file.size, file.create_time, file.modify_time};
        stamp = SDL_murmur3_32(facts, sizeof facts, stamp);
    }
    return stamp;
}

file_watch watch_start(const wick_scene *scene) {
    uint32_t stamp = stamp_files(scene);
    return (file_watch){.loaded_stamp = stamp, .latest_stamp = stamp};
}

static bool replace_scene(app_stage *stage, wick_error *err) {
    wick_scene *scene = NULL;
    if (stage_read(stage, &scene, err) || wick_scene_upload(stage->ctx, scene, err)) {
        wick_scene_free(scene);
        return false;
    }
    wick_scene_unload(stage->ctx, stage->scene);
    wick_scene_free(stage->scene);
    stage->scene = scene;
    stage_print_warnings(stage);
    return true;
}

bool watch_reload(file_watch *watch, app_stage *stage) {
    uint64_t now = SDL_GetTicks();
    if (now - watch->last_look_ms < WATCH_INTERVAL_MS)
        return false;
    watch->last_look_ms = now;

    /* Files that differ from the last look may be half written. */
    uint32_t stamp = stamp_files(stage->scene);
    bool steady = stamp == watch->latest_stamp;
    watch->latest_stamp = stamp;
    bool saved = stamp != watch->loaded_stamp;
    /* What mends a broken scene may be a file that the last good one did not use. */
    bool retry = watch->failure.status != WICK_OK && now - watch->last_load_ms > RETRY_INTERVAL_MS;
    if (!steady || !(saved || retry))
        return false;

    wick_error failure = {0};
    bool replaced = replace_scene(stage, &failure);
    if (!replaced && (saved || strcmp(failure.message, watch->failure.message) != 0))
        report("%s", failure.message);
    watch->failure = failure;
    watch->loaded_stamp = stamp;
    watch->last_load_ms = SDL_GetTicks();
    return replaced;
}

/* Reloading a stage's scene when one of its files is saved. */
#ifndef APP_VIEW_WATCH_H
#define APP_VIEW_WATCH_H

#include "stage.h"

#define WATCH_INTERVAL_MS 150

typedef struct file_watch {
    uint32_t loaded_stamp, latest_stamp;
    uint64_t last_look_ms, last_load_ms;
    wick_error failure; /* Why the files could not be loaded, while that is so. */
} file_watch;

file_watch watch_start(const wick_scene *scene);

/* Returns whether it replaced the scene. After a broken save, it reports why and keeps the old. */
bool watch_reload(file_watch *watch, app_stage *stage);

#endif

/* Reloading a stage's scene when one of its files is saved. */
#ifndef APP_VIEW_WATCH_H
#define APP_VIEW_WATCH_H

#include "stage.h"

typedef struct file_watch {
    uint32_t loaded_stamp, latest_stamp;
    uint64_t last_look_ms, last_load_ms;
    bool was_saved;        /* The last load was for a save, and not another try. */
    wick_error failure;    /* Why the files could not be loaded, while that is so. */
    wick_scene *candidate; /* Its shaders are on trial, or have failed it. */
} file_watch;

file_watch watch_start(const app_stage *stage);
void watch_end(file_watch *watch);

/* How long the caller may rest before it calls watch_reload again. */
int watch_interval_ms(const file_watch *watch, const app_stage *stage);

/* Returns whether it replaced the scene. After a broken save, it reports why and keeps the old. */
bool watch_reload(file_watch *watch, app_stage *stage);

#endif

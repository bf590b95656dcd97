/* A progress bar, shown only if stderr is a terminal. */
#ifndef APP_RENDER_PROGRESS_H
#define APP_RENDER_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress_bar {
    bool is_shown;
    uint32_t done, total;
    uint64_t start_ms, next_ms;
} progress_bar;

progress_bar progress_start(uint32_t total);

/* Counts a frame. */
void progress_step(progress_bar *bar);

void progress_end(const progress_bar *bar);

#endif

/* A window that shows a stage's canvas. */
#ifndef APP_VIEW_WINDOW_H
#define APP_VIEW_WINDOW_H

#include "stage.h"
#include "view/surface.h"

enum {
    MOST_LOSSES_A_MINUTE = 3,
    WINDOW_TITLE_SIZE = 640
};

typedef struct view_window {
    SDL_Window *handle;
    window_surface surface;
    bool is_starved; /* The last frame found no memory. */
    size_t loss_count;
    uint64_t loss_ms[MOST_LOSSES_A_MINUTE]; /* When the latest were, as a ring. */
} view_window;

/* Connects to the display. This needs no GPU, so a machine without a display fails at once. */
bool window_connect(const app_stage *stage);

bool window_open(view_window *window, const app_stage *stage);

/* Whether the stage's device or the window's surface was lost. See stage_is_lost. */
bool window_is_lost(const view_window *window, const app_stage *stage);

/* Opens both again, as stage_reopen does, unless they keep being lost. */
bool window_recover(view_window *window, app_stage *stage);

/* Accepts a zeroed window, and one that failed to open. */
void window_close(view_window *window);

/* Takes up to WINDOW_TITLE_SIZE bytes, and tells whether they are new. */
bool window_set_title(const view_window *window, const char *text);

/* Gives the size in pixels, within the canvas's limit. False if there is nothing to draw in. */
bool window_size(const view_window *window, uint32_t *width, uint32_t *height);

/* Stretches the canvas's last frame, if it has one, over a window of this size. A window that is
 * not ready for it still needs a picture after. */
bool window_present(view_window *window, const app_stage *stage, uint32_t width, uint32_t height);

#endif

/* What the mouse and the keys do. */
#ifndef APP_VIEW_CONTROLS_H
#define APP_VIEW_CONTROLS_H

#include <SDL3/SDL_events.h>

#include "stage.h"
#include "view/grab.h"

typedef struct view_controls {
    wick_camera camera; /* Its zoom is 0 until the user moves it; till then the scene fits. */
    bool is_paused;     /* The clock of animated tiles. */
    bool dragging;
    wick_vec2 pointer; /* Where the drag last was, in the canvas's pixels. */
    grabbed held;      /* A drag that holds nothing pans. */
} view_controls;

/* The stage's frame, through the user's camera. */
wick_frame controls_frame(const view_controls *controls, const app_stage *stage);

/* Changes the camera, the scene or the stage's options, and returns whether it did. */
bool controls_handle(view_controls *controls, app_stage *stage, SDL_Window *window,
                     const SDL_Event *event);

/* Ends a drag. What it held belongs to the scene, so call this when the scene is replaced. */
void controls_let_go(view_controls *controls);

#endif

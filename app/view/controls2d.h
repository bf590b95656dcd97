/* What the mouse and the keys do to a 2D scene. */
#ifndef APP_VIEW_CONTROLS2D_H
#define APP_VIEW_CONTROLS2D_H

#include "stage.h"
#include "view/grab.h"
#include "view/input.h"

typedef struct controls2d {
    bool dragging;
    wick_vec2 pointer; /* Where the drag last was, in the canvas's pixels. */
    grabbed held;      /* A drag that holds nothing pans. It belongs to the scene. */
} controls2d;

/* Changes the camera, the scene or the stage's options, and returns whether it did. */
bool controls2d_handle(controls2d *controls, app_stage *stage, input_area area,
                       const input_event *event);

/* The settings, for the window's title. */
void controls2d_describe(const app_stage *stage, char *text, size_t size);

#endif

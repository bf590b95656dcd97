/* What the mouse, fingers and keys do in either kind of scene. It needs no window. */
#ifndef APP_VIEW_CONTROLS_H
#define APP_VIEW_CONTROLS_H

#include <math.h>

#include "view/controls2d.h"
#include "view/controls3d.h"

typedef struct view_controls {
    input_area area;               /* Set it before any event. */
    bool held[SDL_SCANCODE_COUNT]; /* Keys, by their places. */
    bool is_paused;                /* The clock of animated tiles and clips. */
    double clock;                  /* Seconds. */
    controls2d in_2d;
    controls3d in_3d;
} view_controls;

/* Before the first frame. */
void controls_start(view_controls *controls, app_stage *stage);

/* Changes the camera, the scene or the stage's options, and returns whether it did. */
bool controls_handle(view_controls *controls, app_stage *stage, const input_event *event);

/* After a frame's events, these let time pass: first for the camera, and then for the scene. Each
 * returns whether anything moved. */
bool controls_steer(view_controls *controls, app_stage *stage, double seconds);
bool controls_run_clock(view_controls *controls, app_stage *stage, double seconds);

/* Whether time may yet move something. */
bool controls_are_playing(const view_controls *controls, const app_stage *stage);

/* Carries the user's choices over to a scene that has replaced one of this kind. */
void controls_rejoin(view_controls *controls, app_stage *stage, bool was_3d);

static inline float wheel_zoom(float notches) {
    return exp2f(notches / 4);
}

static inline int next_of(const char *const *names, int current) {
    return names[current + 1] ? current + 1 : 0;
}

#endif

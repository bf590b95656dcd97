/* What the mouse, fingers and keys do in either kind of scene. */
#ifndef APP_VIEW_CONTROLS_H
#define APP_VIEW_CONTROLS_H

#include <math.h>

#include "view/controls2d.h"
#include "view/controls3d.h"

typedef struct view_controls {
    bool is_paused; /* The clock of animated tiles and clips. */
    double clock;   /* Seconds. */
    controls2d in_2d;
    controls3d in_3d;
} view_controls;

/* Changes the camera, the scene or the stage's options, and returns whether it did. */
bool controls_handle(view_controls *controls, app_stage *stage, SDL_Window *window,
                     const SDL_Event *event);

/* Lets time pass, and returns whether anything moved. */
bool controls_advance(view_controls *controls, app_stage *stage, double seconds);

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

/* What the mouse, fingers and keys do to a 3D scene. */
#ifndef APP_VIEW_CONTROLS3D_H
#define APP_VIEW_CONTROLS3D_H

#include "stage.h"
#include "view/input.h"

typedef struct controls3d {
    wick_orbit orbit; /* It follows the scene's camera until the stage has one of the user's. */
    bool has_clip, has_camera_choice;
    size_t clip, camera_choice; /* Chosen by key, and kept through a reload. */
} controls3d;

/* Starts to rotate, if the scene left the view to Wick and has more than one good side. */
void controls3d_start(controls3d *controls, app_stage *stage);

/* Each changes the camera, the scene or the stage's options, and returns whether it did.
 * `held` tells which keys are down, by their places. */
bool controls3d_handle(controls3d *controls, app_stage *stage, input_area area, const bool *held,
                       const input_event *event);
bool controls3d_advance(controls3d *controls, app_stage *stage, const bool *held, double seconds);

void controls3d_rejoin(controls3d *controls, app_stage *stage);

/* The settings, for the window's title. */
void controls3d_describe(const app_stage *stage, char *text, size_t size);

#endif

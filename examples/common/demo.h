/* Runs a 3D example: in a window, where the mouse orbits it and G changes its mode, or into a
 * picture. */
#ifndef EXAMPLES_DEMO_H
#define EXAMPLES_DEMO_H

#include <wick/wick.h>

#define DEMO_MAX_PANES 4

/* One of the pictures that stand side by side, at one moment. */
typedef struct demo_pane {
    int index;
    wick_canvas canvas;
    wick_frame_3d frame; /* With the camera and the mode filled in. */
    float seconds;
} demo_pane;

typedef struct demo_plan {
    const char *title;
    int pane_count;
    const char *mode; /* At the start, as the camera is. modes.c has the names. */
    wick_camera_3d camera;
    void (*load)(wick_context *ctx);
    void (*draw)(wick_context *ctx, const demo_pane *pane); /* All but wick_end. */
} demo_plan;

/* Reads the command line, and returns the exit status. */
int demo_main(const demo_plan *plan, int argc, char **argv);

#endif

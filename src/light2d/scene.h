/* What has been added to a 2D frame. */
#ifndef WK_LIGHT2D_SCENE_H
#define WK_LIGHT2D_SCENE_H

#include <wick/canvas.h>

#include "raster2d/raster.h"

/* A solid circle that glows. The solver may choose to treat it as a lamp. */
typedef struct wk_glowing_disc {
    wick_light light;
    size_t shape;
    float importance;
} wk_glowing_disc;

/* Zeroed, it is empty. */
typedef struct wk_scene2d {
    wick_frame frame; /* With its defaults filled in. */
    wk_grid view;     /* The canvas's pixels. */
    wk_bounds reach;  /* Shapes outside these bounds have no effect, and are left out. */
    wick_rgb background;
    WK_ARRAY(wk_shape) shapes;
    WK_ARRAY(wick_light) lights;
    WK_ARRAY(wk_glowing_disc) discs;
} wk_scene2d;

#endif

/* Fitting a 2D scene's camera to a picture. */
#ifndef WK_SCENE_FIT_H
#define WK_SCENE_FIT_H

#include <wick/scene.h>

#define WK_MIN_ZOOM 0.0001
#define WK_MAX_ZOOM 10000.0

/* The zoom at which `extent` just fits in a picture, within the camera's range. */
float wk_zoom_to_fit(wick_vec2 extent, uint32_t width, uint32_t height);

#endif

/* The part of a stage that is particular to 2D scenes. */
#ifndef APP_STAGE2D_H
#define APP_STAGE2D_H

#include "stage.h"

/* The scene's frame, fitted to the canvas, with the options and the user's camera applied. */
wick_frame stage2d_frame(const app_stage *stage);

/* Opens a frame, and adds the scene. */
void stage2d_record(const app_stage *stage, wick_timing timing);

bool stage2d_sample(const app_stage *stage, const wick_vec2 *pixels, size_t count, wick_rgb *out);

/* The point of the world at a position on the canvas. */
wick_vec2 stage2d_to_world(const app_stage *stage, wick_camera camera, wick_vec2 pixel);

#endif

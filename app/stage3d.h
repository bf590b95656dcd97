/* The part of a stage that is particular to 3D scenes. */
#ifndef APP_STAGE3D_H
#define APP_STAGE3D_H

#include "stage.h"

/* The scene's frame, fitted to the canvas, with the options and the user's camera applied. */
wick_frame_3d stage3d_frame(const app_stage *stage);

/* Opens a frame, and adds the scene. */
void stage3d_record(const app_stage *stage, wick_timing timing);

/* Moves the camera and every light a little, to and fro, so that a frame can reuse nothing. */
void stage3d_nudge(app_stage *stage, bool forth);

#endif

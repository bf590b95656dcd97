/* A level as a whole: its sky, its sun, and the camera that shows it. */
#ifndef WK_IO_LEVEL_LOOK_H
#define WK_IO_LEVEL_LOOK_H

#include "io/level/stage.h"

/* Sets the scene's sky, sun, background and ambient light. That is `daylight_ambient` unless
 * something says otherwise. `behind` is a colour, or empty. */
void wk_read_look(const wk_stage *stage, const wk_properties *level, wk_node behind,
                  float daylight_ambient);

/* Fits the scene's size and camera to the stage's bounds, and returns their size in the world. */
wick_vec2 wk_frame_stage(const wk_stage *stage);

#endif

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

/* Whether the stage shows plain paper, which has no light to settle or read. */
bool stage2d_is_unlit(const app_stage *stage);

/* Moves the camera a little way from the scene's own, or back, so that a board is drawn afresh. */
void stage2d_nudge(app_stage *stage, bool is_away);

/* A drawing's world follows its content. This keeps the user's view where it was on the board. */
void stage2d_keep_view(app_stage *stage, const wick_scene *next);

/* The nearest camera that the library accepts. */
wick_camera stage2d_limit(wick_camera camera);

#endif

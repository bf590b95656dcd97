/* Handing a loaded scene's shapes to libwick. */
#ifndef WK_SCENE_DRAW_H
#define WK_SCENE_DRAW_H

#include <wick/scene.h>

/* A sprite, with the ids of its images filled in. */
wick_sprite wk_uploaded_sprite(const wick_scene *scene, const wick_scene_shape *shape);

/* Adds a shape, moved by `shift`, to the open frame or group. */
void wk_add_shape(wick_context *ctx, const wick_scene *scene, wick_scene_shape shape,
                  wick_vec2 shift);

/* Gives a sprite the pose that an animation shows, and tells whether that changed it. */
bool wk_strike_pose(const wick_scene_animation *animation, wick_scene_shape *shape);

#endif

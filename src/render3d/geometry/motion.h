/* Finds where each instance was in the last frame. */
#ifndef WK_RENDER3D_GEOMETRY_MOTION_H
#define WK_RENDER3D_GEOMETRY_MOTION_H

#include "render3d/scene.h"

/* One frame's instances. */
typedef struct wk_roll {
    WK_ARRAY(uint64_t) keys; /* In the order of their meshes. */
    WK_ARRAY(wk_placement) placements;
} wk_roll;

/* Zeroed, it knows no frame. */
typedef struct wk_motion {
    wk_roll last, next;
    WK_ARRAY(wk_rows) last_rows; /* For each of this frame's instances. */
    bool has_changed;            /* In any way. */
    bool has_moved;
} wk_motion;

/* Also tells the scene's poses where they lay, if `has_posed`. Returns false if memory runs out. */
bool wk_motion_follow(const wick_allocator *allocator, wk_motion *motion, wk_scene3d *scene,
                      bool has_posed);

/* After the frame has run. */
void wk_motion_advance(wk_motion *motion);

void wk_motion_release(const wick_allocator *allocator, wk_motion *motion);

#endif

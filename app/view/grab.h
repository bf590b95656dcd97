/* Picking up a light, or a shape that glows, and moving it. */
#ifndef APP_VIEW_GRAB_H
#define APP_VIEW_GRAB_H

#include <wick/io.h>

/* The points, inside a scene, that say where one thing is. None if nothing was picked up. */
typedef struct grabbed {
    wick_vec2 *points;
    size_t count;
    wick_vec2 *other_end; /* Of a segment. */
} grabbed;

/* The topmost source of light that is within `slack` of a point. */
grabbed grab_at(wick_scene *scene, wick_vec2 point, float slack);

void grab_move(grabbed thing, wick_vec2 step);

#endif

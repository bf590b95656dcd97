/* The one way into a scene, which lets through only what libwick accepts. */
#ifndef WK_IO_KEEP_H
#define WK_IO_KEEP_H

#include "io/document.h"

/* Tells whether the scene can take `count` more shapes, lights or points, and blames `origin` if
 * not. */
bool wk_has_room(wk_node origin, size_t count);

/* Add to the scene, unless that would pass a limit, for which `origin` is blamed. A shape's
 * points or cells pass to the scene either way. */
void wk_keep_shape(wk_node origin, const wick_scene_shape *shape);
void wk_keep_light(wk_node origin, const wick_light *light);

/* Room for the points in a list, for wk_keep_shape to take over, or NULL. */
wick_vec2 *wk_allocate_points(wk_node list, size_t count);

#endif

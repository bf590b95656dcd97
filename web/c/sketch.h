/* The frame that the page last gave to view.draw. */
#ifndef WEB_SKETCH_H
#define WEB_SKETCH_H

#include "viewer.h"

bool sketch_is_there(void);
void sketch_clear(void);

/* The scene's frame on the viewer's canvas, with whatever the sketch says in its place. */
wick_frame sketch_frame(wick_scene *scene);
wick_frame_3d sketch_frame_3d(const wick_scene *scene);

/* Adds its shapes and lights to the open frame. */
void sketch_add(void);

#endif

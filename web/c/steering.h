/* The camera that the user moves. A 2D one is an orthographic orbit that only pans. */
#ifndef WEB_STEERING_H
#define WEB_STEERING_H

#include "viewer.h"

void steering_reset(void);

/* These leave a camera alone until the user has moved it. */
void steering_apply_2d(wick_camera *camera);
void steering_apply_3d(wick_camera_3d *camera);

void steering_point(const wick_pointer *pointer);
void steering_change_view(const wick_view_change *change);

#endif

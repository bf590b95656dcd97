/* The options that replace settings of a scene's frame. */
#ifndef APP_LOOK_H
#define APP_LOOK_H

#include "options.h"

void look_apply_2d(const app_options *options, wick_frame *frame);
void look_apply_3d(const app_options *options, wick_frame_3d *frame);

#endif

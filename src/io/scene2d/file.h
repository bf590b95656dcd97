/* 2D scene files: see docs/scenes.md. */
#ifndef WK_IO_SCENE2D_FILE_H
#define WK_IO_SCENE2D_FILE_H

#include "io/values.h"

/* Reads all but the passes. A file with nothing else gives a blank scene. */
void wk_read_scene_2d(wk_node root);

#endif

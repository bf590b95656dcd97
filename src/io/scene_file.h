/* Wick's own scene format: see docs/scenes.md. */
#ifndef WK_IO_SCENE_FILE_H
#define WK_IO_SCENE_FILE_H

#include "io/document.h"

void wk_read_scene_file(wk_node root);

#endif

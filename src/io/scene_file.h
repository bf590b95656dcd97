/* Wick's own scene format: see docs/scenes.md. */
#ifndef WK_IO_SCENE_FILE_H
#define WK_IO_SCENE_FILE_H

#include "io/values.h"

/* Reads a 2D or a 3D scene. */
void wk_read_scene_file(wk_node root);

/* For both kinds. Without a "size", the scene keeps its own. */
void wk_read_scene_size(wk_node root, wick_scene *scene);

#endif

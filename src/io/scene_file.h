/* Wick's own scene format: see docs/scenes.md. */
#ifndef WK_IO_SCENE_FILE_H
#define WK_IO_SCENE_FILE_H

#include "io/values.h"

/* Reads a 2D or a 3D scene. */
void wk_read_scene_file(wk_node root);

/* What both kinds share. Without a "size", the scene keeps its own. */
void wk_read_scene_size(wk_node root, wick_scene *scene);
void wk_read_each(wk_node list, void (*read_one)(wk_node));

/* "#rrggbb". One with alpha is rejected, and gives white. */
wk_color wk_opaque_color(wk_node node);

#endif

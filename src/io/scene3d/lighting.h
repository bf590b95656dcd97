/* The sky, sun and lights of a 3D scene file. */
#ifndef WK_IO_SCENE3D_LIGHTING_H
#define WK_IO_SCENE3D_LIGHTING_H

#include "io/document.h"

/* For a scene that has its model and camera. If nothing lights it, a studio does. */
void wk_read_lighting_3d(wk_node root, wick_scene *scene, bool is_indoors);

#endif

/* The shaders of a scene file's shapes: see docs/custom-materials.md. */
#ifndef WK_IO_SHADER_MATERIALS_H
#define WK_IO_SHADER_MATERIALS_H

#include "io/values.h"

/* Reads "shader" and "params" into a shape that has been read otherwise. */
void wk_read_shape_shader(wk_node node, wick_scene_shape *shape);

#endif

/* A model's vertices in its pose, on the CPU. bounds.c works them out. */
#ifndef WK_IO_GLTF_DEFORM_H
#define WK_IO_GLTF_DEFORM_H

#include "scene/model/data.h"

/* Where morphing and the skin put a vertex, before the part is placed. */
wick_vec3 wk_gltf_deform(const wk_gltf_part *part, size_t vertex);

#endif

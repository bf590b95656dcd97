/* The values that a scene file and the options give to shaders' uniforms. */
#ifndef WK_IO_SHADER_UNIFORMS_H
#define WK_IO_SHADER_UNIFORMS_H

#include "io/shader/code.h"

/* Gives the pass those of `object`, which may have no value, and all of the options'. */
void wk_read_uniforms(wk_shader_reader *reader, wk_node object, wick_scene_pass *pass);

#endif

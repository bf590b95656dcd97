/* The kinds of shader file. Each reader fills in reader->code, whose path is the file's. */
#ifndef WK_IO_SHADER_FORMATS_H
#define WK_IO_SHADER_FORMATS_H

#include "io/shader/code.h"

void wk_read_glsl_file(wk_shader_reader *reader);
void wk_read_wgsl_file(wk_shader_reader *reader);

/* Shadertoy's JSON. `choice` picks one of several shaders, and may have no value. */
void wk_read_site_file(wk_shader_reader *reader, wk_node root, wk_node choice);

#endif

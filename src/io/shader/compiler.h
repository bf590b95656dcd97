/* Compiling GLSL when a scene is uploaded, which libwick alone cannot do. */
#ifndef WK_IO_SHADER_COMPILER_H
#define WK_IO_SHADER_COMPILER_H

#include "io/shader/code.h"

/* Gives the code room for its passes, and their compiler. Tells whether it could. */
bool wk_start_glsl(wk_shader_reader *reader);

#endif

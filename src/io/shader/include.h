/* A GLSL file, with the files that it includes in their places. */
#ifndef WK_IO_SHADER_INCLUDE_H
#define WK_IO_SHADER_INCLUDE_H

#include "io/shader/directives.h"

/* Adds the text to the plan's pass, and follows its directives. `path` belongs to the code. `cause`
 * is the line that names the file, or NULL. */
void wk_plan_pass(wk_shader_reader *reader, const char *path, const wk_line *cause,
                  wk_pass_plan *plan);

/* The path that a directive's file:// or plain reference stands for. It belongs to the code. */
const char *wk_follow_reference(wk_shader_reader *reader, wk_line line, const char *reference);

#endif

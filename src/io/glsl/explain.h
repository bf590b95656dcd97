/* glslang's complaints, in the user's terms. */
#ifndef WK_IO_GLSL_EXPLAIN_H
#define WK_IO_GLSL_EXPLAIN_H

#include "io/glsl/unit.h"

/* What #line calls the parts that follow the prelude. */
#define WK_GLSL_USER_PART 1
#define WK_GLSL_MAIN_PART 2

/* Fails the unit. `lines` has the first token of each line of the user's part. */
void wk_glsl_explain(wk_glsl_unit *unit, const char *log, const wk_glsl_tokens *lines);

#endif

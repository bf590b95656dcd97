/* Text to tokens, with directives obeyed and macros expanded. glslang's own preprocessor will not
 * do: nothing bounds its work, and it gives back text, which has lost its places. */
#ifndef WK_IO_GLSL_PREPROCESS_H
#define WK_IO_GLSL_PREPROCESS_H

#include "io/glsl/unit.h"

#define WK_GLSL_MAX_NESTING 200 /* Of macro calls, and of brackets in a condition. */

/* Each appends to `out`. Macros point into what was given to wk_glsl_preprocess. */
void wk_glsl_lex(wk_glsl_unit *unit, const char *text, wk_glsl_place start, wk_glsl_tokens *out);
void wk_glsl_preprocess(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out);
void wk_glsl_expand(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out);

/* Works out what follows an #if. */
bool wk_glsl_holds(wk_glsl_unit *unit, wk_glsl_span condition, wk_glsl_place place);

#endif

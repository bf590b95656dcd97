/* Just enough of the grammar to find declarations. What does not fit is left for glslang. */
#ifndef WK_IO_GLSL_SYNTAX_H
#define WK_IO_GLSL_SYNTAX_H

#include "io/glsl/unit.h"

typedef struct wk_glsl_qualifiers {
    bool is_const, is_uniform, is_out;
} wk_glsl_qualifiers;

/* `name[2] = value`. The size has its brackets and the value its `=`; either may be empty. */
typedef struct wk_glsl_declarator {
    const wk_glsl_token *name;
    wk_glsl_span size, value;
} wk_glsl_declarator;

/* Each takes something from the start of `text`. A span is empty if that is not there. */
wk_glsl_span wk_glsl_take_group(wk_glsl_span *text, const char *opening);
/* Up to the first of these characters that is outside all brackets. */
wk_glsl_span wk_glsl_take_until(wk_glsl_span *text, const char *stops);
wk_glsl_qualifiers wk_glsl_take_qualifiers(wk_glsl_span *text);
/* Only a struct's definition, or a type that a name follows. */
wk_glsl_span wk_glsl_take_type(wk_glsl_span *text);
bool wk_glsl_take_declarator(wk_glsl_span *text, wk_glsl_declarator *out);

/* Refuses what would overflow glslang's stack, or take it very long. */
void wk_glsl_check_extent(wk_glsl_unit *unit, wk_glsl_span text);

/* 1 for an opening bracket of any kind, and -1 for a closing one. */
int wk_glsl_depth_change(const wk_glsl_token *token);
bool wk_glsl_is_empty(wk_glsl_span span);

#endif

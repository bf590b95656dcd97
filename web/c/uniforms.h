/* The values that the page gives to shaders' uniforms. */
#ifndef WEB_UNIFORMS_H
#define WEB_UNIFORMS_H

#include "viewer.h"

void uniforms_clear(void);

/* Adds a pass to the open frame, with those of the page's values that fit it after its own. */
void uniforms_add_pass(const wick_scene_pass *pass, const wick_moment *moment);

#endif

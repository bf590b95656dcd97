/* A scene's shaders: see docs/shadertoy.md. */
#ifndef WK_IO_SHADER_PASSES_H
#define WK_IO_SHADER_PASSES_H

#include "io/values.h"

/* GLSL or WGSL, by its extension. */
bool wk_is_shader_text(const char *path);

/* Shadertoy's JSON. */
bool wk_is_site_file(wk_node root);

/* Makes the scene one that has nothing but passes. */
void wk_start_blank_scene(wk_loader *loader);

/* Makes a blank scene of one shader. */
void wk_read_bare_shader(wk_loader *loader, const char *path);

/* An item of a scene file's "passes". The rest of the scene has been read. */
void wk_read_pass(wk_node node);

/* Once all is read, fails if an option is for a shader that the scene lacks. */
void wk_check_shader_options(wk_loader *loader);

#endif

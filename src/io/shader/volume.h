/* Shadertoy's .bin files of 3D textures. */
#ifndef WK_IO_SHADER_VOLUME_H
#define WK_IO_SHADER_VOLUME_H

#include "io/loader.h"

/* Sets the input's size, and returns its pixels for the caller to free, or NULL on failure. */
uint8_t *wk_read_volume(wk_loader *loader, const char *path, wick_input *input);

#endif

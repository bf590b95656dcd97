/* The part of making a window that depends on the platform. */
#ifndef APP_VIEW_SURFACE_H
#define APP_VIEW_SURFACE_H

#include <SDL3/SDL_video.h>
#include <webgpu.h>

/* Whether SDL's video driver is one that has real windows, which WebGPU can draw in. */
bool surface_is_possible(void);

/* The surface lives no longer than the window. */
WGPUSurface surface_create(WGPUInstance instance, SDL_Window *window);

#endif

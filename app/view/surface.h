/* The part of making a window that depends on the platform. */
#ifndef APP_VIEW_SURFACE_H
#define APP_VIEW_SURFACE_H

#include <SDL3/SDL_video.h>
#include <webgpu.h>

/* Starts SDL's video with a driver that has real windows. False if there is none. */
bool surface_connect(void);

/* Returns NULL if no graphics driver can draw there. The surface must not outlive the window. */
WGPUSurface surface_create(WGPUInstance instance, SDL_Window *window);

#endif

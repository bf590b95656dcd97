/* Showing a canvas in an SDL window. It holds the part that depends on the platform. */
#ifndef APP_VIEW_SURFACE_H
#define APP_VIEW_SURFACE_H

#include <SDL3/SDL_video.h>
#include <webgpu.h>
#include <wick/wick.h>

typedef struct window_surface {
    WGPUSurface handle;
    WGPUSurfaceConfiguration configuration; /* Its width is 0 while it has to be applied anew. */
    bool needs_picture;                     /* What it shows is not the canvas's last frame. */
    bool is_lost;                           /* It has to be closed, and opened again. */
} window_surface;

/* Starts SDL's video with a driver that has real windows. False if there is none.
 *
 * Do not call SDL_Quit afterwards: if SDL's last wake-up reached the X server after the window was
 * gone, Xlib would find that error then and exit with it. */
bool surface_connect(void);

/* False if the context's adapter cannot draw there. It needs closing in any case, before the
 * window. */
bool surface_open(window_surface *surface, wick_context *ctx, SDL_Window *window);
void surface_close(window_surface *surface);

/* Shows a canvas's last frame at this size. A surface that is not ready for it still needs a
 * picture after. The device must be alive. SDL_GetError explains a failure. */
bool surface_present(window_surface *surface, wick_context *ctx, wick_canvas canvas, uint32_t width,
                     uint32_t height);

#endif

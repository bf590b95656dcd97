/* SDL's events of mice, pens and fingers, as the editor takes them. */
#ifndef APP_PAINT_DEVICES_H
#define APP_PAINT_DEVICES_H

#include <SDL3/SDL_events.h>
#include <wick/editor.h>

typedef struct paint_devices {
    SDL_Window *window;
    Uint8 button; /* The mouse's first that went down, until it comes up. */
    float pressure;
    bool holds_space, holds_shift; /* As of the event in hand, which SDL's own state is not. */
} paint_devices;

/* Stops SDL from repeating one device's events as another's. Call it before SDL starts. */
void devices_keep_apart(void);

/* Each takes every event, and tells whether it is of that kind. */
bool devices_read_pointer(paint_devices *devices, const SDL_Event *event, wick_pointer *out);
bool devices_read_scroll(const paint_devices *devices, const SDL_Event *event,
                         wick_view_change *out);

#endif

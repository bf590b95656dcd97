#ifndef APP_PAINT_EVENTS_H
#define APP_PAINT_EVENTS_H

#include "paint/painter.h"

/* Passes an event to the overlay or the editor. False if the program cannot go on. */
bool handle_event(painter *paint, const SDL_Event *event);

#endif

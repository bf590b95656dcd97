#ifndef APP_PAINT_KEYS_H
#define APP_PAINT_KEYS_H

#include <SDL3/SDL_events.h>

#include "paint/action.h"

/* What a key that went down asks for, which may be nothing. */
paint_action action_of_key(const SDL_KeyboardEvent *event);

#endif

#include "view/input.h"

#include <SDL3/SDL.h>

static input_button button_of(const SDL_MouseButtonEvent *event) {
    switch (event->button) {
    case SDL_BUTTON_LEFT:
        return event->which == SDL_TOUCH_MOUSEID ? BUTTON_TOUCH : BUTTON_LEFT;
    case SDL_BUTTON_MIDDLE:
        return BUTTON_MIDDLE;
    case SDL_BUTTON_RIGHT:
        return BUTTON_RIGHT;
    default:
        return BUTTON_OTHER;
    }
}

/* Its place is in the window's coordinates. */
static bool from_mouse(const SDL_Event *event, input_event *out) {
    switch (event->type) {
    case SDL_EVENT_MOUSE_MOTION:
        *out = (input_event){.type = INPUT_MOVE, .at = {event->motion.x, event->motion.y}};
        return true;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        *out = (input_event){.type = event->button.down ? INPUT_PRESS : INPUT_RELEASE,
                             .at = {event->button.x, event->button.y},
                             .button = button_of(&event->button)};
        return true;
    case SDL_EVENT_MOUSE_WHEEL:
        *out = (input_event){.type = INPUT_WHEEL,
                             .at = {event->wheel.mouse_x, event->wheel.mouse_y},
                             .notches = event->wheel.y};
        return true;
    default:
        return false;
    }
}

bool input_is_on_screen(const SDL_TouchFingerEvent *finger) {
    return finger->touchID != SDL_PEN_TOUCHID &&
           SDL_GetTouchDeviceType(finger->touchID) == SDL_TOUCH_DEVICE_DIRECT;
}

static bool from_finger(const SDL_TouchFingerEvent *event, input_type type, input_area area,
                        input_event *out) {
    *out = (input_event){.type = type,
                         .at = {event->x * (float)area.width, event->y * (float)area.height},
                         .finger = (uint32_t)event->fingerID};
    return input_is_on_screen(event);
}

bool input_from_sdl(const SDL_Event *event, SDL_Window *window, input_area area, input_event *out) {
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        *out = (input_event){.type = event->key.down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                             .key = event->key.key,
                             .place = event->key.scancode};
        return true;
    case SDL_EVENT_FINGER_DOWN:
        return from_finger(&event->tfinger, INPUT_FINGER_DOWN, area, out);
    case SDL_EVENT_FINGER_MOTION:
        return from_finger(&event->tfinger, INPUT_FINGER_MOVE, area, out);
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED:
        return from_finger(&event->tfinger, INPUT_FINGER_UP, area, out);
    default:
        break;
    }
    if (!from_mouse(event, out))
        return false;
    /* On a dense display, a window's coordinates are not pixels. */
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window, &width, &height);
    out->at.x *= (float)area.width / (float)width;
    out->at.y *= (float)area.height / (float)height;
    return true;
}

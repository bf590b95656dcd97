/* What the user does, in a form that needs no window. */
#ifndef APP_VIEW_INPUT_H
#define APP_VIEW_INPUT_H

#include <SDL3/SDL_events.h>
#include <wick/wick.h>

typedef enum input_type {
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_FINGER_DOWN,
    INPUT_FINGER_MOVE,
    INPUT_FINGER_UP,
    INPUT_KEY_DOWN, /* It repeats while the key is held. */
    INPUT_KEY_UP
} input_type;

typedef enum input_button {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
    BUTTON_OTHER,
    BUTTON_TOUCH /* The first finger, which acts as the left button too. */
} input_button;

typedef struct input_event {
    input_type type;
    wick_vec2 at; /* In the area's pixels, from its top left. Keys have none. */
    input_button button;
    float notches;
    uint32_t finger;
    SDL_Keycode key;    /* What the key means. */
    SDL_Scancode place; /* Where it is on the keyboard. */
} input_event;

/* What the user points at: the window's canvas, whose size need not be that of a replay's. */
typedef struct input_area {
    uint32_t width, height;
    float scale; /* Of the display: 1 is 100%. */
} input_area;

/* False for a finger on a touchpad, and for a pen, which SDL repeats as a finger. */
bool input_is_on_screen(const SDL_TouchFingerEvent *finger);

/* False for an event that means nothing to the controls. */
bool input_from_sdl(const SDL_Event *event, SDL_Window *window, input_area area, input_event *out);

#endif

#include "paint/devices.h"

#include <SDL3/SDL.h>
#include <math.h>

#include "view/input.h"

static const double ZOOM_A_NOTCH = 1.15;
static const double PAN_A_NOTCH = 50;
static const float LIGHTEST_PRESSURE = 0.01f;

void devices_keep_apart(void) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_PEN_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_PEN_TOUCH_EVENTS, "0");
}

static bool put(const paint_devices *devices, wick_pointer_phase phase, float x, float y,
                wick_pointer *out) {
    double density = SDL_GetWindowPixelDensity(devices->window);
    out->phase = phase;
    out->x = x * density;
    out->y = y * density;
    return true;
}

static bool read_button(paint_devices *devices, const SDL_MouseButtonEvent *event,
                        wick_pointer *out) {
    if (event->button > SDL_BUTTON_RIGHT || (devices->button && event->button != devices->button))
        return false;
    devices->button = event->down ? event->button : 0;
    out->pans |= event->down && event->button != SDL_BUTTON_LEFT;
    return put(devices, event->down ? WICK_POINTER_DOWN : WICK_POINTER_UP, event->x, event->y, out);
}

static bool read_pen(const paint_devices *devices, wick_pointer_phase phase,
                     SDL_PenInputFlags state, SDL_FPoint at, wick_pointer *out) {
    out->kind = WICK_POINTER_PEN;
    out->pressure = devices->pressure;
    out->erases = (state & SDL_PEN_INPUT_ERASER_TIP) != 0;
    out->pans |= (state & (SDL_PEN_INPUT_BUTTON_1 | SDL_PEN_INPUT_BUTTON_2)) != 0;
    return put(devices, phase, at.x, at.y, out);
}

static bool read_pen_touch(const paint_devices *devices, const SDL_PenTouchEvent *event,
                           wick_pointer *out) {
    return read_pen(devices, event->down ? WICK_POINTER_DOWN : WICK_POINTER_UP,
                    event->pen_state | (event->eraser ? SDL_PEN_INPUT_ERASER_TIP : 0),
                    (SDL_FPoint){event->x, event->y}, out);
}

static bool read_pen_axis(paint_devices *devices, const SDL_PenAxisEvent *event,
                          wick_pointer *out) {
    if (event->axis != SDL_PEN_AXIS_PRESSURE)
        return false;
    devices->pressure = fmaxf(event->value, LIGHTEST_PRESSURE);
    return read_pen(devices, WICK_POINTER_MOVE, event->pen_state, (SDL_FPoint){event->x, event->y},
                    out);
}

static bool read_finger(const paint_devices *devices, wick_pointer_phase phase,
                        const SDL_TouchFingerEvent *event, wick_pointer *out) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(devices->window, &width, &height);
    out->kind = WICK_POINTER_FINGER;
    out->id = event->fingerID;
    return input_is_on_screen(event) &&
           put(devices, phase, event->x * (float)width, event->y * (float)height, out);
}

static void follow_keys(paint_devices *devices, const SDL_KeyboardEvent *event) {
    devices->holds_shift = (event->mod & SDL_KMOD_SHIFT) != 0;
    if (event->key == SDLK_SPACE)
        devices->holds_space = event->down;
}

bool devices_read_pointer(paint_devices *devices, const SDL_Event *event, wick_pointer *out) {
    *out = (wick_pointer){.time = (double)event->common.timestamp / 1e9,
                          .pans = devices->holds_space,
                          .adds = devices->holds_shift};
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        follow_keys(devices, &event->key);
        return false;
    case SDL_EVENT_MOUSE_MOTION:
        return put(devices, WICK_POINTER_MOVE, event->motion.x, event->motion.y, out);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        return read_button(devices, &event->button, out);
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        devices->button = 0;
        return false;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        return put(devices, WICK_POINTER_LEAVE, 0, 0, out);
    case SDL_EVENT_PEN_MOTION:
        return read_pen(devices, WICK_POINTER_MOVE, event->pmotion.pen_state,
                        (SDL_FPoint){event->pmotion.x, event->pmotion.y}, out);
    case SDL_EVENT_PEN_DOWN:
    case SDL_EVENT_PEN_UP:
        return read_pen_touch(devices, &event->ptouch, out);
    case SDL_EVENT_PEN_AXIS:
        return read_pen_axis(devices, &event->paxis, out);
    case SDL_EVENT_PEN_PROXIMITY_OUT:
        devices->pressure = 0;
        return read_pen(devices, WICK_POINTER_LEAVE, 0, (SDL_FPoint){0}, out);
    case SDL_EVENT_FINGER_DOWN:
        return read_finger(devices, WICK_POINTER_DOWN, &event->tfinger, out);
    case SDL_EVENT_FINGER_MOTION:
        return read_finger(devices, WICK_POINTER_MOVE, &event->tfinger, out);
    case SDL_EVENT_FINGER_UP:
        return read_finger(devices, WICK_POINTER_UP, &event->tfinger, out);
    case SDL_EVENT_FINGER_CANCELED:
        return read_finger(devices, WICK_POINTER_CANCEL, &event->tfinger, out);
    default:
        return false;
    }
}

bool devices_read_scroll(const paint_devices *devices, const SDL_Event *event,
                         wick_view_change *out) {
    SDL_FPoint at = {0};
    *out = (wick_view_change){0};
    if (event->type == SDL_EVENT_PINCH_UPDATE) {
        SDL_GetMouseState(&at.x, &at.y);
        out->factor = event->pinch.scale;
    } else if (event->type == SDL_EVENT_MOUSE_WHEEL) {
        double notch = PAN_A_NOTCH * SDL_GetWindowDisplayScale(devices->window);
        at = (SDL_FPoint){event->wheel.mouse_x, event->wheel.mouse_y};
        out->dx = -event->wheel.x * notch;
        if (devices->holds_shift)
            out->dy = event->wheel.y * notch;
        else
            out->factor = pow(ZOOM_A_NOTCH, event->wheel.y);
    } else {
        return false;
    }
    double density = SDL_GetWindowPixelDensity(devices->window);
    out->x = at.x * density;
    out->y = at.y * density;
    return true;
}

#include "paint/events.h"

#include "paint/actions.h"
#include "paint/keys.h"

static bool handle_pointer(painter *paint, const wick_pointer *pointer) {
    paint_overlay *overlay = &paint->overlay;
    bool is_busy = wick_editor_describe(paint->editor).is_busy;
    overlay->pointer = (SDL_FPoint){(float)pointer->x, (float)pointer->y};
    overlay->is_hovering =
        !is_busy && pointer->kind != WICK_POINTER_FINGER && pointer->phase != WICK_POINTER_LEAVE;
    paint_action action;
    if (pointer->phase == WICK_POINTER_DOWN && !is_busy && !pointer->pans &&
        overlay_takes(overlay, overlay->pointer, &action))
        return perform(paint, action);
    wick_error err;
    painter_check(paint, wick_editor_point(paint->editor, pointer, &err), &err);
    return true;
}

bool handle_event(painter *paint, const SDL_Event *event) {
    wick_pointer pointer;
    if (devices_read_pointer(&paint->devices, event, &pointer))
        return handle_pointer(paint, &pointer);
    wick_view_change change;
    if (devices_read_scroll(&paint->devices, event, &change))
        wick_editor_change_view(paint->editor, &change, NULL);

    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
        return perform(paint, action_of_key(&event->key));
    case SDL_EVENT_WINDOW_CLOSE_REQUESTED:
        return perform(paint, (paint_action){.kind = ACTION_CLOSE});
    case SDL_EVENT_QUIT: /* SIGINT or SIGTERM. */
        paint->is_closing = true;
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        painter_edit(paint, WICK_EDIT_FINISH);
        break;
    case SDL_EVENT_WINDOW_EXPOSED:
        paint->window.surface.needs_picture = true;
        break;
    default:
        break;
    }
    return true;
}

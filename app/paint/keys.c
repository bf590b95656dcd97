#include "paint/keys.h"

#include <wick/editor.h>

typedef enum chord {
    PLAIN = 0,
    CTRL = 1,
    SHIFT = 2,
    TYPED = 4 /* The character that the layout gives, whatever keys make it. */
} chord;

typedef struct shortcut {
    int chord;
    SDL_Keycode key;
    paint_action action;
} shortcut;

enum {
    ARABIC_QUESTION_MARK = 0x61F
};

static const shortcut SHORTCUTS[] = {
    {TYPED, '?', {ACTION_HELP, 0}},
    {TYPED, ARABIC_QUESTION_MARK, {ACTION_HELP, 0}},
    {PLAIN, SDLK_F1, {ACTION_HELP, 0}},
    {PLAIN, SDLK_P, {ACTION_TOOL, WICK_TOOL_PEN}},
    {PLAIN, SDLK_M, {ACTION_TOOL, WICK_TOOL_HIGHLIGHTER}},
    {PLAIN, SDLK_W, {ACTION_TOOL, WICK_TOOL_WALL}},
    {PLAIN, SDLK_L, {ACTION_TOOL, WICK_TOOL_LIGHT}},
    {PLAIN, SDLK_E, {ACTION_TOOL, WICK_TOOL_ERASER}},
    {PLAIN, SDLK_X, {ACTION_TOOL, WICK_TOOL_PART_ERASER}},
    {PLAIN, SDLK_V, {ACTION_TOOL, WICK_TOOL_SELECT}},
    {PLAIN, SDLK_H, {ACTION_TOOL, WICK_TOOL_HAND}},
    {PLAIN, SDLK_C, {ACTION_NEXT_COLOR, 1}},
    {SHIFT, SDLK_C, {ACTION_NEXT_COLOR, -1}},
    {TYPED, '[', {ACTION_NEXT_WIDTH, -1}},
    {TYPED, ']', {ACTION_NEXT_WIDTH, 1}},
    {CTRL, SDLK_Z, {ACTION_EDIT, WICK_EDIT_UNDO}},
    {CTRL | SHIFT, SDLK_Z, {ACTION_EDIT, WICK_EDIT_REDO}},
    {CTRL, SDLK_Y, {ACTION_EDIT, WICK_EDIT_REDO}},
    {CTRL, SDLK_A, {ACTION_EDIT, WICK_EDIT_SELECT_ALL}},
    {PLAIN, SDLK_DELETE, {ACTION_EDIT, WICK_EDIT_DELETE}},
    {PLAIN, SDLK_BACKSPACE, {ACTION_EDIT, WICK_EDIT_DELETE}},
    {PLAIN, SDLK_ESCAPE, {ACTION_ESCAPE, 0}},
    {PLAIN, SDLK_D, {ACTION_EDIT, WICK_EDIT_SWITCH_LIGHT}},
    {PLAIN, SDLK_F, {ACTION_EDIT, WICK_EDIT_ZOOM_TO_FIT}},
    {CTRL, SDLK_0, {ACTION_EDIT, WICK_EDIT_RESET_ZOOM}},
    {CTRL, SDLK_KP_0, {ACTION_EDIT, WICK_EDIT_RESET_ZOOM}},
    {TYPED, '+', {ACTION_ZOOM, 1}},
    {TYPED, '=', {ACTION_ZOOM, 1}},
    {TYPED, '-', {ACTION_ZOOM, -1}},
    {PLAIN, SDLK_KP_PLUS, {ACTION_ZOOM, 1}},
    {PLAIN, SDLK_KP_MINUS, {ACTION_ZOOM, -1}},
    {PLAIN, SDLK_LEFT, {ACTION_PAN_ACROSS, -1}},
    {PLAIN, SDLK_RIGHT, {ACTION_PAN_ACROSS, 1}},
    {PLAIN, SDLK_UP, {ACTION_PAN_DOWN, -1}},
    {PLAIN, SDLK_DOWN, {ACTION_PAN_DOWN, 1}},
    {CTRL, SDLK_S, {ACTION_SAVE, 0}},
    {CTRL, SDLK_N, {ACTION_NEW, 0}},
    {CTRL, SDLK_E, {ACTION_EXPORT_PNG, 0}},
    {CTRL | SHIFT, SDLK_E, {ACTION_EXPORT_SVG, 0}},
    {CTRL, SDLK_Q, {ACTION_CLOSE, 0}},
    {CTRL, SDLK_W, {ACTION_CLOSE, 0}},
};

static bool repeats(paint_action action) {
    if (action.kind == ACTION_EDIT)
        return action.value == WICK_EDIT_UNDO || action.value == WICK_EDIT_REDO;
    return action.kind == ACTION_ZOOM || action.kind == ACTION_PAN_ACROSS ||
           action.kind == ACTION_PAN_DOWN;
}

paint_action action_of_key(const SDL_KeyboardEvent *event) {
    int held = (event->mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI) ? CTRL : 0) |
               (event->mod & SDL_KMOD_SHIFT ? SHIFT : 0);
    bool has_alt = (event->mod & SDL_KMOD_ALT) != 0;
    if (held == PLAIN && !has_alt && !(event->mod & SDL_KMOD_MODE) && event->key >= SDLK_1 &&
        event->key <= SDLK_1 + WICK_TOOL_HAND)
        return (paint_action){ACTION_TOOL, (int)(event->key - SDLK_1)};

    SDL_Keycode typed = SDL_GetKeyFromScancode(event->scancode, event->mod, false);
    for (size_t i = 0; i < SDL_arraysize(SHORTCUTS); i++) {
        const shortcut *each = &SHORTCUTS[i];
        bool matches = each->chord == TYPED
                           ? each->key == typed
                           : each->key == event->key && each->chord == held && !has_alt;
        if (matches && (!event->repeat || repeats(each->action)))
            return each->action;
    }
    return (paint_action){0};
}

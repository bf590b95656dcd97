#include "view/moments.h"

/* JavaScript's codes, for the keys that are not letters, digits or in a row. */
static const struct {
    SDL_Keycode key;
    uint8_t code;
} CODES[] = {
    {SDLK_BACKSPACE, 8},     {SDLK_TAB, 9},         {SDLK_RETURN, 13},
    {SDLK_KP_ENTER, 13},     {SDLK_LSHIFT, 16},     {SDLK_RSHIFT, 16},
    {SDLK_LCTRL, 17},        {SDLK_RCTRL, 17},      {SDLK_LALT, 18},
    {SDLK_RALT, 18},         {SDLK_PAUSE, 19},      {SDLK_CAPSLOCK, 20},
    {SDLK_SPACE, 32},        {SDLK_PAGEUP, 33},     {SDLK_PAGEDOWN, 34},
    {SDLK_END, 35},          {SDLK_HOME, 36},       {SDLK_LEFT, 37},
    {SDLK_UP, 38},           {SDLK_RIGHT, 39},      {SDLK_DOWN, 40},
    {SDLK_INSERT, 45},       {SDLK_DELETE, 46},     {SDLK_KP_0, 96},
    {SDLK_KP_MULTIPLY, 106}, {SDLK_KP_PLUS, 107},   {SDLK_KP_MINUS, 109},
    {SDLK_KP_PERIOD, 110},   {SDLK_KP_DIVIDE, 111}, {SDLK_SEMICOLON, 186},
    {SDLK_EQUALS, 187},      {SDLK_COMMA, 188},     {SDLK_MINUS, 189},
    {SDLK_PERIOD, 190},      {SDLK_SLASH, 191},     {SDLK_GRAVE, 192},
    {SDLK_LEFTBRACKET, 219}, {SDLK_BACKSLASH, 220}, {SDLK_RIGHTBRACKET, 221},
    {SDLK_APOSTROPHE, 222},
};

static const struct {
    SDL_Keycode first, last;
    uint8_t code;
} ROWS[] = {{SDLK_0, SDLK_9, '0'},
            {SDLK_A, SDLK_Z, 'A'},
            {SDLK_KP_1, SDLK_KP_9, 97},
            {SDLK_F1, SDLK_F12, 112}};

/* 0 for a key that has none. */
static uint8_t code_of(SDL_Keycode key) {
    for (size_t i = 0; i < SDL_arraysize(ROWS); i++)
        if (key >= ROWS[i].first && key <= ROWS[i].last)
            return (uint8_t)(ROWS[i].code + key - ROWS[i].first);
    for (size_t i = 0; i < SDL_arraysize(CODES); i++)
        if (CODES[i].key == key)
            return CODES[i].code;
    return 0;
}

void moments_handle(view_moments *moments, const app_stage *stage, input_area area,
                    const input_event *event) {
    wick_moment *moment = &moments->coming;
    if (event->type == INPUT_KEY_DOWN || event->type == INPUT_KEY_UP) {
        if (code_of(event->key) != 0)
            wick_moment_key(moment, code_of(event->key), event->type == INPUT_KEY_DOWN);
        return;
    }
    bool is_click = (event->type == INPUT_PRESS || event->type == INPUT_RELEASE) &&
                    (event->button == BUTTON_LEFT || event->button == BUTTON_TOUCH);
    if (!is_click && event->type != INPUT_MOVE)
        return;
    wick_vec2 at = {event->at.x * (float)stage->width / (float)area.width,
                    event->at.y * (float)stage->height / (float)area.height};
    wick_moment_point(moment, at, is_click ? event->type == INPUT_PRESS : moment->is_held);
    moments->is_touched = true;
}

void moments_show(view_moments *moments, app_stage *stage, bool is_new, double step) {
    wick_moment *shown = &stage->scene->moment;
    *shown = moments->coming;
    shown->index = moments->index;
    shown->is_repeat = !is_new;
    shown->time_step = (float)step;
    moments->is_touched = false;
    if (is_new)
        wick_moment_advance(&moments->coming, step);
}

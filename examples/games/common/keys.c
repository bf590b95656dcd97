#include "games/common/keys.h"

enum {
    MOST_STEPS = 100000
};

/* Keys go by their letter, but those that move also by their place on the keyboard. */
static const char LETTERS[KEY_COUNT + 1] = "adwszxqbpfr";
static const struct {
    SDL_Scancode place;
    game_key key;
} MOVES[] = {
    {SDL_SCANCODE_A, KEY_LEFT},      {SDL_SCANCODE_LEFT, KEY_LEFT}, {SDL_SCANCODE_D, KEY_RIGHT},
    {SDL_SCANCODE_RIGHT, KEY_RIGHT}, {SDL_SCANCODE_W, KEY_UP},      {SDL_SCANCODE_UP, KEY_UP},
    {SDL_SCANCODE_S, KEY_DOWN},      {SDL_SCANCODE_DOWN, KEY_DOWN}, {SDL_SCANCODE_SPACE, KEY_UP}};

static game_key key_of_letter(SDL_Keycode letter) {
    game_key key = 0;
    while (key < KEY_COUNT && (SDL_Keycode)LETTERS[key] != letter)
        key++;
    return key;
}

void keys_handle(game_keys *keys, const SDL_KeyboardEvent *event) {
    game_key key = key_of_letter(event->key);
    for (size_t i = 0; i < SDL_arraysize(MOVES); i++)
        if (MOVES[i].place == event->scancode)
            key = MOVES[i].key;
    if (key == KEY_COUNT || event->repeat)
        return;
    keys->is_held[key] = event->down;
    keys->is_pressed[key] |= event->down;
}

float keys_axis(const game_keys *keys, game_key less, game_key more) {
    return (float)(keys->is_held[more] - keys->is_held[less]);
}

int keys_read_word(game_keys *keys, const char **script) {
    while (**script == ' ')
        ++*script;
    char *letter;
    long steps = SDL_strtol(*script, &letter, 10);
    if (steps < 1 || steps > MOST_STEPS)
        return 0;
    *keys = (game_keys){0};
    for (; *letter && *letter != ' '; letter++) {
        game_key key = key_of_letter((SDL_Keycode)*letter);
        if (key == KEY_COUNT)
            return 0;
        keys->is_held[key] = keys->is_pressed[key] = true;
    }
    *script = letter;
    return (int)steps;
}

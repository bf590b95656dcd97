/* The games' keys, from the keyboard or from a script. */
#ifndef GAMES_KEYS_H
#define GAMES_KEYS_H

#include <SDL3/SDL_events.h>

typedef enum game_key {
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_ZOOM_IN,
    KEY_ZOOM_OUT,
    KEY_QUALITY,
    KEY_BLOOM,
    KEY_ART_PIXELS,
    KEY_FREEZE,
    KEY_RESTART,
    KEY_COUNT
} game_key;

typedef struct game_keys {
    bool is_held[KEY_COUNT];
    bool is_pressed[KEY_COUNT]; /* Since the last step, even if it is already up again. */
} game_keys;

void keys_handle(game_keys *keys, const SDL_KeyboardEvent *event);

/* -1, 0 or 1. */
float keys_axis(const game_keys *keys, game_key less, game_key more);

/* Reads a script's next word, such as "30dw": 30 steps with D and W held. Returns its steps, or 0
 * and leaves `script` at the fault or the end. */
int keys_read_word(game_keys *keys, const char **script);

#endif

#ifndef GAMES_WINDOW_H
#define GAMES_WINDOW_H

#include "games/common/game.h"

/* Plays until the window is closed. Returns false with the cause in SDL_GetError. */
bool window_play(game_state *game, int width, int height);

#endif

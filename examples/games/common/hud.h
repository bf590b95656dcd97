/* Writing over the picture, in the overlay layer, which no light or tone map changes. */
#ifndef GAMES_HUD_H
#define GAMES_HUD_H

#include <wick/wick.h>

typedef struct game_hud {
    wick_image font;
    wick_camera camera;
    uint32_t width, height; /* Of the canvas. */
} game_hud;

wick_image hud_load_font(wick_context *ctx);

/* Capitals and digits. Line 0 is at the top, and line -1 at the bottom. */
void hud_write(wick_context *ctx, const game_hud *hud, int line, const char *text);

#endif

/* A game in progress: what each game supplies, and the steps and frames that both share. */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "common/command.h"
#include "games/common/keys.h"
#include "games/common/props.h"

typedef struct game_rules {
    const char *name;
    const level_plan *level;
    wick_frame look; /* All but the camera. */
    void (*load)(wick_context *ctx);
    void (*steer)(game_world *world, const game_keys *keys); /* Sets the hero's velocity. */
    void (*draw)(wick_context *ctx, const prop_art *props, const game_world *world);
} game_rules;

typedef struct game_state {
    const game_rules *rules;
    game_world world;
    wick_context *ctx;
    prop_art props;
    wick_image font;
    wick_canvas canvas;
    wick_canvas_desc canvas_desc;
    wick_quality quality;
    float zoom;
    bool has_bloom, has_art_pixels, is_frozen;
} game_state;

/* These return false with the cause in SDL_GetError. */
bool game_open(game_state *game, const game_rules *rules);
bool game_draw(game_state *game, uint32_t width, uint32_t height);

/* Plays one step, and forgets which keys were pressed. */
void game_step(game_state *game, game_keys *keys);

/* Reads the command line, and plays in a window or from a script. Returns the exit status. */
int game_main(const game_rules *rules, int argc, char **argv);

#endif

/* The things that appear in both games. Their lights have heights: above the floor, or in front of
 * the wall. */
#ifndef GAMES_PROPS_H
#define GAMES_PROPS_H

#include "games/common/world.h"

typedef struct prop_art {
    wick_sprite hero, flame, gem, lantern, wisp;
} prop_art;

prop_art props_load(wick_context *ctx);

/* With a torch, whose light passes through the hero. */
void add_hero(wick_context *ctx, const prop_art *art, const game_world *world);

void add_gems(wick_context *ctx, const prop_art *art, const game_world *world);

/* A spot light that swings on a chain. */
void add_lantern(wick_context *ctx, const prop_art *art, wick_vec2 hook, float time);

/* A cell's worth of stained glass, upright or level. Its colours follow from its place. */
void add_window(wick_context *ctx, int column, int row, bool is_upright);

/* Glowing wisps that drift about a point. */
void add_fog(wick_context *ctx, const prop_art *art, wick_vec2 center, float time);

#endif

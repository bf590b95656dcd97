/* All of the crypt that stands still. It is uploaded once. */
#ifndef GAMES_CRYPT_SCENERY_H
#define GAMES_CRYPT_SCENERY_H

#include "games/common/world.h"

typedef struct crypt_scenery {
    wick_tilemap floor, yard, slime, walls, roof;
    wick_group furniture;
} crypt_scenery;

crypt_scenery scenery_load(wick_context *ctx, const level_plan *level);
void scenery_add(wick_context *ctx, const crypt_scenery *scenery);

#endif

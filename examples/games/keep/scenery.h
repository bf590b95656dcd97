/* All of the keep that stands still. It is uploaded once. */
#ifndef GAMES_KEEP_SCENERY_H
#define GAMES_KEEP_SCENERY_H

#include "games/common/world.h"

enum {
    RIDGE_COUNT = 3
};

typedef struct keep_scenery {
    wick_group sky, ridges[RIDGE_COUNT];
    wick_tilemap wall, cave, stone, earth;
    wick_group decoration, furniture;
} keep_scenery;

keep_scenery scenery_load(wick_context *ctx, const level_plan *level);
void scenery_add(wick_context *ctx, const keep_scenery *scenery, wick_vec2 camera);

#endif

/* A generated level: rock and floor, about a third of it rock. */
#ifndef BENCH_CAVE_H
#define BENCH_CAVE_H

#include <wick/wick.h>

#define CAVE_CELL 32 /* Pixels on a side. */

/* These return a null id on failure. The map is `side` cells across. */
wick_tilemap cave_create(wick_context *ctx, uint32_t side);
wick_image cave_create_creature(wick_context *ctx);

bool cave_is_rock(wick_vec2 point);

#endif

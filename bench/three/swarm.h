/* The moving objects and lamps, in Wick. swarm.mjs makes the same objects in three.js. */
#ifndef BENCH_THREE_SWARM_H
#define BENCH_THREE_SWARM_H

#include "job.h"

typedef struct swarm {
    swarm_desc desc;
    int side; /* Of the grid. */
    wick_mesh boxes[MAX_SWARM_KINDS];
    wick_surface paints[MAX_SWARM_KINDS];
    wick_instance floor;
} swarm;

/* Failures are recorded in the context. */
swarm swarm_create(wick_context *ctx, const swarm_desc *desc);

void swarm_add(wick_context *ctx, const swarm *all, uint32_t frame);

#endif

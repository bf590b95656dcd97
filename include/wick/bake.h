/* Baking the light of a level of any size, a tile at a time. */
#ifndef WICK_BAKE_H
#define WICK_BAKE_H

#include <wick/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_BAKE_SIZE 262144 /* Pixels on a side. */
#define WICK_MAX_BAKE_TILE 4096

typedef struct wick_bake_desc {
    uint32_t width, height; /* Of the whole light map, in pixels. */
    /* As for one canvas of that size. Its reach defaults to twice the map's longer side, so that
     * every tile sees the whole level. */
    wick_frame frame;
    wick_quality quality;
    uint32_t tile_size;   /* Pixels on a side, from 32. Default: 1024. */
    uint32_t frame_count; /* For each tile. Default: 1, which settles; 256 for the path tracer. */

    /* Adds the level to the open frame, the same each time. */
    void (*add_level)(wick_context *ctx, void *user);
    /* Takes each tile once, in reading order: 4 floats a pixel, rows unpadded, valid for the call.
     * A status other than WICK_OK ends the bake. */
    wick_status (*take_tile)(void *user, wick_rect place, const float *light, wick_error *err);
    void *user;
} wick_bake_desc;

/* Blocks until the last tile has been taken. */
wick_status wick_bake(wick_context *ctx, const wick_bake_desc *desc, wick_error *err);

#ifdef __cplusplus
}
#endif

#endif

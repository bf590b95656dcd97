/* Tiles as sprites. */
#ifndef WK_IO_LEVEL_SPRITES_H
#define WK_IO_LEVEL_SPRITES_H

#include "io/level/style.h"

/* The whole of one of the scene's images. */
wk_tile wk_whole_image(const wk_loader *loader, size_t image);

/* Makes a tile show a part of its image. */
void wk_cut_tile(const wk_loader *loader, wk_tile *tile, wick_rect source);

/* In the order of Tiled's bits. */
enum {
    WK_TRANSPOSED = 1,
    WK_FLIPPED_Y = 2,
    WK_FLIPPED_X = 4
};

/* A tile stretched over a box, which is given in the frame of `pose`. */
typedef struct wk_placed_tile {
    const wk_tile *tile;
    uint32_t flips;
    wk_pose pose;
    wick_vec2 corner, size;
} wk_placed_tile;

/* What a tile covers, in the frame of its pose. */
wk_bounds wk_tile_bounds(const wk_placed_tile *placed);

wick_scene_shape wk_make_sprite_shape(const wk_stage *stage, const wk_style *style,
                                      const wk_placed_tile *placed);

/* Counts copies of a tile toward the guess at the layer's role. They belong to the next shape that
 * is kept, and `tile` is their place in it, if it is a tile map. */
void wk_weigh_tiles(wk_stage *stage, const wk_style *style, const wk_placed_tile *placed,
                    size_t tile, size_t copies);

/* In each of these, `origin` takes the blame for a failure. */
void wk_stage_tile(wk_stage *stage, wk_node origin, const wk_style *style,
                   const wk_placed_tile *placed);

/* The two halves of that: the light that the style may call for, and then the sprite. */
void wk_stage_tile_light(wk_stage *stage, wk_node origin, const wk_style *style,
                         const wk_placed_tile *placed);
void wk_stage_sprite(wk_stage *stage, wk_node origin, const wk_style *style,
                     const wk_placed_tile *placed);

#endif

/* Where a map's tiles, bodies and lights go: placed in the world, given a role, and measured. */
#ifndef WK_IO_TILED_STAGE_H
#define WK_IO_TILED_STAGE_H

#include "io/tiled/tiles.h"

typedef struct wk_bounds {
    wick_vec2 min, max;
} wk_bounds;

/* A frame of reference, in the map's pixels. */
typedef struct wk_pose {
    wick_vec2 origin;
    float angle;
} wk_pose;

/* What a layer hands down to everything in it. */
typedef struct wk_style {
    wick_vec2 offset;
    float opacity;
    wick_rgb tint;
    wk_lighting lighting;
    bool seems_backdrop;
} wk_style;

typedef struct wk_stage {
    wk_loader *loader;
    wk_node map;
    wick_vec2 position; /* From the map's pixels to the world. */
    float scale;
    float ambient; /* The share of art's colour that glows instead of reflecting. */
    wick_vec2 cell;
    wk_bounds bounds;
    bool is_measuring; /* Nothing is kept; the bounds grow instead. */
    wk_tile_cache cache;
    size_t cell_count;
    double covered_area;      /* By the layer being read. */
    WK_ARRAY(size_t) guessed; /* The shapes that are solid only for want of a role. */
} wk_stage;

/* A tile stretched over a box, which is given in the frame of `pose`. */
typedef struct wk_placed_tile {
    const wk_tile *tile;
    uint32_t flips; /* As in a gid. */
    wk_pose pose;
    wick_vec2 corner, size;
} wk_placed_tile;

/* In each of these, `origin` takes the blame for a failure. */
void wk_stage_tile(wk_stage *stage, wk_node origin, const wk_style *style,
                   const wk_placed_tile *placed);

/* Takes a box, circle, segment or polygon in the frame of `pose`, and gives it its material. */
void wk_stage_body(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                   wick_scene_shape shape);

/* Adds a light if the style calls for one. */
void wk_stage_light(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                    wick_vec2 center);

/* Settles the guessed roles once a layer is complete. */
void wk_stage_end_layer(wk_stage *stage);

void wk_read_tile_layer(wk_stage *stage, wk_node layer, const wk_style *style);
void wk_read_image_layer(wk_stage *stage, wk_node layer, const wk_style *style);
void wk_read_object_layer(wk_stage *stage, wk_node layer, const wk_style *style);

#endif

/* A map while it is being read, from either editor: its place in the world, and what it holds. */
#ifndef WK_IO_LEVEL_STAGE_H
#define WK_IO_LEVEL_STAGE_H

#include "io/level/lighting.h"
#include "io/level/placement.h"

typedef struct wk_bounds {
    wick_vec2 min, max;
} wk_bounds;

#define WK_EMPTY_BOUNDS ((wk_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* A frame of reference, in the map's pixels. */
typedef struct wk_pose {
    wick_vec2 origin;
    float angle;
} wk_pose;

typedef struct wk_tile {
    size_t image, emission_image, normal_image;
    wick_rect source;
    size_t animation; /* As in wick_scene_shape. */
    wick_vec2 offset;
    wick_vec2 anchor; /* Where an object's position lies in it: 0 to 1 from the top left. */
    bool fills_cell, keeps_aspect;
    float coverage; /* The share of it that is opaque. */
    wk_lighting lighting;
} wk_tile;

/* A sprite, or one of a tile map's tiles. */
typedef struct wk_sprite_place {
    size_t shape, tile;
} wk_sprite_place;

typedef struct wk_stage {
    wk_loader *loader;
    wk_node map;
    wk_placement placement;
    wick_vec2 cell;
    wk_bounds bounds;
    bool is_measuring;               /* Nothing is kept; the bounds grow instead. */
    json_t *names;                   /* Every name and path by which a layer is known, as a set. */
    json_t *indices;                 /* A hash table for wk_recall. */
    WK_ARRAY(wk_tile) tiles;         /* Those that have been read. */
    WK_ARRAY(wk_tile) sheets;        /* The whole images that they are cut from. */
    WK_ARRAY(wk_lighting) lightings; /* For wk_shared_lighting. */
    WK_ARRAY(uint64_t) tilesets;     /* A Tiled map's, sorted: a firstgid above 32 bits of index. */
    size_t cell_count, value_count;  /* Of tile layers and IntGrids, toward their limits. */
    size_t mapped_cells;             /* In the tile maps that have been made. */
    uint32_t last_body;
    double covered_area;               /* By the layer being read. */
    WK_ARRAY(wk_sprite_place) guessed; /* What is solid only for want of a role. */
} wk_stage;

wk_stage wk_open_stage(wk_node map, const wk_placement *placement);

/* Completes the map's part of the scene, and frees the stage. */
void wk_close_stage(wk_stage *stage);

/* Numbers for wk_recall that are no ids. */
enum {
    WK_RECALL_INDEX = -1,
    WK_RECALL_LIGHTING = -2,
    WK_RECALL_SHEET = -3,
    WK_RECALL_ANIMATION = -4
};

/* As wk_look_up, under a key made of a value in a document and a number. */
bool wk_recall(wk_stage *stage, wk_node owner, int64_t number, size_t *index);

/* What `read` makes of something that many tiles or objects may share. It is read only once. */
wk_lighting wk_shared_lighting(wk_stage *stage, wk_node owner, wk_lighting (*read)(wk_node owner));

/* The item of `list` whose member `key` is `id`, or an empty node. The first search indexes it. */
wk_node wk_find_by_id(wk_stage *stage, wk_node list, const char *key, int64_t id);

/* Counts a layer's cells toward the limit, and tells whether they are within it. */
bool wk_count_cells(wk_stage *stage, wk_node layer, int64_t columns, int64_t rows);

/* A length in the map's pixels, as one in the world that libwick accepts and takes as given. */
float wk_world_length(const wk_stage *stage, float length);

wick_vec2 wk_scaled(wick_vec2 vector, float scale);
wk_bounds wk_box_about(wick_vec2 center, wick_vec2 size);

/* The same frame of reference, with its origin at a point of its own. */
wk_pose wk_moved(wk_pose pose, wick_vec2 local);

wick_vec2 wk_to_world(const wk_stage *stage, wk_pose pose, wick_vec2 local);

/* Grows the stage's bounds to hold a box. */
void wk_measure(wk_stage *stage, wk_pose pose, wk_bounds box);

/* Settles the guessed roles once a layer is complete. */
void wk_stage_end_layer(wk_stage *stage);

#endif

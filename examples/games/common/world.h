/* What both games are made of: a level drawn in letters, a hero, gems, and a camera. */
#ifndef GAMES_WORLD_H
#define GAMES_WORLD_H

#include <wick/wick.h>

enum {
    CELL = 16, /* World units, which are the art's pixels. */
    MOST_COLUMNS = 64,
    MOST_ROWS = 28,
    STEPS_PER_SECOND = 60
};

#define STEP (1.0f / STEPS_PER_SECOND)

/* A letter for each cell. In both games @ is the start, * is a gem, and = is a ledge that can be
 * jumped through. Behind the last two lies whatever the cell above has. */
typedef struct level_plan {
    int columns, rows;
    const char *walls; /* The letters that stop the hero. */
    float camera_lift; /* How far above the hero the camera aims. */
    char cells[MOST_ROWS][MOST_COLUMNS + 1];
} level_plan;

typedef struct game_hero {
    wick_vec2 center, velocity;
    bool faces_left;
    bool is_dropping; /* Through ledges. */
    bool has_landed;  /* Its last move down was stopped. */
} game_hero;

typedef struct game_world {
    const level_plan *level;
    game_hero hero;
    bool is_taken[MOST_ROWS][MOST_COLUMNS];
    int gems_taken, gem_count;
    float time;
    wick_vec2 camera;
    wick_vec2 view; /* The size of what the camera sees. */
    bool is_cut;    /* The camera has jumped since the last frame was drawn. */
} game_world;

wick_vec2 cell_center(int column, int row);

/* Whether the cell holds one of the letters. Nothing outside the level does. */
bool level_has(const level_plan *level, int column, int row, const char *letters);

/* A map that repeats the texture over the cells that hold one of the letters. */
wick_tilemap level_tilemap(wick_context *ctx, const level_plan *level, const char *letters,
                           wick_sprite texture);

game_world world_start(const level_plan *level);

/* Puts the hero and the camera on the first cell that holds this letter. */
void world_cut_to(game_world *world, char letter);

bool world_hero_is_on(const game_world *world, const char *letters);
bool world_has_gem(const game_world *world, int column, int row);

/* Moves the hero by one step of its velocity, takes any gem there, and has the camera follow. */
void world_advance(game_world *world);

/* The camera, kept within the level. */
wick_vec2 world_view_center(const game_world *world);

#endif

#include "games/common/world.h"

#include <math.h>
#include <string.h>

#include "games/common/art.h"

/* Just under a cell high, so that the hero fits through gaps of one. */
static const wick_vec2 HERO_HALF_SIZE = {4, 7.9f};
static const float CAMERA_EASING = 0.08f;

static int cell_of(float position) {
    return (int)floorf(position / CELL);
}

wick_vec2 cell_center(int column, int row) {
    return (wick_vec2){((float)column + 0.5f) * CELL, ((float)row + 0.5f) * CELL};
}

static bool is_inside(const level_plan *level, int column, int row) {
    return column >= 0 && column < level->columns && row >= 0 && row < level->rows;
}

bool level_has(const level_plan *level, int column, int row, const char *letters) {
    return is_inside(level, column, row) && strchr(letters, level->cells[row][column]);
}

static bool has_behind(const level_plan *level, int column, int row, const char *letters) {
    while (level_has(level, column, row, "*="))
        row--;
    return level_has(level, column, row, letters);
}

wick_tilemap level_tilemap(wick_context *ctx, const level_plan *level, const char *letters,
                           wick_sprite texture) {
    enum {
        ACROSS = TEXTURE_SIZE / CELL,
        TILE_COUNT = ACROSS * ACROSS
    };
    wick_sprite tiles[TILE_COUNT];
    for (uint32_t i = 0; i < TILE_COUNT; i++) {
        tiles[i] = texture;
        tiles[i].source = (wick_rect){i % ACROSS * CELL, i / ACROSS * CELL, CELL, CELL};
    }
    uint16_t cells[MOST_ROWS * MOST_COLUMNS] = {0};
    for (int row = 0; row < level->rows; row++)
        for (int column = 0; column < level->columns; column++)
            if (has_behind(level, column, row, letters))
                cells[row * level->columns + column] = 1 + row % ACROSS * ACROSS + column % ACROSS;
    return wick_tilemap_create(ctx, &(wick_tilemap_desc){.columns = level->columns,
                                                         .rows = level->rows,
                                                         .cell_size = {CELL, CELL},
                                                         .tiles = tiles,
                                                         .tile_count = TILE_COUNT,
                                                         .cells = cells});
}

game_world world_start(const level_plan *level) {
    game_world world = {.level = level};
    for (int row = 0; row < level->rows; row++)
        for (int column = 0; column < level->columns; column++)
            world.gem_count += world_has_gem(&world, column, row);
    world_cut_to(&world, '@');
    return world;
}

void world_cut_to(game_world *world, char letter) {
    for (int row = 0; row < world->level->rows; row++) {
        const char *found = strchr(world->level->cells[row], letter);
        if (found) {
            world->camera = cell_center((int)(found - world->level->cells[row]), row);
            world->hero = (game_hero){.center = world->camera};
            world->is_cut = true;
            return;
        }
    }
}

bool world_hero_is_on(const game_world *world, const char *letters) {
    wick_vec2 center = world->hero.center;
    return level_has(world->level, cell_of(center.x), cell_of(center.y), letters);
}

bool world_has_gem(const game_world *world, int column, int row) {
    return level_has(world->level, column, row, "*") && !world->is_taken[row][column];
}

static bool is_wall(const level_plan *level, int column, int row) {
    return column < 1 || column >= level->columns - 1 ||
           level_has(level, column, row, level->walls);
}

static void move_across(const level_plan *level, game_hero *hero) {
    float ahead = copysignf(HERO_HALF_SIZE.x, hero->velocity.x);
    float x = hero->center.x + hero->velocity.x * STEP;
    int column = cell_of(x + ahead);
    if (is_wall(level, column, cell_of(hero->center.y - HERO_HALF_SIZE.y)) ||
        is_wall(level, column, cell_of(hero->center.y + HERO_HALF_SIZE.y)))
        hero->velocity.x = 0;
    else
        hero->center.x = x;
}

static void move_down(const level_plan *level, game_hero *hero) {
    float ahead = copysignf(HERO_HALF_SIZE.y, hero->velocity.y);
    int row_before = cell_of(hero->center.y + ahead);
    hero->center.y += hero->velocity.y * STEP;
    hero->has_landed = false;
    int row = cell_of(hero->center.y + ahead);
    bool meets_ledges = row > row_before && !hero->is_dropping;
    int last = cell_of(hero->center.x + HERO_HALF_SIZE.x);
    for (int column = cell_of(hero->center.x - HERO_HALF_SIZE.x); column <= last; column++) {
        if (is_wall(level, column, row) || (meets_ledges && level_has(level, column, row, "="))) {
            hero->center.y = cell_center(column, row_before).y;
            hero->velocity.y = 0;
            hero->has_landed = row > row_before;
        }
    }
}

void world_advance(game_world *world) {
    game_hero *hero = &world->hero;
    if (hero->velocity.x != 0)
        hero->faces_left = hero->velocity.x < 0;
    move_across(world->level, hero);
    move_down(world->level, hero);

    int column = cell_of(hero->center.x);
    int row = cell_of(hero->center.y);
    if (world_has_gem(world, column, row)) {
        world->is_taken[row][column] = true;
        world->gems_taken++;
    }
    world->camera.x += (hero->center.x - world->camera.x) * CAMERA_EASING;
    world->camera.y += (hero->center.y - world->camera.y) * CAMERA_EASING;
    world->time += STEP;
}

static float kept_within(float center, float view, int cells) {
    float middle = (float)cells * CELL / 2;
    float play = fmaxf(middle - CELL - view / 2, 0);
    return fminf(fmaxf(center, middle - play), middle + play);
}

wick_vec2 world_view_center(const game_world *world) {
    return (wick_vec2){kept_within(world->camera.x, world->view.x, world->level->columns),
                       kept_within(world->camera.y - world->level->camera_lift, world->view.y,
                                   world->level->rows)};
}

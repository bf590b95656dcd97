/* A dungeon seen from above, around a moonlit yard. */
#include <math.h>

#include "games/common/game.h"
#include "scenery.h"

/* # wall   . floor   , yard   | - glass   o barrel   P I pillar   T bush   F brazier   ~ slime
 * < > stairs, which lead to 1 and 2 */
static const level_plan LEVEL = {.columns = 44,
                                 .rows = 28,
                                 .walls = "#|-oPITF~",
                                 .cells = {
                                     "############################################",
                                     "############################################",
                                     "###.......####,,,,,,,,,,,,,,####.........###",
                                     "###.*..2<.####,T,,,,,,,,,,*,####.oo....*.###",
                                     "###.......####,,,,,,,,,,,,,,####.o.......###",
                                     "####.....#####,,,,P,,,,P,,,,####....F....###",
                                     "####..F..#####,,,,,,,,,,,,,,.............###",
                                     "####.....#####,,,,,,*,,,,,,,..........o..###",
                                     "####-----#####,,,,,,,,,,,,,,####.........###",
                                     "##.........###,,,,P,,,,P,,T,#######..#######",
                                     "##.........###,T,,,,,,,,,,,,#######..#######",
                                     "##.........###,,,,,,,,,,,,,,###..........###",
                                     "##..........#######...#########..........###",
                                     "##....*.....#######...#########...o...o..###",
                                     "##...................o......###..........###",
                                     "##.............o............|............###",
                                     "##.oo.......##....@.....o...|.F....*.....###",
                                     "##.o........##..............|.......o....###",
                                     "######..######.o....o......o###..........###",
                                     "######..######oo...........o###.o......oo###",
                                     "###........########..##############..#######",
                                     "###.~~~~~~.########..##############..#######",
                                     "###.~~~~~~...............................###",
                                     "###.~~~~~~......I....I....I....I......1>.###",
                                     "###*.......#................*............###",
                                     "############################################",
                                     "############################################",
                                     "############################################",
                                 }};

static const float WALK_SPEED = 90;

static const wick_light MOON = {.type = WICK_LIGHT_SUN,
                                .color = {0.7f, 0.82f, 1},
                                .intensity = 0.5f,
                                .angle = 50,
                                .elevation = 48,
                                .spread = 3};
static const wick_light GLOOM = {
    .type = WICK_LIGHT_AMBIENT, .color = {0.6f, 0.65f, 1}, .intensity = 0.07f};

static crypt_scenery scenery;

static void load(wick_context *ctx) {
    scenery = scenery_load(ctx, &LEVEL);
}

static void steer(game_world *world, const game_keys *keys) {
    wick_vec2 way = {keys_axis(keys, KEY_LEFT, KEY_RIGHT), keys_axis(keys, KEY_UP, KEY_DOWN)};
    float speed = WALK_SPEED / fmaxf(hypotf(way.x, way.y), 1);
    world->hero.velocity = (wick_vec2){way.x * speed, way.y * speed};
    if (world_hero_is_on(world, "<"))
        world_cut_to(world, '1');
    else if (world_hero_is_on(world, ">"))
        world_cut_to(world, '2');
}

static void draw(wick_context *ctx, const prop_art *props, const game_world *world) {
    scenery_add(ctx, &scenery);
    wick_add_light(ctx, &MOON);
    wick_add_light(ctx, &GLOOM);
    add_gems(ctx, props, world);
    add_hero(ctx, props, world);
    add_lantern(ctx, props, (wick_vec2){36 * CELL, 11 * CELL}, world->time);
    add_fog(ctx, props, (wick_vec2){7 * CELL, 22.5f * CELL}, world->time);
}

int main(int argc, char **argv) {
    const game_rules rules = {
        .name = "crypt",
        .level = &LEVEL,
        .look = {.overhead_sky = {0.05f, 0.08f, 0.2f},
                 .light_depth = 18,
                 .tone_map = WICK_TONE_MAP_FILMIC},
        .load = load,
        .steer = steer,
        .draw = draw,
    };
    return game_main(&rules, argc, argv);
}

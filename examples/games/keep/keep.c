/* A side-scroller: a keep at sunset, with stained glass above and a cave below. */
#include <math.h>

#include "games/common/game.h"
#include "scenery.h"

/* # stone   % earth   . wall behind   : cave   | - glass   T tree   I pillar   B banner
 * C crystal   ~ slime */
static const level_plan LEVEL = {
    .columns = 64,
    .rows = 24,
    .walls = "#%|-",
    .camera_lift = 40,
    .cells = {
        "                                                                ",
        "               # # #                           # # #            ",
        "               ###########----######################            ",
        "                #.................................#             ",
        "                |.................................#      *      ",
        "                |.....B.......B.......B.......B....             ",
        "                |............*.....................     ===     ",
        "                |...........===..........*.....######           ",
        "                |.......................===.......#          *  ",
        "                #.....*...........===.............#         === ",
        "         *      .....====..........................             ",
        "                ...................................     ==      ",
        "  T  @  %%%  T  ..I.......I.......I.......I........  T        T ",
        "%%%%%%%%%%%%%%######################==#################%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%::%%%%%%%%%%%%%%%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%%::::::%%%%%%%:==::%%%%%:::::::%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%::::::::::::::::::::::::::::::::::::::%%%%%%%%%",
        "%%%%%%%%%%%%%%::::::::::*:::::::::::==:::::::::*:::::::::%%%%%%%",
        "%%%%%%%%%%%%%:*::::::::==::::::::::::::::::::::==::::::*:%%%%%%%",
        "%%%%%%%%%%%%%::C::%:::::::::::C::::::::::C:::::::::::C:::%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%::::::%%%%%%%%%%%%%%%%%%::::::%%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%~~~~~~%%%%%%%%%%%%%%%%%%~~~~~~%%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%",
        "%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%",
    }};

/* In world units and seconds. */
static const float RUN_SPEED = 110, JUMP_SPEED = 310, FALL_SPEED = 400, GRAVITY = 850;

static const wick_light SUN = {.type = WICK_LIGHT_SUN,
                               .color = {1, 0.88f, 0.72f},
                               .intensity = 2.2f,
                               .angle = 30,
                               .spread = 2};
static const wick_light GLOOM = {
    .type = WICK_LIGHT_AMBIENT, .color = {0.6f, 0.65f, 1}, .intensity = 0.07f};

static keep_scenery scenery;

static void load(wick_context *ctx) {
    scenery = scenery_load(ctx, &LEVEL);
}

static void steer(game_world *world, const game_keys *keys) {
    game_hero *hero = &world->hero;
    hero->velocity.x +=
        (RUN_SPEED * keys_axis(keys, KEY_LEFT, KEY_RIGHT) - hero->velocity.x) * 0.3f;
    /* Letting go of the key cuts a jump short. */
    bool is_cut_short = hero->velocity.y < 0 && !keys->is_held[KEY_UP];
    hero->velocity.y =
        fminf(hero->velocity.y + GRAVITY * STEP * (is_cut_short ? 3.0f : 1), FALL_SPEED);
    if (hero->has_landed && (keys->is_pressed[KEY_UP] || keys->is_held[KEY_UP]))
        hero->velocity.y = -JUMP_SPEED;
    hero->is_dropping = keys->is_held[KEY_DOWN];
    if (world_hero_is_on(world, "~"))
        world_cut_to(world, '@');
}

static void draw(wick_context *ctx, const prop_art *props, const game_world *world) {
    scenery_add(ctx, &scenery, world_view_center(world));
    wick_add_light(ctx, &SUN);
    wick_add_light(ctx, &GLOOM);
    add_lantern(ctx, props, (wick_vec2){41 * CELL, 3 * CELL}, world->time);
    add_gems(ctx, props, world);
    add_hero(ctx, props, world);
    add_fog(ctx, props, (wick_vec2){24 * CELL, 20 * CELL}, world->time);
    add_fog(ctx, props, (wick_vec2){48 * CELL, 20 * CELL}, world->time);
}

int main(int argc, char **argv) {
    const game_rules rules = {
        .name = "keep",
        .level = &LEVEL,
        .look = {.sky = {0.22f, 0.22f, 0.42f}, .light_depth = 17, .tone_map = WICK_TONE_MAP_FILMIC},
        .load = load,
        .steer = steer,
        .draw = draw,
    };
    return game_main(&rules, argc, argv);
}

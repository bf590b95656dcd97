#include "games/common/props.h"

#include <math.h>
#include <string.h>

#include "games/common/art.h"

enum {
    HERO_BODY = 1,
    LANTERN_BODY = 2,
    HERO_WIDTH = 12
};

static const float DEGREE = 3.14159265f / 180;
static const float HERO_HEIGHT = 9, TORCH_HEIGHT = 16, LANTERN_HEIGHT = 20, GEM_HEIGHT = 6;

/* clang-format off */
static const char *const HERO[] = {
    "   rrr         rrr         rrr      ",
    "  rRiiii      rRiiii     rrRiiii    ",
    "  Riiiwii     Riiiwii      iiiwii   ",
    "  Iiiiiii     Iiiiiii     Iiiiiii   ",
    "  IIsksks     IIsksks     IIsksks   ",
    "  IIsssss  b  IIsssss  b  IIsssss  b",
    "   Issss   b   Issss   b   Issss   b",
    "  rrrrrr   b  rrrrrr   b  rrrrrr   b",
    " RrriiiiiissrRrriiiiiiss Rrriiiiiiss",
    " RrIiiii   BRRrIiiii   BRRrIiiii   B",
    " RrIiiii    RR Iiiii    RRrIiiii    ",
    " RRBByBB       BByBB     R BByBB    ",
    " R IIIII       IIIII       IIIII    ",
    "   II II      II  II        III     ",
    "   II II     BB    II       BII     ",
    "   BBBBBB    B     BBB       BBB    ", NULL};
static const char *const FLAME[] = {
    "  o  ",
    "  oo ",
    " oyo ",
    "oyyyo",
    "oywyo",
    " oyo ", NULL};
static const char *const GEM[] = {
    "  cccc  ",
    " cwwccC ",
    "cwccccCC",
    "CCccCCCC",
    " CccCCC ",
    "  CcCC  ",
    "   CC   ", NULL};
static const char *const LANTERN[] = {
    "     II     ",
    "    IiiI    ",
    "   BbyybB   ",
    "  BbbyybbB  ",
    " BbbyybbbbB ",
    "BBBBBBBBBBBB", NULL};
/* clang-format on */

/* A glass sprite is as dense as it is opaque, so this one thins out toward its edge. */
static wick_sprite load_wisp(wick_context *ctx) {
    enum {
        SIDE = 12
    };
    uint8_t pixels[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float inside = fmaxf(1 - hypotf((float)x - 5.5f, (float)y - 5.5f) / 5.5f, 0);
            memcpy(pixels[y][x], (uint8_t[]){205, 240, 215, (uint8_t)(255 * inside)}, 4);
        }
    }
    return (wick_sprite){
        wick_image_create(ctx, &(wick_image_desc){SIDE, SIDE, **pixels, WICK_FILTER_SMOOTH}),
        .size = {110, 56}, .emission = {0.06f, 0.12f, 0.1f}, .layer = WICK_LAYER_GLASS};
}

prop_art props_load(wick_context *ctx) {
    prop_art art = {.hero = art_from_text(ctx, WICK_LAYER_ACTOR, HERO),
                    .flame = art_from_text(ctx, WICK_LAYER_BACKDROP, FLAME),
                    .gem = art_from_text(ctx, WICK_LAYER_BACKDROP, GEM),
                    .lantern = art_from_text(ctx, WICK_LAYER_ACTOR, LANTERN),
                    .wisp = load_wisp(ctx)};
    art.hero.body = HERO_BODY;
    art.lantern.body = LANTERN_BODY;
    art.flame.emission = (wick_rgb){5, 4, 3};
    art.gem.emission = (wick_rgb){1.2f, 1.2f, 1.2f};
    return art;
}

void add_hero(wick_context *ctx, const prop_art *art, const game_world *world) {
    const game_hero *hero = &world->hero;
    bool is_moving = hypotf(hero->velocity.x, hero->velocity.y) > 10;
    uint32_t pose = is_moving ? 1 + (uint32_t)(world->time * 8) % 2 : 0;
    wick_sprite sprite = art->hero;
    sprite.source = (wick_rect){pose * HERO_WIDTH, 0, HERO_WIDTH, CELL};
    sprite.flip_x = hero->faces_left;
    sprite.height = HERO_HEIGHT;
    art_add(ctx, sprite, hero->center.x, hero->center.y);

    /* The light stays within the hero's outline, so that it never ends up inside a wall. */
    float ahead = hero->faces_left ? -1 : 1;
    float flicker = 1 + 0.06f * sinf(11 * world->time) + 0.04f * sinf(23 * world->time);
    wick_add_light(ctx, &(wick_light){.center = {hero->center.x + 2 * ahead, hero->center.y - 5},
                                      .radius = 2,
                                      .color = {1, 0.76f, 0.48f},
                                      .intensity = 30 * flicker,
                                      .range = 220,
                                      .height = TORCH_HEIGHT,
                                      .body = HERO_BODY});
    wick_sprite flame = art->flame;
    flame.flip_x = flicker > 1;
    art_add(ctx, flame, hero->center.x + 5.5f * ahead, hero->center.y - 6);
}

void add_gems(wick_context *ctx, const prop_art *art, const game_world *world) {
    for (int row = 0; row < world->level->rows; row++) {
        for (int column = 0; column < world->level->columns; column++) {
            if (!world_has_gem(world, column, row))
                continue;
            wick_vec2 center = cell_center(column, row);
            center.y += 2 * sinf(3 * world->time + (float)column);
            art_add(ctx, art->gem, center.x, center.y);
            wick_add_light(ctx, &(wick_light){center, .radius = 3, .color = {0.4f, 0.85f, 1},
                                              .intensity = 9, .range = 56, .height = GEM_HEIGHT});
        }
    }
}

void add_lantern(wick_context *ctx, const prop_art *art, wick_vec2 hook, float time) {
    float angle = 90 + 32 * sinf(1.6f * time);
    wick_vec2 along = {cosf(angle * DEGREE), sinf(angle * DEGREE)};
    wick_vec2 shade = {hook.x + 24 * along.x, hook.y + 24 * along.y};
    wick_vec2 bulb = {shade.x + 3 * along.x, shade.y + 3 * along.y};
    const wick_material iron = {.albedo = {0.2f, 0.2f, 0.2f}, .layer = WICK_LAYER_BACKDROP};
    const wick_material glow = {.emission = {30, 24, 14}, .layer = WICK_LAYER_BACKDROP};
    wick_add_segment(ctx, &(wick_segment){hook, shade, 1, iron});
    wick_add_circle(ctx, &(wick_circle){bulb, 2.5f, glow});
    wick_sprite lantern = art->lantern;
    lantern.angle = angle - 90;
    art_add(ctx, lantern, shade.x, shade.y);
    wick_add_light(ctx, &(wick_light){bulb, .radius = 2, .type = WICK_LIGHT_SPOT,
                                      .color = {1, 0.92f, 0.72f}, .intensity = 110, .angle = angle,
                                      .spread = 52, .softness = 0.4f, .height = LANTERN_HEIGHT,
                                      .body = LANTERN_BODY});
}

void add_window(wick_context *ctx, int column, int row, bool is_upright) {
    static const wick_rgb COLORS[] = {{0.95f, 0.06f, 0.1f},
                                      {0.95f, 0.7f, 0.08f},
                                      {0.06f, 0.75f, 0.35f},
                                      {0.08f, 0.3f, 0.98f},
                                      {0.65f, 0.12f, 0.9f}};
    wick_rgb color = COLORS[(column + row) % 5];
    wick_box pane = {.center = cell_center(column, row),
                     .size = {CELL, 4},
                     .angle = is_upright ? 90 : 0,
                     .material = {.albedo = color,
                                  .emission = {0.3f * color.r, 0.3f * color.g, 0.3f * color.b},
                                  .layer = WICK_LAYER_GLASS}};
    wick_add_box(ctx, &pane);

    wick_vec2 joint = {pane.center.x + (is_upright ? 0 : CELL / 2.0f),
                       pane.center.y + (is_upright ? CELL / 2.0f : 0)};
    wick_box lead = {.center = joint,
                     .size = {2, 6},
                     .angle = pane.angle,
                     .material.albedo = {0.05f, 0.05f, 0.06f}};
    wick_add_box(ctx, &lead);
}

void add_fog(wick_context *ctx, const prop_art *art, wick_vec2 center, float time) {
    for (int i = 0; i < 3; i++) {
        float phase = 2.1f * (float)i;
        art_add(ctx, art->wisp, center.x + 32 * sinf(0.3f * time + phase),
                center.y + 9 * cosf(0.5f * time + 2 * phase));
    }
}

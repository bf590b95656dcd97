#include "scenery.h"

#include <math.h>

#include "games/common/art.h"
#include "games/common/props.h"

/* A barrel is lower than the lights, so its shadow ends. */
static const float WALL_HEIGHT = 30, BARREL_HEIGHT = 7, BUSH_HEIGHT = 12, FIRE_HEIGHT = 14;

static art_texel paint_floor(int x, int y) {
    return art_bricks(x, y, 16, 16, 0x9c9898);
}

static art_texel paint_wall(int x, int y) {
    return art_bricks(x, y, 8, 4, 0x707498);
}

static art_texel paint_yard(int x, int y) {
    art_texel texel = art_cobbles(x, y, 8, 0x949ca4);
    if (texel.height == 0)
        texel.color = art_shade(0x486c48, 0.8f + 0.3f * art_noise(x, y));
    return texel;
}

static art_texel paint_slime(int x, int y) {
    return (art_texel){art_shade(0x48c868, 1 - 0.3f * art_cobbles(x, y, 16, 0).height), 0};
}

/* From the middle of a cell. */
static float radius_at(int x, int y) {
    return hypotf((float)x - 7.5f, (float)y - 7.5f);
}

static art_texel paint_barrel(int x, int y) {
    float radius = radius_at(x, y);
    if (radius < 4.6f)
        return (art_texel){art_shade(0xd8a060, x % 3 ? 0.9f + 0.15f * art_noise(x, y / 3) : 0.65f),
                           2};
    return (art_texel){radius > 7.2f ? 0 : radius < 5.8f ? 0x70788c : 0xa87444, 8 - radius};
}

static art_texel paint_pillar(int x, int y) {
    float radius = radius_at(x, y);
    return (art_texel){radius > 7.6f ? 0 : radius > 5 ? 0x9894a0 : 0xc4c0c4, fminf(8 - radius, 3)};
}

static art_texel paint_bush(int x, int y) {
    float radius = radius_at(x, y);
    float leaf = art_noise(x / 2, y / 2);
    return (art_texel){radius > 6 + 2 * leaf ? 0 : art_shade(0x58a050, 0.7f + 0.4f * leaf),
                       leaf - 0.06f * radius * radius};
}

static art_texel paint_coals(int x, int y) {
    float radius = radius_at(x, y) + 2 * art_noise(x, y);
    return (art_texel){radius > 5.5f   ? 0
                       : radius > 4.5f ? 0xa02810
                       : radius > 3    ? 0xff8a2a
                                       : 0xffe090,
                       0};
}

static art_texel paint_stairs(int x, int y) {
    int step = x / 4;
    return (art_texel){y == 0 || y == CELL - 1 ? 0x404050
                                               : art_shade(0xe0d8c8, 1 - 0.22f * (float)step),
                       -(float)step};
}

static void add_brazier(wick_context *ctx, wick_sprite coals, wick_vec2 at) {
    wick_add_circle(
        ctx,
        &(wick_circle){at, 7, {.albedo = {0.04f, 0.04f, 0.05f}, .layer = WICK_LAYER_BACKDROP}});
    art_add(ctx, coals, at.x, at.y);
    wick_add_light(ctx, &(wick_light){at, .radius = 2, .color = {1, 0.86f, 0.7f}, .intensity = 42,
                                      .height = FIRE_HEIGHT});
}

static wick_group load_furniture(wick_context *ctx, const level_plan *level) {
    wick_sprite barrel = art_paint(ctx, CELL, CELL, WICK_LAYER_ACTOR, paint_barrel);
    wick_sprite pillar = art_paint(ctx, CELL, CELL, WICK_LAYER_ACTOR, paint_pillar);
    wick_sprite bush = art_paint(ctx, CELL, CELL, WICK_LAYER_ACTOR, paint_bush);
    wick_sprite coals = art_paint(ctx, CELL, CELL, WICK_LAYER_BACKDROP, paint_coals);
    wick_sprite stairs = art_paint(ctx, CELL, CELL, WICK_LAYER_BACKDROP, paint_stairs);
    barrel.height = BARREL_HEIGHT;
    pillar.height = WALL_HEIGHT;
    bush.height = BUSH_HEIGHT;
    coals.emission = (wick_rgb){6, 6, 6};

    wick_group_begin(ctx);
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            wick_vec2 at = cell_center(column, row);
            char letter = level->cells[row][column];
            if (letter == 'o')
                art_add(ctx, barrel, at.x, at.y);
            else if (letter == 'P' || letter == 'I')
                art_add(ctx, pillar, at.x, at.y);
            else if (letter == 'T')
                art_add(ctx, bush, at.x, at.y);
            else if (letter == '<' || letter == '>')
                art_add(ctx, stairs, at.x, at.y);
            else if (letter == 'F')
                add_brazier(ctx, coals, at);
            else if (letter == '|' || letter == '-')
                add_window(ctx, column, row, letter == '|');
        }
    }
    return wick_group_end(ctx);
}

crypt_scenery scenery_load(wick_context *ctx, const level_plan *level) {
    static const char INDOORS[] = ".@|-oIF~<>12";
    wick_sprite slime = art_texture(ctx, WICK_LAYER_BACKDROP, paint_slime);
    wick_sprite wall = art_texture(ctx, WICK_LAYER_SOLID, paint_wall);
    slime.emission = (wick_rgb){0.4f, 0.4f, 0.4f};
    wall.height = WALL_HEIGHT;
    /* A roof is never seen, so any opaque image will do. */
    wick_sprite roof = {wall.image, .layer = WICK_LAYER_ROOF, .height = WALL_HEIGHT};
    return (crypt_scenery){
        .floor =
            level_tilemap(ctx, level, INDOORS, art_texture(ctx, WICK_LAYER_BACKDROP, paint_floor)),
        .yard = level_tilemap(ctx, level, ",PT", art_texture(ctx, WICK_LAYER_BACKDROP, paint_yard)),
        .slime = level_tilemap(ctx, level, "~", slime),
        .walls = level_tilemap(ctx, level, "#", wall),
        .roof = level_tilemap(ctx, level, INDOORS, roof),
        .furniture = load_furniture(ctx, level),
    };
}

void scenery_add(wick_context *ctx, const crypt_scenery *scenery) {
    const wick_vec2 origin = {0, 0};
    wick_set_background(ctx, (wick_rgb){0, 0, 0});
    wick_add_tilemap(ctx, scenery->floor, origin);
    wick_add_tilemap(ctx, scenery->yard, origin);
    wick_add_tilemap(ctx, scenery->slime, origin);
    wick_add_tilemap(ctx, scenery->walls, origin);
    wick_add_tilemap(ctx, scenery->roof, origin);
    wick_add_group(ctx, scenery->furniture, origin);
}

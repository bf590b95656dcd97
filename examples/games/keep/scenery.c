#include "scenery.h"

#include <math.h>

#include "games/common/art.h"
#include "games/common/props.h"

static art_texel paint_wall(int x, int y) {
    return art_bricks(x, y, 16, 8, 0xa4a0a4);
}

static art_texel paint_stone(int x, int y) {
    return art_bricks(x, y, 16, 16, 0x707898);
}

static art_texel paint_cave(int x, int y) {
    return art_cobbles(x, y, 16, 0x747488);
}

static art_texel paint_earth(int x, int y) {
    return art_cobbles(x, y, 8, 0xa87c5c);
}

static art_texel paint_pillar(int x, int y) {
    float across = ((float)x - 5.5f) / 6.5f;
    float tone = y == 0 ? 0.7f : 0.95f + 0.06f * art_noise(x, y);
    return (art_texel){art_shade(0xd8d0c4, tone), 5 * sqrtf(1 - across * across)};
}

static art_texel paint_banner(int x, int y) {
    float across = fabsf((float)x - 7.5f);
    float hem = 32 + across - (float)y;
    bool is_gold =
        y < 2 || hem < 2 || across > 7 || fabsf(across + fabsf((float)y - 15.5f) - 4) < 1;
    return (art_texel){hem < 0 ? 0 : is_gold ? 0xe8b848 : 0xa82838, 0.6f * sinf((float)x)};
}

static art_texel paint_plank(int x, int y) {
    return (art_texel){art_shade(0xc89058, 0.75f + 0.3f * art_noise(x / 5, y)), y % 4 ? 1.0f : 0};
}

static art_texel paint_grass(int x, int y) {
    if ((float)y < 4 * art_noise(x, 0) || (float)y > 5 + 3 * art_noise(x / 2, 1))
        return (art_texel){0};
    return (art_texel){art_shade(0x70a848, 1.1f - 0.05f * (float)y), 0};
}

static art_texel paint_pine(int x, int y) {
    float across = fabsf((float)x - 15.5f);
    if (y >= 54)
        return (art_texel){across < 2 ? 0x5e3d28 : 0, -across};
    float width = 0.17f * (float)y + 0.55f * (float)(y % 11) + 2 * art_noise(x, y);
    return (art_texel){across < width ? art_shade(0x3c7850, 0.8f + 0.3f * art_noise(x / 2, y / 2))
                                      : 0,
                       0.2f * (float)(y % 11) - 0.8f * across};
}

static art_texel paint_crystal(int x, int y) {
    static const float TOPS[] = {9, 7, 8, 11, 4, 1, 0, 3, 10, 6, 5, 8};
    return (art_texel){(float)y < TOPS[x] ? 0 : art_shade(0xe070ff, 1 - 0.14f * (float)(x % 4)), 0};
}

static wick_group load_sky(wick_context *ctx) {
    static const uint8_t DUSK[][4] = {
        {40, 48, 110, 255},   {56, 62, 130, 255},   {96, 80, 148, 255},  {170, 104, 148, 255},
        {240, 150, 128, 255}, {255, 200, 140, 255}, {255, 200, 140, 255}};
    wick_image dusk = wick_image_create(ctx, &(wick_image_desc){1, 7, *DUSK, WICK_FILTER_SMOOTH});
    wick_group_begin(ctx);
    wick_add_sprite(ctx,
                    &(wick_sprite){dusk, .center = {0, -40}, .size = {4000, 300},
                                   .tint = {0.01f, 0.01f, 0.01f}, .emission = {1.2f, 1.2f, 1.2f},
                                   .layer = WICK_LAYER_DISTANT});
    wick_add_circle(
        ctx,
        &(wick_circle){{-190, -70}, 11, {.emission = {14, 7, 2.5f}, .layer = WICK_LAYER_DISTANT}});
    return wick_group_end(ctx);
}

/* A higher rank is nearer, and so lower and darker. */
static wick_group load_ridge(wick_context *ctx, int rank) {
    static const wick_rgb COLORS[RIDGE_COUNT] = {
        {0.09f, 0.06f, 0.15f}, {0.04f, 0.035f, 0.11f}, {0.015f, 0.025f, 0.06f}};
    enum {
        PEAKS = 100
    };
    wick_vec2 points[PEAKS + 2] = {[PEAKS] = {1400, 500}, {-1000, 500}};
    for (int i = 0; i < PEAKS; i++) {
        float rise = 22 * sinf(0.6f * (float)(i + 4 * rank)) + 24 * art_noise(i, rank);
        points[i] = (wick_vec2){24 * (float)i - 1000,
                                15 + 38 * (float)rank - rise * (1 - 0.25f * (float)rank)};
    }
    wick_group_begin(ctx);
    wick_add_polygon(
        ctx,
        &(wick_polygon){points, PEAKS + 2, {.albedo = COLORS[rank], .layer = WICK_LAYER_DISTANT}});
    return wick_group_end(ctx);
}

static wick_group load_furniture(wick_context *ctx, const level_plan *level) {
    wick_sprite plank = art_paint(ctx, CELL, 5, WICK_LAYER_SOLID, paint_plank);
    wick_sprite crystal = art_paint(ctx, 12, CELL, WICK_LAYER_SOLID, paint_crystal);
    crystal.emission = (wick_rgb){4, 4, 4};
    const wick_material slime = {.emission = {0.3f, 2, 0.6f}};

    wick_group_begin(ctx);
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            wick_vec2 at = cell_center(column, row);
            char letter = level->cells[row][column];
            if (letter == '=')
                art_add(ctx, plank, at.x, at.y - 5.5f);
            else if (letter == 'C')
                art_add(ctx, crystal, at.x, at.y);
            else if (letter == '~')
                wick_add_box(ctx, &(wick_box){{at.x, at.y + 4}, {CELL, 8}, .material = slime});
            else if (letter == '|' || letter == '-')
                add_window(ctx, column, row, letter == '|');
        }
    }
    return wick_group_end(ctx);
}

static wick_group load_decoration(wick_context *ctx, const level_plan *level) {
    wick_sprite pillar = art_paint(ctx, 12, CELL, WICK_LAYER_BACKDROP, paint_pillar);
    wick_sprite banner = art_paint(ctx, CELL, 40, WICK_LAYER_BACKDROP, paint_banner);
    wick_sprite pine = art_paint(ctx, 32, 64, WICK_LAYER_BACKDROP, paint_pine);
    wick_sprite grass = art_paint(ctx, CELL, 8, WICK_LAYER_BACKDROP, paint_grass);
    wick_group_begin(ctx);
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            wick_vec2 at = cell_center(column, row);
            char letter = level->cells[row][column];
            for (int up = 0; letter == 'I' && !level_has(level, column, row - up, "#-"); up++)
                art_add(ctx, pillar, at.x, at.y - (float)up * CELL);
            if (letter == 'B')
                art_add(ctx, banner, at.x, at.y);
            if (letter == 'T')
                art_add(ctx, pine, at.x, at.y - 24);
            if (letter == '%' && level_has(level, column, row - 1, " T@"))
                art_add(ctx, grass, at.x, at.y - 7);
        }
    }
    return wick_group_end(ctx);
}

keep_scenery scenery_load(wick_context *ctx, const level_plan *level) {
    keep_scenery scenery = {
        .sky = load_sky(ctx),
        .wall =
            level_tilemap(ctx, level, ".IB|-", art_texture(ctx, WICK_LAYER_BACKDROP, paint_wall)),
        .cave = level_tilemap(ctx, level, ":C~", art_texture(ctx, WICK_LAYER_BACKDROP, paint_cave)),
        .stone = level_tilemap(ctx, level, "#", art_texture(ctx, WICK_LAYER_SOLID, paint_stone)),
        .earth = level_tilemap(ctx, level, "%", art_texture(ctx, WICK_LAYER_SOLID, paint_earth)),
        .furniture = load_furniture(ctx, level),
        .decoration = load_decoration(ctx, level),
    };
    for (int rank = 0; rank < RIDGE_COUNT; rank++)
        scenery.ridges[rank] = load_ridge(ctx, rank);
    return scenery;
}

void scenery_add(wick_context *ctx, const keep_scenery *scenery, wick_vec2 camera) {
    /* Parallax: the farther a layer is, the more it moves with the camera. */
    wick_add_group(ctx, scenery->sky, camera);
    for (int rank = 0; rank < RIDGE_COUNT; rank++) {
        float share = 0.9f - 0.12f * (float)rank;
        wick_add_group(ctx, scenery->ridges[rank], (wick_vec2){camera.x * share, camera.y * share});
    }
    const wick_vec2 origin = {0, 0};
    wick_add_tilemap(ctx, scenery->wall, origin);
    wick_add_tilemap(ctx, scenery->cave, origin);
    wick_add_tilemap(ctx, scenery->stone, origin);
    wick_add_tilemap(ctx, scenery->earth, origin);
    wick_add_group(ctx, scenery->decoration, origin);
    wick_add_group(ctx, scenery->furniture, origin);
}

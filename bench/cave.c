#include "cave.h"

#include <SDL3/SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>

enum {
    VARIANTS = 4, /* Of the floor, and then as many of rock. */
    TILES = 2 * VARIANTS,
    CREATURE_SIZE = 16
};

/* From 0 to 1. */
static float hash(int x, int y) {
    const int point[] = {x, y};
    return (float)(SDL_murmur3_32(point, sizeof point, 0) >> 8) * 0x1p-24f;
}

static float mix(float from, float to, float share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

static float noise(int x, int y, int period) {
    float across = (float)(x % period) / (float)period;
    float down = (float)(y % period) / (float)period;
    x /= period;
    y /= period;
    return mix(mix(hash(x, y), hash(x + 1, y), across),
               mix(hash(x, y + 1), hash(x + 1, y + 1), across), down);
}

static bool is_rock(int column, int row) {
    return 0.65f * noise(column, row, 7) + 0.35f * noise(column, row, 3) > 0.58f;
}

bool cave_is_rock(wick_vec2 point) {
    return is_rock(abs((int)(point.x / CAVE_CELL)), abs((int)(point.y / CAVE_CELL)));
}

static wick_image create_atlas(wick_context *ctx) {
    const float colors[2][3] = {{170, 160, 145}, {150, 115, 95}};
    uint8_t pixels[CAVE_CELL][TILES * CAVE_CELL][4];
    for (int y = 0; y < CAVE_CELL; y++) {
        for (int x = 0; x < TILES * CAVE_CELL; x++) {
            const float *color = colors[x / CAVE_CELL / VARIANTS];
            float shade = 0.75f + 0.15f * noise(x, y, 4) + 0.1f * hash(x, y);
            for (int channel = 0; channel < 3; channel++)
                pixels[y][x][channel] = (uint8_t)(color[channel] * shade);
            pixels[y][x][3] = 255;
        }
    }
    return wick_image_create(ctx, &(wick_image_desc){.width = TILES * CAVE_CELL,
                                                     .height = CAVE_CELL,
                                                     .pixels = (const uint8_t *)pixels});
}

wick_tilemap cave_create(wick_context *ctx, uint32_t side) {
    uint16_t *cells = malloc(sizeof *cells * side * side);
    if (!cells)
        return (wick_tilemap){0};
    uint16_t *cell = cells;
    for (int row = 0; row < (int)side; row++)
        for (int column = 0; column < (int)side; column++)
            *cell++ = 1 + (int)(hash(row, column) * VARIANTS) + is_rock(column, row) * VARIANTS;

    wick_image atlas = create_atlas(ctx);
    wick_sprite tiles[TILES];
    for (uint32_t i = 0; i < TILES; i++)
        tiles[i] = (wick_sprite){.image = atlas,
                                 .source = {i * CAVE_CELL, 0, CAVE_CELL, CAVE_CELL},
                                 .layer = i < VARIANTS ? WICK_LAYER_BACKDROP : WICK_LAYER_SOLID};
    wick_tilemap map = wick_tilemap_create(
        ctx, &(wick_tilemap_desc){side, side, {CAVE_CELL, CAVE_CELL}, tiles, TILES, cells});
    free(cells);
    return map;
}

static bool is_in_ellipse(int x, int y, wick_vec2 center, wick_vec2 radii) {
    return hypotf(((float)x - center.x) / radii.x, ((float)y - center.y) / radii.y) <= 1;
}

/* A head, a body and two legs, so that its shadow comes from its alpha. */
wick_image cave_create_creature(wick_context *ctx) {
    uint8_t pixels[CREATURE_SIZE][CREATURE_SIZE][4];
    for (int y = 0; y < CREATURE_SIZE; y++) {
        for (int x = 0; x < CREATURE_SIZE; x++) {
            bool is_head = is_in_ellipse(x, y, (wick_vec2){8.5f, 2.5f}, (wick_vec2){3, 3});
            bool is_body = is_in_ellipse(x, y, (wick_vec2){7.5f, 8.5f}, (wick_vec2){5, 4});
            bool is_leg = y > 10 && (x == 5 || x == 6 || x == 9 || x == 10);
            SDL_memset(pixels[y][x], is_head ? 240 : 190, 3);
            pixels[y][x][3] = is_head || is_body || is_leg ? 255 : 0;
        }
    }
    return wick_image_create(ctx, &(wick_image_desc){.width = CREATURE_SIZE,
                                                     .height = CREATURE_SIZE,
                                                     .pixels = (const uint8_t *)pixels});
}

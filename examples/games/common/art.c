#include "games/common/art.h"

#include <math.h>
#include <string.h>

static const uint32_t PALETTE[128] = {
    ['k'] = 0x2a2233, ['w'] = 0xf4f0e6, ['s'] = 0xf0bf94, ['r'] = 0xd0443c, ['R'] = 0x8e2a36,
    ['y'] = 0xffd34e, ['o'] = 0xff8a2a, ['b'] = 0xa06c3c, ['B'] = 0x5e3d28, ['i'] = 0xb4bccc,
    ['I'] = 0x646c84, ['c'] = 0x8af0ff, ['C'] = 0x2cb0e0, ['g'] = 0x78b450, ['G'] = 0x447c40,
};

typedef struct sheet {
    int width, height;
    art_texel texels[TEXTURE_SIZE][TEXTURE_SIZE];
} sheet;

static float height_at(const sheet *art, int x, int y) {
    return art->texels[(y + art->height) % art->height][(x + art->width) % art->width].height;
}

static uint8_t signed_byte(float value) {
    return (uint8_t)lroundf(127.5f + 127.5f * value);
}

static wick_sprite upload(wick_context *ctx, const sheet *art, wick_layer layer) {
    uint8_t colors[TEXTURE_SIZE * TEXTURE_SIZE][4];
    uint8_t normals[TEXTURE_SIZE * TEXTURE_SIZE][4];
    for (int i = 0; i < art->width * art->height; i++) {
        int x = i % art->width;
        int y = i / art->width;
        uint32_t color = art->texels[y][x].color;
        memcpy(colors[i], (uint8_t[]){color >> 16, color >> 8, color, color ? 255 : 0}, 4);

        float right = (height_at(art, x - 1, y) - height_at(art, x + 1, y)) / 2;
        float up = (height_at(art, x, y + 1) - height_at(art, x, y - 1)) / 2;
        float out = 1 / sqrtf(right * right + up * up + 1);
        memcpy(normals[i],
               (uint8_t[]){signed_byte(right * out), signed_byte(up * out), signed_byte(out), 255},
               4);
    }
    return (wick_sprite){
        .image =
            wick_image_create(ctx, &(wick_image_desc){art->width, art->height, .pixels = *colors}),
        .normal_image =
            wick_image_create(ctx, &(wick_image_desc){art->width, art->height, .pixels = *normals}),
        .layer = layer,
    };
}

wick_sprite art_paint(wick_context *ctx, int width, int height, wick_layer layer,
                      art_painter *painter) {
    sheet art = {.width = width, .height = height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            art.texels[y][x] = painter(x, y);
    return upload(ctx, &art, layer);
}

wick_sprite art_texture(wick_context *ctx, wick_layer layer, art_painter *painter) {
    return art_paint(ctx, TEXTURE_SIZE, TEXTURE_SIZE, layer, painter);
}

static float cushion_height(const sheet *art, int x, int y) {
    float height = 0;
    for (int v = y - 2; v <= y + 2; v++)
        for (int u = x - 2; u <= x + 2; u++)
            if (u >= 0 && u < art->width && v >= 0 && v < art->height && art->texels[v][u].color)
                height += 0.1f;
    return height;
}

wick_sprite art_from_text(wick_context *ctx, wick_layer layer, const char *const *rows) {
    sheet art = {.width = (int)strlen(rows[0])};
    for (; rows[art.height]; art.height++)
        for (int x = 0; rows[art.height][x]; x++)
            art.texels[art.height][x].color = PALETTE[(unsigned char)rows[art.height][x]];
    for (int y = 0; y < art.height; y++)
        for (int x = 0; x < art.width; x++)
            art.texels[y][x].height = cushion_height(&art, x, y);
    return upload(ctx, &art, layer);
}

void art_add(wick_context *ctx, wick_sprite sprite, float x, float y) {
    sprite.center = (wick_vec2){x, y};
    wick_add_sprite(ctx, &sprite);
}

float art_noise(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u + 1;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return (float)(bits >> 8) / (1 << 24);
}

uint32_t art_shade(uint32_t color, float gain) {
    uint32_t shaded = 0;
    for (int shift = 0; shift < 24; shift += 8)
        shaded |= (uint32_t)fminf((float)(color >> shift & 255) * gain, 255) << shift;
    return shaded;
}

/* A texel of a stone that lies `inset` from the joint around it. */
static art_texel stone(int x, int y, float inset, float variety, uint32_t color) {
    if (inset < 1)
        return (art_texel){art_shade(color, 0.62f), 0};
    return (art_texel){art_shade(color, 0.84f + 0.2f * variety + 0.06f * art_noise(x, y)),
                       0.5f * fminf(inset, 2) + 0.3f * art_noise(x / 2, y / 2)};
}

art_texel art_bricks(int x, int y, int width, int height, uint32_t color) {
    int row = y / height;
    int along = (x + row % 2 * width / 2) % TEXTURE_SIZE;
    float inset = fminf(fabsf(remainderf((float)along, (float)width)),
                        fabsf(remainderf((float)y, (float)height)));
    return stone(x, y, inset, art_noise(along / width, row), color);
}

/* Each stone is what lies nearest to one point of a shaken grid. */
art_texel art_cobbles(int x, int y, int size, uint32_t color) {
    int across = TEXTURE_SIZE / size;
    float nearest = INFINITY, second = INFINITY, variety = 0;
    for (int row = y / size - 1; row <= y / size + 1; row++) {
        for (int column = x / size - 1; column <= x / size + 1; column++) {
            int number = (row + across) % across * across + (column + across) % across;
            float away = hypotf(
                ((float)column + 0.15f + 0.7f * art_noise(number, 1)) * (float)size - (float)x,
                ((float)row + 0.15f + 0.7f * art_noise(number, 2)) * (float)size - (float)y);
            second = fminf(second, fmaxf(away, nearest));
            variety = away < nearest ? art_noise(number, 3) : variety;
            nearest = fminf(nearest, away);
        }
    }
    return stone(x, y, second - nearest, variety, color);
}

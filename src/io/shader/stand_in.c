#include "io/shader/stand_in.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "io/text.h"

#define STONE_SIZE 256
#define GLYPHS_ACROSS 16

typedef struct texel {
    float r, g, b, a;
} texel;

/* Those of the site's files that shaders use as data, by the start of their names. */
static const struct {
    const char *name;
    wick_input_kind kind;
    wk_stand_in stand_in;
} stock[] = {
    {"0a40562379b6", WICK_INPUT_2D, {WK_PATTERN_NOISE, 64, 64, 1, true}},
    {"0c7bf5fe9462", WICK_INPUT_2D, {WK_PATTERN_NOISE, 256, 256, 1, true}},
    {"3083c722c0c7", WICK_INPUT_2D, {WK_PATTERN_NOISE, 64, 64, 1, false}},
    {"f735bee5b64e", WICK_INPUT_2D, {WK_PATTERN_NOISE, 256, 256, 1, false}},
    {"cb49c003b454", WICK_INPUT_2D, {WK_PATTERN_NOISE, 1024, 1024, 1, false}},
    {"85a6d68622b3", WICK_INPUT_2D, {WK_PATTERN_BAYER, 8, 8, 1, true}},
    {"08b42b43ae9d", WICK_INPUT_2D, {WK_PATTERN_FONT, 1024, 1024, 1, false}},
    {"ad56fba948df", WICK_INPUT_2D, {WK_PATTERN_STONE, STONE_SIZE, STONE_SIZE, 1, true}},
    {"27012b4eadd0", WICK_INPUT_VOLUME, {WK_PATTERN_NOISE, 32, 32, 32, true}},
};

wk_stand_in wk_choose_stand_in(const char *path, wick_input_kind kind) {
    for (size_t i = 0; i < WK_COUNT(stock); i++)
        if (stock[i].kind == kind && wk_starts_with(path + wk_folder_length(path), stock[i].name))
            return stock[i].stand_in;
    if (kind == WICK_INPUT_CUBE)
        return (wk_stand_in){WK_PATTERN_SKY, 64, 64, 6, false};
    if (kind == WICK_INPUT_VOLUME)
        return (wk_stand_in){WK_PATTERN_NOISE, 32, 32, 32, false};
    return (wk_stand_in){WK_PATTERN_STONE, STONE_SIZE, STONE_SIZE, 1, false};
}

static float random_at(uint32_t x, uint32_t y, uint32_t z) {
    uint32_t bits = (x + 1) * 0x9E3779B1U ^ y * 0x85EBCA77U ^ z * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return (float)(bits >> 24) / 255;
}

static float mix(float a, float b, float share) {
    return a + (b - a) * share;
}

/* Repeats with the texture. */
static float smooth_noise(uint32_t x, uint32_t y, uint32_t cell) {
    uint32_t cells = STONE_SIZE / cell;
    float across = wk_fade(0, (float)cell, (float)(x % cell));
    float rows[2];
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t row = (y / cell + i) % cells;
        rows[i] = mix(random_at(x / cell, row, cell), random_at((x / cell + 1) % cells, row, cell),
                      across);
    }
    return mix(rows[0], rows[1], wk_fade(0, (float)cell, (float)(y % cell)));
}

static texel stone(uint32_t x, uint32_t y) {
    float level = 0.45f * smooth_noise(x, y, 32) + 0.35f * smooth_noise(x, y, 8) +
                  0.2f * smooth_noise(x, y, 2);
    return (texel){level * 1.1f, level * 0.95f, level * 0.8f, 1};
}

/* `u` and `v` run from -1 to 1 over the face. */
static texel sky(float u, float v, uint32_t face) {
    float up = (face == 2 ? 1 : face == 3 ? -1 : -v) / sqrtf(1 + u * u + v * v);
    float height = wk_fade(0, 0.8f, up);
    float air = wk_fade(-0.2f, 0.05f, up);
    return (texel){mix(0.3f, mix(0.9f, 0.35f, height), air),
                   mix(0.27f, mix(0.9f, 0.55f, height), air), mix(0.22f, 0.9f, air), 1};
}

/* As on the site, green and alpha are red and blue moved by (37, 17). Shaders rely on that to get
 * two slices of 3D noise from one read. */
static texel noise(wk_stand_in size, uint32_t x, uint32_t y, uint32_t z) {
    uint32_t far_x = (x - 37) % size.width;
    uint32_t far_y = (y - 17) % size.height;
    return (texel){random_at(x, y, 2 * z), random_at(far_x, far_y, 2 * z),
                   random_at(x, y, 2 * z + 1), random_at(far_x, far_y, 2 * z + 1)};
}

static texel bayer(uint32_t x, uint32_t y) {
    uint32_t rank = 0;
    for (uint32_t bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return (texel){(float)rank / 64, 0, 0, 1};
}

/* Each glyph but the space is an empty box. Red is its coverage, and alpha its distance. */
static texel font(wk_stand_in size, uint32_t x, uint32_t y) {
    uint32_t cell = size.width / GLYPHS_ACROSS;
    if (y / cell * GLYPHS_ACROSS + x / cell == ' ')
        return (texel){0, 0.5f, 0.5f, 1};
    float u = fabsf(((float)(x % cell) + 0.5f) / (float)cell - 0.5f);
    float v = fabsf(((float)(y % cell) + 0.5f) / (float)cell - 0.5f);
    float distance = fabsf(WK_MAX(u - 0.14f, v - 0.24f)) - 0.03f;
    return (texel){0.5f - distance * (float)cell, 0.5f, 0.5f, 0.5f + distance};
}

/* A spectrum, and then a wave. */
static texel sound(float along, uint32_t x, uint32_t y) {
    float level = y == 0 ? (0.7f + 0.2f * random_at(x / 4, 0, 0)) * (1 - 0.8f * along)
                         : 0.5f + 0.2f * sinf(8 * (float)WK_PI * along);
    return (texel){level, 0, 0, 1};
}

static texel paint(wk_stand_in stand_in, uint32_t x, uint32_t y, uint32_t z) {
    float u = ((float)x + 0.5f) / (float)stand_in.width;
    float v = ((float)y + 0.5f) / (float)stand_in.height;
    switch (stand_in.pattern) {
    case WK_PATTERN_SKY:
        return sky(2 * u - 1, 2 * v - 1, z);
    case WK_PATTERN_NOISE:
        return noise(stand_in, x, y, z);
    case WK_PATTERN_BAYER:
        return bayer(x, y);
    case WK_PATTERN_FONT:
        return font(stand_in, x, y);
    case WK_PATTERN_SOUND:
        return sound(u, x, y);
    case WK_PATTERN_STONE:
        break;
    }
    return stone(x, y);
}

void wk_paint_stand_in(wk_stand_in stand_in, uint8_t *pixels) {
    for (uint32_t row = 0; row < stand_in.height * stand_in.layers; row++) {
        for (uint32_t x = 0; x < stand_in.width; x++) {
            texel color = paint(stand_in, x, row % stand_in.height, row / stand_in.height);
            const float channels[] = {color.r, color.g, color.b, color.a};
            for (size_t i = 0; i < WK_COUNT(channels); i++)
                *pixels++ = wk_unit_to_byte(channels[i]);
        }
    }
}

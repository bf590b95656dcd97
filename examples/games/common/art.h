/* Pixel art made in code. Each picture has heights, from which its normal map follows. */
#ifndef GAMES_ART_H
#define GAMES_ART_H

#include <wick/wick.h>

enum {
    TEXTURE_SIZE = 64 /* Textures repeat after this. No picture is larger. */
};

typedef struct art_texel {
    uint32_t color; /* 0xRRGGBB in sRGB, or 0 where there is nothing. */
    float height;
} art_texel;

typedef art_texel art_painter(int x, int y);

/* These return a sprite that lacks only a place. Its images last as long as the context. */
wick_sprite art_paint(wick_context *ctx, int width, int height, wick_layer layer,
                      art_painter *painter);
wick_sprite art_texture(wick_context *ctx, wick_layer layer, art_painter *painter);

/* From rows of the palette's letters, ending with NULL. It bulges like a cushion. */
wick_sprite art_from_text(wick_context *ctx, wick_layer layer, const char *const *rows);

void art_add(wick_context *ctx, wick_sprite sprite, float x, float y);

/* For painters. Noise is from 0 to 1. */
float art_noise(int x, int y);
uint32_t art_shade(uint32_t color, float gain);
art_texel art_bricks(int x, int y, int width, int height, uint32_t color);
art_texel art_cobbles(int x, int y, int size, uint32_t color);

#endif

#include "games/common/hud.h"

#include <math.h>
#include <string.h>

enum {
    GLYPH_WIDTH = 3,
    GLYPH_HEIGHT = 5,
    GLYPH_COUNT = 36,
    LINE_HEIGHT = 9,
    MARGIN = 4
};

static const char LETTERS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* Each octal digit is a row. */
static const uint16_t GLYPHS[GLYPH_COUNT] = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
    034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

wick_image hud_load_font(wick_context *ctx) {
    uint8_t pixels[GLYPH_COUNT][GLYPH_HEIGHT * GLYPH_WIDTH][4] = {0};
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++)
        for (int i = 0; i < GLYPH_HEIGHT * GLYPH_WIDTH; i++)
            if (GLYPHS[glyph] << i & 040000)
                memset(pixels[glyph][i], 255, 4);
    return wick_image_create(
        ctx, &(wick_image_desc){GLYPH_WIDTH, GLYPH_COUNT * GLYPH_HEIGHT, .pixels = **pixels});
}

void hud_write(wick_context *ctx, const game_hud *hud, int line, const char *text) {
    /* A dot of the font is a whole number of the canvas's pixels, and `unit` long in the world. */
    float dot = fmaxf(roundf((float)hud->height / 270), 1);
    float unit = dot / hud->camera.zoom;
    wick_vec2 corner = {hud->camera.center.x - (float)hud->width / 2 / hud->camera.zoom,
                        hud->camera.center.y - (float)hud->height / 2 / hud->camera.zoom};
    float top = (line < 0 ? floorf((float)hud->height / dot) : MARGIN) + (float)line * LINE_HEIGHT;

    for (size_t i = 0; text[i]; i++) {
        const char *letter = strchr(LETTERS, text[i]);
        if (!letter)
            continue;
        float left = MARGIN + (float)i * (GLYPH_WIDTH + 1);
        wick_sprite glyph = {
            .image = hud->font,
            .source = {0, (uint32_t)(letter - LETTERS) * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT},
            .center = {corner.x + (left + GLYPH_WIDTH / 2.0f) * unit,
                       corner.y + (top + GLYPH_HEIGHT / 2.0f) * unit},
            .size = {GLYPH_WIDTH * unit, GLYPH_HEIGHT * unit},
            .layer = WICK_LAYER_OVERLAY};
        wick_sprite shadow = glyph;
        shadow.center.y += unit;
        shadow.tint = (wick_rgb){0.01f, 0.01f, 0.02f};
        wick_add_sprite(ctx, &shadow);
        wick_add_sprite(ctx, &glyph);
    }
}

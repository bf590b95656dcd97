#include "paint/panel.h"

#include <math.h>
#include <string.h>

enum {
    SHADOW_REACH = 10
};

static const float CORNER_RADIUS = 11;

void set_ink(plutovg_canvas_t *canvas, uint32_t color) {
    plutovg_color_t ink;
    plutovg_color_init_argb32(&ink, 0xFF000000 | color);
    plutovg_canvas_set_color(canvas, &ink);
}

void fill_rounded(plutovg_canvas_t *canvas, SDL_FRect box, float radius) {
    plutovg_canvas_round_rect(canvas, box.x, box.y, box.w, box.h, radius, radius);
    plutovg_canvas_fill(canvas);
}

static void fill_card(plutovg_canvas_t *canvas, const panel_look *look, float margin, float drop) {
    SDL_FRect box = {-margin, drop - margin, look->width + 2 * margin, look->height + 2 * margin};
    fill_rounded(canvas, box, CORNER_RADIUS + margin);
}

static void draw_card(plutovg_canvas_t *canvas, const panel_look *look) {
    for (int ring = 1; ring < SHADOW_REACH - 2; ring++) {
        plutovg_canvas_set_rgba(canvas, 0, 0, 0, 0.045f - 0.005f * (float)ring);
        fill_card(canvas, look, (float)ring, 2);
    }
    set_ink(canvas, look->theme->edge);
    fill_card(canvas, look, 1, 0);
    set_ink(canvas, look->theme->card);
    fill_card(canvas, look, 0, 0);
}

static int shadow_pixels(const panel_look *look) {
    return (int)ceilf(SHADOW_REACH * look->scale);
}

static SDL_Rect place(const panel_look *look) {
    int margin = shadow_pixels(look);
    float width = ceilf(look->width * look->scale);
    float height = ceilf(look->height * look->scale);
    return (SDL_Rect){(int)(look->at.x - width * look->anchor.x) - margin,
                      (int)(look->at.y - height * look->anchor.y) - margin, (int)width + 2 * margin,
                      (int)height + 2 * margin};
}

static wick_image make_image(const panel *card, wick_context *ctx, panel_painter *draw,
                             const void *user) {
    const panel_look *look = &card->look;
    int width = card->pixels.w;
    int height = card->pixels.h;
    plutovg_surface_t *surface = plutovg_surface_create(width, height);
    if (!surface)
        return (wick_image){0};
    plutovg_canvas_t *canvas = plutovg_canvas_create(surface);
    plutovg_canvas_translate(canvas, (float)shadow_pixels(look), (float)shadow_pixels(look));
    plutovg_canvas_scale(canvas, look->scale, look->scale);
    plutovg_canvas_set_line_cap(canvas, PLUTOVG_LINE_CAP_ROUND);
    plutovg_canvas_set_line_join(canvas, PLUTOVG_LINE_JOIN_ROUND);
    draw_card(canvas, look);
    draw(canvas, look, user);
    plutovg_canvas_destroy(canvas);

    uint8_t *pixels = plutovg_surface_get_data(surface);
    plutovg_convert_argb_to_rgba(pixels, pixels, width, height, 4 * width);
    wick_image image = wick_image_create(
        ctx,
        &(wick_image_desc){.width = (uint32_t)width, .height = (uint32_t)height, .pixels = pixels});
    plutovg_surface_destroy(surface);
    return image;
}

bool panel_show(panel *card, wick_context *ctx, const panel_look *look, panel_painter *draw,
                const void *user) {
    SDL_Rect old = card->pixels;
    card->pixels = place(look);
    if (card->image.id && card->look.theme == look->theme && card->look.scale == look->scale &&
        old.w == card->pixels.w && old.h == card->pixels.h &&
        strcmp(card->look.content, look->content) == 0)
        return !SDL_RectsEqual(&old, &card->pixels);
    bool was_shown = card->image.id != 0;
    wick_image_destroy(ctx, card->image);
    card->look = *look;
    card->image = make_image(card, ctx, draw, user);
    return was_shown || card->image.id != 0;
}

bool panel_hide(panel *card, wick_context *ctx) {
    bool was_shown = card->image.id != 0;
    wick_image_destroy(ctx, card->image);
    *card = (panel){0};
    return was_shown;
}

void panel_add(const panel *card, wick_context *ctx) {
    SDL_FRect box;
    SDL_RectToFRect(&card->pixels, &box);
    if (card->image.id)
        wick_add_sprite(ctx, &(wick_sprite){.image = card->image,
                                            .center = {box.x + box.w / 2, box.y + box.h / 2},
                                            .layer = WICK_LAYER_OVERLAY});
}

bool panel_holds(const panel *card, SDL_FPoint pixel, SDL_FPoint *out) {
    if (!card->image.id)
        return false;
    const panel_look *look = &card->look;
    *out = (SDL_FPoint){(pixel.x - (float)(card->pixels.x + shadow_pixels(look))) / look->scale,
                        (pixel.y - (float)(card->pixels.y + shadow_pixels(look))) / look->scale};
    return SDL_PointInRectFloat(out, &(SDL_FRect){0, 0, look->width, look->height});
}

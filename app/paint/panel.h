/* A rounded card that floats over the board. It is an image, drawn again only when it changes. */
#ifndef APP_PAINT_PANEL_H
#define APP_PAINT_PANEL_H

#include <SDL3/SDL_rect.h>
#include <plutovg.h>
#include <wick/wick.h>

/* As 0xRRGGBB. */
typedef struct panel_theme {
    uint32_t card, edge, ink, faint_ink, hover, accent, on_accent;
} panel_theme;

typedef struct panel_look {
    const panel_theme *theme;
    float width, height;   /* In the units that it is drawn in. */
    float scale;           /* Pixels for each of those. */
    SDL_FPoint at, anchor; /* This share of its width and height lies at this pixel. */
    char content[1280];    /* It differs whenever what `draw` makes would. */
} panel_look;

typedef struct panel {
    panel_look look;
    wick_image image; /* Null while it is hidden. */
    SDL_Rect pixels;  /* With its shadow. */
} panel;

typedef void panel_painter(plutovg_canvas_t *canvas, const panel_look *look, const void *user);

/* Call these two between frames. Each tells whether anything changed. */
bool panel_show(panel *card, wick_context *ctx, const panel_look *look, panel_painter *draw,
                const void *user);
bool panel_hide(panel *card, wick_context *ctx);

void panel_add(const panel *card, wick_context *ctx);

/* Tells whether a pixel is on it, and where, in its own units. */
bool panel_holds(const panel *card, SDL_FPoint pixel, SDL_FPoint *out);

void set_ink(plutovg_canvas_t *canvas, uint32_t color);
void fill_rounded(plutovg_canvas_t *canvas, SDL_FRect box, float radius);

#endif

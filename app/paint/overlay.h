/* All that floats over the board: toolbars, a button's tip, a notice and the help. */
#ifndef APP_PAINT_OVERLAY_H
#define APP_PAINT_OVERLAY_H

#include "paint/toolbar.h"

typedef struct paint_overlay {
    /* The window's size, and its pixels for each screen unit. */
    float width, height, density;
    SDL_FPoint pointer; /* The pixel that it hovers at. */
    bool is_hovering, shows_help;

    char notice[1200];
    bool is_alarm;
    uint64_t notice_ends_ms;

    toolbar tools, styles;
    panel tip, notice_card, help;
} paint_overlay;

/* Shows a line for some seconds. A failure goes to stderr too. */
void overlay_tell(paint_overlay *overlay, bool is_failure,
                  SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(3);

/* Brings the cards up to date, between frames, and tells whether any changed. An `alarm` that is
 * not NULL shows whenever there is no notice. */
bool overlay_update(paint_overlay *overlay, wick_context *ctx, const wick_editor_info *editor,
                    const wick_board_info *board, const char *alarm);

/* Destroys the cards' images. The next update makes them again. */
void overlay_hide(paint_overlay *overlay, wick_context *ctx);

void overlay_add(const paint_overlay *overlay, wick_context *ctx);

/* Tells whether a press at this pixel is the overlay's, and what it asks for. */
bool overlay_takes(const paint_overlay *overlay, SDL_FPoint pixel, paint_action *out);

#endif

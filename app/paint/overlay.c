#include "paint/overlay.h"

#include <SDL3/SDL_timer.h>
#include <math.h>
#include <string.h>

#include "paint/help.h"
#include "paint/lettering.h"
#include "report.h"

enum {
    NOTICE_MS = 3000,
    NOTICE_MS_A_LETTER = 40
};

static const panel_theme DAY = {0xFFFFFF, 0xDDE0E7, 0x2B2F3A, 0xBCC1CC,
                                0xEEF0F5, 0x4468F0, 0xFFFFFF};
static const panel_theme NIGHT = {0x1D1F27, 0x3A3E4B, 0xE4E6EC, 0x5A5F6E,
                                  0x30343F, 0xFFB454, 0x1D1F27};
static const panel_theme NOTE = {.card = 0x2B2F3A, .edge = 0x4A4F5E, .ink = 0xFFFFFF};
static const panel_theme ALARM = {.card = 0xC62828, .edge = 0x8E1B1B, .ink = 0xFFFFFF};

static const float EDGE_GAP = 12;
static const SDL_FPoint TEXT_PADDING = {12, 5};

void overlay_tell(paint_overlay *overlay, bool is_failure, const char *format, ...) {
    char line[sizeof overlay->notice];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (is_failure && strcmp(line, overlay->notice) != 0)
        report("%s", line);
    SDL_strlcpy(overlay->notice, line, sizeof overlay->notice);
    overlay->is_alarm = is_failure;
    overlay->notice_ends_ms = SDL_GetTicks() + NOTICE_MS + NOTICE_MS_A_LETTER * strlen(line);
}

/* Everything shrinks to fit a small window. */
static float scale_for(const paint_overlay *overlay, float width, float height) {
    return fminf(overlay->density, fminf(overlay->width / (width + 2 * EDGE_GAP),
                                         overlay->height / (height + 2 * EDGE_GAP)));
}

static void draw_lines(plutovg_canvas_t *canvas, const panel_look *look, const void *user) {
    const float *room = user;
    set_ink(canvas, look->theme->ink);
    float y = TEXT_PADDING.y + LINE_HEIGHT / 2;
    for (const char *text = look->content; *text;) {
        size_t length = first_line(text, *room);
        draw_text(canvas, text, length, TEXT_PADDING.x, y);
        text += length;
        y += LINE_HEIGHT;
    }
}

/* Hides the card if there is no text. */
static bool show_text(panel *card, wick_context *ctx, panel_look *look, const char *text,
                      float room) {
    if (!text || !*text)
        return panel_hide(card, ctx);
    SDL_strlcpy(look->content, text, sizeof look->content);
    look->width = 0;
    look->height = 2 * TEXT_PADDING.y;
    while (*text) {
        size_t length = first_line(text, room);
        look->width = fmaxf(look->width, text_width(text, length) + 2 * TEXT_PADDING.x);
        look->height += LINE_HEIGHT;
        text += length;
    }
    return panel_show(card, ctx, look, draw_lines, &room);
}

static bool show_toolbars(paint_overlay *overlay, wick_context *ctx, panel_look look) {
    toolbar *bars[] = {&overlay->tools, &overlay->styles};
    bool changed = false;
    for (size_t i = 0; i < SDL_arraysize(bars); i++) {
        bars[i]->hovered = overlay->is_hovering && !overlay->shows_help
                               ? toolbar_find(bars[i], overlay->pointer)
                               : NULL;
        changed |= toolbar_show(bars[i], ctx, &look);
        look.at.y = overlay->height - look.at.y;
        look.anchor.y = 1;
    }
    return changed;
}

static bool show_texts(paint_overlay *overlay, wick_context *ctx, panel_look look,
                       const char *alarm) {
    const toolbar *tools = &overlay->tools;
    const toolbar_button *hovered = tools->hovered;
    float room = tools->width - 2 * TEXT_PADDING.x;
    float share = hovered ? (hovered->box.x + hovered->box.w / 2) / tools->width : 0.5f;
    panel_look tip = look;
    tip.theme = &NOTE;
    tip.at.x += (share - 0.5f) * tools->width * look.scale;
    tip.at.y += (tools->height + EDGE_GAP / 2) * look.scale;
    tip.anchor.x = share;
    bool changed = show_text(&overlay->tip, ctx, &tip, hovered ? hovered->tip : NULL, room);

    if (SDL_GetTicks() >= overlay->notice_ends_ms)
        overlay->notice[0] = '\0';
    bool has_notice = overlay->notice[0] != '\0';
    look.theme = has_notice && !overlay->is_alarm ? &NOTE : &ALARM;
    look.at.y = overlay->height - (tools->height + 1.5f * EDGE_GAP) * look.scale;
    look.anchor.y = 1;
    changed |=
        show_text(&overlay->notice_card, ctx, &look, has_notice ? overlay->notice : alarm, room);
    return changed;
}

static bool show_help(paint_overlay *overlay, wick_context *ctx, const panel_theme *theme) {
    if (!overlay->shows_help)
        return panel_hide(&overlay->help, ctx);
    panel_look look = {.theme = theme,
                       .width = HELP_WIDTH,
                       .height = HELP_HEIGHT,
                       .scale = scale_for(overlay, HELP_WIDTH, HELP_HEIGHT),
                       .at = {overlay->width / 2, overlay->height / 2},
                       .anchor = {0.5f, 0.5f}};
    return panel_show(&overlay->help, ctx, &look, draw_help, NULL);
}

bool overlay_update(paint_overlay *overlay, wick_context *ctx, const wick_editor_info *editor,
                    const wick_board_info *board, const char *alarm) {
    toolbar_list_tools(&overlay->tools, editor, board);
    toolbar_list_styles(&overlay->styles, editor);
    float scale = scale_for(overlay, overlay->tools.width, 3 * overlay->tools.height);
    panel_look look = {.theme = editor->is_lit ? &NIGHT : &DAY,
                       .scale = scale,
                       .at = {overlay->width / 2, EDGE_GAP * scale},
                       .anchor = {0.5f, 0}};
    bool changed = show_toolbars(overlay, ctx, look);
    changed |= show_texts(overlay, ctx, look, alarm);
    changed |= show_help(overlay, ctx, look.theme);
    return changed;
}

/* From the bottom up. */
#define CARDS_OF(overlay)                                                                          \
    {&(overlay)->tools.card, &(overlay)->styles.card, &(overlay)->tip, &(overlay)->help,           \
     &(overlay)->notice_card}

void overlay_hide(paint_overlay *overlay, wick_context *ctx) {
    panel *cards[] = CARDS_OF(overlay);
    for (size_t i = 0; i < SDL_arraysize(cards); i++)
        panel_hide(cards[i], ctx);
}

void overlay_add(const paint_overlay *overlay, wick_context *ctx) {
    const panel *cards[] = CARDS_OF(overlay);
    for (size_t i = 0; i < SDL_arraysize(cards); i++)
        panel_add(cards[i], ctx);
}

bool overlay_takes(const paint_overlay *overlay, SDL_FPoint pixel, paint_action *out) {
    *out = (paint_action){.kind = overlay->shows_help ? ACTION_HELP : ACTION_NONE};
    if (overlay->shows_help)
        return true;
    const toolbar *bars[] = {&overlay->tools, &overlay->styles};
    for (size_t i = 0; i < SDL_arraysize(bars); i++) {
        const toolbar_button *button = toolbar_find(bars[i], pixel);
        if (button)
            *out = button->action;
        if (panel_holds(&bars[i]->card, pixel, &(SDL_FPoint){0}))
            return true;
    }
    return false;
}

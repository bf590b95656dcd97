/* Rows of buttons: the tools and commands, and the chosen tool's colours and widths. */
#ifndef APP_PAINT_TOOLBAR_H
#define APP_PAINT_TOOLBAR_H

#include "paint/action.h"
#include "paint/panel.h"

enum {
    MOST_BUTTONS = 20
};

typedef struct toolbar_button {
    paint_action action;
    const char *tip;  /* It may be NULL. */
    const char *icon; /* An SVG path in a square of 24. NULL for a colour or a width. */
    bool starts_group;
    bool is_chosen, is_disabled;
    uint32_t color;
    SDL_FRect box;
} toolbar_button;

typedef struct toolbar {
    toolbar_button buttons[MOST_BUTTONS];
    size_t count;
    float width, height;
    const toolbar_button *hovered;
    panel card;
} toolbar;

void toolbar_list_tools(toolbar *bar, const wick_editor_info *editor, const wick_board_info *board);

/* It is empty for a tool that has neither colours nor widths. */
void toolbar_list_styles(toolbar *bar, const wick_editor_info *editor);

/* The button at a pixel, or NULL. */
const toolbar_button *toolbar_find(const toolbar *bar, SDL_FPoint pixel);

/* As panel_show. `look` needs no size or content. */
bool toolbar_show(toolbar *bar, wick_context *ctx, panel_look *look);

#endif

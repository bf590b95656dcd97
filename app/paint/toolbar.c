#include "paint/toolbar.h"

#include <stdio.h>

#include "paint/palette.h"

static const float PADDING = 5;
static const float GROUP_GAP = 11;
static const float ICON_BUTTON = 38;
static const float STYLE_BUTTON = 30;
static const float ICON_SIZE = 24;

#define ERASER_ICON                                                                                \
    "M9 20l-4.6-4.6a2 2 0 0 1 0-2.8l8.2-8.2a2 2 0 0 1 2.8 0l4.2 4.2a2 2 0 0 1 0 2.8L11 20z"

static const toolbar_button TOOL_BUTTONS[] = {
    {{ACTION_TOOL, WICK_TOOL_PEN},
     "Pen (P)",
     .icon = "M4 20l1-5L15.5 4.5a2.8 2.8 0 0 1 4 4L9 19zM13.5 6.5l4 4"},
    {{ACTION_TOOL, WICK_TOOL_HIGHLIGHTER},
     "Highlighter (M)",
     .icon = "M8 10l8-7l5 5l-7 8zM8 10l-1 5l2 2l5-1M7 15l-4 4h4l2-2M12 21h9"},
    {{ACTION_TOOL, WICK_TOOL_WALL},
     "Wall: it casts shadows (W)",
     .icon = "M3 5h18v15H3zM3 10h18M3 15h18M12 5v5M8 10v5M16 10v5M12 15v5"},
    {{ACTION_TOOL, WICK_TOOL_LIGHT},
     "Light: it shines in the dark (L)",
     .icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4M9.3 9A2.7 2.7 0 0 1 12 6.3"},
    {{ACTION_TOOL, WICK_TOOL_ERASER},
     "Erase whole strokes (E)",
     .icon = ERASER_ICON "M8 9l7 7M11 20h9"},
    {{ACTION_TOOL, WICK_TOOL_PART_ERASER},
     "Erase parts of strokes (X)",
     .icon = "M6 4a3 3 0 1 0 .01 0M6 14a3 3 0 1 0 .01 0M8.4 8.8L20 18M8.4 15.2L20 6"},
    {{ACTION_TOOL, WICK_TOOL_SELECT},
     "Select and move (V)",
     .icon = "M5 4l15 6.2l-6.7 3.1L10.5 20z"},
    {{ACTION_TOOL, WICK_TOOL_HAND},
     "Pan (H, or hold Space)",
     .icon = "M8 14V6a1.5 1.5 0 0 1 3 0v5V4.5a1.5 1.5 0 0 1 3 0V11V5.5a1.5 1.5 0 0 1 3 0V11.5V8.5"
             "a1.5 1.5 0 0 1 3 0V15c0 8-10 7.5-12.5 3.5l-3.3-5c-1-2 1.3-3 2.3-1.5z"},
    {{ACTION_EDIT, WICK_EDIT_UNDO},
     "Undo (Ctrl+Z)",
     .icon = "M8.5 5L4 9.5L8.5 14M4 9.5h11a4.8 4.8 0 0 1 0 9.6h-4",
     .starts_group = true},
    {{ACTION_EDIT, WICK_EDIT_REDO},
     "Redo (Ctrl+Shift+Z)",
     .icon = "M15.5 5L20 9.5L15.5 14M20 9.5H9a4.8 4.8 0 0 0 0 9.6h4"},
    {{ACTION_EDIT, WICK_EDIT_SWITCH_LIGHT},
     "Dark: lights shine, walls cast shadows (D)",
     .icon = "M10.5 3.7A8.5 8.5 0 1 0 20.3 13.5A7 7 0 0 1 10.5 3.7zM18 3.5v4M16 5.5h4",
     .starts_group = true},
    {{ACTION_NEW, 0},
     "New board, keeping this one (Ctrl+N)",
     .icon = "M5 3h9l5 5v13H5zM12 10.5v6M9 13.5h6",
     .starts_group = true},
    {{ACTION_EXPORT_PNG, 0},
     "Export a PNG (Ctrl+E)",
     .icon = "M3 5h18v15H3zM3 17l5.5-5.5l5 5l3-2.5l4.5 4M16 8.3a1.2 1.2 0 1 0 .01 0"},
    {{ACTION_HELP, 0},
     "Help (?)",
     .icon = "M12 3a9 9 0 1 0 .01 0M9.3 9.5c.3-3 5.4-3 5.4 0c0 2-2.7 2-2.7 4M12 16.7v.2"},
};

static void append(toolbar *bar, toolbar_button button, float size) {
    float x = bar->count == 0 ? PADDING : bar->width - PADDING;
    button.starts_group &= bar->count > 0;
    button.box = (SDL_FRect){x + (button.starts_group ? GROUP_GAP : 0), PADDING, size, size};
    bar->buttons[bar->count++] = button;
    bar->width = button.box.x + size + PADDING;
    bar->height = size + 2 * PADDING;
}

static bool asks_for(const toolbar_button *button, action_kind kind, int value) {
    return button->action.kind == kind && button->action.value == value;
}

void toolbar_list_tools(toolbar *bar, const wick_editor_info *editor,
                        const wick_board_info *board) {
    bar->count = 0;
    for (size_t i = 0; i < SDL_arraysize(TOOL_BUTTONS); i++) {
        toolbar_button button = TOOL_BUTTONS[i];
        button.is_chosen =
            asks_for(&button, ACTION_TOOL, (int)editor->tool) ||
            (asks_for(&button, ACTION_EDIT, WICK_EDIT_SWITCH_LIGHT) && editor->is_lit);
        button.is_disabled = (asks_for(&button, ACTION_EDIT, WICK_EDIT_UNDO) && !board->can_undo) ||
                             (asks_for(&button, ACTION_EDIT, WICK_EDIT_REDO) && !board->can_redo);
        append(bar, button, ICON_BUTTON);
    }
}

void toolbar_list_styles(toolbar *bar, const wick_editor_info *editor) {
    bar->count = 0;
    for (int i = 0; i < COLOR_COUNT && tool_has_color(editor->tool); i++)
        append(bar,
               (toolbar_button){.action = {ACTION_COLOR, i},
                                .is_chosen = i == chosen_color(editor),
                                .color = palette_rgb(editor->tool, i)},
               STYLE_BUTTON);
    for (int i = 0; i < WIDTH_COUNT && tool_has_width(editor->tool); i++)
        append(bar,
               (toolbar_button){.action = {ACTION_WIDTH, i},
                                .starts_group = i == 0,
                                .is_chosen = i == chosen_width(editor)},
               STYLE_BUTTON);
}

const toolbar_button *toolbar_find(const toolbar *bar, SDL_FPoint pixel) {
    SDL_FPoint at;
    if (!panel_holds(&bar->card, pixel, &at))
        return NULL;
    for (size_t i = 0; i < bar->count; i++)
        if (SDL_PointInRectFloat(&at, &bar->buttons[i].box))
            return &bar->buttons[i];
    return NULL;
}

static void fill_disc(plutovg_canvas_t *canvas, uint32_t color, float radius) {
    set_ink(canvas, color);
    plutovg_canvas_circle(canvas, 0, 0, radius);
    plutovg_canvas_fill(canvas);
}

static void draw_swatch(plutovg_canvas_t *canvas, const panel_theme *theme,
                        const toolbar_button *button) {
    if (button->is_chosen) {
        fill_disc(canvas, theme->accent, 13.5f);
        fill_disc(canvas, theme->card, 11.5f);
    }
    fill_disc(canvas, theme->faint_ink, 9.6f);
    fill_disc(canvas, button->color, 9);
}

static void draw_icon(plutovg_canvas_t *canvas, const char *icon) {
    plutovg_path_t *path = plutovg_path_create();
    plutovg_path_parse(path, icon, -1);
    plutovg_canvas_translate(canvas, -ICON_SIZE / 2, -ICON_SIZE / 2);
    plutovg_canvas_set_line_width(canvas, 1.6f);
    plutovg_canvas_stroke_path(canvas, path);
    plutovg_path_destroy(path);
}

/* About the origin. */
static void draw_button(plutovg_canvas_t *canvas, const panel_theme *theme,
                        const toolbar_button *button, bool is_hovered) {
    float half = button->box.w / 2;
    if (button->starts_group) {
        set_ink(canvas, theme->edge);
        plutovg_canvas_fill_rect(canvas, -half - (GROUP_GAP + 1) / 2, 7 - half, 1, 2 * half - 14);
    }
    bool is_filled = button->is_chosen && button->action.kind != ACTION_COLOR;
    if (is_filled || (is_hovered && !button->is_disabled)) {
        set_ink(canvas, is_filled ? theme->accent : theme->hover);
        fill_rounded(canvas, (SDL_FRect){1 - half, 1 - half, 2 * half - 2, 2 * half - 2}, 8);
    }
    uint32_t ink = button->is_disabled ? theme->faint_ink : theme->ink;
    ink = is_filled ? theme->on_accent : ink;
    set_ink(canvas, ink);
    if (button->icon)
        draw_icon(canvas, button->icon);
    else if (button->action.kind == ACTION_COLOR)
        draw_swatch(canvas, theme, button);
    else
        fill_disc(canvas, ink, 1.8f + 1.9f * (float)button->action.value);
}

static void draw_toolbar(plutovg_canvas_t *canvas, const panel_look *look, const void *user) {
    const toolbar *bar = user;
    for (size_t i = 0; i < bar->count; i++) {
        const toolbar_button *button = &bar->buttons[i];
        plutovg_canvas_save(canvas);
        plutovg_canvas_translate(canvas, button->box.x + button->box.w / 2,
                                 button->box.y + button->box.h / 2);
        draw_button(canvas, look->theme, button, button == bar->hovered);
        plutovg_canvas_restore(canvas);
    }
}

bool toolbar_show(toolbar *bar, wick_context *ctx, panel_look *look) {
    if (bar->count == 0)
        return panel_hide(&bar->card, ctx);
    look->width = bar->width;
    look->height = bar->height;
    size_t used = 0;
    for (size_t i = 0; i < bar->count; i++) {
        const toolbar_button *button = &bar->buttons[i];
        used += (size_t)snprintf(look->content + used, sizeof look->content - used, "%x%d%d%d ",
                                 (unsigned)button->color, button->is_chosen, button->is_disabled,
                                 button == bar->hovered);
    }
    return panel_show(&bar->card, ctx, look, draw_toolbar, bar);
}

#include "paint/help.h"

#include <string.h>

#include "paint/lettering.h"

typedef struct help_row {
    const char *meaning;
    const char *keys; /* NULL in a heading. */
} help_row;

enum {
    ROW_COUNT = 15
};

static const help_row COLUMNS[][ROW_COUNT] = {
    {{"Tools", NULL},
     {"Pen", "P  1"},
     {"Highlighter", "M  2"},
     {"Wall", "W  3"},
     {"Light", "L  4"},
     {"Erase strokes, erase parts", "E  5,  X  6"},
     {"Select and move; Shift adds", "V  7"},
     {"Hand", "H  8"},
     {"Next colour, last colour", "C,  Shift+C"},
     {"Thinner, thicker", "[  ]"},
     {"Editing", NULL},
     {"Undo", "Ctrl+Z"},
     {"Redo", "Ctrl+Shift+Z,  Ctrl+Y"},
     {"Select all, select nothing", "Ctrl+A,  Esc"},
     {"Delete the selection", "Delete"}},
    {{"View", NULL},
     {"Dark: lights shine", "D"},
     {"Pan", "Space+drag,  middle drag"},
     {"Zoom", "wheel,  +  -"},
     {"Pan and zoom by touch", "two fingers"},
     {"Zoom to 100%", "Ctrl+0"},
     {"Zoom to fit", "F"},
     {"This help", "?  F1"},
     {"Files: every stroke is saved at once", NULL},
     {"Give the board a name", "Ctrl+S"},
     {"New board, keeping this one", "Ctrl+N"},
     {"Export a PNG", "Ctrl+E"},
     {"Export an SVG", "Ctrl+Shift+E"},
     {"Close", "Ctrl+Q"}},
};

static const float MARGIN = 26;
static const float ROW_HEIGHT = 23;

static void draw_column(plutovg_canvas_t *canvas, const panel_theme *theme, const help_row *rows,
                        float left, float right) {
    float y = MARGIN - ROW_HEIGHT;
    for (const help_row *row = rows; row < rows + ROW_COUNT && row->meaning; row++) {
        y += ROW_HEIGHT * (row->keys || row == rows ? 1.0f : 2.0f);
        set_ink(canvas, row->keys ? theme->ink : theme->accent);
        draw_text(canvas, row->meaning, strlen(row->meaning), left, y);
        if (!row->keys)
            continue;
        float width = text_width(row->keys, strlen(row->keys));
        set_ink(canvas, theme->hover);
        fill_rounded(canvas, (SDL_FRect){right - width - 14, y - 10, width + 14, 20}, 5);
        set_ink(canvas, theme->ink);
        draw_text(canvas, row->keys, strlen(row->keys), right - width - 7, y);
    }
}

void draw_help(plutovg_canvas_t *canvas, const panel_look *look, const void *user) {
    (void)user;
    float middle = look->width / 2;
    draw_column(canvas, look->theme, COLUMNS[0], MARGIN, middle - MARGIN);
    draw_column(canvas, look->theme, COLUMNS[1], middle + MARGIN, look->width - MARGIN);
}

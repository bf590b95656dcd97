#include "paint/lettering.h"

#include <SDL3/SDL_stdinc.h>

/* SVG paths. Capitals run from 0 down to 14, and small letters from 4. */
static const char *const GLYPHS[128] = {
    ['!'] = "M0 0v9M0 13.6v.4",
    ['"'] = "M0 0v4M4 0v4",
    ['#'] = "M4 0L2 14M8 0L6 14M0 4.5h10M0 9.5h10",
    ['$'] = "M8 3C6 0 0 1 0 4C0 8 8 6 8 10C8 13 2 14 0 11M4-1v16",
    ['%'] = "M11 0L2 14M2.5 0a2.5 3 0 1 0 .01 0M10.5 8a2.5 3 0 1 0 .01 0",
    ['&'] = "M11 14L3 5C0 0 9-2 7 4C6 6 0 7 0 11C0 15 9 16 10 8",
    ['\''] = "M0 0v4",
    ['('] = "M3-1Q-3 8 3 17",
    [')'] = "M0-1Q6 8 0 17",
    ['*'] = "M3 0v7M0 1.7l6 3.6M6 1.7l-6 3.6",
    ['+'] = "M0 8h8M4 4v8",
    [','] = "M1 13.5L0 16.5",
    ['-'] = "M0 8h5",
    ['.'] = "M.8 13.7h.3v.3h-.3z",
    ['/'] = "M6-1L0 16",
    ['0'] = "M4.3 0C-1.4 0-1.4 14 4.3 14C10 14 10 0 4.3 0",
    ['1'] = "M0 3L4 0v14",
    ['2'] = "M0 3C1-1 8-1 8 3.5C8 7 3 10 0 14h8.5",
    ['3'] = "M.5 2C3-2 12 1 6 6L3.5 6.7C11 6 9 14 4 14Q1 14 0 12",
    ['4'] = "M7.5 14V0L0 10.5h10",
    ['5'] = "M7.5 0H1L.5 6.5C10 2 11 14 4 14Q1 14 0 12",
    ['6'] = "M7.5 1C3-2 0 2 0 9.7a4.3 4.3 0 1 0 0-.01",
    ['7'] = "M0 0h8.5L2.5 14",
    ['8'] = "M4.3 6.5a3.7 3.25 0 1 0-.01 0a4.3 3.75 0 1 1-.01 0",
    ['9'] = "M1 13C5.6 16 8.6 12 8.6 4.3a4.3 4.3 0 1 0 0 .01",
    [':'] = "M0 5v.4M0 13.6v.4",
    [';'] = "M1 5v.4M1 13.5L0 16.5",
    ['<'] = "M8 4L0 8l8 4",
    ['='] = "M0 6h8M0 10.5h8",
    ['>'] = "M0 4l8 4l-8 4",
    ['?'] = "M0 2.5C1-1 7-1 7 3C7 6 3.5 6 3.5 9.5M3.5 13.6v.4",
    ['@'] = "M10 8a3 3.5 0 1 0 0 .01v1C10 13 14 12 14 8A7 7.5 0 1 0 10 14.8",
    ['A'] = "M0 14L5.5 0L11 14M1.8 9.7h7.4",
    ['B'] = "M0 6.6h5a3.7 3.7 0 0 1 0 7.4H0V0h4.5a3.3 3.3 0 0 1 0 6.6",
    ['C'] = "M10.5 2A6.2 7 0 1 0 10.5 12",
    ['D'] = "M0 0h4a6.5 7 0 0 1 0 14H0z",
    ['E'] = "M8 0H0v14h8M0 6.8h7",
    ['F'] = "M8 0H0v14M0 7h7",
    ['G'] = "M10.5 2A6.2 7 0 1 0 11 11.5V7.5H7",
    ['H'] = "M0 0v14M10 0v14M0 6.8h10",
    ['I'] = "M0 0h4M2 0v14M0 14h4",
    ['J'] = "M6.5 0v10.5C6.5 15 1 15 0 12",
    ['K'] = "M0 0v14M9 0L0 9M3.3 5.8L9.5 14",
    ['L'] = "M0 0v14h8",
    ['M'] = "M0 14V0l6.5 12L13 0v14",
    ['N'] = "M0 14V0l10 14V0",
    ['O'] = "M6 0a6 7 0 1 0 .01 0",
    ['P'] = "M0 14V0h4.5a4.2 4.2 0 0 1 0 8.4H0",
    ['Q'] = "M6 0a6 7 0 1 0 .01 0M7 10l5 5",
    ['R'] = "M0 14V0h4.5a4 4 0 0 1 0 8H0M4.5 8L9 14",
    ['S'] = "M8.5 2C6-1.5 .5 0 .5 3.5C.5 8 9 6 9 10.5C9 14.5 2 15.5 0 11.7",
    ['T'] = "M0 0h10M5 0v14",
    ['U'] = "M0 0v9a5 5 0 0 0 10 0V0",
    ['V'] = "M0 0l5.5 14L11 0",
    ['W'] = "M0 0l4 14L8 .5L12 14L16 0",
    ['X'] = "M0 0l10 14M10 0L0 14",
    ['Y'] = "M0 0l5 8l5-8M5 8v6",
    ['Z'] = "M0 0h9.5L0 14h9.5",
    ['['] = "M3.5-1H0v18h3.5",
    ['\\'] = "M0-1l6 17",
    [']'] = "M0-1h3.5v18H0",
    ['^'] = "M0 5l3.5-5L7 5",
    ['_'] = "M0 16h8",
    ['`'] = "M0 0l2 2.5",
    ['a'] = "M8.6 4v10M8.6 9a4.3 5 0 1 0 0 .01",
    ['b'] = "M0-.5V14M0 9a4.3 5 0 1 0 0-.01",
    ['c'] = "M7.6 5.4A4.5 5 0 1 0 7.6 12.6",
    ['d'] = "M8.6-.5V14M8.6 9a4.3 5 0 1 0 0 .01",
    ['e'] = "M0 8.8h8.6A4.3 5 0 1 0 7.7 12.2",
    ['f'] = "M5.5-.4C3-1 2 .5 2 2.5V14M0 4.3h5",
    ['g'] = "M8.6 4v10C8.6 19 3 19 1 17M8.6 8.8a4.3 4.8 0 1 0 0 .01",
    ['h'] = "M0-.5V14M0 8C0 3 7.6 2.4 7.6 7.5V14",
    ['i'] = "M0 4.5V14M0 0v.4",
    ['j'] = "M2 4.5V15.5Q2 18 0 18M2 0v.4",
    ['k'] = "M0-.5V14M6.5 4L0 10.5M2.5 8.2L7 14",
    ['l'] = "M0-.5V12Q0 14 1.7 14",
    ['m'] = "M0 4v10M0 7.5C0 3 6.4 2.6 6.4 7V14M6.4 7.5C6.4 3 12.8 2.6 12.8 7V14",
    ['n'] = "M0 4v10M0 8C0 3 7.6 2.4 7.6 7.5V14",
    ['o'] = "M4.5 4a4.5 5 0 1 0 .01 0",
    ['p'] = "M0 4v14M0 9a4.3 5 0 1 0 0-.01",
    ['q'] = "M8.6 4v14M8.6 9a4.3 5 0 1 0 0 .01",
    ['r'] = "M0 4v10M0 8.5Q.5 4 4.8 4",
    ['s'] = "M6.6 5.3C5 3 .3 3.7 .3 6.5C.3 9.7 7 8.3 7 11.5C7 14.4 1.7 15 0 12.4",
    ['t'] = "M2 1v10.5Q2 14.5 5.3 13.8M0 4.3h5",
    ['u'] = "M7.6 4v10M7.6 10C7.6 15 0 15.6 0 10.5V4",
    ['v'] = "M0 4l4 10L8 4",
    ['w'] = "M0 4l3.2 10L6.5 4.5L9.8 14L13 4",
    ['x'] = "M0 4l7.5 10M7.5 4L0 14",
    ['y'] = "M0 4l4.2 10M8 4L3.4 16Q2.6 18 .7 18",
    ['z'] = "M0 4h7L0 14h7",
    ['{'] = "M4-1C0-1 4 8 0 8C4 8 0 17 4 17",
    ['|'] = "M0-1v18",
    ['}'] = "M0-1C4-1 0 8 4 8C0 8 4 17 0 17",
    ['~'] = "M0 9C3 3 5 13 8 7",
};
static const char UNKNOWN_GLYPH[] = "M0 4h6v10H0z";

/* In the glyphs' units. */
static const float CAPITAL_HEIGHT = 14;
static const float LETTER_GAP = 3.4f;
static const float WORD_GAP = 5;
static const float WEIGHT = 1.9f;

static const float SCALE = 0.66f;

/* Strokes the letter at the origin if there is a canvas, and tells how far on the next one lies. */
static float put_letter(plutovg_canvas_t *canvas, char letter) {
    unsigned char byte = (unsigned char)letter;
    if (byte == ' ')
        return WORD_GAP;
    if ((byte & 0xC0) == 0x80) /* The rest of a character of UTF-8. */
        return 0;
    plutovg_path_t *path = plutovg_path_create();
    plutovg_path_parse(
        path, byte < SDL_arraysize(GLYPHS) && GLYPHS[byte] ? GLYPHS[byte] : UNKNOWN_GLYPH, -1);
    plutovg_rect_t extents;
    plutovg_path_extents(path, &extents, true);
    if (canvas)
        plutovg_canvas_stroke_path(canvas, path);
    plutovg_path_destroy(path);
    return extents.x + extents.w + LETTER_GAP;
}

float text_width(const char *text, size_t length) {
    float width = -LETTER_GAP;
    for (size_t i = 0; i < length; i++)
        width += put_letter(NULL, text[i]);
    return width * SCALE;
}

void draw_text(plutovg_canvas_t *canvas, const char *text, size_t length, float x, float y) {
    plutovg_canvas_save(canvas);
    plutovg_canvas_translate(canvas, x, y - CAPITAL_HEIGHT * SCALE / 2);
    plutovg_canvas_scale(canvas, SCALE, SCALE);
    plutovg_canvas_set_line_width(canvas, WEIGHT);
    for (size_t i = 0; i < length; i++)
        plutovg_canvas_translate(canvas, put_letter(canvas, text[i]), 0);
    plutovg_canvas_restore(canvas);
}

size_t first_line(const char *text, float width) {
    size_t length = 0;
    size_t after_space = 0;
    for (float used = 0; text[length]; length++) {
        used += put_letter(NULL, text[length]) * SCALE;
        if (used > width && length > 0)
            return after_space ? after_space : length;
        if (text[length] == ' ')
            after_space = length + 1;
    }
    return length;
}

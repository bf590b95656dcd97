/* Text in the window, in letters that are drawn as lines. There are only those of ASCII. */
#ifndef APP_PAINT_LETTERING_H
#define APP_PAINT_LETTERING_H

#include <plutovg.h>
#include <stddef.h>

#define LINE_HEIGHT 20.0f

float text_width(const char *text, size_t length);

/* In the canvas's colour, from `x` to the right, with the middle of its capitals at `y`. */
void draw_text(plutovg_canvas_t *canvas, const char *text, size_t length, float x, float y);

/* How many bytes make the first line, if it is broken after a space where there is one. */
size_t first_line(const char *text, float width);

#endif

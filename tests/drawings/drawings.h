/* Writing Excalidraw files, and asking what their boards hold. */
#ifndef TESTS_DRAWINGS_H
#define TESTS_DRAWINGS_H

#include "../io/support.h"

#include <wick/drawing.h>

#define SCENE(elements) "{'type':'excalidraw','version':2,'elements':[" elements "]}"
#define BOX(type, rest) "{'type':'" type "','width':100,'height':60" rest "}"

/* The board of a scene with these elements. It lives until the next load. */
const wick_board *sketch(const char *elements);

size_t count_strokes(const wick_board *board);

/* Counting from the bottom. Its points live until the next call. */
wick_stroke nth_stroke(const wick_board *board, size_t index);

/* Whether any line, as opposed to a fill, covers a place. */
bool is_inked(const wick_board *board, double x, double y);

void assert_bounds(const wick_board *board, double left, double top, double right, double bottom);

#endif

/* The strokes that a file's elements become, before they go on a board. */
#ifndef WK_IO_EXCALIDRAW_SKETCH_H
#define WK_IO_EXCALIDRAW_SKETCH_H

#include "io/excalidraw/path.h"

typedef enum wk_omission {
    WK_OMITTED_TEXT,
    WK_OMITTED_IMAGE,
    WK_OMITTED_FRAME,
    WK_OMITTED_EMBED,
    WK_OMITTED_EMPTY,
    WK_OMITTED_COLOR,
    WK_OMITTED_STYLE,
    WK_OMITTED_OTHER,
    WK_OMISSION_KINDS
} wk_omission;

typedef struct wk_sketch {
    wk_loader *loader;
    wk_allowance allowance;
    WK_ARRAY(wick_stroke) strokes; /* Their points lie in `points`, in order. */
    wk_points points;
    wick_color paper;
    size_t omitted[WK_OMISSION_KINDS];
} wk_sketch;

typedef enum wk_fill_style {
    WK_FILL_SOLID,
    WK_FILL_HACHURE,
    WK_FILL_CROSS_HATCH,
    WK_FILL_ZIGZAG
} wk_fill_style;

typedef enum wk_line_style {
    WK_LINE_SOLID,
    WK_LINE_DASHED,
    WK_LINE_DOTTED
} wk_line_style;

/* What all kinds of element have. Its paths are in its own space: they are turned about the pivot,
 * and then moved by the position. */
typedef struct wk_element {
    wk_sketch *sketch;
    wk_node node;
    wick_place position, size;
    wick_point pivot;
    double angle; /* Radians, clockwise. */
    double line_width, opacity;
    wick_color line_color, fill_color;
    wk_line_style line_style;
    wk_fill_style fill_style;
    bool is_rough;
} wk_element;

static inline wk_path wk_new_path(const wk_element *element) {
    return (wk_path){.allowance = &element->sketch->allowance};
}

/* Adds a stroke that is given in an element's space, at the element's opacity, if it can be seen.
 */
void wk_sketch_add(const wk_element *element, wick_stroke stroke);

/* Adds the element's own line, which may be dashed or dotted. */
void wk_sketch_line(const wk_element *element, const wick_point *points, size_t count);

/* The same with dashes of these lengths. */
void wk_sketch_dashes(const wk_element *element, const wick_point *points, size_t count, double on,
                      double off);

/* The same with no gaps, whatever its style. */
void wk_sketch_solid(const wk_element *element, const wick_point *points, size_t count);

/* Adds the element's fill, inside a path. */
void wk_sketch_fill(const wk_element *element, const wk_points *outline);

#endif

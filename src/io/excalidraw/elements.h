/* Each kind of element, as strokes. */
#ifndef WK_IO_EXCALIDRAW_ELEMENTS_H
#define WK_IO_EXCALIDRAW_ELEMENTS_H

#include "io/excalidraw/sketch.h"

/* Reads a list of elements of any kinds, from the bottom up. */
void wk_sketch_elements(wk_sketch *sketch, wk_node list);

/* A CSS colour. One that is not known is counted, and gives the fallback. */
wick_color wk_css_color(wk_sketch *sketch, wk_node node, wick_color fallback);

/* A member that may be null, which stands for its default. */
static inline wk_node wk_optional(wk_node object, const char *key) {
    return wk_nullable(wk_member(object, key));
}

bool wk_is_rounded(const wk_element *element);

/* A browser saves NaN as null. Excalidraw skips such a point, and so does wk_read_points. */
bool wk_is_lost_point(const json_t *point);
wk_path wk_read_points(const wk_element *element);

/* Whether a line ends near enough to its start to be filled. */
bool wk_is_loop(const wk_points *points);

/* Makes the element turn about the middle of these points. */
void wk_pivot_on(wk_element *element, const wk_points *points);

void wk_sketch_rectangle(wk_element *element);
void wk_sketch_diamond(wk_element *element);
void wk_sketch_ellipse(wk_element *element);
void wk_sketch_polyline(wk_element *element);
void wk_sketch_arrow(wk_element *element);
void wk_sketch_freehand(wk_element *element);

/* A head of this name at `tip`, which points away from `behind`, on a segment of this length. */
void wk_sketch_arrowhead(const wk_element *element, const char *name, wick_point tip,
                         wick_point behind, double segment_length);

#endif

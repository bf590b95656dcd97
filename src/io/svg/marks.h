/* Names such as "wick-glow-x8", by which a drawing says how its parts take light. */
#ifndef WK_IO_SVG_MARKS_H
#define WK_IO_SVG_MARKS_H

#include "io/svg/tree.h"

typedef struct wk_svg_marks {
    bool has_layer;
    wick_layer layer;
    float glow, light; /* Strengths, or 0. */
    bool is_day;
} wk_svg_marks;

/* Adds an element's own marks to those that it inherits. */
wk_svg_marks wk_svg_read_marks(wk_svg *svg, json_t *element, wk_svg_marks inherited);

#endif

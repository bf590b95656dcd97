/* What an SVG file draws, as a list of figures: every clone is spelt out, and nothing hidden is
 * left. */
#ifndef WK_IO_SVG_DRAWING_H
#define WK_IO_SVG_DRAWING_H

#include "io/svg/marks.h"

#include <plutovg.h>

/* An element in one of the places where it is drawn. */
typedef struct wk_svg_node {
    json_t *element;
    const struct wk_svg_node *parent;
    size_t first_clip, clip_end; /* Its clip path, in wk_svg_drawing.clips. */
    bool is_clipped;
} wk_svg_node;

typedef struct wk_svg_figure {
    const wk_svg_node *node;
    wk_svg_marks marks;
    plutovg_rect_t bounds; /* On the page, once wk_svg_measure has run. */
} wk_svg_figure;

typedef WK_ARRAY(wk_svg_figure) wk_svg_figures;

typedef struct wk_svg_drawing {
    wk_svg svg;
    wk_svg_figures figures, clips;
    WK_ARRAY(wk_svg_node *) nodes;
    plutovg_rect_t page; /* In CSS pixels, once wk_svg_measure has run. */
    bool is_day;
} wk_svg_drawing;

/* A failure goes to the loader. The drawing needs releasing either way. */
bool wk_svg_read(wk_svg_drawing *drawing, wk_loader *loader, const char *path);
void wk_svg_release_drawing(wk_svg_drawing *drawing);

/* An attribute of the node, or else of the nearest node around it that has one. */
const char *wk_svg_inherit(const wk_svg_node *node, const char *attribute);

#endif

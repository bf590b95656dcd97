/* CSS, which plutosvg does not read. */
#ifndef WK_IO_SVG_STYLE_H
#define WK_IO_SVG_STYLE_H

#include "io/svg/tree.h"

/* Turns the style sheet and each element's style into plain attributes. */
void wk_svg_apply_styles(wk_svg *svg);

#endif

/* What PlutoVG would spend on a figure. It cannot be stopped, so this is worked out beforehand. */
#ifndef WK_IO_SVG_EFFORT_H
#define WK_IO_SVG_EFFORT_H

#include "io/svg/paint.h"

/* `touched` is the part of the grid that the figure's bounds cover. */
double wk_svg_painting_work(wk_svg *svg, const wk_svg_figure *figure, wk_svg_grid touched);

#endif

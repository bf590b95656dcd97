/* One figure of a drawing as a document of its own, for plutosvg to measure or paint. */
#ifndef WK_IO_SVG_EXCERPT_H
#define WK_IO_SVG_EXCERPT_H

#include "io/svg/drawing.h"

#include <plutosvg.h>

typedef enum wk_svg_purpose {
    WK_SVG_MEASURE, /* With no gradients or pixels. */
    WK_SVG_PAINT,
    WK_SVG_CLIP /* Filled with opaque black. */
} wk_svg_purpose;

/* NULL once loading has failed. */
plutosvg_document_t *wk_svg_excerpt(wk_svg *svg, const wk_svg_node *node, wk_svg_purpose purpose);

#endif

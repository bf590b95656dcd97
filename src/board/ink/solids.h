/* A sheet's walls and lights, as shapes for the light to meet. */
#ifndef WK_BOARD_INK_SOLIDS_H
#define WK_BOARD_INK_SOLIDS_H

#include <wick/sheet.h>

#include "board/ink/passes.h"

typedef struct wk_solid_taker {
    wick_context *ctx;
    void (*add_segment)(wick_context *ctx, const wick_segment *segment);
    void (*add_polygon)(wick_context *ctx, const wick_polygon *polygon);
} wk_solid_taker;

/* `view` has its defaults filled in. Tells whether memory sufficed. */
bool wk_add_solids(wk_ink *ink, const wick_sheet_view *view, const wk_scene2d *scene,
                   wk_solid_taker taker);

#endif

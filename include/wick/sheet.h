/* Drawing a board in a 2D frame. */
#ifndef WICK_SHEET_H
#define WICK_SHEET_H

#include <wick/board.h>
#include <wick/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A board's strokes on the GPU. It follows the board's changes, and the board must outlive it. */
typedef struct wick_sheet {
    uint64_t id;
} wick_sheet;

/* Returns a null id on failure. */
wick_sheet wick_sheet_create(wick_context *ctx, const wick_board *board);
void wick_sheet_destroy(wick_context *ctx, wick_sheet sheet);

typedef struct wick_sheet_view {
    wick_sheet sheet;
    /* The board's point p lies at (p - origin) * scale in the frame's world. To pan and zoom far
     * with no loss of precision, change these and leave the frame's camera at zero. */
    wick_place origin;
    double scale;           /* Default: 1. */
    const wick_stroke *wet; /* One that is being drawn, on top of the rest. */
    float glow;             /* The radiance of a white light brush. Default: 8. */
    bool ink_is_wall;       /* In a lit frame, ink and fills that are opaque act as walls too. */
    float dimming;          /* Of lit paper, from 0 to 1, so that lights stand out from it. */
} wick_sheet_view;

/* The look of a board in the dark: sets the frame's sky and bloom, and the view's dimming. */
void wick_sheet_night(wick_frame *frame, wick_sheet_view *view);

/* The board's paper and ink become the background of the frame, which can have one sheet. In a lit
 * frame, its walls and lights are added as shapes. Until the frame ends, the board must not change.
 * While the view stays, a frame draws only the wet stroke and those that are new. */
void wick_add_sheet(wick_context *ctx, const wick_sheet_view *view);

#ifdef __cplusplus
}
#endif

#endif

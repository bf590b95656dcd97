/* What an editor holds. */
#ifndef WK_BOARD_EDITOR_EDITOR_H
#define WK_BOARD_EDITOR_EDITOR_H

#include "base/check.h"
#include "board/editor/nib.h"
#include "board/editor/selection.h"
#include "board/editor/smoothing.h"
#include "board/editor/view.h"

#define WK_SELECTION_MARGIN 5.0 /* In screen units, between strokes and their frame. */

typedef struct wk_tool_style {
    wick_color color;
    float width;
} wk_tool_style;

typedef enum wk_gesture_kind {
    WK_GESTURE_NONE,
    WK_GESTURE_DRAW,
    WK_GESTURE_ERASE,
    WK_GESTURE_MARQUEE,
    WK_GESTURE_MOVE,
    WK_GESTURE_PAN
} wk_gesture_kind;

/* What one pointer does between going down and coming up. */
typedef struct wk_gesture {
    wk_gesture_kind kind;
    wick_tool tool;
    wick_pointer first, last;
    wick_place from, to; /* Those two on the board. */
    bool is_drag;        /* It has been too far from its start for a click. */
    uint64_t revision;   /* The board's, at the start. */
    wick_stroke stroke;  /* Less its points. */
    wk_nib nib;
} wk_gesture;

typedef struct wk_finger {
    uint64_t id;
    wick_place at;
} wk_finger;

struct wick_editor {
    wick_allocator allocator;
    wick_board *board;
    wk_board_view view;
    bool has_view, is_lit;

    wick_tool tool;
    wick_tool eraser; /* The one that was chosen last. */
    wk_tool_style styles[WICK_TOOL_HAND + 1];

    wk_gesture gesture;
    wk_smoother smoother;
    wk_selection selection;

    wick_pointer hover; /* The last event of a mouse or a pen. */
    double pen_leaves_at;
    wk_finger fingers[2];
    size_t finger_count;

    uint64_t revision; /* The board's, when the editor last looked. */
    uint32_t settling_frames, frames_owed;
    bool is_light_stale; /* The last frame's light is no start for the next one's. */
};

/* Each asks for frames: one, or enough for the light to settle. */
void wk_editor_redraw(wick_editor *editor);
void wk_editor_relight(wick_editor *editor);

/* Catches up with any change of the board. */
void wk_editor_follow_board(wick_editor *editor);

/* The tool that a pointer has. */
wick_tool wk_editor_tool_of(const wick_editor *editor, const wick_pointer *pointer);

/* The pointer for which an eraser's ring shows, or NULL. */
const wick_pointer *wk_editor_erasing_pointer(const wick_editor *editor);

/* Checks an event's place. */
static inline bool wk_is_pixel(const wk_call *call, double x, double y) {
    return wk_is_within(call, "x", x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE) &&
           wk_is_within(call, "y", y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE);
}

#endif

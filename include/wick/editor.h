/* Editing a board with a mouse, a pen or fingers. An editor knows no window, file or clock: the
 * host passes events on, and draws a frame when one is needed. docs/board.md shows how.
 *
 * Positions are the canvas's pixels. Widths are screen units: pixels divided by the density. */
#ifndef WICK_EDITOR_H
#define WICK_EDITOR_H

#include <wick/canvas.h>
#include <wick/sheet.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MIN_EDITOR_ZOOM 1e-5 /* Screen units for each of the board's. */
#define WICK_MAX_EDITOR_ZOOM 1e4
#define WICK_MAX_TOOL_WIDTH 1000.0f

typedef struct wick_editor wick_editor;

typedef struct wick_editor_desc {
    wick_board *board; /* It must outlive the editor, which starts with its view. */
    wick_allocator allocator;
    uint32_t settling_frames; /* How many lit frames follow a change. Default: 12. */
} wick_editor_desc;

wick_status wick_editor_create(const wick_editor_desc *desc, wick_editor **out, wick_error *err);

/* Cancels a gesture that is not over. Accepts NULL. */
void wick_editor_destroy(wick_editor *editor);

/* Gives the canvas's size, and its pixels for each screen unit (default: 1). The middle of the view
 * stays. A board that has no view yet is fitted to the first size. */
wick_status wick_editor_resize(wick_editor *editor, uint32_t width, uint32_t height, float density,
                               wick_error *err);

typedef enum wick_pointer_kind {
    WICK_POINTER_MOUSE,
    WICK_POINTER_PEN,
    WICK_POINTER_FINGER /* One uses the tool, unless a pen is near. Two pan and pinch. */
} wick_pointer_kind;

typedef enum wick_pointer_phase {
    WICK_POINTER_MOVE, /* Whether it is down or hovers. */
    WICK_POINTER_DOWN,
    WICK_POINTER_UP,
    WICK_POINTER_CANCEL, /* What it began is taken back. It has no position. */
    WICK_POINTER_LEAVE   /* It is out of the canvas, or of range. It has no position. */
} wick_pointer_phase;

typedef struct wick_pointer {
    wick_pointer_kind kind;
    wick_pointer_phase phase;
    uint64_t id; /* It tells fingers apart. */
    double x, y;
    double time;    /* In seconds, from any start. */
    float pressure; /* Up to 1. Until a stroke has some above 0, its width comes from its speed. */
    bool erases;    /* Whatever the tool, as the other end of a pen does. */
    bool pans;      /* Whatever the tool, as the middle button does. */
    bool adds;      /* To the selection, as Shift does. */
} wick_pointer;

/* Pass on every event, in order. If a finished stroke cannot be added, this reports why. */
wick_status wick_editor_point(wick_editor *editor, const wick_pointer *pointer, wick_error *err);

typedef struct wick_view_change {
    double dx, dy; /* How far the picture moves. */
    double factor; /* How much it grows first. Default: 1. */
    double x, y;   /* The place about which it grows. */
} wick_view_change;

wick_status wick_editor_change_view(wick_editor *editor, const wick_view_change *change,
                                    wick_error *err);

typedef enum wick_tool {
    WICK_TOOL_PEN, /* The only one whose width varies. */
    WICK_TOOL_HIGHLIGHTER,
    WICK_TOOL_WALL,
    WICK_TOOL_LIGHT,
    WICK_TOOL_ERASER, /* Of whole strokes. */
    WICK_TOOL_PART_ERASER,
    WICK_TOOL_SELECT,
    WICK_TOOL_HAND
} wick_tool;

/* A gesture keeps the tool that it began with. Each tool keeps its own colour and width, so the
 * last two change only the chosen one. A highlighter makes its colour translucent. */
wick_status wick_editor_set_tool(wick_editor *editor, wick_tool tool, wick_error *err);
wick_status wick_editor_set_color(wick_editor *editor, wick_color color, wick_error *err);
wick_status wick_editor_set_width(wick_editor *editor, float width, wick_error *err);

/* Each may come at any moment. */
typedef enum wick_edit {
    WICK_EDIT_UNDO,   /* A gesture is finished first, so redo brings it back. */
    WICK_EDIT_REDO,   /* A stroke that is being drawn goes on. */
    WICK_EDIT_FINISH, /* Ends a gesture as if its pointer had been lifted. */
    WICK_EDIT_CANCEL, /* Takes a gesture back, or else selects nothing. */
    WICK_EDIT_SELECT_ALL,
    WICK_EDIT_DELETE,
    WICK_EDIT_ZOOM_TO_FIT,
    WICK_EDIT_RESET_ZOOM,
    WICK_EDIT_SWITCH_LIGHT,
    /* Puts the view and the lit switch in the board's look, unless a gesture is under way. That
     * makes a record in its log, so do it when the view has come to rest. */
    WICK_EDIT_REMEMBER_VIEW
} wick_edit;

wick_status wick_editor_do(wick_editor *editor, wick_edit edit, wick_error *err);

typedef struct wick_editor_info {
    wick_tool tool;
    wick_color color;
    float width;
    wick_place center; /* The board's point in the middle of the canvas. */
    double zoom;
    size_t selected_count;
    bool is_lit;
    bool is_busy; /* A gesture is under way. Until it ends, neither change nor save the board. */
    bool needs_frame;
} wick_editor_info;

wick_editor_info wick_editor_describe(const wick_editor *editor);

/* Begins a frame, and adds the board and the editor's overlays. `sheet` is of the editor's board.
 * Add anything else, in the canvas's pixels, and call wick_end before the editor's next call. */
void wick_editor_begin_frame(wick_editor *editor, wick_context *ctx, wick_canvas canvas,
                             wick_sheet sheet);

/* As that, but with no overlays, for a picture to keep. Its light has settled. */
void wick_editor_begin_picture(wick_editor *editor, wick_context *ctx, wick_canvas canvas,
                               wick_sheet sheet);

#ifdef __cplusplus
}
#endif

#endif

/* Deciding which of a mouse, a pen and fingers has the board. */
#include <float.h>

#include "base/error.h"
#include "board/editor/gesture.h"
#include "board/editor/places.h"

/* In seconds. */
static const double PEN_SILENCE = 3;   /* Not every system says that a pen has left. */
static const double FALSE_START = 0.3; /* A finger that is joined so soon never meant to draw. */

wick_tool wk_editor_tool_of(const wick_editor *editor, const wick_pointer *pointer) {
    if (pointer->pans)
        return WICK_TOOL_HAND;
    return pointer->erases ? editor->eraser : editor->tool;
}

static bool has_position(const wick_pointer *pointer) {
    return pointer->phase != WICK_POINTER_CANCEL && pointer->phase != WICK_POINTER_LEAVE;
}

const wick_pointer *wk_editor_erasing_pointer(const wick_editor *editor) {
    if (editor->gesture.kind != WK_GESTURE_NONE)
        return editor->gesture.kind == WK_GESTURE_ERASE ? &editor->gesture.last : NULL;
    bool erases = wk_editor_tool_of(editor, &editor->hover) == editor->eraser;
    return erases && has_position(&editor->hover) ? &editor->hover : NULL;
}

static bool is_held_by(const wick_editor *editor, wick_pointer_kind kind) {
    return editor->gesture.kind != WK_GESTURE_NONE && editor->gesture.first.kind == kind;
}

static wick_status use_tool(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    bool has_gesture = is_held_by(editor, pointer->kind) && editor->gesture.first.id == pointer->id;
    if (pointer->phase == WICK_POINTER_DOWN) {
        /* Its last release may have gone to another window. */
        if (has_gesture)
            WK_TRY(wk_gesture_finish(editor, err));
        wk_editor_follow_board(editor);
        bool is_free = editor->gesture.kind == WK_GESTURE_NONE;
        return is_free ? wk_gesture_begin(editor, pointer, err) : WICK_OK;
    }
    if (!has_gesture)
        return WICK_OK;
    switch (pointer->phase) {
    case WICK_POINTER_MOVE:
        return wk_gesture_continue(editor, pointer, err);
    case WICK_POINTER_UP: {
        wick_status moved = wk_gesture_continue(editor, pointer, err);
        WK_TRY(wk_gesture_finish(editor, err));
        return moved;
    }
    case WICK_POINTER_CANCEL:
        return wk_gesture_cancel(editor, err);
    default:
        /* A mouse goes on dragging outside the canvas. */
        return pointer->kind == WICK_POINTER_MOUSE ? WICK_OK : wk_gesture_finish(editor, err);
    }
}

/* A palm's mark is taken back, and so is the start of a pinch. Real work is kept. */
static wick_status stop_finger(wick_editor *editor, double time, wick_error *err) {
    if (!is_held_by(editor, WICK_POINTER_FINGER))
        return WICK_OK;
    bool was_meant = editor->gesture.is_drag && time - editor->gesture.first.time > FALSE_START;
    return (was_meant ? wk_gesture_finish : wk_gesture_cancel)(editor, err);
}

static void pinch(wick_editor *editor, size_t moved, wick_place to) {
    wick_place from = editor->fingers[moved].at;
    wick_place other = editor->fingers[1 - moved].at;
    wick_place about = wk_midway(from, other);
    wick_place by = wk_way(about, wk_midway(to, other));
    double factor = fmax(wk_gap(to, other), 1) / fmax(wk_gap(from, other), 1);
    wk_board_view_change(&editor->view, &(wick_view_change){by.x, by.y, factor, about.x, about.y});
    wk_editor_relight(editor);
}

static wick_status touch(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    size_t count = WK_MIN(editor->finger_count, WK_COUNT(editor->fingers));
    size_t index = 0;
    while (index < count && editor->fingers[index].id != pointer->id)
        index++;
    wick_place at = {pointer->x, pointer->y};
    if (pointer->phase == WICK_POINTER_DOWN && index < WK_COUNT(editor->fingers)) {
        editor->fingers[index] = (wk_finger){pointer->id, at};
        editor->finger_count = WK_MAX(count, index + 1);
        if (editor->finger_count > 1)
            return stop_finger(editor, pointer->time, err);
        return pointer->time < editor->pen_leaves_at ? WICK_OK : use_tool(editor, pointer, err);
    }
    if (index == count)
        return WICK_OK;
    if (pointer->phase == WICK_POINTER_MOVE) {
        if (editor->finger_count > 1 && editor->gesture.kind == WK_GESTURE_NONE)
            pinch(editor, index, at);
        editor->fingers[index].at = at;
    } else {
        editor->fingers[index] = editor->fingers[count - 1];
        editor->finger_count = count - 1;
    }
    return use_tool(editor, pointer, err);
}

static wick_status point(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    if (pointer->kind == WICK_POINTER_PEN) {
        editor->pen_leaves_at = has_position(pointer) ? pointer->time + PEN_SILENCE : -DBL_MAX;
        if (has_position(pointer))
            WK_TRY(stop_finger(editor, pointer->time, err));
    }
    bool had_ring = wk_editor_erasing_pointer(editor) != NULL;
    editor->hover = *pointer;
    if (had_ring || wk_editor_erasing_pointer(editor))
        wk_editor_redraw(editor);
    return use_tool(editor, pointer, err);
}

static bool is_pointer(const wk_call *call, const wick_pointer *pointer) {
    return wk_is_within(call, "kind", pointer->kind, 0, WICK_POINTER_FINGER) &&
           wk_is_within(call, "phase", pointer->phase, 0, WICK_POINTER_LEAVE) &&
           wk_is_within(call, "time", pointer->time, -FLT_MAX, FLT_MAX) &&
           wk_is_pixel(call, pointer->x, pointer->y);
}

wick_status wick_editor_point(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    WK_REQUIRE(editor, err);
    WK_REQUIRE(pointer, err);
    if (!is_pointer(&(wk_call){__func__, err}, pointer))
        return WICK_INVALID;
    wick_status status =
        (pointer->kind == WICK_POINTER_FINGER ? touch : point)(editor, pointer, err);
    wk_editor_follow_board(editor);
    return status;
}

#include "board/editor/gesture.h"

#include "base/error.h"
#include "board/editor/places.h"

/* In screen units. */
static const double CLICK_SLACK = 3;
static const double PICK_REACH = 5;

static const double HIGHLIGHTER_OPACITY = 0.42;

static wick_place pixel_of(const wick_pointer *pointer) {
    return (wick_place){pointer->x, pointer->y};
}

static wick_place place_of(const wick_editor *editor, const wick_pointer *pointer) {
    return wk_on_board(wk_pixel_to_board(&editor->view, pixel_of(pointer)));
}

static double screen_gap(const wick_editor *editor, const wick_pointer *a, const wick_pointer *b) {
    return wk_gap(pixel_of(a), pixel_of(b)) / editor->view.density;
}

static double width_on_board(const wick_editor *editor, wick_tool tool) {
    return fmin(editor->styles[tool].width / editor->view.zoom, WICK_MAX_STROKE_WIDTH);
}

static void start_stroke(wick_editor *editor) {
    wick_tool tool = editor->gesture.tool;
    wick_stroke *stroke = &editor->gesture.stroke;
    stroke->width = (float)width_on_board(editor, tool);
    stroke->color = editor->styles[tool].color;
    if (tool == WICK_TOOL_HIGHLIGHTER)
        stroke->color.transparency =
            (uint8_t)(UINT8_MAX - (UINT8_MAX - stroke->color.transparency) * HIGHLIGHTER_OPACITY);
    else if (tool != WICK_TOOL_PEN)
        stroke->brush = tool == WICK_TOOL_WALL ? WICK_BRUSH_WALL : WICK_BRUSH_LIGHT;
    wk_smoother_start(&editor->smoother, 1 / editor->view.zoom);
}

static wick_status add_event(wick_editor *editor, wick_place at, float share, wick_error *err) {
    wk_editor_relight(editor);
    if (!wk_smoother_add(&editor->smoother, &editor->allocator, (wick_point){at.x, at.y, share}))
        return wk_out_of_memory(err);
    return WICK_OK;
}

static wick_status draw_to(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    wk_gesture *gesture = &editor->gesture;
    wick_place at = wk_pixel_to_board(&editor->view, pixel_of(pointer));
    if (wk_gap(at, wk_on_board(at)) > 0)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "the pointer is past the board's edge, %.0f units from its middle",
                             (double)WICK_MAX_COORDINATE);
    if (gesture->tool != WICK_TOOL_PEN)
        return add_event(editor, place_of(editor, pointer), 1, err);
    bool had_pressure = gesture->nib.pressure > 0;
    float share = wk_nib_move(&gesture->nib, screen_gap(editor, &gesture->last, pointer),
                              pointer->time - gesture->last.time, pointer->pressure);
    /* Some pens tell their pressure only after they have touched. That must leave no blot. */
    if (!had_pressure && gesture->nib.pressure > 0 && !gesture->is_drag) {
        wk_smoother_start(&editor->smoother, editor->smoother.unit);
        WK_TRY(add_event(editor, gesture->from, share, err));
    }
    return add_event(editor, place_of(editor, pointer), share, err);
}

static wick_status erase_to(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    const wk_gesture *gesture = &editor->gesture;
    wick_eraser eraser = {.from = gesture->to,
                          .to = place_of(editor, pointer),
                          .radius = width_on_board(editor, gesture->tool) / 2,
                          .cuts = gesture->tool == WICK_TOOL_PART_ERASER};
    return wick_board_erase(editor->board, &eraser, err);
}

static bool is_in_selection_frame(const wick_editor *editor, wick_place at) {
    wick_area frame = wk_widened(editor->selection.bounds, WK_SELECTION_MARGIN / editor->view.zoom);
    return editor->selection.strokes.count > 0 && at.x >= frame.low.x && at.x <= frame.high.x &&
           at.y >= frame.low.y && at.y <= frame.high.y;
}

static wick_status pick(wick_editor *editor, wick_place at, uint32_t *out, wick_error *err) {
    wick_area near = wk_widened((wick_area){at, at}, PICK_REACH / editor->view.zoom);
    return wk_selection_pick(&editor->selection, &near, out, err);
}

/* Selects the stroke at a place, if there is one, and nothing else. */
static wick_status select_only(wick_editor *editor, wick_place at, wick_error *err) {
    uint32_t stroke = 0;
    WK_TRY(pick(editor, at, &stroke, err));
    editor->selection.strokes.count = 0;
    return stroke == UINT32_MAX ? WICK_OK : wk_selection_toggle(&editor->selection, stroke, err);
}

static wick_status start_selecting(wick_editor *editor, wick_error *err) {
    wk_gesture *gesture = &editor->gesture;
    gesture->kind = WK_GESTURE_MARQUEE;
    if (gesture->first.adds)
        return WICK_OK;
    if (!is_in_selection_frame(editor, gesture->from))
        WK_TRY(select_only(editor, gesture->from, err));
    if (editor->selection.strokes.count > 0)
        gesture->kind = WK_GESTURE_MOVE;
    return WICK_OK;
}

static wick_status finish_marquee(wick_editor *editor, const wk_gesture *gesture, wick_error *err) {
    if (gesture->is_drag) {
        wick_area area = wk_area_between(gesture->from, gesture->to);
        return wk_select_area(&editor->selection, &area, err);
    }
    uint32_t stroke = 0;
    WK_TRY(pick(editor, gesture->from, &stroke, err));
    return stroke == UINT32_MAX ? WICK_OK : wk_selection_toggle(&editor->selection, stroke, err);
}

wick_status wk_gesture_begin(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    wk_gesture *gesture = &editor->gesture;
    wick_place at = place_of(editor, pointer);
    *gesture = (wk_gesture){.kind = WK_GESTURE_PAN,
                            .tool = wk_editor_tool_of(editor, pointer),
                            .first = *pointer,
                            .last = *pointer,
                            .from = at,
                            .to = at,
                            .revision = editor->revision};
    wk_editor_redraw(editor);
    if (gesture->tool == WICK_TOOL_HAND)
        return WICK_OK;
    if (gesture->tool == WICK_TOOL_SELECT)
        return start_selecting(editor, err);
    editor->selection.strokes.count = 0;
    if (gesture->tool >= WICK_TOOL_ERASER) {
        gesture->kind = WK_GESTURE_ERASE;
        wick_board_begin_gesture(editor->board);
    } else {
        gesture->kind = WK_GESTURE_DRAW;
        start_stroke(editor);
    }
    return wk_gesture_continue(editor, pointer, err);
}

wick_status wk_gesture_continue(wick_editor *editor, const wick_pointer *pointer, wick_error *err) {
    wk_gesture *gesture = &editor->gesture;
    wick_status status = WICK_OK;
    if (gesture->kind == WK_GESTURE_DRAW)
        status = draw_to(editor, pointer, err);
    if (gesture->kind == WK_GESTURE_ERASE)
        status = erase_to(editor, pointer, err);
    if (gesture->kind == WK_GESTURE_PAN)
        wk_board_view_change(&editor->view,
                             &(wick_view_change){.dx = pointer->x - gesture->last.x,
                                                 .dy = pointer->y - gesture->last.y});
    if (gesture->kind == WK_GESTURE_PAN || gesture->kind == WK_GESTURE_MOVE)
        wk_editor_relight(editor);
    wk_editor_redraw(editor);
    gesture->last = *pointer;
    gesture->to = place_of(editor, pointer);
    gesture->is_drag |= screen_gap(editor, &gesture->first, pointer) > CLICK_SLACK;
    return status;
}

wick_stroke wk_gesture_stroke(const wick_editor *editor) {
    wick_stroke stroke = editor->gesture.stroke;
    stroke.points = editor->smoother.points.items;
    stroke.point_count = editor->smoother.points.count;
    return stroke;
}

static double shift_within_board(double by, double low, double high) {
    return wk_clamp(by, fmin(-WICK_MAX_COORDINATE - low, 0), fmax(WICK_MAX_COORDINATE - high, 0));
}

wick_place wk_gesture_shift(const wick_editor *editor) {
    const wk_gesture *gesture = &editor->gesture;
    if (gesture->kind != WK_GESTURE_MOVE || !gesture->is_drag)
        return (wick_place){0};
    wick_place by = wk_way(gesture->from, gesture->to);
    const wick_area *bounds = &editor->selection.bounds;
    return (wick_place){shift_within_board(by.x, bounds->low.x, bounds->high.x),
                        shift_within_board(by.y, bounds->low.y, bounds->high.y)};
}

/* Leaves the board ready for a change, and returns what the gesture was. */
static wk_gesture end(wick_editor *editor) {
    wk_gesture gesture = editor->gesture;
    editor->gesture.kind = WK_GESTURE_NONE;
    wk_selection_shift(&editor->selection, (wick_place){0});
    if (gesture.kind == WK_GESTURE_ERASE)
        wick_board_end_gesture(editor->board);
    if (gesture.kind == WK_GESTURE_DRAW || gesture.kind == WK_GESTURE_MOVE)
        wk_editor_relight(editor);
    if (gesture.kind != WK_GESTURE_NONE)
        wk_editor_redraw(editor);
    return gesture;
}

wick_status wk_gesture_finish(wick_editor *editor, wick_error *err) {
    wick_stroke stroke = wk_gesture_stroke(editor);
    wick_place shift = wk_gesture_shift(editor);
    wk_gesture gesture = end(editor);
    switch (gesture.kind) {
    case WK_GESTURE_DRAW:
        return wick_board_add(editor->board, &stroke, stroke.point_count > 0, err);
    case WK_GESTURE_MARQUEE:
        return finish_marquee(editor, &gesture, err);
    case WK_GESTURE_MOVE:
        if (!gesture.is_drag)
            return select_only(editor, gesture.from, err);
        return wick_board_move(editor->board, editor->selection.strokes.items,
                               editor->selection.strokes.count, shift, err);
    default:
        return WICK_OK;
    }
}

wick_status wk_gesture_cancel(wick_editor *editor, wick_error *err) {
    wk_gesture gesture = end(editor);
    bool has_erased = gesture.kind == WK_GESTURE_ERASE &&
                      wick_board_describe(editor->board).revision != gesture.revision;
    return has_erased ? wick_board_undo(editor->board, err) : WICK_OK;
}

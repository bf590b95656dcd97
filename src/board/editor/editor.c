/* An editor's life, its settings and its commands. */
#include "board/editor/editor.h"

#include <float.h>

#include "board/editor/gesture.h"
#include "board/editor/places.h"

enum {
    SETTLING_FRAMES = 12
};

static const wk_tool_style STYLES[WICK_TOOL_HAND + 1] = {
    [WICK_TOOL_PEN] = {{30, 32, 40, 0}, 4},      [WICK_TOOL_HIGHLIGHTER] = {{255, 212, 40, 0}, 20},
    [WICK_TOOL_WALL] = {{134, 144, 162, 0}, 12}, [WICK_TOOL_LIGHT] = {{255, 150, 50, 0}, 7},
    [WICK_TOOL_ERASER] = {.width = 20},          [WICK_TOOL_PART_ERASER] = {.width = 20},
};

void wk_editor_redraw(wick_editor *editor) {
    editor->frames_owed = WK_MAX(editor->frames_owed, 1);
}

void wk_editor_relight(wick_editor *editor) {
    editor->frames_owed = editor->is_lit ? editor->settling_frames : 1;
}

void wk_editor_follow_board(wick_editor *editor) {
    uint64_t revision = wick_board_describe(editor->board).revision;
    if (revision == editor->revision)
        return;
    editor->revision = revision;
    if (editor->gesture.kind != WK_GESTURE_MOVE)
        wk_selection_refresh(&editor->selection);
    wk_editor_relight(editor);
}

wick_status wick_editor_create(const wick_editor_desc *desc, wick_editor **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    WK_REQUIRE(desc, err);
    WK_REQUIRE(desc->board, err);
    wick_editor *editor = *out = wk_allocate(&desc->allocator, sizeof *editor);
    if (!editor)
        return wk_out_of_memory(err);
    wick_board_look look = wick_board_describe(desc->board).look;
    *editor = (wick_editor){
        .allocator = desc->allocator,
        .board = desc->board,
        .view = {.zoom = 1, .density = 1},
        .has_view = look.zoom > 0,
        .is_lit = look.is_lit,
        .eraser = WICK_TOOL_ERASER,
        .selection = {.board = desc->board, .allocator = &editor->allocator},
        .hover.phase = WICK_POINTER_LEAVE,
        .pen_leaves_at = -DBL_MAX,
        .settling_frames = desc->settling_frames ? desc->settling_frames : SETTLING_FRAMES,
        .is_light_stale = true,
    };
    memcpy(editor->styles, STYLES, sizeof STYLES);
    if (editor->has_view)
        wk_board_view_set(&editor->view, look.center, look.zoom);
    wk_editor_relight(editor);
    return WICK_OK;
}

void wick_editor_destroy(wick_editor *editor) {
    if (!editor)
        return;
    wk_gesture_cancel(editor, NULL);
    wick_allocator allocator = editor->allocator;
    wk_smoother_release(&editor->smoother, &allocator);
    wk_free(&allocator, editor->selection.strokes.items);
    wk_free(&allocator, editor);
}

wick_status wick_editor_resize(wick_editor *editor, uint32_t width, uint32_t height, float density,
                               wick_error *err) {
    WK_REQUIRE(editor, err);
    wk_call call = {__func__, err};
    if (!wk_is_within(&call, "width", width, 1, WICK_MAX_CANVAS_SIZE) ||
        !wk_is_within(&call, "height", height, 1, WICK_MAX_CANVAS_SIZE) ||
        !wk_is_within(&call, "density", wk_or(density, 1), 0.1, 16))
        return WICK_INVALID;
    editor->view.size = (wick_place){width, height};
    editor->view.density = wk_or(density, 1);
    if (!editor->has_view)
        wk_board_view_fit(&editor->view, editor->board, 1);
    editor->has_view = true;
    wk_editor_relight(editor);
    return WICK_OK;
}

wick_status wick_editor_change_view(wick_editor *editor, const wick_view_change *change,
                                    wick_error *err) {
    WK_REQUIRE(editor, err);
    WK_REQUIRE(change, err);
    wk_call call = {__func__, err};
    if (!wk_is_pixel(&call, change->x, change->y) ||
        !wk_is_within(&call, "dx", change->dx, -FLT_MAX, FLT_MAX) ||
        !wk_is_within(&call, "dy", change->dy, -FLT_MAX, FLT_MAX) ||
        !wk_is_within(&call, "factor", change->factor, 0, FLT_MAX))
        return WICK_INVALID;
    wk_board_view_change(&editor->view, change);
    wk_editor_relight(editor);
    return WICK_OK;
}

wick_status wick_editor_set_tool(wick_editor *editor, wick_tool tool, wick_error *err) {
    WK_REQUIRE(editor, err);
    if (!wk_is_within(&(wk_call){__func__, err}, "tool", tool, 0, WICK_TOOL_HAND))
        return WICK_INVALID;
    editor->tool = tool;
    if (tool == WICK_TOOL_ERASER || tool == WICK_TOOL_PART_ERASER)
        editor->eraser = tool;
    if (tool < WICK_TOOL_SELECT && editor->gesture.kind != WK_GESTURE_MOVE)
        editor->selection.strokes.count = 0;
    wk_editor_redraw(editor);
    return WICK_OK;
}

wick_status wick_editor_set_color(wick_editor *editor, wick_color color, wick_error *err) {
    WK_REQUIRE(editor, err);
    editor->styles[editor->tool].color = color;
    return WICK_OK;
}

wick_status wick_editor_set_width(wick_editor *editor, float width, wick_error *err) {
    WK_REQUIRE(editor, err);
    if (!wk_is_within(&(wk_call){__func__, err}, "width", width, 0.1f, WICK_MAX_TOOL_WIDTH))
        return WICK_INVALID;
    editor->styles[editor->tool].width = width;
    wk_editor_redraw(editor);
    return WICK_OK;
}

static wick_status remember_view(wick_editor *editor, wick_error *err) {
    const wk_board_view *view = &editor->view;
    wick_board_look look = wick_board_describe(editor->board).look;
    bool is_known = look.center.x == view->center.x && look.center.y == view->center.y &&
                    look.zoom == view->zoom && look.is_lit == editor->is_lit;
    if (is_known || !editor->has_view || editor->gesture.kind != WK_GESTURE_NONE)
        return WICK_OK;
    look.center = view->center;
    look.zoom = view->zoom;
    look.is_lit = editor->is_lit;
    return wick_board_set_look(editor->board, &look, err);
}

static wick_status delete_selection(wick_editor *editor, wick_error *err) {
    const wk_selection *selection = &editor->selection;
    if (selection->strokes.count == 0)
        return WICK_OK;
    WK_TRY(wk_gesture_finish(editor, err));
    return wick_board_remove(editor->board, selection->strokes.items, selection->strokes.count,
                             err);
}

static wick_status cancel(wick_editor *editor, wick_error *err) {
    if (editor->gesture.kind == WK_GESTURE_NONE)
        editor->selection.strokes.count = 0;
    wk_editor_redraw(editor);
    return wk_gesture_cancel(editor, err);
}

static void change_scene(wick_editor *editor, wick_edit edit) {
    if (edit == WICK_EDIT_SWITCH_LIGHT)
        editor->is_lit = !editor->is_lit;
    else if (edit == WICK_EDIT_RESET_ZOOM)
        wk_board_view_set(&editor->view, editor->view.center, 1);
    else
        wk_board_view_fit(&editor->view, editor->board, WICK_MAX_EDITOR_ZOOM);
    editor->is_light_stale = true;
    wk_editor_relight(editor);
}

static wick_status carry_out(wick_editor *editor, wick_edit edit, wick_error *err) {
    switch (edit) {
    case WICK_EDIT_UNDO:
        WK_TRY(wk_gesture_finish(editor, err));
        return wick_board_undo(editor->board, err);
    case WICK_EDIT_REDO:
        if (editor->gesture.kind != WK_GESTURE_DRAW)
            WK_TRY(wk_gesture_finish(editor, err));
        return wick_board_redo(editor->board, err);
    case WICK_EDIT_FINISH:
        return wk_gesture_finish(editor, err);
    case WICK_EDIT_CANCEL:
        return cancel(editor, err);
    case WICK_EDIT_SELECT_ALL:
        WK_TRY(wk_gesture_finish(editor, err));
        WK_TRY(wick_editor_set_tool(editor, WICK_TOOL_SELECT, err));
        return wk_select_area(&editor->selection, NULL, err);
    case WICK_EDIT_DELETE:
        return delete_selection(editor, err);
    case WICK_EDIT_REMEMBER_VIEW:
        return remember_view(editor, err);
    default:
        change_scene(editor, edit);
        return WICK_OK;
    }
}

wick_status wick_editor_do(wick_editor *editor, wick_edit edit, wick_error *err) {
    WK_REQUIRE(editor, err);
    if (!wk_is_within(&(wk_call){__func__, err}, "edit", edit, 0, WICK_EDIT_REMEMBER_VIEW))
        return WICK_INVALID;
    wk_editor_follow_board(editor);
    wick_status status = carry_out(editor, edit, err);
    wk_editor_follow_board(editor);
    return status;
}

wick_editor_info wick_editor_describe(const wick_editor *editor) {
    if (!editor)
        return (wick_editor_info){0};
    return (wick_editor_info){
        .tool = editor->tool,
        .color = editor->styles[editor->tool].color,
        .width = editor->styles[editor->tool].width,
        .center = editor->view.center,
        .zoom = editor->view.zoom,
        .selected_count = editor->selection.strokes.count,
        .is_lit = editor->is_lit,
        .is_busy = editor->gesture.kind != WK_GESTURE_NONE,
        .needs_frame = editor->frames_owed > 0 ||
                       editor->revision != wick_board_describe(editor->board).revision,
    };
}

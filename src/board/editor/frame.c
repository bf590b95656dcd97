/* An editor's frame: the board, and what shows over it. */
#include "board/editor/gesture.h"
#include "board/editor/places.h"

enum {
    RING_SIDES = 48,
    MOST_FRAMED_STROKES = 64 /* In a larger selection, strokes have no frames of their own. */
};

/* Each shows on white paper and in the dark. */
static const wick_rgb ACCENT = {0.09f, 0.22f, 0.95f};
static const wick_rgb PALE_ACCENT = {0.36f, 0.48f, 0.95f};
static const wick_rgb RING = {0.22f, 0.23f, 0.27f};

/* Between pixels, and so many screen units wide. */
static void add_line(const wick_editor *editor, wick_context *ctx, wick_place from, wick_place to,
                     double width, wick_rgb color) {
    wick_add_segment(ctx,
                     &(wick_segment){.from = {(float)from.x, (float)from.y},
                                     .to = {(float)to.x, (float)to.y},
                                     .width = (float)fmax(round(width * editor->view.density), 1),
                                     .material = {.albedo = color, .layer = WICK_LAYER_OVERLAY}});
}

/* The centre of a pixel, so that a thin line is crisp, and not far outside the canvas. */
static wick_place snapped(const wk_board_view *view, wick_place place) {
    wick_place pixel = wk_board_to_pixel(view, place);
    double outside = 8 * view->density;
    return (wick_place){floor(wk_clamp(pixel.x, -outside, view->size.x + outside)) + 0.5,
                        floor(wk_clamp(pixel.y, -outside, view->size.y + outside)) + 0.5};
}

static void add_outline(const wick_editor *editor, wick_context *ctx, wick_area area,
                        wick_rgb color, bool has_studs) {
    wick_place low = snapped(&editor->view, area.low);
    wick_place high = snapped(&editor->view, area.high);
    const wick_place corners[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
    for (size_t i = 1; i < WK_COUNT(corners); i++) {
        add_line(editor, ctx, corners[i - 1], corners[i], 1, color);
        if (has_studs)
            add_line(editor, ctx, corners[i], corners[i], 6, color);
    }
}

static void add_selection(const wick_editor *editor, wick_context *ctx) {
    const wk_selection *selection = &editor->selection;
    size_t count = selection->strokes.count;
    wick_area area;
    if (count > 1 && count <= MOST_FRAMED_STROKES)
        for (size_t i = 0; i < count; i++)
            if (wick_board_bounds(editor->board, &selection->strokes.items[i], 1, &area))
                add_outline(editor, ctx, area, PALE_ACCENT, false);
    area = (wick_area){wk_step(selection->bounds.low, selection->shift, 1),
                       wk_step(selection->bounds.high, selection->shift, 1)};
    add_outline(editor, ctx, wk_widened(area, WK_SELECTION_MARGIN / editor->view.zoom), ACCENT,
                true);
}

static void add_ring(const wick_editor *editor, wick_context *ctx, const wick_pointer *pointer) {
    wick_tool tool =
        editor->gesture.kind == WK_GESTURE_ERASE ? editor->gesture.tool : editor->eraser;
    double radius = editor->styles[tool].width * editor->view.density / 2;
    wick_place from = {pointer->x + radius, pointer->y};
    for (int side = 1; side <= RING_SIDES; side++) {
        double angle = 2 * WK_PI * side / RING_SIDES;
        wick_place to = {pointer->x + radius * cos(angle), pointer->y + radius * sin(angle)};
        add_line(editor, ctx, from, to, 1, RING);
        from = to;
    }
}

static void begin(wick_editor *editor, wick_context *ctx, wick_canvas canvas, wick_sheet sheet) {
    wk_selection_shift(&editor->selection, wk_gesture_shift(editor));
    wk_editor_follow_board(editor);

    wick_stroke wet = wk_gesture_stroke(editor);
    bool is_wet = editor->gesture.kind == WK_GESTURE_DRAW && wet.point_count > 0;
    wick_frame frame = {.is_unlit = !editor->is_lit};
    wick_sheet_view view = {.sheet = sheet,
                            .origin = wk_pixel_to_board(&editor->view, (wick_place){0}),
                            .scale = wk_board_view_scale(&editor->view),
                            .wet = is_wet ? &wet : NULL};
    wick_sheet_night(&frame, &view);

    wick_begin(ctx, canvas, &frame);
    if (editor->is_lit && editor->is_light_stale)
        wick_settle(ctx);
    editor->is_light_stale = false;
    wick_add_sheet(ctx, &view);
}

void wick_editor_begin_frame(wick_editor *editor, wick_context *ctx, wick_canvas canvas,
                             wick_sheet sheet) {
    if (!wk_is_given_to(ctx, __func__, "editor", editor))
        return;
    begin(editor, ctx, canvas, sheet);
    editor->frames_owed -= editor->frames_owed > 0;

    const wk_gesture *gesture = &editor->gesture;
    if (editor->selection.strokes.count > 0)
        add_selection(editor, ctx);
    if (gesture->kind == WK_GESTURE_MARQUEE && gesture->is_drag)
        add_outline(editor, ctx, wk_area_between(gesture->from, gesture->to), ACCENT, false);
    const wick_pointer *erasing = wk_editor_erasing_pointer(editor);
    if (erasing)
        add_ring(editor, ctx, erasing);
}

void wick_editor_begin_picture(wick_editor *editor, wick_context *ctx, wick_canvas canvas,
                               wick_sheet sheet) {
    if (!wk_is_given_to(ctx, __func__, "editor", editor))
        return;
    editor->is_light_stale |= editor->frames_owed > 0;
    begin(editor, ctx, canvas, sheet);
    wk_editor_redraw(editor);
}

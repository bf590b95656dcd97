/* What an editor's frames show, and when it asks for them. */
#include "editor/desk.h"
#include "support/rig.h"

static const wick_canvas_desc CANVAS = {.width = DESK_WIDTH, .height = DESK_HEIGHT};

/* Draws a frame, and gives the red of one pixel. */
static int red_at(wick_context *ctx, int x, int y) {
    wick_canvas canvas = wick_canvas_create(ctx, &CANVAS);
    wick_sheet sheet = wick_sheet_create(ctx, board);
    wick_editor_begin_frame(editor, ctx, canvas, sheet);
    wick_error err;
    assert_ok(wick_end(ctx, &err), &err);
    picture *seen = read_picture(ctx, canvas, &CANVAS);
    int red = (int)pixel_at(seen, x, y)[0];
    free(seen);
    wick_sheet_destroy(ctx, sheet);
    wick_canvas_destroy(ctx, canvas);
    return red;
}

static bool needs_frame(void) {
    return wick_editor_describe(editor).needs_frame;
}

static void a_stroke_shows_while_it_is_drawn(void **state) {
    hold(MOUSE, AT(20, 30), AT(120, 30));
    assert_true(needs_frame());
    assert_int_in_range(red_at(*state, 70, 30), 0, 40);
    assert_false(needs_frame());
}

static void hovering_needs_frames_only_for_an_erasers_ring(void **state) {
    assert_int_equal(red_at(*state, 60, 50), 255);
    send(MOUSE, WICK_POINTER_MOVE, 40, 40);
    assert_false(needs_frame());
    use(WICK_TOOL_ERASER);
    send(MOUSE, WICK_POINTER_MOVE, 50.5, 50.5);
    assert_int_in_range(red_at(*state, 60, 50), 0, 200);
    send(MOUSE, WICK_POINTER_LEAVE, 0, 0);
    assert_true(needs_frame());
    assert_int_equal(red_at(*state, 60, 50), 255);
}

static void a_drag_shows_before_it_is_recorded(void **state) {
    drag_across(30);
    use(WICK_TOOL_SELECT);
    hold(MOUSE, AT(70, 30), AT(70, 80));
    assert_int_in_range(red_at(*state, 70, 80), 0, 40);
    assert_int_equal(red_at(*state, 70, 30), 255);
    edit(WICK_EDIT_UNDO);
    assert_int_in_range(red_at(*state, 70, 30), 0, 40);
    edit(WICK_EDIT_REDO);
    assert_float_equal(stroke_at(0).points[0].y, 80, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_stroke_shows_while_it_is_drawn),
        DESK_TEST(hovering_needs_frames_only_for_an_erasers_ring),
        DESK_TEST(a_drag_shows_before_it_is_recorded),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

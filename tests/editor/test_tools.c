/* Each tool and command of the editor, judged by what it leaves on the board. */
#include <math.h>
#include <string.h>

#include "editor/desk.h"

static const wick_pointer SHIFTED = {.adds = true};

static size_t selected_count(void) {
    return wick_editor_describe(editor).selected_count;
}

static void draw_three_lines(void) {
    for (int line = 1; line <= 3; line++)
        drag_across(30 * line);
}

static void each_brush_makes_its_stroke(void **state) {
    (void)state;
    const wick_brush brushes[] = {WICK_BRUSH_INK, WICK_BRUSH_INK, WICK_BRUSH_WALL,
                                  WICK_BRUSH_LIGHT};
    for (wick_tool tool = WICK_TOOL_PEN; tool <= WICK_TOOL_LIGHT; tool++) {
        use(tool);
        wick_editor_set_color(editor, (wick_color){.r = 10, .g = (uint8_t)tool}, NULL);
        wick_editor_set_width(editor, 5 + (float)tool, NULL);
    }
    for (wick_tool tool = WICK_TOOL_PEN; tool <= WICK_TOOL_LIGHT; tool++) {
        use(tool);
        drag_across(50);
        wick_stroke stroke = stroke_at(tool);
        assert_int_equal(stroke.brush, brushes[tool]);
        assert_int_equal(stroke.color.g, tool);
        assert_int_equal(stroke.color.transparency > 0, tool == WICK_TOOL_HIGHLIGHTER);
        assert_float_equal(stroke.width, 5 + tool, 0);
        assert_float_equal(stroke.points[0].x, 20, 0.02);
        assert_float_equal(stroke.points[stroke.point_count - 1].x, 120, 0.02);
    }
}

static void a_sweep_of_either_eraser_is_one_step(void **state) {
    (void)state;
    draw_three_lines();
    use(WICK_TOOL_ERASER);
    drag(MOUSE, AT(70, 20), AT(70, 65));
    assert_int_equal(stroke_count(), 1);
    edit(WICK_EDIT_UNDO);
    assert_int_equal(stroke_count(), 3);
    use(WICK_TOOL_PART_ERASER);
    drag(MOUSE, AT(70, 20), AT(70, 65));
    assert_int_equal(stroke_count(), 5);
    edit(WICK_EDIT_UNDO);
    assert_int_equal(stroke_count(), 3);
}

static void clicks_and_marquees_select(void **state) {
    (void)state;
    draw_three_lines();
    use(WICK_TOOL_SELECT);
    click(MOUSE, 50, 32);
    assert_int_equal(selected_count(), 1);
    click(SHIFTED, 50, 90);
    assert_int_equal(selected_count(), 2);
    click(SHIFTED, 50, 30);
    assert_int_equal(selected_count(), 1);
    drag(SHIFTED, AT(150, 110), AT(100, 50));
    assert_int_equal(selected_count(), 2);
    click(MOUSE, 50, 75);
    assert_int_equal(selected_count(), 0);
    edit(WICK_EDIT_SELECT_ALL);
    assert_int_equal(selected_count(), 3);
    edit(WICK_EDIT_UNDO);
    assert_int_equal(selected_count(), 2);
    edit(WICK_EDIT_CANCEL);
    assert_int_equal(selected_count(), 0);
}

static void a_selection_moves_and_goes_in_one_step(void **state) {
    (void)state;
    draw_three_lines();
    use(WICK_TOOL_SELECT);
    drag(MOUSE, AT(5, 5), AT(50, 70));
    drag(MOUSE, AT(60, 45), AT(75, 50));
    assert_float_equal(stroke_at(0).points[0].x, 35, 0.02);
    assert_float_equal(stroke_at(1).points[0].y, 65, 0.02);
    assert_float_equal(stroke_at(2).points[0].x, 20, 0.02);
    edit(WICK_EDIT_DELETE);
    assert_int_equal(stroke_count(), 1);
    edit(WICK_EDIT_UNDO);
    edit(WICK_EDIT_UNDO);
    assert_float_equal(stroke_at(0).points[0].x, 20, 0.02);
}

static void undo_and_redo_may_come_in_mid_gesture(void **state) {
    (void)state;
    drag_across(30);
    hold(MOUSE, AT(20, 60), AT(70, 60));
    edit(WICK_EDIT_UNDO);
    send(MOUSE, WICK_POINTER_UP, 120, 60);
    assert_int_equal(stroke_count(), 1);

    hold(MOUSE, AT(20, 90), AT(70, 90));
    edit(WICK_EDIT_REDO);
    send(MOUSE, WICK_POINTER_UP, 120, 90);
    assert_int_equal(stroke_count(), 3);

    use(WICK_TOOL_ERASER);
    hold(MOUSE, AT(30, 20), AT(30, 60));
    edit(WICK_EDIT_UNDO);
    send(MOUSE, WICK_POINTER_UP, 30, 100);
    assert_int_equal(stroke_count(), 3);
}

static void cancelling_takes_a_gesture_back(void **state) {
    (void)state;
    drag_across(30);
    for (wick_tool tool = WICK_TOOL_PEN; tool <= WICK_TOOL_SELECT; tool++) {
        use(tool);
        hold(MOUSE, AT(70, 30), AT(70, 90));
        edit(WICK_EDIT_CANCEL);
        assert_int_equal(stroke_count(), 1);
        assert_float_equal(stroke_at(0).points[0].y, 30, 0.02);
    }
}

static void the_view_zooms_about_the_pointer_far_from_the_origin(void **state) {
    (void)state;
    use(WICK_TOOL_HAND);
    drag(MOUSE, AT(9e6, 0), AT(0, 0));
    wick_editor_change_view(editor, &(wick_view_change){.factor = 1000, .x = 20, .y = 40}, NULL);
    use(WICK_TOOL_PEN);
    drag_across(40);
    wick_stroke stroke = stroke_at(0);
    assert_true(fabs(stroke.points[0].x - 9000020) < 1e-4);
    assert_true(fabs(stroke.points[stroke.point_count - 1].x - 9000020.1) < 1e-4);
    assert_float_equal(stroke.width, 0.004, 1e-6);
}

static void the_view_stays_within_limits(void **state) {
    (void)state;
    wick_editor_change_view(editor, &(wick_view_change){.factor = 1e-30, .dx = 1e30}, NULL);
    assert_true(wick_editor_describe(editor).zoom == WICK_MIN_EDITOR_ZOOM);
    wick_error err;
    wick_pointer past_the_edge = {.phase = WICK_POINTER_DOWN, .x = -500, .y = -500};
    assert_int_equal(wick_editor_point(editor, &past_the_edge, &err), WICK_INVALID);
    assert_non_null(strstr(err.message, "past the board's edge"));
    edit(WICK_EDIT_FINISH);
    assert_int_equal(stroke_count(), 0);
    drag(MOUSE, AT(100, 40), AT(140, 80));
    assert_int_equal(stroke_count(), 1);
    edit(WICK_EDIT_REMEMBER_VIEW);
}

static void a_fitted_view_and_the_light_are_remembered(void **state) {
    (void)state;
    drag(MOUSE, AT(1000, 500), AT(2000, 500));
    edit(WICK_EDIT_ZOOM_TO_FIT);
    edit(WICK_EDIT_SWITCH_LIGHT);
    edit(WICK_EDIT_REMEMBER_VIEW);
    size_t log_size = wick_board_unsaved(board).size;
    edit(WICK_EDIT_REMEMBER_VIEW);
    assert_int_equal(wick_board_unsaved(board).size, log_size);

    wick_editor_destroy(editor);
    wick_editor_create(&(wick_editor_desc){.board = board}, &editor, NULL);
    wick_editor_resize(editor, 50, 50, 2, NULL);
    wick_editor_info info = wick_editor_describe(editor);
    assert_true(info.is_lit);
    assert_float_equal(info.center.x, 1500, 2);
    assert_int_in_range((int)(1000 * info.zoom), DESK_WIDTH * 7 / 10, DESK_WIDTH);
}

static void bad_arguments_are_refused_by_name(void **state) {
    (void)state;
    wick_error err;
    assert_int_equal(wick_editor_point(editor, &(wick_pointer){.y = NAN}, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_NOT_FINITE);
    assert_non_null(strstr(err.message, "wick_editor_point: y"));
    assert_int_equal(wick_editor_set_width(editor, -1, &err), WICK_INVALID);
    assert_int_equal(wick_editor_set_tool(editor, WICK_TOOL_HAND + 1, &err), WICK_INVALID);
    assert_int_equal(wick_editor_do(NULL, WICK_EDIT_UNDO, &err), WICK_INVALID);
    assert_int_equal(err.rule, WICK_RULE_NULL_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(each_brush_makes_its_stroke),
        DESK_TEST(a_sweep_of_either_eraser_is_one_step),
        DESK_TEST(clicks_and_marquees_select),
        DESK_TEST(a_selection_moves_and_goes_in_one_step),
        DESK_TEST(undo_and_redo_may_come_in_mid_gesture),
        DESK_TEST(cancelling_takes_a_gesture_back),
        DESK_TEST(the_view_zooms_about_the_pointer_far_from_the_origin),
        DESK_TEST(the_view_stays_within_limits),
        DESK_TEST(a_fitted_view_and_the_light_are_remembered),
        DESK_TEST(bad_arguments_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

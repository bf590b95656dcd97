/* Mice, pens and fingers, alone and together. */
#include <math.h>

#include "editor/desk.h"

static const wick_pointer THUMB = {.kind = WICK_POINTER_FINGER, .id = 7};
static const wick_pointer FOREFINGER = {.kind = WICK_POINTER_FINGER, .id = 8};

static wick_pointer pen(float pressure) {
    return (wick_pointer){.kind = WICK_POINTER_PEN, .pressure = pressure};
}

static float last_share(uint32_t number) {
    wick_stroke stroke = stroke_at(number);
    return stroke.points[stroke.point_count - 1].pressure;
}

static void width_follows_pressure_or_else_speed(void **state) {
    (void)state;
    drag(pen(1), AT(20, 20), AT(120, 20));
    drag(pen(0.1f), AT(20, 30), AT(120, 30));
    assert_true(last_share(0) > 2 * last_share(1));
    seconds_an_event = 0.1;
    drag_across(40);
    seconds_an_event = 0.002;
    drag_across(50);
    assert_true(last_share(2) > 1.4f * last_share(3));
    drag(pen(NAN), AT(20, 60), AT(120, 60));
    assert_float_equal(last_share(4), last_share(3), 0.01);
}

static void late_and_lost_pressure_leave_no_blot(void **state) {
    (void)state;
    send(pen(0), WICK_POINTER_DOWN, 20, 20);
    send(pen(0.1f), WICK_POINTER_MOVE, 21, 20);
    send(pen(0.1f), WICK_POINTER_MOVE, 50, 20);
    send(pen(0), WICK_POINTER_UP, 80, 20);
    assert_true(stroke_at(0).points[0].pressure < 0.4f);
    assert_true(last_share(0) < 0.4f);
}

static void the_other_end_of_a_pen_erases(void **state) {
    (void)state;
    drag_across(30);
    drag((wick_pointer){.kind = WICK_POINTER_PEN, .erases = true}, AT(50, 10), AT(50, 50));
    assert_int_equal(stroke_count(), 0);
    assert_int_equal(wick_editor_describe(editor).tool, WICK_TOOL_PEN);
}

static void one_finger_draws_and_two_pinch(void **state) {
    (void)state;
    drag(THUMB, AT(20, 20), AT(60, 20));
    assert_int_equal(stroke_count(), 1);

    hold(THUMB, AT(35, 60), AT(40, 60));
    drag(FOREFINGER, AT(60, 60), AT(100, 60));
    send(THUMB, WICK_POINTER_UP, 40, 60);
    assert_int_equal(stroke_count(), 1);
    wick_editor_info info = wick_editor_describe(editor);
    assert_float_equal(info.zoom, 3, 1e-6);
    assert_float_equal(info.center.x, 40 + 40 / 3.0, 1e-4); /* The thumb's place stayed. */
}

static void a_second_finger_keeps_a_stroke_that_was_meant(void **state) {
    (void)state;
    seconds_an_event = 0.1;
    hold(THUMB, AT(20, 20), AT(120, 20));
    click(FOREFINGER, 50, 90);
    assert_int_equal(stroke_count(), 1);
}

static void no_finger_draws_while_a_pen_is_near(void **state) {
    (void)state;
    hold(THUMB, AT(90, 90), AT(91, 90));
    send(pen(0), WICK_POINTER_MOVE, 20, 20);
    send(THUMB, WICK_POINTER_UP, 95, 90);
    drag(THUMB, AT(20, 50), AT(60, 50));
    assert_int_equal(stroke_count(), 0);

    hold(pen(1), AT(20, 20), AT(60, 20));
    hold(THUMB, AT(90, 90), AT(91, 90));
    drag(FOREFINGER, AT(100, 90), AT(150, 90));
    send(THUMB, WICK_POINTER_CANCEL, 0, 0);
    send(pen(0), WICK_POINTER_LEAVE, 0, 0);
    assert_int_equal(stroke_count(), 1);
    assert_float_equal(wick_editor_describe(editor).zoom, 1, 0);

    drag(THUMB, AT(20, 50), AT(60, 50));
    assert_int_equal(stroke_count(), 2);
}

static void a_lost_release_loses_no_stroke(void **state) {
    (void)state;
    hold(MOUSE, AT(20, 20), AT(60, 20));
    drag_across(50);
    assert_int_equal(stroke_count(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(width_follows_pressure_or_else_speed),
        DESK_TEST(late_and_lost_pressure_leave_no_blot),
        DESK_TEST(the_other_end_of_a_pen_erases),
        DESK_TEST(one_finger_draws_and_two_pinch),
        DESK_TEST(a_second_finger_keeps_a_stroke_that_was_meant),
        DESK_TEST(no_finger_draws_while_a_pen_is_near),
        DESK_TEST(a_lost_release_loses_no_stroke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "board/marks.h"
#include "boards.h"

#include <stdlib.h>

static wick_status add_dot(wick_board *board, wick_point point, float width, wick_error *err) {
    return wick_board_add(board, &(wick_stroke){&point, 1, .width = width}, 1, err);
}

static void bad_strokes_are_refused_by_name(void **state) {
    (void)state;
    wick_board *board = new_board();
    const wick_point good = {1, 2, 1};
    BREAKS(add_dot(board, (wick_point){1, 2, NAN}, 1, &err), WICK_RULE_NOT_FINITE,
           "points[0].pressure is nan");
    BREAKS(add_dot(board, (wick_point){1, 2, 1.5f}, 1, &err), WICK_RULE_OUT_OF_RANGE, "pressure");
    BREAKS(add_dot(board, (wick_point){INFINITY, 2, 1}, 1, &err), WICK_RULE_NOT_FINITE,
           "points[0]");
    BREAKS(add_dot(board, (wick_point){1, 1e300, 1}, 1, &err), WICK_RULE_OVER_LIMIT, "1e+300");
    BREAKS(add_dot(board, good, 0, &err), WICK_RULE_OUT_OF_RANGE, "width is 0");
    BREAKS(add_dot(board, good, NAN, &err), WICK_RULE_NOT_FINITE, "width");
    BREAKS(add_dot(board, good, 2e6f, &err), WICK_RULE_OVER_LIMIT, "width");

    wick_stroke pair[] = {{&good, 1, .width = 1}, {&good, 0, .width = 1}};
    BREAKS(wick_board_add(board, pair, 2, &err), WICK_RULE_OUT_OF_RANGE,
           "strokes[1]: point_count is 0");
    pair[1] = (wick_stroke){NULL, 1, .width = 1};
    BREAKS(wick_board_add(board, pair, 2, &err), WICK_RULE_NULL_ARGUMENT, "points is NULL");
    pair[1] = (wick_stroke){&good, 1, .width = 1, .brush = (wick_brush)9};
    BREAKS(wick_board_add(board, pair, 2, &err), WICK_RULE_OUT_OF_RANGE, "brush is 9");
    assert_int_equal(wick_board_unsaved(board).size, 0);
    assert_false(wick_board_describe(board).can_undo);
    wick_board_destroy(board);
}

static void bad_edits_change_nothing(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_rows(board, 2);
    uint64_t before = fingerprint(board);
    const uint32_t numbers[] = {0, 2};
    BREAKS(wick_board_remove(board, numbers, 2, &err), WICK_RULE_STALE_ID, "strokes[1] is 2");
    BREAKS(wick_board_move(board, numbers, 1, (wick_place){1e7, 0}, &err), WICK_RULE_OVER_LIMIT,
           "stroke 0");
    BREAKS(wick_board_move(board, numbers, 1, (wick_place){0, NAN}, &err), WICK_RULE_NOT_FINITE,
           "by");
    BREAKS(wick_board_erase(board, &(wick_eraser){.radius = -1}, &err), WICK_RULE_OUT_OF_RANGE,
           "radius");
    BREAKS(wick_board_set_look(board, &(wick_board_look){.zoom = NAN}, &err), WICK_RULE_NOT_FINITE,
           "zoom");
    BREAKS(wick_board_undo(NULL, &err), WICK_RULE_NULL_ARGUMENT, "board is NULL");
    assert_int_equal(fingerprint(board), before);
    wick_board_destroy(board);
}

static void an_edit_that_does_nothing_keeps_redo(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_rows(board, 2);
    MUST(wick_board_undo(board, &err));
    MUST(wick_board_add(board, NULL, 0, &err));
    MUST(wick_board_remove(board, NULL, 0, &err));
    MUST(wick_board_move(board, &(uint32_t){0}, 1, (wick_place){0, 0}, &err));
    MUST(wick_board_erase(board, &(wick_eraser){{0, 50}, {9, 50}, 5, true}, &err));
    MUST(wick_board_redo(board, &err));
    assert_rows(board, 2);
    wick_board_destroy(board);
}

static void assert_kept_within(const wick_point *points, size_t count, float width, double within) {
    wick_board *board = new_board();
    MUST(wick_board_add(board, &(wick_stroke){points, count, .width = width}, 1, &err));
    wick_point *kept = calloc(count, sizeof *kept);
    assert_null(wick_board_stroke(board, 0, kept, count - 1).points);
    assert_int_equal(wick_board_stroke(board, 0, kept, count).point_count, count);
    for (size_t i = 0; i < count; i++)
        assert_true(fabs(kept[i].x - points[i].x) <= within &&
                    fabs(kept[i].y - points[i].y) <= within &&
                    fabsf(kept[i].pressure - points[i].pressure) <= 0.002f);
    free(kept);
    wick_board_destroy(board);
}

static void points_are_kept_finely_at_any_scale(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int power = -4; power <= 4; power++) {
        double scale = pow(10, power);
        wick_point points[50];
        for (size_t i = 0; i < WK_COUNT(points); i++)
            points[i] = (wick_point){9e6 + scale * random_between(&seed, -40, 40),
                                     scale * random_between(&seed, -40, 40),
                                     random_between(&seed, 0.1f, 1)};
        assert_kept_within(points, WK_COUNT(points), (float)scale, fmin(scale / 256, 1.0 / 32));
    }
    const wick_point corners[] = {{-1e7, 1e7, 1}, {1e7 - 0.3, -1e7, 1}, {1e7, 1e7, 1}};
    assert_kept_within(corners, 3, 0.001f, 1);
}

static void a_stroke_may_have_a_million_points(void **state) {
    (void)state;
    const size_t count = 1000000;
    wick_point *points = calloc(count, sizeof *points);
    for (size_t i = 0; i < count; i++)
        points[i] = (wick_point){(double)i / 8, (double)(i % 7), 1};
    assert_kept_within(points, count, 2, 0);
    free(points);
}

static void the_limit_counts_history_but_not_redo(void **state) {
    (void)state;
    enum {
        BATCH = WICK_MAX_STROKES / 100
    };
    const wick_point point = {0};
    wick_stroke *dots = calloc(BATCH, sizeof *dots);
    for (size_t i = 0; i < BATCH; i++)
        dots[i] = (wick_stroke){&point, 1, .width = 1};
    wick_board *board = new_board();
    for (int i = 0; i < 100; i++)
        MUST(wick_board_add(board, dots, BATCH, &err));
    BREAKS(wick_board_add(board, dots, 1, &err), WICK_RULE_OVER_LIMIT, "the limit is 4000000");
    MUST(wick_board_undo(board, &err));
    MUST(wick_board_add(board, dots, 1, &err));
    assert_int_equal(count_strokes(board), WICK_MAX_STROKES - BATCH + 1);
    free(dots);
    wick_board_destroy(board);
}

static void moves_and_shifts_come_back_exactly(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_rows(board, 2);
    const uint32_t numbers[] = {1, 0};
    uint32_t seed = 2;
    for (int i = 0; i < 500; i++) {
        wick_place by = {random_between(&seed, 1, 9000) / 7.0, random_between(&seed, -1, 1) / 3.0};
        MUST(wick_board_move(board, numbers, 2, by, &err));
        wk_board_shift(board, numbers, 1, (wick_place){by.y, by.x});
        wk_board_shift(board, numbers, 1, (wick_place){-by.y, -by.x});
    }
    for (int i = 0; i < 500; i++)
        MUST(wick_board_undo(board, &err));
    assert_rows(board, 2);
    wick_board_destroy(board);
}

static void drawers_hear_of_the_latest_changes(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_rows(board, 3);
    const wk_marks *marks = wk_board_marks(board);
    uint64_t serial = marks->all.items[2].serial;
    MUST(wick_board_undo(board, &err));
    add_rows(board, 1);
    assert_int_not_equal(marks->all.items[2].serial, serial);

    uint64_t revision = wick_board_describe(board).revision;
    for (uint32_t i = 0; i < 100000; i++)
        wk_board_shift(board, &(uint32_t){i % 3}, 1, (wick_place){1, 0});
    assert_true(marks->forgotten > revision);
    assert_int_equal(marks->forgotten + marks->touched.count, revision + 100000);
    for (size_t i = 0; i < marks->touched.count; i++)
        assert_int_equal(marks->touched.items[i], (marks->forgotten + i - revision) % 3);
    wick_board_destroy(board);
}

static size_t count_in(const wick_board *board, double x, double y, double size) {
    return wick_board_find(board, &(wick_area){{x, y}, {x + size, y + size}}, NULL, 0);
}

static void finding_goes_by_the_ink(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_line(board, (wick_place){0, 0}, (wick_place){100, 100}, 10);
    assert_int_equal(count_in(board, 57, 50, 0), 1);
    assert_int_equal(count_in(board, 57.2, 50, 0), 0);
    assert_int_equal(count_in(board, 60, 10, 30), 0);
    assert_int_equal(count_in(board, -50, -50, 200), 1);
    assert_int_equal(count_in(board, NAN, 0, 200), 0);
    wick_area bounds;
    assert_true(wick_board_bounds(board, NULL, 0, &bounds));
    assert_true(bounds.low.x == -5 && bounds.high.y == 105);

    const wick_point corners[] = {{200, 0, 1}, {300, 0, 1}, {300, 100, 1}};
    MUST(wick_board_add(board, &(wick_stroke){corners, 3, .brush = WICK_BRUSH_FILL}, 1, &err));
    assert_int_equal(count_in(board, 280, 20, 1), 1);
    assert_int_equal(count_in(board, 249, 50, 2), 1);
    assert_int_equal(count_in(board, 220, 80, 1), 0);
    wick_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_strokes_are_refused_by_name),
        cmocka_unit_test(bad_edits_change_nothing),
        cmocka_unit_test(an_edit_that_does_nothing_keeps_redo),
        cmocka_unit_test(points_are_kept_finely_at_any_scale),
        cmocka_unit_test(a_stroke_may_have_a_million_points),
        cmocka_unit_test(the_limit_counts_history_but_not_redo),
        cmocka_unit_test(moves_and_shifts_come_back_exactly),
        cmocka_unit_test(drawers_hear_of_the_latest_changes),
        cmocka_unit_test(finding_goes_by_the_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

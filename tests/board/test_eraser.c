#include "boards.h"

static void cut_at(wick_board *board, double x, double y, double radius) {
    MUST(wick_board_erase(board, &(wick_eraser){{x, y}, {x, y}, radius, true}, &err));
}

static void assert_spans(const wick_board *board, uint32_t number, double from, double to) {
    wick_point ends[2] = {0};
    assert_int_equal(wick_board_stroke(board, number, ends, 2).point_count, 2);
    assert_float_equal(ends[0].x, from, 0.15);
    assert_float_equal(ends[1].x, to, 0.15);
}

static void it_cuts_the_middle_of_a_segment_where_it_meets_the_ink(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_line(board, (wick_place){0, 0}, (wick_place){10000, 0}, 6);
    cut_at(board, 4000, 13.01, 10);
    assert_int_equal(count_strokes(board), 1);
    cut_at(board, 4000, 5, 10);
    assert_int_equal(count_strokes(board), 2);
    assert_spans(board, 1, 0, 4000 - 12);
    assert_spans(board, 2, 4000 + 12, 10000);

    MUST(wick_board_erase(board, &(wick_eraser){{50, -900}, {50, 700}, 2, true}, &err));
    assert_spans(board, 3, 0, 45);
    assert_spans(board, 4, 55, 4000 - 12);
    wick_board_destroy(board);
}

static void it_allows_for_pressure(void **state) {
    (void)state;
    wick_board *board = new_board();
    const wick_point points[] = {{0, 0, 0.2f}, {100, 0, 1}};
    MUST(wick_board_add(board, &(wick_stroke){points, 2, .width = 20}, 1, &err));
    cut_at(board, 0, 5, 1);
    assert_int_equal(wick_board_stroke(board, 0, NULL, 0).point_count, 2);
    /* The pen's radius is 2 + 0.08 x. */
    cut_at(board, 50, 0, 4);
    assert_spans(board, 1, 0, 44 / 1.08);
    assert_spans(board, 2, 56 / 0.92, 100);
    wick_point ends[2];
    wick_board_stroke(board, 1, ends, 2);
    assert_float_equal(ends[1].pressure, 0.2 + 0.008 * 44 / 1.08, 0.004);
    wick_board_destroy(board);
}

static void pieces_stay_at_their_depth(void **state) {
    (void)state;
    wick_board *board = new_board();
    add_line(board, (wick_place){0, 0}, (wick_place){100, 0}, 2);
    add_line(board, (wick_place){0, 50}, (wick_place){100, 50}, 2);
    cut_at(board, 50, 0, 1);
    cut_at(board, 20, 0, 1);
    const uint32_t expected[] = {3, 4, 5, 1};
    uint32_t order[4] = {0};
    assert_int_equal(wick_board_find(board, NULL, order, 4), 4);
    assert_memory_equal(order, expected, sizeof order);
    wick_board_destroy(board);
}

static void fills_and_dots_go_whole(void **state) {
    (void)state;
    wick_board *board = new_board();
    const wick_point points[] = {{0, 0, 1}, {90, 0, 1}, {0, 90, 1}};
    const wick_stroke strokes[] = {{points, 3, .brush = WICK_BRUSH_FILL},
                                   {points + 1, 1, .width = 8}};
    MUST(wick_board_add(board, strokes, 2, &err));
    cut_at(board, 60, 60, 5);
    assert_int_equal(count_strokes(board), 2);
    cut_at(board, 20, 20, 1);
    assert_int_equal(count_strokes(board), 1);
    cut_at(board, 94, 0, 1);
    assert_int_equal(count_strokes(board), 0);
    wick_board_destroy(board);
}

static double distance_to(const wick_eraser *eraser, double x, double y) {
    double dx = eraser->to.x - eraser->from.x;
    double dy = eraser->to.y - eraser->from.y;
    x -= eraser->from.x;
    y -= eraser->from.y;
    double share = wk_clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
    return hypot(x - share * dx, y - share * dy);
}

static bool has_ink_at(const wick_board *board, double x, double y) {
    return wick_board_find(board, &(wick_area){{x, y}, {x, y}}, NULL, 0) > 0;
}

static void assert_only_erased(const wick_board *board, const wick_stroke *stroke,
                               const wick_eraser *eraser) {
    for (size_t i = 1; i < stroke->point_count; i++)
        for (int step = 0; step <= 20; step++) {
            wick_point a = stroke->points[i - 1];
            wick_point b = stroke->points[i];
            double x = a.x + (b.x - a.x) * step / 20;
            double y = a.y + (b.y - a.y) * step / 20;
            double gap = distance_to(eraser, x, y) - eraser->radius;
            if (gap < 0 || gap > stroke->width / 2 + 0.1)
                assert_int_equal(has_ink_at(board, x, y), gap > 0);
        }
}

static void scribbles_lose_what_is_under_it_and_no_more(void **state) {
    (void)state;
    uint32_t seed = 3;
    for (int round = 0; round < 500; round++) {
        wick_point points[12];
        for (size_t i = 0; i < WK_COUNT(points); i++)
            points[i] = (wick_point){random_between(&seed, 0, 100), random_between(&seed, 0, 100),
                                     random_between(&seed, 0.2f, 1)};
        wick_stroke stroke = {points, 10, .width = random_between(&seed, 1, 12)};
        wick_eraser eraser = {{points[10].x, points[10].y},
                              {points[11].x, points[11].y},
                              random_between(&seed, 0, 15),
                              true};
        wick_board *board = new_board();
        MUST(wick_board_add(board, &stroke, 1, &err));
        MUST(wick_board_erase(board, &eraser, &err));
        assert_only_erased(board, &stroke, &eraser);

        uint64_t revision = wick_board_describe(board).revision;
        MUST(wick_board_erase(board, &eraser, &err));
        assert_int_equal(wick_board_describe(board).revision, revision);
        wick_board_destroy(board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_cuts_the_middle_of_a_segment_where_it_meets_the_ink),
        cmocka_unit_test(it_allows_for_pressure),
        cmocka_unit_test(pieces_stay_at_their_depth),
        cmocka_unit_test(fills_and_dots_go_whole),
        cmocka_unit_test(scribbles_lose_what_is_under_it_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

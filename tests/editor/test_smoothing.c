/* The smoothing of strokes, judged against the paths that the events came from. */
#include "board/editor/places.h"
#include "board/editor/smoothing.h"

#include <cmocka.h>

static wk_smoother smoother;

static int start(void **state) {
    (void)state;
    wk_smoother_start(&smoother, 1);
    return 0;
}

static int release(void **state) {
    (void)state;
    wk_smoother_release(&smoother, NULL);
    return 0;
}

static wick_place point(size_t index) {
    return (wick_place){smoother.points.items[index].x, smoother.points.items[index].y};
}

static void add(double x, double y) {
    assert_true(wk_smoother_add(&smoother, NULL, (wick_point){x, y, 1}));
    assert_true(wk_gap(point(smoother.points.count - 1), (wick_place){x, y}) == 0);
}

static double nearest_gap(wick_place place) {
    double least = INFINITY;
    for (size_t i = 0; i < smoother.points.count; i++)
        least = fmin(least, wk_gap(point(i), place));
    return least;
}

/* From -1 to 1. */
static double noise(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) / 0x1p23 - 1;
}

static void one_place_makes_a_dot(void **state) {
    (void)state;
    add(3.25, 4.5);
    add(3.25, 4.5);
    assert_int_equal(smoother.points.count, 1);
    add(3.5, 4.5);
    assert_int_equal(smoother.points.count, 2);
    assert_true(point(0).x == 3.25);
}

static void corners_stay_sharp_at_any_speed(void **state) {
    const wick_place corners[] = {{0, 0}, {60, 0}, {60, 60}, {75, 5}, {90, 60}, {140, 70}};
    const int steps_a_side[] = {1, 3, 10, 40, 200};
    for (size_t run = 0; run < WK_COUNT(steps_a_side); run++) {
        start(state);
        int steps = steps_a_side[run];
        size_t sides = WK_COUNT(corners) - (steps == 1 ? 2 : 1);
        add(0, 0);
        for (size_t side = 0; side < sides; side++)
            for (int i = 1; i <= steps; i++) {
                wick_place at = wk_step(corners[side], wk_way(corners[side], corners[side + 1]),
                                        (double)i / steps);
                add(at.x, at.y);
            }
        for (size_t i = 0; i <= sides; i++)
            assert_float_equal(nearest_gap(corners[i]), 0, 1e-6);
        /* The first side does not bulge ahead of its corner. */
        for (size_t i = 0; point(i).x < 55; i++)
            assert_float_equal(point(i).y, 0, 0.1);
    }
}

static void jitter_is_reduced(void **state) {
    (void)state;
    uint32_t seed = 7;
    double before = 0;
    for (int i = 0; i < 400; i++) {
        double y = 0.8 * noise(&seed);
        before += y * y / 400;
        add(i * 1.1, y);
    }
    double after = 0;
    for (size_t i = 0; i < smoother.points.count; i++)
        after += point(i).y * point(i).y / (double)smoother.points.count;
    assert_true(sqrt(after) < 0.45 * sqrt(before));
}

static double worst_on_circle(double radius, int events) {
    start(NULL);
    for (int i = 0; i <= 2 * events; i++)
        add(radius * cos(2 * WK_PI * i / events), radius * sin(2 * WK_PI * i / events));
    double worst = 0;
    for (size_t i = smoother.points.count / 4; i < smoother.points.count * 3 / 4; i++)
        worst =
            fmax(worst, fabs(wk_gap(wk_midway(point(i), point(i + 1)), (wick_place){0}) - radius));
    return worst;
}

static void circles_stay_round(void **state) {
    (void)state;
    /* Straight lines between these events would be 1.9 and 0.86 inside. */
    assert_float_equal(worst_on_circle(100, 16), 0, 0.04);
    assert_float_equal(worst_on_circle(25, 12), 0, 0.04);
    /* The loop of a small letter does not shrink away. */
    assert_float_equal(worst_on_circle(5, 60), 0, 0.25);
}

static void every_event_counts(void **state) {
    double sums[2] = {0};
    for (size_t run = 0; run < WK_COUNT(sums); run++) {
        start(state);
        for (int i = 0; i < 200; i++)
            add(i * 0.25, i == 101 ? 0.2 * (double)run : 0);
        for (size_t i = 0; i < smoother.points.count; i++)
            sums[run] += point(i).y;
    }
    assert_true(sums[1] > sums[0]);
}

static void a_long_stroke_changes_only_at_its_end(void **state) {
    (void)state;
    uint32_t seed = 11;
    wick_place early = {0};
    for (int i = 0; i < 50000; i++) {
        add(i + 3 * noise(&seed), 40 * sin(i / 30.0) + noise(&seed));
        if (i == 300)
            early = point(100);
    }
    assert_true(wk_gap(early, point(100)) == 0);
    for (size_t i = 1; i < smoother.points.count; i++)
        assert_true(wk_gap(point(i - 1), point(i)) < 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(one_place_makes_a_dot, start),
        cmocka_unit_test(corners_stay_sharp_at_any_speed),
        cmocka_unit_test_setup(jitter_is_reduced, start),
        cmocka_unit_test(circles_stay_round),
        cmocka_unit_test(every_event_counts),
        cmocka_unit_test_setup(a_long_stroke_changes_only_at_its_end, start),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}

/* Loses the device in the middle of calls, all along a journey. */
#include "core/support.h"
#include "faults.h"

/* Tells whether the journey was long enough for it. */
static bool lose_after(const journey *plan, const char *function, int result, long spared) {
    heap memory = {.until_failure = -1};
    session run = {plan, .allocator = {reallocate, &memory}};
    wick_error err;
    assert_ok(plan->steps[0](&run, &err), &err);
    order_fault(function, result, spared);
    wick_status status = WICK_OK;
    for (step_fn *const *step = plan->steps + 1; *step && status == WICK_OK; step++)
        status = (*step)(&run, &err);

    bool is_lost = !cancel_fault();
    if (status != (is_lost ? WICK_DEVICE_LOST : WICK_OK))
        fail_msg("after %ld of %s: %s", spared, function, status ? err.message : "no error");
    if (is_lost) {
        assert_says(&err, result == VULKAN_OUT_OF_MEMORY ? "lost: out of GPU memory" : "lost");
        assert_int_equal(take_picture(&run, NULL), WICK_DEVICE_LOST);
    }
    end_without_leaks(&run, &memory);
    return is_lost;
}

static void lose_all_along(const journey *plan, const char *function, int result) {
    long spared = 0;
    while (lose_after(plan, function, result, spared))
        spared += 1 + spared;
    assert_true(spared > 0);
}

static void fails_safely(void **state) {
    lose_all_along(*state, "vkCreateImageView", VULKAN_DEVICE_LOST);
    lose_all_along(*state, "upload", VULKAN_OUT_OF_MEMORY);
}

/* wgpu will not unmap a lost device's buffer, so the answer to a read may come after its end. */
static void reads_may_be_under_way(void **state) {
    (void)state;
    heap memory = {.until_failure = -1};
    session run = {&PLAYER, .allocator = {reallocate, &memory}};
    wick_error err;
    for (step_fn *const *step = PLAYER.steps; *step; step++)
        assert_ok((*step)(&run, &err), &err);
    wick_read polled = wick_read_pixels(run.ctx, run.canvas);
    assert_int_not_equal(wick_read_pixels(run.ctx, run.canvas).id, 0);
    order_fault("upload", VULKAN_DEVICE_LOST, 0);
    assert_int_equal(draw(&run, NULL), WICK_DEVICE_LOST);
    assert_int_equal(wick_read_poll(run.ctx, polled, run.pixels, sizeof run.pixels, NULL),
                     WICK_DEVICE_LOST);
    end_without_leaks(&run, &memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_may_be_under_way), ON_JOURNEY(PLAYER, fails_safely),
        ON_JOURNEY(BOARD, fails_safely),          ON_JOURNEY(SOLVER_2D, fails_safely),
        ON_JOURNEY(PROBES_3D, fails_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Fails each allocation in turn, on the CPU or the GPU. The call must say so, leak nothing, and
 * work when tried again, and the picture must be that of a journey on which nothing failed. */
#include "core/heap.h"
#include "core/support.h"
#include "faults.h"

/* NULL for the CPU's memory, or else the Vulkan function that driver.c is to fail. */
static const char *gpu_function;
static heap memory = {.until_failure = -1};

static void fail_after(long spared) {
    memory.has_failed = false;
    if (gpu_function)
        order_fault(gpu_function, VULKAN_OUT_OF_MEMORY, spared);
    else
        memory.until_failure = spared;
}

/* Tells whether the failure came. */
static bool stop_failing(void) {
    memory.until_failure = -1;
    return gpu_function ? !cancel_fault() : memory.has_failed;
}

static uint64_t bytes_held(const session *run) {
    return gpu_function ? wick_device_describe(run->ctx).allocated_bytes : memory.live_bytes;
}

static long fail_in_turn(session *run, step_fn *step) {
    uint64_t most_held = bytes_held(run);
    for (long spared = 0, failures = 0;; failures++) {
        fail_after(spared);
        wick_error err;
        wick_status status = step(run, &err);
        if (!stop_failing()) {
            assert_ok(status, &err);
            return failures;
        }
        if (status != WICK_OUT_OF_MEMORY)
            fail_msg("after %ld allocations: %s", spared, status ? err.message : "no error");
        assert_says(&err, gpu_function ? "out of GPU memory" : "out of memory");
        /* What a try leaves cached, the next does not allocate, so the count starts again. */
        spared = bytes_held(run) > most_held ? 0 : spared + 1;
        most_held = WK_MAX(most_held, bytes_held(run));
    }
}

static double mean_difference(const session *a, const session *b) {
    const uint8_t *first = a->pixels[0][0];
    const uint8_t *second = b->pixels[0][0];
    const size_t count = sizeof a->pixels;
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += abs(first[i] - second[i]);
    return sum / (double)count;
}

static void survives(void **state) {
    session survivor = {*state, .allocator = {reallocate, &memory}};
    step_fn *const *step = survivor.plan->steps;
    wick_error err;
    /* A device that cannot open is another matter. */
    if (gpu_function)
        assert_ok((*step++)(&survivor, &err), &err);
    long failures = 0;
    for (; *step; step++)
        failures += fail_in_turn(&survivor, *step);
    end_without_leaks(&survivor, &memory);
    assert_true(failures > 0);

    session untroubled = {.plan = *state};
    assert_ok(travel(&untroubled, &err), &err);
    double difference = mean_difference(&survivor, &untroubled);
    print_message("%ld failures, and a picture that is off by %.3f\n", failures, difference);
    assert_true(difference < 0.05);
}

/* test_memory [JOURNEYS [FUNCTION]], where JOURNEYS is a pattern for their names. */
int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    gpu_function = argc > 2 ? argv[2] : NULL;
    const struct CMUnitTest tests[] = {
        ON_JOURNEY(SOLVER_2D, survives), ON_JOURNEY(TRACER_2D, survives),
        ON_JOURNEY(BOARD, survives),     ON_JOURNEY(PLAYER, survives),
        ON_JOURNEY(PROBES_3D, survives), ON_JOURNEY(FIELD_3D, survives),
        ON_JOURNEY(SCREEN_3D, survives), ON_JOURNEY(TRANSFER_3D, survives),
        ON_JOURNEY(TRACER_3D, survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

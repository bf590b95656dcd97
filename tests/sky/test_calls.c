/* Creating and destroying environments, wrongly or without memory. */
#include "core/support.h"

static void refuses_bad_pictures(void **state) {
    wick_rgb pixels[6] = {0};
    const struct {
        wick_environment_desc desc;
        float green;
        wick_rule rule;
        const char *text;
    } cases[] = {
        {{3, 2, NULL}, 0, WICK_RULE_NULL_ARGUMENT, "pixels"},
        {{0, 2, pixels}, 0, WICK_RULE_OUT_OF_RANGE, "width"},
        {{3, WICK_MAX_IMAGE_SIZE + 1, pixels}, 0, WICK_RULE_OVER_LIMIT, "height"},
        {{3, 2, pixels}, -1, WICK_RULE_OUT_OF_RANGE, "pixels[5].g"},
        {{3, 2, pixels}, 2 * WICK_MAX_INTENSITY, WICK_RULE_OUT_OF_RANGE, "pixels[5].g"},
        {{3, 2, pixels}, NAN, WICK_RULE_NOT_FINITE, "pixels[5].g"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        pixels[5].g = cases[i].green;
        assert_int_equal(wick_environment_create(*state, &cases[i].desc).id, 0);
        assert_recorded(*state, cases[i].rule, cases[i].text);
    }
    assert_int_equal(wick_environment_create(*state, NULL).id, 0);
    assert_recorded(*state, WICK_RULE_NULL_ARGUMENT, "wick_environment_create: desc");
}

static void is_destroyed_only_once(void **state) {
    wick_environment sky = wick_environment_create(*state, &(wick_environment_desc){1, 1, &WHITE});
    assert_true(wick_device_describe(*state).allocated_bytes > 0);
    wick_environment_destroy(*state, sky);
    assert_int_equal(wick_device_describe(*state).allocated_bytes, 0);
    wick_environment_destroy(*state, sky);
    assert_recorded(*state, WICK_RULE_STALE_ID, "wick_environment_destroy");
}

typedef struct budget {
    int allocations_left, live_blocks;
} budget;

static void *spend(void *user, void *block, size_t size) {
    budget *memory = user;
    if (size > 0 && memory->allocations_left-- == 0)
        return NULL;
    memory->live_blocks += (size > 0) - (block != NULL);
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

static void leaves_nothing_when_memory_runs_out(void **state) {
    (void)state;
    budget memory = {.allocations_left = -1};
    wick_context *ctx = NULL;
    wick_error err;
    assert_ok(wick_create(&(wick_desc){.allocator = {spend, &memory}}, &ctx, &err), &err);

    static const wick_rgb too_high[4100];
    int blocks = memory.live_blocks;
    for (int spared = 0;; spared++) {
        memory.allocations_left = spared;
        if (wick_environment_create(ctx, &(wick_environment_desc){1, WK_COUNT(too_high), too_high})
                .id)
            break;
        assert_int_equal(wick_take_error(ctx, &err), WICK_OUT_OF_MEMORY);
        assert_int_equal(memory.live_blocks, blocks);
        assert_int_equal(wick_device_describe(ctx).allocated_bytes, 0);
    }
    assert_true(memory.allocations_left == 0);
    wick_destroy(ctx);
    assert_int_equal(memory.live_blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refuses_bad_pictures),
        cmocka_unit_test(is_destroyed_only_once),
        cmocka_unit_test(leaves_nothing_when_memory_runs_out),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

/* The render graph, running the kernels in shaders/sums.wgsl. */
#include "gpu/readback.h"
#include "graph/graph.h"
#include "graph/timer.h"
#include "support.h"

static wk_gpu gpu;

static int open_gpu(void **state) {
    (void)state;
    wick_error err;
    assert_ok(wk_gpu_open(&gpu, &(wick_desc){0}, &err), &err);
    return 0;
}

static int close_gpu(void **state) {
    (void)state;
    wk_gpu_close(&gpu);
    return 0;
}

static int create_graph(void **state) {
    *state = wk_graph_create(&gpu);
    wk_graph_begin(*state);
    return 0;
}

static int destroy_graph(void **state) {
    wk_graph_destroy(*state);
    assert_int_equal(gpu.allocated_bytes, 0);
    return 0;
}

static wk_resource number(wk_graph *graph, const char *name) {
    return wk_graph_buffer(graph, name, sizeof(uint32_t));
}

static wk_pass pass_of(const char *name, const char *entry, const uint32_t *amount,
                       wk_resource result) {
    return (wk_pass){.name = name,
                     .kernel = {.path = "sums.wgsl", .entry = entry},
                     WK_UNIFORMS(*amount),
                     .bindings[1] = WK_WRITE(result),
                     .groups = {1}};
}

static wk_resource fill(wk_graph *graph, wk_resource result, uint32_t amount) {
    wk_pass pass = pass_of("fill", "fill", &amount, result);
    wk_graph_add(graph, &pass);
    return result;
}

/* In place. Returns the new version. */
static wk_resource multiply(wk_graph *graph, wk_resource value, uint32_t amount) {
    wk_resource result = wk_graph_revise(graph, value);
    wk_pass pass = pass_of("multiply", "multiply", &amount, result);
    wk_graph_add(graph, &pass);
    return result;
}

static wk_resource add(wk_graph *graph, const char *name, wk_resource result, wk_resource first,
                       wk_resource second, uint32_t amount) {
    wk_pass pass = pass_of(name, "add", &amount, result);
    pass.bindings[2] = WK_READ(first);
    pass.bindings[3] = WK_READ(second);
    wk_graph_add(graph, &pass);
    return result;
}

static uint32_t kept(const wk_graph *graph, const char *name) {
    const wk_storage *storage = wk_graph_result(graph, name);
    if (!storage)
        fail_msg("\"%s\" was not kept", name);
    wk_readback readback = {0};
    const void *data = NULL;
    wick_error err;
    assert_ok(wk_readback_start(&gpu, &readback, storage, sizeof(uint32_t), &err), &err);
    assert_ok(wk_readback_poll(&gpu, &readback, true, &data, &err), &err);
    uint32_t value = 0;
    memcpy(&value, data, sizeof value);
    wk_readback_finish(&gpu, &readback);
    wk_storage_release(&gpu, &readback.staging);
    return value;
}

/* Runs the frame, and begins the next. */
static void run(wk_graph *graph) {
    wick_error err;
    assert_ok(wk_graph_run(graph, WICK_TIMING_OFF, &err), &err);
    wk_graph_begin(graph);
}

static void assert_refused(wk_graph *graph, wick_rule rule, const char *text) {
    wick_error err;
    assert_broke(wk_graph_run(graph, WICK_TIMING_OFF, &err), &err, rule, text);
    wk_graph_begin(graph);
}

static void passes_run_after_those_that_feed_them(void **state) {
    wk_graph *graph = *state;
    wk_resource a = number(graph, "a");
    wk_resource b = number(graph, "b");
    wk_graph_keep(graph, add(graph, "last", number(graph, "sum"), a, b, 100));
    add(graph, "middle", b, a, a, 10);
    fill(graph, a, 1);
    run(graph);
    assert_int_equal(kept(graph, "sum"), 113);
}

static void a_revision_waits_for_readers_of_the_old_version(void **state) {
    wk_graph *graph = *state;
    wk_resource old = fill(graph, number(graph, "value"), 3);
    wk_graph_keep(graph, multiply(graph, old, 5));
    wk_graph_keep(graph, add(graph, "late reader", number(graph, "twice"), old, old, 0));
    run(graph);
    assert_int_equal(kept(graph, "value"), 15);
    assert_int_equal(kept(graph, "twice"), 6);
}

static void what_nothing_needs_is_neither_run_nor_allocated(void **state) {
    wk_graph *graph = *state;
    wk_resource value = fill(graph, number(graph, "value"), 3);
    wk_graph_keep(graph, value);
    multiply(graph, value, 5);
    wk_resource large = wk_graph_buffer(graph, "large", 1 << 20);
    add(graph, "unneeded", large, value, number(graph, "never written"), 0);
    run(graph);
    assert_int_equal(kept(graph, "value"), 3);
    assert_null(wk_graph_result(graph, "large"));
    assert_true(gpu.allocated_bytes < 1 << 20);
}

static void declare_chain(wk_graph *graph, uint64_t bytes) {
    wk_resource link = fill(graph, wk_graph_buffer(graph, "link", bytes), 1);
    for (int i = 0; i < 10; i++)
        link = add(graph, "double", wk_graph_buffer(graph, "link", bytes), link, link, 0);
    wk_graph_keep(graph, add(graph, "end", number(graph, "end"), link, link, 0));
}

static void a_chain_shares_two_buffers(void **state) {
    declare_chain(*state, 1 << 20);
    run(*state);
    assert_int_equal(kept(*state, "end"), 2048);
    assert_int_equal(gpu.allocated_bytes >> 20, 2);
}

static void a_warm_frame_creates_nothing(void **state) {
    declare_chain(*state, 4096);
    run(*state);
    uint64_t serial = gpu.last_serial;
    for (int frame = 0; frame < 3; frame++) {
        declare_chain(*state, 4096);
        run(*state);
    }
    assert_int_equal(gpu.last_serial, serial);
}

static void memory_follows_a_shrinking_frame_once_trimmed(void **state) {
    declare_chain(*state, 1 << 20);
    run(*state);
    uint64_t serial = gpu.last_serial;
    declare_chain(*state, 1 << 10);
    run(*state);
    assert_int_equal(gpu.last_serial, serial);

    wk_graph_trim(*state);
    declare_chain(*state, 1 << 10);
    run(*state);
    assert_int_equal(kept(*state, "end"), 2048);
    assert_true(gpu.allocated_bytes < 1 << 16);
}

static void count_frame(wk_graph *graph) {
    wk_resource last = wk_graph_previous(graph, "count");
    if (last.id == 0)
        last = fill(graph, number(graph, "start"), 0);
    wk_graph_keep(graph, add(graph, "count", number(graph, "count"), last, last, 1));
}

static void a_frame_reads_what_the_last_one_kept(void **state) {
    for (int frame = 1; frame <= 6; frame++) {
        count_frame(*state);
        run(*state);
        assert_int_equal(kept(*state, "count"), (1 << frame) - 1);
    }
    run(*state);
    assert_int_equal(wk_graph_previous(*state, "count").id, 0);
}

static void a_refused_frame_leaves_the_last_one_intact(void **state) {
    wk_graph *graph = *state;
    count_frame(graph);
    run(graph);
    wk_graph_keep(graph, fill(graph, number(graph, "same size"), 77));
    wk_graph_keep(graph, fill(graph, wk_graph_buffer(graph, "vast", 1ull << 50), 0));
    assert_refused(graph, WICK_RULE_OVER_LIMIT, "vast");
    count_frame(graph);
    run(graph);
    assert_int_equal(kept(graph, "count"), 3);
}

enum {
    RANDOM_PASSES = 24
};

/* Sums of earlier sums, in buffers of any size, declared in any order. Returns the last. */
static uint32_t declare_random_sums(wk_graph *graph, uint32_t *seed) {
    static const uint32_t uploaded = 7;
    wk_resource sums[RANDOM_PASSES] = {wk_graph_upload(graph, "start", &uploaded, sizeof uploaded)};
    uint32_t values[RANDOM_PASSES] = {uploaded};
    int inputs[RANDOM_PASSES][2];
    int order[RANDOM_PASSES] = {0};
    for (int i = 1; i < RANDOM_PASSES; i++) {
        sums[i] = wk_graph_buffer(graph, "sum", 256u << (int)random_between(seed, 0, 5));
        inputs[i][0] = (int)random_between(seed, 0, (float)i);
        inputs[i][1] = (inputs[i][0] + i) / 2;
        values[i] = values[inputs[i][0]] + values[inputs[i][1]] + (uint32_t)i;
        int place = (int)random_between(seed, 1, (float)i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 1; i < RANDOM_PASSES; i++) {
        int at = order[i];
        add(graph, "sum", sums[at], sums[inputs[at][0]], sums[inputs[at][1]], (uint32_t)at);
    }
    wk_graph_keep(graph, sums[RANDOM_PASSES - 1]);
    return values[RANDOM_PASSES - 1];
}

static void shared_storage_never_changes_a_result(void **state) {
    uint32_t seed = 1;
    for (int frame = 0; frame < 100; frame++) {
        uint32_t expected = declare_random_sums(*state, &seed);
        run(*state);
        assert_int_equal(kept(*state, "sum"), expected);
    }
}

static void a_cycle_is_named_pass_by_pass(void **state) {
    wk_graph *graph = *state;
    wk_resource a = number(graph, "a");
    wk_resource b = number(graph, "b");
    wk_resource c = number(graph, "c");
    wk_graph_keep(graph, add(graph, "bystander", number(graph, "end"), a, a, 0));
    add(graph, "rock", a, c, c, 0);
    add(graph, "paper", b, a, a, 0);
    add(graph, "scissors", c, b, b, 0);
    assert_refused(graph, WICK_RULE_GRAPH, "cycle: rock -> paper -> scissors -> rock");
}

static void bad_declarations_are_named(void **state) {
    wk_graph *graph = *state;
    wk_resource unwritten = number(graph, "blank");
    wk_graph_keep(graph, add(graph, "reader", number(graph, "end"), unwritten, unwritten, 0));
    assert_refused(graph, WICK_RULE_GRAPH, "\"blank\" is needed, but no pass writes it");

    fill(graph, fill(graph, number(graph, "value"), 1), 2);
    assert_refused(graph, WICK_RULE_GRAPH, "\"value\" is written twice");

    fill(graph, wk_graph_previous(graph, "absent"), 1);
    assert_refused(graph, WICK_RULE_GRAPH, "pass \"fill\" has no resource for binding 1");

    wk_pass wide = pass_of("wide", "fill", &(uint32_t){1}, number(graph, "value"));
    wide.groups[1] = UINT32_MAX;
    wk_graph_add(graph, &wide);
    wk_graph_keep(graph, wide.bindings[1].resource);
    assert_refused(graph, WICK_RULE_OVER_LIMIT, "pass \"wide\" is too large");
}

/* Both would work on the same storage, so the second would start from the first's result. */
static void a_version_has_one_revision(void **state) {
    wk_graph *graph = *state;
    wk_resource value = fill(graph, number(graph, "value"), 1);
    wk_graph_keep(graph, multiply(graph, value, 2));
    wk_graph_keep(graph, multiply(graph, value, 3));
    assert_refused(graph, WICK_RULE_GRAPH, "\"value\" is revised twice");
}

static void a_kept_version_is_not_overwritten(void **state) {
    wk_graph *graph = *state;
    wk_resource value = fill(graph, number(graph, "value"), 1);
    wk_graph_keep(graph, value);
    wk_resource doubled = multiply(graph, value, 2);
    wk_graph_keep(graph, add(graph, "reader", number(graph, "end"), doubled, doubled, 0));
    assert_refused(graph, WICK_RULE_GRAPH, "\"value\" is kept, but pass \"multiply\" overwrites");
}

static void more_passes_than_timestamps_still_run(void **state) {
    wk_graph *graph = *state;
    wk_resource sum = fill(graph, number(graph, "sum"), 0);
    wk_resource one = fill(graph, number(graph, "one"), 1);
    for (int i = 0; i < 2 * WK_MAX_SPANS; i++)
        sum = add(graph, i % 2 ? "odd" : "even", number(graph, "sum"), sum, one, 0);
    wk_graph_keep(graph, sum);
    wick_error err;
    assert_ok(wk_graph_run(graph, WICK_TIMING_PASSES, &err), &err);
    assert_int_equal(kept(graph, "sum"), 2 * WK_MAX_SPANS);
}

#define GRAPH_TEST(name) cmocka_unit_test_setup_teardown(name, create_graph, destroy_graph)

int main(void) {
    const struct CMUnitTest tests[] = {
        GRAPH_TEST(passes_run_after_those_that_feed_them),
        GRAPH_TEST(a_revision_waits_for_readers_of_the_old_version),
        GRAPH_TEST(what_nothing_needs_is_neither_run_nor_allocated),
        GRAPH_TEST(a_chain_shares_two_buffers),
        GRAPH_TEST(a_warm_frame_creates_nothing),
        GRAPH_TEST(memory_follows_a_shrinking_frame_once_trimmed),
        GRAPH_TEST(a_frame_reads_what_the_last_one_kept),
        GRAPH_TEST(a_refused_frame_leaves_the_last_one_intact),
        GRAPH_TEST(shared_storage_never_changes_a_result),
        GRAPH_TEST(a_cycle_is_named_pass_by_pass),
        GRAPH_TEST(bad_declarations_are_named),
        GRAPH_TEST(a_version_has_one_revision),
        GRAPH_TEST(a_kept_version_is_not_overwritten),
        GRAPH_TEST(more_passes_than_timestamps_still_run),
    };
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}

#include "probe.h"

#include "gpu/readback.h"

int open_prober(void **state) {
    prober *probe = *state = calloc(1, sizeof *probe);
    assert_non_null(probe);
    wick_error err;
    assert_ok(wk_gpu_open(&probe->gpu, &(wick_desc){0}, &err), &err);
    probe->graph = wk_graph_create(&probe->gpu);
    wk_graph_begin(probe->graph);
    return 0;
}

int close_prober(void **state) {
    prober *probe = *state;
    wk_graph_destroy(probe->graph);
    assert_int_equal(probe->gpu.allocated_bytes, 0);
    wk_gpu_close(&probe->gpu);
    free(probe);
    return 0;
}

void ask(prober *probe, wk_pass pass, size_t count, const void *questions, size_t question_bytes,
         void *answers, size_t answer_bytes) {
    wk_graph *graph = probe->graph;
    wk_resource result = wk_graph_buffer(graph, "answers", count * answer_bytes);
    pass.name = "probe";
    pass.kernel.entry = "answer";
    pass.bindings[1] =
        WK_READ(wk_graph_upload(graph, "questions", questions, count * question_bytes));
    pass.bindings[2] = WK_WRITE(result);
    pass.groups[0] = wk_divide_up((uint32_t)count, WK_PROBE_GROUP);
    wk_graph_add(graph, &pass);
    wk_graph_keep(graph, result);
    wick_error err;
    assert_ok(wk_graph_run(graph, WICK_TIMING_OFF, &err), &err);

    wk_readback readback = {0};
    const void *data = NULL;
    const wk_storage *kept = wk_graph_result(graph, "answers");
    assert_ok(wk_readback_start(&probe->gpu, &readback, kept, count * answer_bytes, &err), &err);
    assert_ok(wk_readback_poll(&probe->gpu, &readback, true, &data, &err), &err);
    memcpy(answers, data, count * answer_bytes);
    wk_readback_finish(&probe->gpu, &readback);
    wk_storage_release(&probe->gpu, &readback.staging);
    wk_graph_begin(graph);
}

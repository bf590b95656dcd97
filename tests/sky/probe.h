/* Runs the shaders in probes/, each of which answers an array of questions. */
#ifndef WICK_TESTS_SKY_PROBE_H
#define WICK_TESTS_SKY_PROBE_H

#include "core/support.h"
#include "graph/graph.h"
#include "probes/layout.h"

/* Each test finds one in *state. */
typedef struct prober {
    wk_gpu gpu;
    wk_graph *graph; /* Begun. */
} prober;

int open_prober(void **state);
int close_prober(void **state);

/* `pass` has the kernel, and any uniforms and further bindings. */
void ask(prober *probe, wk_pass pass, size_t count, const void *questions, size_t question_bytes,
         void *answers, size_t answer_bytes);

#endif

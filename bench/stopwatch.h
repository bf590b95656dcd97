/* What the benchmarks that go by the wall's clock share. Any failure ends the program. */
#ifndef BENCH_STOPWATCH_H
#define BENCH_STOPWATCH_H

#include <wick/wick.h>

double now_ms(void);
void await_gpu(wick_context *ctx);

void must(wick_status status, const wick_error *err);
void *must_allocate(size_t size);

#endif

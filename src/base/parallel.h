/* Shares a long task between threads, which last only as long as it does. */
#ifndef WK_BASE_PARALLEL_H
#define WK_BASE_PARALLEL_H

#include <stddef.h>
#include <stdint.h>

#define WK_MAX_THREADS 16

/* It must not use a host's allocator, which need not be safe on other threads. */
typedef void wk_job(void *data, size_t index);

/* From 1 to WK_MAX_THREADS. A browser has 1. */
uint32_t wk_count_cores(void);

/* Runs the job for each index, on at most so many threads, of which the caller's is one. */
void wk_in_parallel(uint32_t threads, size_t count, wk_job *job, void *data);

#endif

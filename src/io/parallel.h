/* Running tasks side by side. */
#ifndef WK_IO_PARALLEL_H
#define WK_IO_PARALLEL_H

#include <stddef.h>

typedef void wk_task(void *user, size_t index);

/* Calls `task` for each index, on a thread for each core, and returns when all are done. The
 * caller's thread is one of them, so it works where no other can be started. */
void wk_run_parallel(wk_task *task, void *user, size_t count);

#endif

/* A program with a WebGPU device of its own, which has the default limits and no features. */
#ifndef WICK_TESTS_CORE_HOST_H
#define WICK_TESTS_CORE_HOST_H

#include <webgpu.h>

#include "support.h"

typedef struct host {
    WGPUDevice device;
    wick_context *ctx; /* On that device. */
    int error_count;   /* Errors that reached the host's own callback. */
} host;

/* A setup and a teardown. The teardown fails if an error reached the host. */
int open_host(void **state);
int close_host(void **state);

#endif

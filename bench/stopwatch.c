#include "stopwatch.h"

#include <SDL3/SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <wgpu.h>

double now_ms(void) {
    return (double)SDL_GetTicksNS() / 1e6;
}

void await_gpu(wick_context *ctx) {
    wgpuDevicePoll(wick_device_describe(ctx).device, true, NULL);
}

void must(wick_status status, const wick_error *err) {
    if (status != WICK_OK) {
        fprintf(stderr, "%s\n", err->message);
        exit(EXIT_FAILURE);
    }
}

void *must_allocate(size_t size) {
    void *block = malloc(size);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

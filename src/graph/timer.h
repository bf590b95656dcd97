/* GPU timestamps around spans of passes. */
#ifndef WK_GRAPH_TIMER_H
#define WK_GRAPH_TIMER_H

#include <wick/canvas.h>

#include "gpu/gpu.h"

#define WK_MAX_SPANS 256

typedef struct wk_span {
    const char *name;
    bool is_light, is_raster, is_long;
} wk_span;

/* What a frame's timestamps stand for: two for each span. */
typedef struct wk_spans {
    wick_timing timing;
    uint32_t count;
    wk_span items[WK_MAX_SPANS];
} wk_spans;

typedef struct wk_timer {
    WGPUQuerySet queries;
    wk_storage ticks;
    wk_spans spans;
} wk_timer;

wick_status wk_timer_begin(wk_gpu *gpu, wk_timer *timer, wick_timing timing, wick_error *err);

/* Tells whether the next pass starts a span, and if so where that span's timestamps go. */
bool wk_timer_split(wk_timer *timer, wk_span next, WGPUComputePassTimestampWrites *stamps);

void wk_timer_end(const wk_timer *timer, WGPUCommandEncoder encoder);
void wk_timer_release(wk_gpu *gpu, wk_timer *timer);

void wk_spans_measure(const wk_gpu *gpu, const wk_spans *spans, const uint64_t *ticks,
                      wick_timings *out);

#endif

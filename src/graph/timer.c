#include "graph/timer.h"

#include <stdio.h>
#include <string.h>

#include "gpu/platform.h"

wick_status wk_timer_begin(wk_gpu *gpu, wk_timer *timer, wick_timing timing, wick_error *err) {
    timer->spans.count = 0;
    timer->spans.timing = gpu->has_timestamps ? timing : WICK_TIMING_OFF;
    if (timer->spans.timing == WICK_TIMING_OFF || timer->queries)
        return WICK_OK;

    WK_TRY(wk_buffer_create(gpu, "timestamps", sizeof(uint64_t) * 2 * WK_MAX_SPANS,
                            WGPUBufferUsage_QueryResolve | WGPUBufferUsage_CopySrc, &timer->ticks,
                            err));
    WGPUQuerySetDescriptor descriptor = {.type = WGPUQueryType_Timestamp,
                                         .count = 2 * WK_MAX_SPANS};
    wk_gpu_watch(gpu);
    timer->queries = wgpuDeviceCreateQuerySet(gpu->device, &descriptor);
    wick_status status = wk_gpu_verdict(gpu, err);
    if (status != WICK_OK)
        wk_timer_release(gpu, timer);
    return status;
}

bool wk_timer_split(wk_timer *timer, wk_span next, WGPUComputePassTimestampWrites *stamps) {
    wk_spans *spans = &timer->spans;
    if (spans->timing == WICK_TIMING_OFF || spans->count == WK_MAX_SPANS)
        return false;
    const wk_span *last = spans->count > 0 ? &spans->items[spans->count - 1] : NULL;
    if (last && last->is_light == next.is_light && !last->is_raster && !next.is_raster) {
        /* The last few spans are saved for the changes of stage. */
        bool is_renamed = spans->timing == WICK_TIMING_PASSES && strcmp(last->name, next.name) != 0;
        if (!(is_renamed || next.is_long) || spans->count >= WK_MAX_SPANS - 8)
            return false;
    }
    *stamps = (WGPUComputePassTimestampWrites){
        .querySet = timer->queries,
        .beginningOfPassWriteIndex = 2 * spans->count,
        .endOfPassWriteIndex = 2 * spans->count + 1,
    };
    spans->items[spans->count++] = next;
    return true;
}

void wk_timer_end(const wk_timer *timer, WGPUCommandEncoder encoder) {
    if (timer->spans.count > 0)
        wgpuCommandEncoderResolveQuerySet(encoder, timer->queries, 0, 2 * timer->spans.count,
                                          timer->ticks.buffer, 0);
}

void wk_timer_release(wk_gpu *gpu, wk_timer *timer) {
    wk_platform_give_back(gpu, (wk_memory){.queries = timer->queries});
    timer->queries = NULL;
    wk_storage_release(gpu, &timer->ticks);
}

static void add_pass_time(wick_timings *timings, const char *name, double ms) {
    size_t i = 0;
    while (i < timings->pass_count && strcmp(timings->passes[i].name, name) != 0)
        i++;
    if (i == WICK_MAX_TIMED_PASSES)
        return;
    if (i == timings->pass_count)
        snprintf(timings->passes[timings->pass_count++].name, sizeof timings->passes[i].name, "%s",
                 name);
    timings->passes[i].ms += ms;
}

/* A device may reset its counter at any time, and may leave a timestamp at zero. */
static uint64_t ticks_between(uint64_t start, uint64_t end) {
    return start > 0 && end > start ? end - start : 0;
}

void wk_spans_measure(const wk_gpu *gpu, const wk_spans *spans, const uint64_t *ticks,
                      wick_timings *out) {
    double tick_ms = wk_platform_tick_nanoseconds(gpu) * 1e-6;
    *out = (wick_timings){0};
    for (size_t i = 0; i < spans->count; i++) {
        double ms = (double)ticks_between(ticks[2 * i], ticks[2 * i + 1]) * tick_ms;
        out->frame_ms += ms;
        if (spans->items[i].is_light)
            out->light_ms += ms;
        if (spans->items[i].is_raster)
            out->raster_ms += ms;
        if (spans->timing == WICK_TIMING_PASSES)
            add_pass_time(out, spans->items[i].name, ms);
    }
    /* The gaps between spans count too, if the frame's ends can be believed. */
    uint64_t whole = ticks_between(ticks[0], ticks[2 * spans->count - 1]);
    if (whole > 0)
        out->frame_ms = (double)whole * tick_ms;
}

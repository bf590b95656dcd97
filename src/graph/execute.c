/* Turns the schedule into commands, and submits them. */
#include "base/numbers.h"
#include "graph/internal.h"

static wick_status prepare(wk_graph *graph, wick_error *err) {
    wk_gpu *gpu = graph->gpu;
    if (graph->uniform_buffer.bytes < graph->uniforms.count) {
        wk_storage_release(gpu, &graph->uniform_buffer);
        WK_TRY(wk_buffer_create(gpu, "uniforms", wk_next_power_of_two(graph->uniforms.count),
                                WGPUBufferUsage_Uniform | WGPUBufferUsage_CopyDst,
                                &graph->uniform_buffer, err));
    }
    for (size_t step = 0; step < graph->schedule.count; step++) {
        wk_graph_pass *pass = &graph->passes.items[graph->schedule.items[step]];
        const uint32_t *groups = pass->desc.groups;
        uint32_t limit = gpu->limits.maxComputeWorkgroupsPerDimension;
        if (groups[0] > limit || groups[1] > limit || groups[2] > limit)
            return wk_break_rule(
                err, WICK_RULE_OVER_LIMIT,
                "pass \"%s\" is too large for this device, which runs %u workgroups on a side",
                pass->desc.name, (unsigned)limit);
    }
    WK_TRY(wk_bind_passes(graph, err));
    wk_release_stale_bind_groups(graph);
    return WICK_OK;
}

static wick_status upload(wk_graph *graph, wick_error *err) {
    WK_TRY(wk_gpu_write(graph->gpu, &graph->uniform_buffer, 0, graph->uniforms.items,
                        graph->uniforms.count, err));
    for (size_t i = 0; i < graph->objects.count; i++) {
        const wk_graph_object *object = &graph->objects.items[i];
        if (object->storage.buffer)
            WK_TRY(wk_gpu_write(graph->gpu, &object->storage, 0, object->upload,
                                object->upload_bytes, err));
    }
    return WICK_OK;
}

static void end_compute_pass(WGPUComputePassEncoder compute) {
    if (compute) {
        wgpuComputePassEncoderEnd(compute);
        wgpuComputePassEncoderRelease(compute);
    }
}

static bool is_long(const wk_graph *graph, size_t step) {
    return graph->passes.items[graph->schedule.items[step]].desc.is_long;
}

static void record(wk_graph *graph, WGPUCommandEncoder encoder, size_t first, size_t end) {
    /* Passes share one of WebGPU's compute passes, which are costly, until the timer needs a new
     * one for its timestamps. */
    WGPUComputePassEncoder compute = NULL;
    for (size_t step = first; step < end; step++) {
        const wk_graph_pass *pass = &graph->passes.items[graph->schedule.items[step]];
        WGPUComputePassTimestampWrites stamps;
        wk_span span = {pass->desc.name, pass->desc.is_light, pass->is_raster, pass->desc.is_long};
        bool is_stamped = wk_timer_split(&graph->timer, span, &stamps);
        if (pass->is_raster) {
            end_compute_pass(compute);
            compute = NULL;
            wk_record_raster_pass(graph, pass, encoder, is_stamped ? &stamps : NULL);
            continue;
        }
        if (!compute || is_stamped) {
            end_compute_pass(compute);
            WGPUComputePassDescriptor descriptor = {.timestampWrites = is_stamped ? &stamps : NULL};
            compute = wgpuCommandEncoderBeginComputePass(encoder, &descriptor);
        }
        const uint32_t *groups = pass->desc.groups;
        wgpuComputePassEncoderSetPipeline(compute, pass->pipeline->compute);
        wgpuComputePassEncoderSetBindGroup(compute, 0, pass->bind_group, 1, &pass->uniform_offset);
        wgpuComputePassEncoderDispatchWorkgroups(compute, groups[0], WK_MAX(groups[1], 1),
                                                 WK_MAX(groups[2], 1));
    }
    /* A frame that only keeps what it had is timed too. */
    WGPUComputePassTimestampWrites stamps;
    if (graph->schedule.count == 0 &&
        wk_timer_split(&graph->timer, (wk_span){.name = "none"}, &stamps))
        compute = wgpuCommandEncoderBeginComputePass(
            encoder, &(WGPUComputePassDescriptor){.timestampWrites = &stamps});
    end_compute_pass(compute);
    if (end == graph->schedule.count)
        wk_timer_end(&graph->timer, encoder);
}

static wick_status rehearse(wk_graph *graph, wick_error *err) {
    WK_TRY(wk_timer_begin(graph->gpu, &graph->timer, WICK_TIMING_OFF, err));
    WGPUCommandEncoder encoder = wk_gpu_rehearse(graph->gpu);
    record(graph, encoder, 0, graph->schedule.count);
    WK_TRY(wk_gpu_end_rehearsal(graph->gpu, encoder, err));
    graph->is_rehearsed = true;
    return WICK_OK;
}

wick_status wk_graph_execute(wk_graph *graph, wick_timing timing, wick_error *err) {
    graph->frame++;
    WK_TRY(prepare(graph, err));
    if (graph->gpu->loan.encoder && !graph->is_rehearsed)
        WK_TRY(rehearse(graph, err));
    WK_TRY(wk_timer_begin(graph->gpu, &graph->timer, timing, err));
    WK_TRY(upload(graph, err));
    size_t first = 0;
    do {
        size_t end = WK_MIN(first + 1, graph->schedule.count);
        while (end < graph->schedule.count && !is_long(graph, end))
            end++;
        WGPUCommandEncoder encoder = wk_gpu_record(graph->gpu);
        record(graph, encoder, first, end);
        WK_TRY(wk_gpu_submit(graph->gpu, encoder, err));
        first = end;
    } while (first < graph->schedule.count);
    return WICK_OK;
}

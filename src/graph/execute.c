/* Turns the schedule into commands, and submits them. */
#include <string.h>

#include "base/numbers.h"
#include "graph/internal.h"

static WGPUTextureSampleType sample_type(const wk_storage *texture) {
    if (texture->is_borrowed)
        return WGPUTextureSampleType_UnfilterableFloat;
    switch (texture->format) {
    case WGPUTextureFormat_R32Uint:
    case WGPUTextureFormat_RG32Uint:
    case WGPUTextureFormat_RGBA32Uint:
        return WGPUTextureSampleType_Uint;
    case WGPUTextureFormat_R32Float:
    case WGPUTextureFormat_RG32Float:
    case WGPUTextureFormat_RGBA32Float:
        return WGPUTextureSampleType_UnfilterableFloat;
    default:
        return WGPUTextureSampleType_Float;
    }
}

static WGPUBindGroupLayoutEntry describe_binding(const wk_graph *graph, wk_binding binding) {
    WGPUBindGroupLayoutEntry entry = {0};
    if (binding.access == WK_ACCESS_SAMPLER) {
        entry.sampler.type = WGPUSamplerBindingType_Filtering;
        return entry;
    }
    const wk_storage *storage = &wk_object_of(graph, binding.resource)->storage;
    bool writes = binding.access == WK_ACCESS_WRITE;
    if (storage->buffer) {
        entry.buffer.type =
            writes ? WGPUBufferBindingType_Storage : WGPUBufferBindingType_ReadOnlyStorage;
    } else if (writes) {
        entry.storageTexture.access = WGPUStorageTextureAccess_WriteOnly;
        entry.storageTexture.format = storage->format;
        entry.storageTexture.viewDimension = WGPUTextureViewDimension_2D;
    } else {
        entry.texture.sampleType = sample_type(storage);
        entry.texture.viewDimension = WGPUTextureViewDimension_2D;
    }
    return entry;
}

static wick_status find_pipeline(wk_graph *graph, wk_graph_pass *pass, wick_error *err) {
    pass->pipeline = wk_pipeline_find(graph->gpu, pass->desc.kernel, WGPUTextureFormat_Undefined);
    if (pass->pipeline)
        return WICK_OK;

    WGPUBindGroupLayoutEntry entries[WK_MAX_BINDINGS] = {{
        .visibility = WGPUShaderStage_Compute,
        .buffer = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = true},
    }};
    size_t count = 1;
    for (uint32_t i = 1; i < WK_MAX_BINDINGS; i++) {
        if (pass->desc.bindings[i].access == WK_ACCESS_NONE)
            continue;
        entries[count] = describe_binding(graph, pass->desc.bindings[i]);
        entries[count].binding = i;
        entries[count++].visibility = WGPUShaderStage_Compute;
    }
    return wk_pipeline_build(graph->gpu, pass->desc.kernel, WGPUTextureFormat_Undefined, entries,
                             count, &pass->pipeline, err);
}

static wick_status create_bind_group(wk_graph *graph, const wk_graph_pass *pass, WGPUBindGroup *out,
                                     wick_error *err) {
    WGPUBindGroupEntry entries[WK_MAX_BINDINGS] = {
        {.buffer = graph->uniform_buffer.buffer, .size = WK_MAX_UNIFORM_BYTES}};
    size_t count = 1;
    for (uint32_t i = 1; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->desc.bindings[i];
        if (binding.access == WK_ACCESS_SAMPLER) {
            entries[count++] =
                (WGPUBindGroupEntry){.binding = i, .sampler = graph->gpu->linear_sampler};
        } else if (wk_binds_resource(binding)) {
            const wk_storage *storage = &wk_object_of(graph, binding.resource)->storage;
            entries[count++] = (WGPUBindGroupEntry){.binding = i,
                                                    .buffer = storage->buffer,
                                                    .size = WGPU_WHOLE_SIZE,
                                                    .textureView = storage->view};
        }
    }
    WGPUBindGroupDescriptor descriptor = {
        .label = wk_string(pass->desc.name),
        .layout = pass->pipeline->layout,
        .entryCount = count,
        .entries = entries,
    };
    wk_gpu_watch(graph->gpu);
    *out = wgpuDeviceCreateBindGroup(graph->gpu->device, &descriptor);
    wick_status status = wk_gpu_verdict(graph->gpu, err);
    if (status != WICK_OK)
        wgpuBindGroupRelease(*out);
    return status;
}

static wick_status find_bind_group(wk_graph *graph, wk_graph_pass *pass, wick_error *err) {
    wk_cached_bind_group key = {.pipeline = pass->pipeline,
                                .serials[0] = graph->uniform_buffer.serial};
    for (size_t i = 1; i < WK_MAX_BINDINGS; i++)
        if (wk_binds_resource(pass->desc.bindings[i]))
            key.serials[i] = wk_object_of(graph, pass->desc.bindings[i].resource)->storage.serial;

    size_t index = 0;
    while (index < graph->bind_groups.count &&
           (graph->bind_groups.items[index].pipeline != key.pipeline ||
            memcmp(graph->bind_groups.items[index].serials, key.serials, sizeof key.serials) != 0))
        index++;
    if (index == graph->bind_groups.count) {
        if (!WK_RESERVE(&graph->gpu->allocator, &graph->bind_groups, 1))
            return wk_out_of_memory(err);
        WK_TRY(create_bind_group(graph, pass, &key.bind_group, err));
        graph->bind_groups.items[graph->bind_groups.count++] = key;
        graph->is_rehearsed = false;
        graph->last_change = graph->frame;
    }
    graph->bind_groups.items[index].last_frame = graph->frame;
    pass->bind_group = graph->bind_groups.items[index].bind_group;
    return WICK_OK;
}

/* A host may swap between two textures, so any bind group may rest for one frame. */
static bool is_worth_keeping(const wk_graph *graph, const wk_cached_bind_group *cached) {
    if (cached->last_frame + 1 >= graph->frame)
        return true;
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++)
        if (cached->serials[i] != 0 && !wk_pool_knows(graph, cached->serials[i]))
            return false;
    return true;
}

/* Bind groups keep their storage alive. */
static void release_stale_bind_groups(wk_graph *graph) {
    if (graph->frame > graph->last_change + 2)
        return;
    size_t count = 0;
    for (size_t i = 0; i < graph->bind_groups.count; i++) {
        wk_cached_bind_group *cached = &graph->bind_groups.items[i];
        if (is_worth_keeping(graph, cached))
            graph->bind_groups.items[count++] = *cached;
        else
            wgpuBindGroupRelease(cached->bind_group);
    }
    graph->bind_groups.count = count;
}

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
            return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                                 "pass \"%s\" is too large for this device", pass->desc.name);
        WK_TRY(find_pipeline(graph, pass, err));
        WK_TRY(find_bind_group(graph, pass, err));
    }
    release_stale_bind_groups(graph);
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

static void record(wk_graph *graph, WGPUCommandEncoder encoder) {
    /* Passes share one of WebGPU's compute passes, which are costly, until the timer needs a new
     * one for its timestamps. */
    WGPUComputePassEncoder compute = NULL;
    for (size_t step = 0; step < graph->schedule.count; step++) {
        const wk_graph_pass *pass = &graph->passes.items[graph->schedule.items[step]];
        WGPUComputePassTimestampWrites stamps;
        bool is_stamped =
            wk_timer_split(&graph->timer, pass->desc.name, pass->desc.is_light, &stamps);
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
    end_compute_pass(compute);
    wk_timer_end(&graph->timer, encoder);
}

static wick_status rehearse(wk_graph *graph, wick_error *err) {
    WK_TRY(wk_timer_begin(graph->gpu, &graph->timer, WICK_TIMING_OFF, err));
    WGPUCommandEncoder encoder = wk_gpu_rehearse(graph->gpu);
    record(graph, encoder);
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
    WGPUCommandEncoder encoder = wk_gpu_record(graph->gpu);
    record(graph, encoder);
    return wk_gpu_submit(graph->gpu, encoder, err);
}

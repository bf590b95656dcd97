/* Gives passes their pipelines and bind groups. */
#include <string.h>

#include "base/numbers.h"
#include "graph/internal.h"

static WGPUTextureSampleType sample_type(const wk_gpu *gpu, const wk_storage *texture) {
    if (texture->is_borrowed)
        return WGPUTextureSampleType_UnfilterableFloat;
    switch (texture->format) {
    case WK_DEPTH_FORMAT:
        return WGPUTextureSampleType_Depth;
    case WGPUTextureFormat_R32Uint:
    case WGPUTextureFormat_RG32Uint:
    case WGPUTextureFormat_RGBA32Uint:
        return WGPUTextureSampleType_Uint;
    case WGPUTextureFormat_R32Float:
    case WGPUTextureFormat_RG32Float:
    case WGPUTextureFormat_RGBA32Float:
        return gpu->filters_floats ? WGPUTextureSampleType_Float
                                   : WGPUTextureSampleType_UnfilterableFloat;
    default:
        return WGPUTextureSampleType_Float;
    }
}

static WGPUBindGroupLayoutEntry describe_binding(const wk_graph *graph, wk_binding binding) {
    WGPUBindGroupLayoutEntry entry = {0};
    if (binding.access == WK_ACCESS_SAMPLER) {
        entry.sampler.type = binding.index < WK_SAMPLER_NEAREST
                                 ? WGPUSamplerBindingType_Filtering
                                 : WGPUSamplerBindingType_NonFiltering;
        if (binding.index == WK_SAMPLER_SHADOW)
            entry.sampler.type = WGPUSamplerBindingType_Comparison;
        return entry;
    }
    const wk_storage *storage = &wk_object_of(graph, binding.resource)->storage;
    bool writes = binding.access == WK_ACCESS_WRITE;
    if (storage->format == WGPUTextureFormat_Undefined && !storage->is_borrowed) {
        entry.buffer.type =
            writes ? WGPUBufferBindingType_Storage : WGPUBufferBindingType_ReadOnlyStorage;
    } else if (writes) {
        entry.storageTexture.access = WGPUStorageTextureAccess_WriteOnly;
        entry.storageTexture.format = storage->format;
        entry.storageTexture.viewDimension = WGPUTextureViewDimension_2D;
    } else {
        entry.texture.sampleType = sample_type(graph->gpu, storage);
        entry.texture.viewDimension = wk_view_dimension(storage);
    }
    return entry;
}

static bool is_for_shaders(wk_binding binding) {
    return binding.access == WK_ACCESS_READ || binding.access == WK_ACCESS_WRITE ||
           binding.access == WK_ACCESS_SAMPLER;
}

static wick_status find_pipeline(wk_graph *graph, const wk_pass *pass, const wk_kernel *kernel,
                                 const wk_raster_state *state, const wk_pipeline **out,
                                 wick_error *err) {
    *out = wk_pipeline_find(graph->gpu, kernel, state);
    if (*out)
        return WICK_OK;

    WGPUShaderStage usual = state ? WGPUShaderStage_Fragment : WGPUShaderStage_Compute;
    WGPUBindGroupLayoutEntry entries[WK_MAX_BINDINGS] = {{
        .visibility = state ? WGPUShaderStage_Vertex | usual : usual,
        .buffer = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = true},
    }};
    size_t count = 1;
    for (uint32_t i = 1; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->bindings[i];
        if (!is_for_shaders(binding))
            continue;
        entries[count] = describe_binding(graph, binding);
        entries[count].binding = i;
        entries[count++].visibility = binding.stages ? binding.stages : usual;
    }
    return wk_pipeline_order(graph->gpu, kernel, state, entries, count, out, err);
}

static wk_raster_state with_targets(const wk_graph *graph, const wk_pass *pass,
                                    wk_raster_state state) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->bindings[i];
        state.tests_depth |= binding.access == WK_ACCESS_DEPTH_TEST;
        if (binding.access != WK_ACCESS_TARGET)
            continue;
        WGPUTextureFormat format = wk_object_of(graph, binding.resource)->storage.format;
        if (format == WK_DEPTH_FORMAT)
            state.tests_depth = state.writes_depth = true;
        else
            state.targets[binding.index] = format;
    }
    return state;
}

static uint64_t hash_layout(const wk_graph *graph, const wk_pass *pass) {
    uint64_t hash = 0;
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        if (pass->bindings[i].access != WK_ACCESS_READ)
            continue;
        WGPUTextureSampleType type = describe_binding(graph, pass->bindings[i]).texture.sampleType;
        hash = wk_mixed_in(hash, &type, sizeof type);
    }
    return hash;
}

static wick_status find_own_pipeline(wk_graph *graph, wk_graph_pass *pass, wick_error *err) {
    wk_kernel kernel = pass->desc.kernel;
    if (pass->desc.has_any_formats)
        kernel.layout_hash = hash_layout(graph, &pass->desc);
    if (!pass->is_raster)
        return find_pipeline(graph, &pass->desc, &kernel, NULL, &pass->pipeline, err);
    wk_raster_state state = with_targets(graph, &pass->desc, WK_COVER);
    return find_pipeline(graph, &pass->desc, &kernel, &state, &pass->pipeline, err);
}

static wick_status find_styles(wk_graph *graph, wk_graph_pass *pass, wick_error *err) {
    for (size_t i = 0; i < pass->desc.draw_count; i++) {
        uint32_t index = pass->desc.draws[i].style;
        if (pass->styles[index])
            continue;
        const wk_style *style = &pass->desc.styles[index];
        wk_raster_state state = with_targets(graph, &pass->desc, style->state);
        WK_TRY(
            find_pipeline(graph, &pass->desc, &style->kernel, &state, &pass->styles[index], err));
        pass->pipeline = pass->styles[index];
    }
    return WICK_OK;
}

static wick_status create_bind_group(wk_graph *graph, const wk_graph_pass *pass, WGPUBindGroup *out,
                                     wick_error *err) {
    WGPUBindGroupEntry entries[WK_MAX_BINDINGS] = {
        {.buffer = graph->uniform_buffer.buffer, .size = pass->uniform_room}};
    size_t count = 1;
    for (uint32_t i = 1; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->desc.bindings[i];
        if (binding.access == WK_ACCESS_SAMPLER) {
            entries[count++] =
                (WGPUBindGroupEntry){.binding = i, .sampler = graph->gpu->samplers[binding.index]};
        } else if (is_for_shaders(binding)) {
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
    wk_cached_bind_group key = {.pipeline = pass->pipeline->serial,
                                .serials[0] = graph->uniform_buffer.serial};
    for (size_t i = 1; i < WK_MAX_BINDINGS; i++)
        if (wk_binds_resource(pass->desc.bindings[i]) && is_for_shaders(pass->desc.bindings[i]))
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

wick_status wk_find_pipelines(wk_graph *graph, wick_error *err) {
    wick_status status = WICK_OK;
    for (size_t step = 0; status == WICK_OK && step < graph->schedule.count; step++) {
        wk_graph_pass *pass = &graph->passes.items[graph->schedule.items[step]];
        status = (pass->desc.kernel.entry ? find_own_pipeline : find_styles)(graph, pass, err);
    }
    return wk_pipelines_finish(graph->gpu, status, err);
}

wick_status wk_bind_passes(wk_graph *graph, wick_error *err) {
    for (size_t step = 0; step < graph->schedule.count; step++) {
        wk_graph_pass *pass = &graph->passes.items[graph->schedule.items[step]];
        if (pass->pipeline)
            WK_TRY(find_bind_group(graph, pass, err));
    }
    return WICK_OK;
}

/* A host may swap between two textures, so any bind group may rest for one frame. */
static bool is_worth_keeping(const wk_graph *graph, const wk_cached_bind_group *cached) {
    if (cached->last_frame + 1 >= graph->frame)
        return true;
    if (!wk_pipeline_numbered(graph->gpu, cached->pipeline))
        return false;
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++)
        if (cached->serials[i] != 0 && !wk_pool_knows(graph, cached->serials[i]))
            return false;
    return true;
}

/* Bind groups keep their storage alive. */
void wk_release_stale_bind_groups(wk_graph *graph) {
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

#include "gpu/gpu.h"

#include "base/parallel.h"
#include "gpu/pipeline.h"
#include "gpu/platform.h"

static WGPUSamplerDescriptor describe_sampler(wk_sampler kind) {
    bool repeats = kind == WK_SAMPLER_LINEAR_REPEATING || kind == WK_SAMPLER_MIPMAP_REPEATING ||
                   kind == WK_SAMPLER_NEAREST_REPEATING ||
                   kind == WK_SAMPLER_NEAREST_LEVEL_REPEATING;
    bool blends_levels = kind == WK_SAMPLER_PANORAMA || kind == WK_SAMPLER_MIPMAP ||
                         kind == WK_SAMPLER_MIPMAP_REPEATING;
    WGPUAddressMode edge = repeats ? WGPUAddressMode_Repeat : WGPUAddressMode_ClampToEdge;
    WGPUFilterMode filter =
        kind < WK_SAMPLER_NEAREST ? WGPUFilterMode_Linear : WGPUFilterMode_Nearest;
    return (WGPUSamplerDescriptor){
        .addressModeU = kind == WK_SAMPLER_PANORAMA ? WGPUAddressMode_Repeat : edge,
        .addressModeV = edge,
        .addressModeW = edge,
        .magFilter = filter,
        .minFilter = filter,
        .mipmapFilter = blends_levels ? WGPUMipmapFilterMode_Linear : WGPUMipmapFilterMode_Nearest,
        .lodMaxClamp = blends_levels || kind >= WK_SAMPLER_NEAREST_LEVEL ? 32 : 0,
        .compare = kind == WK_SAMPLER_SHADOW ? WGPUCompareFunction_GreaterEqual
                                             : WGPUCompareFunction_Undefined,
        .maxAnisotropy = 1,
    };
}

static wick_status create_samplers(wk_gpu *gpu, wick_error *err) {
    wk_gpu_watch(gpu);
    for (wk_sampler kind = 0; kind < WK_SAMPLER_COUNT; kind++) {
        WGPUSamplerDescriptor descriptor = describe_sampler(kind);
        gpu->samplers[kind] = wgpuDeviceCreateSampler(gpu->device, &descriptor);
    }
    return wk_gpu_verdict(gpu, err);
}

wick_status wk_gpu_open(wk_gpu *gpu, const wick_desc *desc, wick_error *err) {
    gpu->allocator = desc->allocator;
    gpu->threads = desc->threads ? desc->threads : wk_count_cores();
    if (desc->device) {
        gpu->device = desc->device;
        wgpuDeviceAddRef(gpu->device);
        gpu->adapter_info = (wick_adapter_info){
            .name = "the host's device", .backend = "unknown", .kind = "unknown"};
    } else {
        WK_TRY(wk_platform_open(gpu, desc->adapter, err));
    }
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    wk_platform_inspect(gpu, desc->device ? desc->device_adapter : NULL);
    gpu->has_timestamps = wgpuDeviceHasFeature(gpu->device, WGPUFeatureName_TimestampQuery);
    gpu->filters_floats = wgpuDeviceHasFeature(gpu->device, WGPUFeatureName_Float32Filterable);

    return create_samplers(gpu, err);
}

void wk_gpu_close(wk_gpu *gpu) {
    wk_gpu_return_encoder(gpu);
    wk_storage_release(gpu, &gpu->loan.staging);
    wk_pipelines_release(gpu);
    wk_platform_close(gpu);
    for (int i = 0; i < WK_SAMPLER_COUNT; i++)
        if (gpu->samplers[i])
            wgpuSamplerRelease(gpu->samplers[i]);
    if (gpu->queue)
        wgpuQueueRelease(gpu->queue);
    if (gpu->device)
        wgpuDeviceRelease(gpu->device);
    if (gpu->adapter)
        wgpuAdapterRelease(gpu->adapter);
    if (gpu->instance)
        wgpuInstanceRelease(gpu->instance);
}

wick_status wk_gpu_check_alive(const wk_gpu *gpu, wick_error *err) {
    if (!gpu->lost)
        return WICK_OK;
    return wk_fail(err, WICK_DEVICE_LOST, "the GPU device was lost%s",
                   gpu->was_starved ? ": out of GPU memory" : "");
}

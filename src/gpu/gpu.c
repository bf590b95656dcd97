#include "gpu/gpu.h"

#include "gpu/pipeline.h"
#include "gpu/platform.h"

static wick_status create_samplers(wk_gpu *gpu, wick_error *err) {
    WGPUSamplerDescriptor linear = {
        .addressModeU = WGPUAddressMode_ClampToEdge,
        .addressModeV = WGPUAddressMode_ClampToEdge,
        .addressModeW = WGPUAddressMode_ClampToEdge,
        .magFilter = WGPUFilterMode_Linear,
        .minFilter = WGPUFilterMode_Linear,
        .mipmapFilter = WGPUMipmapFilterMode_Nearest,
        .maxAnisotropy = 1,
    };
    WGPUSamplerDescriptor kinds[WK_SAMPLER_COUNT] = {linear, linear, linear};
    kinds[WK_SAMPLER_PANORAMA].addressModeU = WGPUAddressMode_Repeat;
    kinds[WK_SAMPLER_PANORAMA].mipmapFilter = WGPUMipmapFilterMode_Linear;
    kinds[WK_SAMPLER_PANORAMA].lodMaxClamp = 32;
    kinds[WK_SAMPLER_SHADOW].compare = WGPUCompareFunction_GreaterEqual;
    wk_gpu_watch(gpu);
    for (int i = 0; i < WK_SAMPLER_COUNT; i++)
        gpu->samplers[i] = wgpuDeviceCreateSampler(gpu->device, &kinds[i]);
    return wk_gpu_verdict(gpu, err);
}

wick_status wk_gpu_open(wk_gpu *gpu, const wick_desc *desc, wick_error *err) {
    gpu->allocator = desc->allocator;
    if (desc->device) {
        gpu->device = desc->device;
        wgpuDeviceAddRef(gpu->device);
        gpu->adapter_info = (wick_adapter_info){
            .name = "the host's device", .backend = "unknown", .kind = "unknown"};
    } else {
        WK_TRY(wk_platform_open(gpu, desc->adapter, err));
    }
    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    wgpuDeviceGetLimits(gpu->device, &gpu->limits);
    gpu->has_timestamps = wgpuDeviceHasFeature(gpu->device, WGPUFeatureName_TimestampQuery);

    return create_samplers(gpu, err);
}

void wk_gpu_close(wk_gpu *gpu) {
    wk_gpu_return_encoder(gpu);
    wk_storage_release(gpu, &gpu->loan.staging);
    wk_pipelines_release(gpu);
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
    return gpu->lost ? wk_fail(err, WICK_DEVICE_LOST, "the GPU device was lost") : WICK_OK;
}

void wk_gpu_watch(wk_gpu *gpu) {
    wgpuDevicePushErrorScope(gpu->device, WGPUErrorFilter_Validation);
    wgpuDevicePushErrorScope(gpu->device, WGPUErrorFilter_OutOfMemory);
}

static void on_verdict(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message,
                       void *first_error, void *unused) {
    (void)unused;
    wick_error *first = first_error;
    if (status != WGPUPopErrorScopeStatus_Success || type == WGPUErrorType_NoError ||
        first->status != WICK_OK)
        return;
    if (type == WGPUErrorType_OutOfMemory)
        wk_fail(first, WICK_OUT_OF_MEMORY, "out of GPU memory");
    else
        wk_fail(first, WICK_GPU_ERROR, "%.*s", (int)message.length, message.data);
}

wick_status wk_gpu_verdict(wk_gpu *gpu, wick_error *err) {
    wick_error first;
    first.status = WICK_OK;
    WGPUPopErrorScopeCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous,
        .callback = on_verdict,
        .userdata1 = &first,
    };
    wgpuDevicePopErrorScope(gpu->device, answer);
    wgpuDevicePopErrorScope(gpu->device, answer);
    if (first.status == WICK_GPU_ERROR && wk_platform_means_loss(first.message))
        gpu->lost = true;
    WK_TRY(wk_gpu_check_alive(gpu, err));
    if (first.status != WICK_OK && err)
        *err = first;
    return first.status;
}

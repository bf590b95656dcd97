/* The platform layer for wgpu-native, whose requests answer before they return. */
#include "gpu/platform.h"

#include <stdio.h>
#include <wgpu.h>

#include "gpu/native/adapters.h"

/* wgpu-native calls a lack of memory a validation error. Only the message's end gives the cause:
 * the rest may quote a user's shader. */
static bool tells_of_no_memory(WGPUStringView message) {
    static const char CAUSE[] = "Not enough memory left.\n";
    size_t length = sizeof CAUSE - 1;
    return message.length >= length &&
           memcmp(message.data + message.length - length, CAUSE, length) == 0;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                      void *gpu, void *err) {
    wk_gpu *opened = gpu;
    if (status == WGPURequestDeviceStatus_Success)
        opened->device = device;
    else if (tells_of_no_memory(message))
        wk_fail(err, WICK_NO_ADAPTER, "cannot open %s: out of GPU memory",
                opened->adapter_info.name);
    else
        wk_fail(err, WICK_NO_ADAPTER, "cannot open %s: %.*s", opened->adapter_info.name,
                (int)message.length, message.data);
}

static void on_lost(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *gpu, void *unused) {
    (void)device, (void)reason, (void)message, (void)unused;
    ((wk_gpu *)gpu)->lost = true;
}

/* Wick watches all of its own calls. Without a handler, a mistake in a call that the program makes
 * on the borrowed device would abort it. */
static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *first, void *second) {
    (void)device, (void)type, (void)message, (void)first, (void)second;
}

wick_status wk_platform_open(wk_gpu *gpu, const char *adapter_name, wick_error *err) {
    WK_TRY(wk_choose_adapter(gpu, adapter_name ? adapter_name : "", err));

    WGPULimits limits = {0};
    wgpuAdapterGetLimits(gpu->adapter, &limits);
    WGPUFeatureName features[] = {WGPUFeatureName_TimestampQuery,
                                  WGPUFeatureName_Float32Filterable};
    size_t feature_count = 0;
    for (size_t i = 0; i < WK_COUNT(features); i++)
        if (wgpuAdapterHasFeature(gpu->adapter, features[i]))
            features[feature_count++] = features[i];
    WGPUDeviceDescriptor descriptor = {
        .requiredFeatureCount = feature_count,
        .requiredFeatures = features,
        .requiredLimits = &limits,
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous,
                                   .callback = on_lost,
                                   .userdata1 = gpu},
        .uncapturedErrorCallbackInfo.callback = on_error,
    };
    WGPURequestDeviceCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous,
        .callback = on_device,
        .userdata1 = gpu,
        .userdata2 = err,
    };
    wgpuAdapterRequestDevice(gpu->adapter, &descriptor, answer);
    return gpu->device ? WICK_OK : WICK_NO_ADAPTER;
}

/* A device of wgpu-native's does not tell its adapter. */
void wk_platform_inspect(wk_gpu *gpu, WGPUAdapter hosts_adapter) {
    wgpuDeviceGetLimits(gpu->device, &gpu->limits);
    if (hosts_adapter) {
        wgpuAdapterAddRef(hosts_adapter);
        gpu->adapter = hosts_adapter;
        wk_describe_adapter(hosts_adapter, &gpu->adapter_info);
    }
    gpu->cuts_loops = gpu->adapter_info.is_software || !gpu->adapter;
}

void wk_platform_close(wk_gpu *gpu) {
    (void)gpu;
}

static void on_answer(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message,
                      void *refusal, void *unused) {
    (void)unused;
    if (status == WGPUPopErrorScopeStatus_Success && type != WGPUErrorType_NoError &&
        ((wick_error *)refusal)->status == WICK_OK)
        wk_word_refusal(tells_of_no_memory(message) ? WGPUErrorType_OutOfMemory : type,
                        message.data, message.length, refusal);
}

void wk_platform_pop_scope(wk_gpu *gpu, const wk_suspect *suspect, wick_error *refusal) {
    (void)suspect;
    WGPUPopErrorScopeCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_answer, .userdata1 = refusal};
    wgpuDevicePopErrorScope(gpu->device, answer);
}

void wk_platform_poll(wk_gpu *gpu) {
    wgpuDevicePoll(gpu->device, false, NULL);
}

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, void *readback,
                      void *unused) {
    (void)message, (void)unused;
    ((wk_readback *)readback)->state =
        status == WGPUMapAsyncStatus_Success ? WK_READBACK_READY : WK_READBACK_FAILED;
}

void wk_platform_map(wk_readback *readback) {
    WGPUBufferMapCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_mapped, .userdata1 = readback};
    wgpuBufferMapAsync(readback->staging.buffer, WGPUMapMode_Read, 0, (size_t)readback->bytes,
                       answer);
}

wick_status wk_platform_follow_map(wk_gpu *gpu, wk_readback *readback, bool wait, wick_error *err) {
    (void)err;
    wk_platform_poll(gpu);
    while (wait && readback->state == WK_READBACK_PENDING && !gpu->lost)
        wgpuDevicePoll(gpu->device, true, NULL);
    return WICK_OK;
}

void wk_platform_give_back(wk_gpu *gpu, wk_memory memory) {
    (void)gpu;
    wk_release_memory(memory);
}

/* wgpu-native lacks the call. */
bool wk_platform_compile_later(wk_gpu *gpu, const WGPUComputePipelineDescriptor *descriptor,
                               uint64_t serial) {
    (void)gpu, (void)descriptor, (void)serial;
    return false;
}

wick_status wk_platform_takes_spirv(wick_error *err) {
    (void)err;
    return WICK_OK;
}

WGPUShaderModule wk_platform_spirv_module(wk_gpu *gpu, const uint32_t *words, size_t count) {
    WGPUShaderSourceSPIRV source = {
        .chain.sType = WGPUSType_ShaderSourceSPIRV, .codeSize = (uint32_t)count, .code = words};
    return wgpuDeviceCreateShaderModule(
        gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

/* Most calls on a lost device give a validation error, and never reach on_lost. So this makes one
 * that nothing else can spoil. */
bool wk_platform_finds_loss(wk_gpu *gpu) {
    wick_error refusal;
    refusal.status = WICK_OK;
    wgpuDevicePushErrorScope(gpu->device, WGPUErrorFilter_Validation);
    wgpuBindGroupLayoutRelease(
        wgpuDeviceCreateBindGroupLayout(gpu->device, &(WGPUBindGroupLayoutDescriptor){0}));
    wk_platform_pop_scope(gpu, NULL, &refusal);
    return refusal.status != WICK_OK;
}

double wk_platform_tick_nanoseconds(const wk_gpu *gpu) {
    return wgpuQueueGetTimestampPeriod(gpu->queue);
}

#include "gpu/verdict.h"

#include "gpu/platform.h"

void wk_gpu_watch(wk_gpu *gpu) {
    wgpuDevicePushErrorScope(gpu->device, WGPUErrorFilter_Validation);
    wgpuDevicePushErrorScope(gpu->device, WGPUErrorFilter_OutOfMemory);
}

void wk_word_refusal(WGPUErrorType type, const char *message, size_t length, wick_error *refusal) {
    if (type == WGPUErrorType_OutOfMemory)
        wk_fail(refusal, WICK_OUT_OF_MEMORY, "out of GPU memory");
    else
        wk_fail(refusal, WICK_GPU_ERROR, "%.*s", (int)length, message);
}

static wick_status explain(const wk_suspect *suspect, const wick_error *refusal, wick_error *err) {
    bool is_invalid = refusal->status == WICK_GPU_ERROR;
    if (is_invalid && suspect->linked && suspect->entry[0])
        return wk_wgsl_explain_pipeline(suspect->linked, suspect->entry, refusal->message, err);
    if (is_invalid && suspect->linked)
        return wk_wgsl_explain(suspect->linked, refusal->message, err);
    if (is_invalid && suspect->spirv_name)
        return wk_wgsl_explain_unplaced(suspect->spirv_name, refusal->message, err);
    if (refusal->status != WICK_OK && err)
        *err = *refusal;
    return refusal->status;
}

wick_status wk_gpu_verdict_on(wk_gpu *gpu, const wk_suspect *suspect, wick_error *err) {
    wick_error refusal;
    refusal.status = WICK_OK;
    wk_platform_pop_scope(gpu, suspect, &refusal);
    wk_platform_pop_scope(gpu, suspect, &refusal);
    /* wgpu gives a device up when it finds no memory for anything but a buffer or a texture. */
    if (refusal.status != WICK_OK && !gpu->lost && wk_platform_finds_loss(gpu)) {
        gpu->lost = true;
        gpu->was_starved = refusal.status == WICK_OUT_OF_MEMORY;
    }
    WK_TRY(wk_gpu_check_alive(gpu, err));
    return explain(suspect, &refusal, err);
}

wick_status wk_gpu_verdict(wk_gpu *gpu, wick_error *err) {
    static const wk_suspect NOBODY = {0};
    return wk_gpu_verdict_on(gpu, &NOBODY, err);
}

void wk_gpu_hear_late(wk_gpu *gpu, uint64_t serial, const wk_suspect *suspect,
                      const wick_error *refusal) {
    if (gpu->late.error.status != WICK_OK && gpu->late.serial < serial)
        return;
    gpu->late.serial = serial;
    explain(suspect, refusal, &gpu->late.error);
}

#include "gpu/readback.h"

#include "base/numbers.h"
#include "gpu/platform.h"

static uint32_t padded_row_bytes(const wk_storage *texture) {
    return (uint32_t)wk_round_up((uint64_t)texture->width * wk_texel_bytes(texture->format), 256);
}

uint64_t wk_readback_bytes(const wk_storage *source, uint64_t bytes) {
    return source->texture ? (uint64_t)padded_row_bytes(source) * source->height : bytes;
}

static void map(wk_readback *readback) {
    readback->state = WK_READBACK_PENDING;
    wk_platform_map(readback);
}

static void record_copy(WGPUCommandEncoder encoder, wk_readback *readback,
                        const wk_storage *source) {
    if (source->buffer) {
        wgpuCommandEncoderCopyBufferToBuffer(encoder, source->buffer, 0, readback->staging.buffer,
                                             0, readback->bytes);
        return;
    }
    readback->row_bytes = padded_row_bytes(source);
    WGPUTexelCopyTextureInfo from = {.texture = source->texture, .aspect = WGPUTextureAspect_All};
    WGPUTexelCopyBufferInfo to = {
        .layout = {.bytesPerRow = readback->row_bytes, .rowsPerImage = source->height},
        .buffer = readback->staging.buffer,
    };
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &from, &to,
                                          &(WGPUExtent3D){source->width, source->height, 1});
}

wick_status wk_readback_start(wk_gpu *gpu, wk_readback *readback, const wk_storage *source,
                              uint64_t bytes, wick_error *err) {
    readback->bytes = wk_readback_bytes(source, bytes);
    if (readback->staging.bytes < readback->bytes) {
        wk_storage_release(gpu, &readback->staging);
        WK_TRY(wk_buffer_create(gpu, "reading back", readback->bytes,
                                WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst,
                                &readback->staging, err));
    }
    WGPUCommandEncoder encoder = wk_gpu_record(gpu);
    record_copy(encoder, readback, source);
    WK_TRY(wk_gpu_submit(gpu, encoder, err));

    readback->state = WK_READBACK_RECORDED;
    readback->loan = gpu->loan.number;
    if (!gpu->loan.encoder)
        map(readback);
    return WICK_OK;
}

wick_status wk_readback_poll(wk_gpu *gpu, wk_readback *readback, bool wait, const void **data,
                             wick_error *err) {
    WK_TRY(wk_gpu_check_alive(gpu, err));
    if (readback->state == WK_READBACK_RECORDED) {
        /* Commands that use a mapped buffer cannot be submitted. */
        if (gpu->loan.encoder && gpu->loan.number == readback->loan)
            return WICK_PENDING;
        wk_gpu_watch(gpu);
        map(readback);
        WK_TRY(wk_gpu_verdict(gpu, err));
    }
    if (readback->state == WK_READBACK_PENDING)
        WK_TRY(wk_platform_follow_map(gpu, readback, wait, err));
    /* wgpu-native aborts when asked for the contents of a lost device's buffer. */
    if (wk_platform_finds_loss(gpu))
        gpu->lost = true;
    WK_TRY(wk_gpu_check_alive(gpu, err));

    if (readback->state == WK_READBACK_PENDING)
        return WICK_PENDING;
    if (readback->state != WK_READBACK_READY)
        return wk_fail(err, WICK_GPU_ERROR, "the GPU could not hand back a result");
    *data = wgpuBufferGetConstMappedRange(readback->staging.buffer, 0, (size_t)readback->bytes);
    return WICK_OK;
}

void wk_readback_finish(wk_gpu *gpu, wk_readback *readback) {
    if (readback->state == WK_READBACK_PENDING || readback->state == WK_READBACK_READY) {
        /* This cancels a pending copy. */
        wk_gpu_watch(gpu);
        wgpuBufferUnmap(readback->staging.buffer);
        wk_gpu_verdict(gpu, NULL);
    }
    readback->state = WK_READBACK_IDLE;
}

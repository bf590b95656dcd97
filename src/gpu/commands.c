/* Where commands go: to the queue, or into an encoder that the host will submit. */
#include "base/numbers.h"
#include "gpu/platform.h"

enum {
    LEAST_STAGING_BYTES = 1 << 16,
    /* Staging that is this many times too large was for something that happened once. */
    MOST_STAGING_SLACK = 16
};

void wk_gpu_borrow_encoder(wk_gpu *gpu, WGPUCommandEncoder encoder) {
    wgpuCommandEncoderAddRef(encoder);
    gpu->loan.encoder = encoder;
    gpu->loan.number++;
    gpu->loan.staged_bytes = 0;
}

void wk_gpu_return_encoder(wk_gpu *gpu) {
    wk_loan *loan = &gpu->loan;
    if (loan->encoder)
        wgpuCommandEncoderRelease(loan->encoder);
    loan->encoder = NULL;
    if (loan->staging.bytes > MOST_STAGING_SLACK * WK_MAX(loan->staged_bytes, LEAST_STAGING_BYTES))
        wk_storage_release(gpu, &loan->staging);
}

WGPUCommandEncoder wk_gpu_rehearse(wk_gpu *gpu) {
    wk_gpu_watch(gpu);
    return wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
}

WGPUCommandEncoder wk_gpu_record(wk_gpu *gpu) {
    wk_gpu_watch(gpu);
    return gpu->loan.encoder ? gpu->loan.encoder
                             : wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
}

static wick_status finish(wk_gpu *gpu, WGPUCommandEncoder encoder, bool submit, wick_error *err) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    /* wgpu-native aborts when it is given invalid commands. */
    wick_status status = wk_gpu_verdict(gpu, err);
    if (status == WICK_OK && submit) {
        /* A browser has yet to say whether they are, and refuses them again here. */
        wk_gpu_watch(gpu);
        wgpuQueueSubmit(gpu->queue, 1, &commands);
        status = wk_gpu_verdict(gpu, err);
    }
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
    return status;
}

wick_status wk_gpu_end_rehearsal(wk_gpu *gpu, WGPUCommandEncoder encoder, wick_error *err) {
    return finish(gpu, encoder, false, err);
}

wick_status wk_gpu_submit(wk_gpu *gpu, WGPUCommandEncoder encoder, wick_error *err) {
    return encoder == gpu->loan.encoder ? wk_gpu_verdict(gpu, err)
                                        : finish(gpu, encoder, true, err);
}

wick_status wk_gpu_flush(wk_gpu *gpu, wick_error *err) {
    WK_TRY(wk_gpu_submit(gpu, wk_gpu_record(gpu), err));
    wk_platform_poll(gpu);
    return WICK_OK;
}

/* The encoder keeps an outgrown buffer alive for the copies that it has recorded. */
static wick_status make_staging_room(wk_gpu *gpu, uint64_t bytes, wick_error *err) {
    wk_loan *loan = &gpu->loan;
    if (loan->staged_bytes + bytes <= loan->staging.bytes)
        return WICK_OK;
    uint64_t generous = wk_next_power_of_two(loan->staged_bytes + bytes);
    generous = WK_MIN(WK_MAX(generous, LEAST_STAGING_BYTES), gpu->limits.maxBufferSize / 4 * 4);
    wk_storage_release(gpu, &loan->staging);
    if (loan->staged_bytes + bytes > generous)
        loan->staged_bytes = 0;
    return wk_buffer_create(gpu, "uploads", WK_MAX(bytes, generous),
                            WGPUBufferUsage_CopySrc | WGPUBufferUsage_CopyDst, &loan->staging, err);
}

static wick_status write_by_queue(wk_gpu *gpu, const wk_storage *buffer, uint64_t offset,
                                  const void *data, size_t bytes, wick_error *err) {
    wk_gpu_watch(gpu);
    wgpuQueueWriteBuffer(gpu->queue, buffer->buffer, offset, data, bytes);
    return wk_gpu_verdict(gpu, err);
}

wick_status wk_gpu_write(wk_gpu *gpu, const wk_storage *buffer, uint64_t offset, const void *data,
                         size_t bytes, wick_error *err) {
    wk_loan *loan = &gpu->loan;
    if (bytes == 0)
        return WICK_OK;
    if (!loan->encoder)
        return write_by_queue(gpu, buffer, offset, data, bytes, err);

    /* A write by the queue would overtake all that the encoder holds already. */
    WK_TRY(make_staging_room(gpu, bytes, err));
    WK_TRY(write_by_queue(gpu, &loan->staging, loan->staged_bytes, data, bytes, err));
    WGPUCommandEncoder encoder = wk_gpu_record(gpu);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, loan->staging.buffer, loan->staged_bytes,
                                         buffer->buffer, offset, bytes);
    loan->staged_bytes += bytes;
    return wk_gpu_submit(gpu, encoder, err);
}

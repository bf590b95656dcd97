/* What a host does with its own device. */
#ifndef WICK_TESTS_EMBEDDING_SUPPORT_H
#define WICK_TESTS_EMBEDDING_SUPPORT_H

#include "core/host.h"

static inline WGPUTexture create_texture(const host *program, WGPUTextureFormat format,
                                         uint32_t width, uint32_t height, WGPUTextureUsage usage) {
    WGPUTextureDescriptor descriptor = {
        .usage = usage,
        .dimension = WGPUTextureDimension_2D,
        .size = {width, height, 1},
        .format = format,
        .mipLevelCount = 1,
        .sampleCount = 1,
    };
    return wgpuDeviceCreateTexture(program->device, &descriptor);
}

static inline WGPUCommandEncoder lend_encoder(const host *program) {
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(program->device, NULL);
    wick_use_encoder(program->ctx, encoder);
    return encoder;
}

/* Fails if the encoder was spoiled. */
static inline void submit(const host *program, WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    assert_int_equal(program->error_count, 0);
    WGPUQueue queue = wgpuDeviceGetQueue(program->device);
    wgpuQueueSubmit(queue, 1, &commands);
    wgpuQueueRelease(queue);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
    wick_notify_submitted(program->ctx);
}

#endif

/* The device, and the buffers and textures made on it. */
#ifndef WK_GPU_GPU_H
#define WK_GPU_GPU_H

#include <webgpu.h>

#include "base/error.h"
#include "base/memory.h"

typedef struct wk_gpu {
    wick_allocator allocator;
    WGPUInstance instance; /* NULL with a host's device, as is the adapter. */
    WGPUAdapter adapter;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUSampler linear_sampler; /* Clamps to the edge. */
    WGPULimits limits;
    wick_adapter_info adapter_info;
    bool has_timestamps;
    bool lost;
    uint64_t allocated_bytes;
    uint64_t last_serial;
    WK_ARRAY(struct wk_pipeline *) pipelines;
} wk_gpu;

/* `gpu` starts zeroed, must not move afterwards, and needs closing even if opening fails. */
wick_status wk_gpu_open(wk_gpu *gpu, const wick_desc *desc, wick_error *err);
void wk_gpu_close(wk_gpu *gpu);

wick_status wk_gpu_check_alive(const wk_gpu *gpu, wick_error *err);

/* WebGPU's errors between these two calls come back from the second, and never reach the host's
 * callbacks. Pairs may nest. */
void wk_gpu_watch(wk_gpu *gpu);
wick_status wk_gpu_verdict(wk_gpu *gpu, wick_error *err);

/* Starts watching. wk_gpu_submit ends that, and submits the commands only if they are valid. */
WGPUCommandEncoder wk_gpu_record(wk_gpu *gpu);
wick_status wk_gpu_submit(wk_gpu *gpu, WGPUCommandEncoder encoder, wick_error *err);

static inline WGPUStringView wk_string(const char *text) {
    return (WGPUStringView){text, WGPU_STRLEN};
}

/* A buffer or a 2D texture. Zeroed, it is neither. */
typedef struct wk_storage {
    WGPUBuffer buffer;
    WGPUTexture texture;
    WGPUTextureView view;
    WGPUTextureFormat format;
    uint32_t width, height;
    uint64_t bytes;
    uint64_t serial; /* Unlike a handle, never used again. */
} wk_storage;

#define WK_SHADER_BUFFER                                                                           \
    (WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc | WGPUBufferUsage_CopyDst)

/* `name` is for messages. New storage is zeroed. */
wick_status wk_buffer_create(wk_gpu *gpu, const char *name, uint64_t bytes, WGPUBufferUsage usage,
                             wk_storage *out, wick_error *err);
wick_status wk_texture_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                              uint32_t width, uint32_t height, wk_storage *out, wick_error *err);
void wk_storage_release(wk_gpu *gpu, wk_storage *storage);

uint32_t wk_texel_bytes(WGPUTextureFormat format);

/* The largest buffer that a shader can bind. */
uint64_t wk_gpu_buffer_limit(const wk_gpu *gpu);

#endif

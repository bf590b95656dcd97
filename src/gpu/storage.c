#include "base/numbers.h"
#include "gpu/platform.h"

uint32_t wk_texel_bytes(WGPUTextureFormat format) {
    switch (format) {
    case WGPUTextureFormat_RGBA32Float:
    case WGPUTextureFormat_RGBA32Uint:
        return 16;
    case WGPUTextureFormat_RGBA16Float:
    case WGPUTextureFormat_RG32Uint:
    case WGPUTextureFormat_RG32Float:
        return 8;
    default:
        return 4;
    }
}

uint64_t wk_gpu_buffer_limit(const wk_gpu *gpu) {
    return WK_MIN(gpu->limits.maxBufferSize, gpu->limits.maxStorageBufferBindingSize);
}

/* Ends the watch over the creation of `storage`. */
static wick_status adopt(wk_gpu *gpu, wk_storage *storage, wick_error *err) {
    storage->serial = ++gpu->last_serial;
    gpu->allocated_bytes += storage->bytes;
    wick_status status = wk_gpu_verdict(gpu, err);
    if (status != WICK_OK)
        wk_storage_release(gpu, storage);
    return status;
}

wick_status wk_buffer_create(wk_gpu *gpu, const char *name, uint64_t bytes, WGPUBufferUsage usage,
                             wk_storage *out, wick_error *err) {
    uint64_t limit =
        usage & WGPUBufferUsage_Storage ? wk_gpu_buffer_limit(gpu) : gpu->limits.maxBufferSize;
    if (bytes > limit)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "the buffer for %s needs %llu MiB, and this device allows %llu", name,
                             (unsigned long long)(bytes >> 20) + 1,
                             (unsigned long long)(limit >> 20));

    *out = (wk_storage){.bytes = wk_round_up(WK_MAX(bytes, 1), 4)};
    WGPUBufferDescriptor descriptor = {
        .label = wk_string(name), .usage = usage, .size = out->bytes};
    wk_gpu_watch(gpu);
    out->buffer = wgpuDeviceCreateBuffer(gpu->device, &descriptor);
    return adopt(gpu, out, err);
}

static uint32_t layer_count(const wk_storage *texture) {
    return WK_MAX(texture->depth, wk_face_count(texture));
}

wick_status wk_texture_create_as(wk_gpu *gpu, const char *name, uint32_t levels,
                                 WGPUTextureUsage usage, wk_storage *out, wick_error *err) {
    if (WK_MAX(out->width, out->height) > gpu->limits.maxTextureDimension2D)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "the texture for %s is %ux%u, and this device allows %u a side", name,
                             out->width, out->height, gpu->limits.maxTextureDimension2D);

    for (uint32_t level = 0; level < levels; level++)
        out->bytes += (uint64_t)wk_level_size(out->width, level) *
                      wk_level_size(out->height, level) * layer_count(out) *
                      wk_texel_bytes(out->format);
    WGPUTextureDescriptor descriptor = {
        .label = wk_string(name),
        .usage = usage | WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopySrc,
        .dimension = out->depth > 0 ? WGPUTextureDimension_3D : WGPUTextureDimension_2D,
        .size = {out->width, out->height, layer_count(out)},
        .format = out->format,
        .mipLevelCount = levels,
        .sampleCount = 1,
    };
    wk_gpu_watch(gpu);
    out->texture = wgpuDeviceCreateTexture(gpu->device, &descriptor);
    WGPUTextureViewDescriptor view = {.dimension = wk_view_dimension(out),
                                      .mipLevelCount = levels,
                                      .arrayLayerCount = wk_face_count(out),
                                      .aspect = WGPUTextureAspect_All};
    out->view = wgpuTextureCreateView(out->texture, &view);
    return adopt(gpu, out, err);
}

wick_status wk_texture_part(wk_gpu *gpu, const wk_storage *texture, uint32_t face, uint32_t level,
                            wk_storage *out, wick_error *err) {
    *out = (wk_storage){.format = texture->format,
                        .width = wk_level_size(texture->width, level),
                        .height = wk_level_size(texture->height, level)};
    WGPUTextureViewDescriptor view = {.dimension = WGPUTextureViewDimension_2D,
                                      .baseMipLevel = level,
                                      .mipLevelCount = 1,
                                      .baseArrayLayer = face,
                                      .arrayLayerCount = 1,
                                      .aspect = WGPUTextureAspect_All};
    wk_gpu_watch(gpu);
    out->view = wgpuTextureCreateView(texture->texture, &view);
    return adopt(gpu, out, err);
}

wick_status wk_texture_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                              uint32_t width, uint32_t height, wk_storage *out, wick_error *err) {
    *out = (wk_storage){.format = format, .width = width, .height = height};
    return wk_texture_create_as(gpu, name, 1, WGPUTextureUsage_StorageBinding, out, err);
}

wick_status wk_target_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                             uint32_t width, uint32_t height, wk_storage *out, wick_error *err) {
    *out = (wk_storage){.format = format, .width = width, .height = height, .is_target = true};
    /* Storage costs a target its compression, so only radiance, which compute lays down, has it. */
    WGPUTextureUsage storage =
        format == WGPUTextureFormat_RGBA16Float ? WGPUTextureUsage_StorageBinding : 0;
    return wk_texture_create_as(gpu, name, 1, WGPUTextureUsage_RenderAttachment | storage, out,
                                err);
}

wick_status wk_mipmaps_create(wk_gpu *gpu, const char *name, WGPUTextureFormat format,
                              uint32_t width, uint32_t height, uint32_t levels, wk_storage *out,
                              wick_error *err) {
    *out = (wk_storage){.format = format, .width = width, .height = height};
    WGPUTextureUsage drawn =
        format == WGPUTextureFormat_RGB9E5Ufloat ? 0 : WGPUTextureUsage_RenderAttachment;
    return wk_texture_create_as(gpu, name, levels, WGPUTextureUsage_CopyDst | drawn, out, err);
}

wick_status wk_texture_write(wk_gpu *gpu, const wk_storage *texture, uint32_t level,
                             const void *texels, wick_error *err) {
    WGPUExtent3D size = {wk_level_size(texture->width, level),
                         wk_level_size(texture->height, level), layer_count(texture)};
    WGPUTexelCopyTextureInfo to = {
        .texture = texture->texture, .mipLevel = level, .aspect = WGPUTextureAspect_All};
    WGPUTexelCopyBufferLayout rows = {.bytesPerRow = size.width * wk_texel_bytes(texture->format),
                                      .rowsPerImage = size.height};
    wk_gpu_watch(gpu);
    wgpuQueueWriteTexture(gpu->queue, &to, texels,
                          (size_t)rows.bytesPerRow * size.height * size.depthOrArrayLayers, &rows,
                          &size);
    return wk_gpu_verdict(gpu, err);
}

wick_status wk_texture_borrow(wk_gpu *gpu, WGPUTexture texture, wk_storage *storage,
                              wick_error *err) {
    if (storage->texture == texture) {
        /* wgpu-native aborts at the submission if the host has destroyed it since. */
        wk_gpu_watch(gpu);
        wgpuTextureViewRelease(wgpuTextureCreateView(texture, NULL));
        return wk_gpu_verdict(gpu, err);
    }
    wk_storage_release(gpu, storage);
    wgpuTextureAddRef(texture);
    *storage = (wk_storage){.texture = texture, .is_borrowed = true};
    wk_gpu_watch(gpu);
    storage->view = wgpuTextureCreateView(texture, NULL);
    return adopt(gpu, storage, err);
}

void wk_release_memory(wk_memory memory) {
    if (memory.buffer)
        wgpuBufferRelease(memory.buffer);
    if (memory.texture)
        wgpuTextureRelease(memory.texture);
    if (memory.queries)
        wgpuQuerySetRelease(memory.queries);
}

void wk_storage_release(wk_gpu *gpu, wk_storage *storage) {
    if (storage->view)
        wgpuTextureViewRelease(storage->view);
    wk_memory memory = {.buffer = storage->buffer, .texture = storage->texture};
    if (storage->is_borrowed)
        wk_release_memory(memory);
    else
        wk_platform_give_back(gpu, memory);
    gpu->allocated_bytes -= storage->bytes;
    *storage = (wk_storage){0};
}

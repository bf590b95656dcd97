#include "post/blit.h"

#include "gpu/pipeline.h"

static bool takes_linear(WGPUTextureFormat format) {
    return format == WGPUTextureFormat_RGBA8UnormSrgb || format == WGPUTextureFormat_BGRA8UnormSrgb;
}

static wick_status find_pipeline(wk_gpu *gpu, const char *entry, bool keeps_alpha,
                                 WGPUTextureFormat format, const wk_pipeline **out,
                                 wick_error *err) {
    wk_kernel kernel = {.path = "post/blit.wgsl",
                        .entry = entry,
                        .features = {WK_FEATURE("transparent", keeps_alpha)}};
    wk_raster_state state = WK_COVER;
    state.targets[0] = format;
    *out = wk_pipeline_find(gpu, &kernel, &state);
    if (*out)
        return WICK_OK;
    WGPUBindGroupLayoutEntry bindings[] = {
        {.binding = 0,
         .visibility = WGPUShaderStage_Fragment,
         .texture = {.sampleType = WGPUTextureSampleType_Float,
                     .viewDimension = WGPUTextureViewDimension_2D}},
        {.binding = 1,
         .visibility = WGPUShaderStage_Fragment,
         .sampler.type = WGPUSamplerBindingType_Filtering},
    };
    return wk_pipeline_build(gpu, &kernel, &state, bindings, WK_COUNT(bindings), out, err);
}

static void record(wk_gpu *gpu, WGPUCommandEncoder encoder, const wk_pipeline *pipeline,
                   WGPUTextureView picture, WGPUTextureView target) {
    WGPUBindGroupEntry entries[] = {{.binding = 0, .textureView = picture},
                                    {.binding = 1, .sampler = gpu->samplers[WK_SAMPLER_LINEAR]}};
    WGPUBindGroupDescriptor bindings = {
        .layout = pipeline->layout, .entryCount = WK_COUNT(entries), .entries = entries};
    WGPUBindGroup bind_group = wgpuDeviceCreateBindGroup(gpu->device, &bindings);
    WGPURenderPassColorAttachment attachment = {
        .view = target,
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .loadOp = WGPULoadOp_Clear,
        .storeOp = WGPUStoreOp_Store,
    };
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = 1,
                                           .colorAttachments = &attachment};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline->render);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, bind_group, 0, NULL);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    wgpuBindGroupRelease(bind_group);
}

wick_status wk_blit(wk_gpu *gpu, const wk_storage *picture, bool keeps_alpha,
                    WGPUTextureView target, WGPUTextureFormat format, wick_error *err) {
    if (!takes_linear(format) && format != WGPUTextureFormat_RGBA8Unorm &&
        format != WGPUTextureFormat_BGRA8Unorm)
        return wk_break_rule(err, WICK_RULE_OUT_OF_RANGE,
                             "wick_canvas_blit: format is %u, which is neither RGBA8 nor BGRA8",
                             (unsigned)format);
    bool is_linear = picture->format != WGPUTextureFormat_RGBA8Unorm;
    const char *conversion = is_linear ? "encode" : "decode";
    const wk_pipeline *pipeline = NULL;
    WK_TRY(find_pipeline(gpu, is_linear == takes_linear(format) ? "copy" : conversion, keeps_alpha,
                         format, &pipeline, err));

    if (gpu->loan.encoder) {
        WGPUCommandEncoder trial = wk_gpu_rehearse(gpu);
        record(gpu, trial, pipeline, picture->view, target);
        WK_TRY(wk_gpu_end_rehearsal(gpu, trial, err));
    }
    WGPUCommandEncoder encoder = wk_gpu_record(gpu);
    record(gpu, encoder, pipeline, picture->view, target);
    return wk_gpu_submit(gpu, encoder, err);
}

static wick_status fill_level(wk_gpu *gpu, WGPUCommandEncoder encoder, const wk_pipeline *pipeline,
                              const wk_storage *texture, uint32_t face, uint32_t level,
                              wick_error *err) {
    wk_storage from = {0};
    wk_storage to = {0};
    wick_status status = wk_texture_part(gpu, texture, face, level - 1, &from, err);
    if (status == WICK_OK)
        status = wk_texture_part(gpu, texture, face, level, &to, err);
    if (status == WICK_OK)
        record(gpu, encoder, pipeline, from.view, to.view);
    wk_storage_release(gpu, &from);
    wk_storage_release(gpu, &to);
    return status;
}

wick_status wk_fill_mipmaps(wk_gpu *gpu, const wk_storage *texture, wick_error *err) {
    const wk_pipeline *pipeline = NULL;
    WK_TRY(find_pipeline(gpu, "halve", false, texture->format, &pipeline, err));
    uint32_t levels = wgpuTextureGetMipLevelCount(texture->texture);
    WGPUCommandEncoder encoder = wk_gpu_record(gpu);
    wick_status status = WICK_OK;
    for (uint32_t face = 0; face < wk_face_count(texture); face++)
        for (uint32_t level = 1; status == WICK_OK && level < levels; level++)
            status = fill_level(gpu, encoder, pipeline, texture, face, level, err);
    WK_TRY(wk_gpu_submit(gpu, encoder, err));
    return status;
}

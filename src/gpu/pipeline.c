#include "gpu/pipeline.h"

#include <stdio.h>
#include <string.h>

#include "wgsl/link.h"

static bool same_text(const char *a, const char *b) {
    return a == b || strcmp(a ? a : "", b ? b : "") == 0;
}

static bool same_kernel(const wk_kernel *a, const wk_kernel *b) {
    bool is_same = same_text(a->entry, b->entry) && same_text(a->path, b->path);
    for (int i = 0; is_same && i < WK_MAX_FEATURES; i++)
        is_same = same_text(a->features[i], b->features[i]);
    return is_same;
}

const wk_pipeline *wk_pipeline_find(const wk_gpu *gpu, wk_kernel kernel, WGPUTextureFormat target) {
    for (size_t i = 0; i < gpu->pipelines.count; i++) {
        const wk_pipeline *pipeline = gpu->pipelines.items[i];
        if (pipeline->target == target && same_kernel(&pipeline->kernel, &kernel))
            return pipeline;
    }
    return NULL;
}

static void release(wk_gpu *gpu, wk_pipeline *pipeline) {
    if (pipeline->compute)
        wgpuComputePipelineRelease(pipeline->compute);
    if (pipeline->render)
        wgpuRenderPipelineRelease(pipeline->render);
    if (pipeline->layout)
        wgpuBindGroupLayoutRelease(pipeline->layout);
    wk_free(&gpu->allocator, pipeline);
}

void wk_pipelines_release(wk_gpu *gpu) {
    for (size_t i = 0; i < gpu->pipelines.count; i++)
        release(gpu, gpu->pipelines.items[i]);
    wk_free(&gpu->allocator, gpu->pipelines.items);
}

static void create(wk_gpu *gpu, wk_pipeline *pipeline, WGPUShaderModule module) {
    WGPUPipelineLayoutDescriptor groups = {.bindGroupLayoutCount = 1,
                                           .bindGroupLayouts = &pipeline->layout};
    WGPUPipelineLayout layout = wgpuDeviceCreatePipelineLayout(gpu->device, &groups);
    WGPUStringView entry = wk_string(pipeline->kernel.entry);

    if (pipeline->target == WGPUTextureFormat_Undefined) {
        WGPUComputePipelineDescriptor descriptor = {
            .label = entry, .layout = layout, .compute = {.module = module, .entryPoint = entry}};
        pipeline->compute = wgpuDeviceCreateComputePipeline(gpu->device, &descriptor);
    } else {
        WGPUColorTargetState target = {.format = pipeline->target,
                                       .writeMask = WGPUColorWriteMask_All};
        WGPUFragmentState fragment = {
            .module = module, .entryPoint = entry, .targetCount = 1, .targets = &target};
        WGPURenderPipelineDescriptor descriptor = {
            .label = entry,
            .layout = layout,
            .vertex = {.module = module, .entryPoint = wk_string("cover")},
            .primitive.topology = WGPUPrimitiveTopology_TriangleList,
            .multisample = {.count = 1, .mask = UINT32_MAX},
            .fragment = &fragment,
        };
        pipeline->render = wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);
    }
    wgpuPipelineLayoutRelease(layout);
}

static wick_status compile(wk_gpu *gpu, wk_pipeline *pipeline, const wk_wgsl_shader *shader,
                           const WGPUBindGroupLayoutDescriptor *bindings, wick_error *err) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                   .code = wk_string(wk_wgsl_text(shader))};
    wk_gpu_watch(gpu);
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    pipeline->layout = wgpuDeviceCreateBindGroupLayout(gpu->device, bindings);
    create(gpu, pipeline, module);
    wgpuShaderModuleRelease(module);

    wick_error refusal;
    wick_status status = wk_gpu_verdict(gpu, &refusal);
    if (status == WICK_GPU_ERROR)
        return wk_wgsl_explain(shader, refusal.message, err);
    if (status != WICK_OK && err)
        *err = refusal;
    return status;
}

wick_status wk_pipeline_build(wk_gpu *gpu, wk_kernel kernel, WGPUTextureFormat target,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &gpu->pipelines, 1))
        return wk_out_of_memory(err);
    wk_pipeline *pipeline = wk_allocate(&gpu->allocator, sizeof *pipeline);
    if (!pipeline)
        return wk_out_of_memory(err);
    *pipeline = (wk_pipeline){.kernel = kernel, .target = target};

    char features[128] = "";
    for (int i = 0; i < WK_MAX_FEATURES; i++) {
        size_t length = strlen(features);
        if (kernel.features[i])
            snprintf(features + length, sizeof features - length, "%s ", kernel.features[i]);
    }
    wk_wgsl_request request = {wk_wgsl_builtin_modules, kernel.path, features};
    wk_wgsl_shader *shader = NULL;
    wick_status status = wk_wgsl_link(&gpu->allocator, &request, &shader, err);
    if (status == WICK_OK) {
        WGPUBindGroupLayoutDescriptor layout = {.entryCount = binding_count, .entries = bindings};
        status = compile(gpu, pipeline, shader, &layout, err);
        wk_wgsl_free(&gpu->allocator, shader);
    }
    if (status != WICK_OK) {
        release(gpu, pipeline);
        return status;
    }
    *out = gpu->pipelines.items[gpu->pipelines.count++] = pipeline;
    return WICK_OK;
}

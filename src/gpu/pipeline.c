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
    for (int i = 0; is_same && i < WK_MAX_CONSTANTS; i++)
        is_same = a->constants[i].value == b->constants[i].value &&
                  same_text(a->constants[i].name, b->constants[i].name);
    return is_same;
}

static bool same_state(const wk_raster_state *a, const wk_raster_state *b) {
    return same_text(a->vertex_entry, b->vertex_entry) &&
           memcmp(a->targets, b->targets, sizeof a->targets) == 0 &&
           a->tests_depth == b->tests_depth && a->writes_depth == b->writes_depth &&
           a->blends == b->blends && a->topology == b->topology && a->cull == b->cull &&
           a->second_group == b->second_group;
}

const wk_pipeline *wk_pipeline_find(const wk_gpu *gpu, const wk_kernel *kernel,
                                    const wk_raster_state *state) {
    for (size_t i = 0; i < gpu->pipelines.count; i++) {
        const wk_pipeline *pipeline = gpu->pipelines.items[i];
        if (same_kernel(&pipeline->kernel, kernel) &&
            (!state || same_state(&pipeline->state, state)))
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

/* `stage` is the kernel's, and lends its module and constants to the vertex shader. */
static WGPURenderPipeline create_render(wk_gpu *gpu, const wk_raster_state *state,
                                        WGPUPipelineLayout layout,
                                        WGPUProgrammableStageDescriptor stage) {
    const WGPUBlendState over = {
        .color = {WGPUBlendOperation_Add, WGPUBlendFactor_One, WGPUBlendFactor_OneMinusSrcAlpha},
        .alpha = {WGPUBlendOperation_Add, WGPUBlendFactor_Zero, WGPUBlendFactor_One},
    };
    WGPUColorTargetState targets[WK_MAX_TARGETS];
    WGPUFragmentState fragment = {.module = stage.module,
                                  .entryPoint = stage.entryPoint,
                                  .constantCount = stage.constantCount,
                                  .constants = stage.constants,
                                  .targets = targets};
    for (size_t i = 0; i < WK_MAX_TARGETS; i++) {
        targets[i] = (WGPUColorTargetState){.format = state->targets[i],
                                            .blend = state->blends ? &over : NULL,
                                            .writeMask = WGPUColorWriteMask_All};
        if (state->targets[i] != WGPUTextureFormat_Undefined)
            fragment.targetCount = i + 1;
    }
    const WGPUStencilFaceState no_stencil = {WGPUCompareFunction_Always, WGPUStencilOperation_Keep,
                                             WGPUStencilOperation_Keep, WGPUStencilOperation_Keep};
    WGPUDepthStencilState depth = {
        .format = WK_DEPTH_FORMAT,
        .depthWriteEnabled = state->writes_depth ? WGPUOptionalBool_True : WGPUOptionalBool_False,
        .depthCompare = WGPUCompareFunction_GreaterEqual,
        .stencilFront = no_stencil,
        .stencilBack = no_stencil,
    };
    WGPURenderPipelineDescriptor descriptor = {
        .label = wk_string(state->vertex_entry),
        .layout = layout,
        .vertex = {.module = stage.module,
                   .entryPoint = wk_string(state->vertex_entry),
                   .constantCount = stage.constantCount,
                   .constants = stage.constants},
        .primitive = {.topology = state->topology,
                      .frontFace = WGPUFrontFace_CCW,
                      .cullMode = state->cull},
        .depthStencil = state->tests_depth ? &depth : NULL,
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment = stage.entryPoint.data ? &fragment : NULL,
    };
    return wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);
}

static void create(wk_gpu *gpu, wk_pipeline *pipeline, WGPUShaderModule module) {
    WGPUBindGroupLayout layouts[] = {pipeline->layout, pipeline->state.second_group};
    WGPUPipelineLayoutDescriptor groups = {.bindGroupLayoutCount = layouts[1] ? 2 : 1,
                                           .bindGroupLayouts = layouts};
    WGPUPipelineLayout layout = wgpuDeviceCreatePipelineLayout(gpu->device, &groups);

    WGPUConstantEntry constants[WK_MAX_CONSTANTS];
    WGPUProgrammableStageDescriptor stage = {
        .module = module, .entryPoint = wk_string(pipeline->kernel.entry), .constants = constants};
    for (int i = 0; i < WK_MAX_CONSTANTS; i++) {
        wk_constant constant = pipeline->kernel.constants[i];
        if (constant.name)
            constants[stage.constantCount++] =
                (WGPUConstantEntry){.key = wk_string(constant.name), .value = constant.value};
    }

    if (pipeline->state.vertex_entry) {
        pipeline->render = create_render(gpu, &pipeline->state, layout, stage);
    } else {
        WGPUComputePipelineDescriptor descriptor = {
            .label = stage.entryPoint, .layout = layout, .compute = stage};
        pipeline->compute = wgpuDeviceCreateComputePipeline(gpu->device, &descriptor);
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

wick_status wk_pipeline_build(wk_gpu *gpu, const wk_kernel *kernel, const wk_raster_state *state,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &gpu->pipelines, 1))
        return wk_out_of_memory(err);
    wk_pipeline *pipeline = wk_allocate(&gpu->allocator, sizeof *pipeline);
    if (!pipeline)
        return wk_out_of_memory(err);
    *pipeline = (wk_pipeline){.kernel = *kernel, .state = state ? *state : (wk_raster_state){0}};

    char features[128] = "";
    for (int i = 0; i < WK_MAX_FEATURES; i++) {
        size_t length = strlen(features);
        if (kernel->features[i])
            snprintf(features + length, sizeof features - length, "%s ", kernel->features[i]);
    }
    wk_wgsl_request request = {wk_wgsl_builtin_modules, kernel->path, features};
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

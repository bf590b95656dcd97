#include "gpu/pipeline.h"

#include <stdio.h>
#include <string.h>

#include "base/parallel.h"
#include "gpu/platform.h"
#include "wgsl/guest.h"

static bool same_text(const char *a, const char *b) {
    return a == b || strcmp(a ? a : "", b ? b : "") == 0;
}

static bool same_kernel(const wk_kernel *a, const wk_kernel *b) {
    bool is_same = a->code == b->code && a->layout_hash == b->layout_hash &&
                   same_text(a->entry, b->entry) && same_text(a->path, b->path);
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
            (!pipeline->is_coming || gpu->only_compiles) &&
            (!state || same_state(&pipeline->state, state)))
            return pipeline;
    }
    return NULL;
}

static void release_compiled(wk_pipeline *pipeline) {
    if (pipeline->compute)
        wgpuComputePipelineRelease(pipeline->compute);
    if (pipeline->render)
        wgpuRenderPipelineRelease(pipeline->render);
}

static void close_source(wk_gpu *gpu, wk_module_source *source) {
    if (source->module)
        wgpuShaderModuleRelease(source->module);
    wk_wgsl_free(&gpu->allocator, source->linked);
    *source = (wk_module_source){0};
}

static void release(wk_gpu *gpu, wk_pipeline *pipeline) {
    release_compiled(pipeline);
    close_source(gpu, &pipeline->own);
    close_source(gpu, &pipeline->vertex);
    if (pipeline->layout)
        wgpuBindGroupLayoutRelease(pipeline->layout);
    wk_free(&gpu->allocator, pipeline);
}

wk_pipeline *wk_pipeline_numbered(const wk_gpu *gpu, uint64_t serial) {
    for (size_t i = 0; i < gpu->pipelines.count; i++)
        if (gpu->pipelines.items[i]->serial == serial)
            return gpu->pipelines.items[i];
    return NULL;
}

void wk_pipelines_forget(wk_gpu *gpu, const wk_code *code) {
    size_t count = 0;
    for (size_t i = 0; i < gpu->pipelines.count; i++) {
        wk_pipeline *pipeline = gpu->pipelines.items[i];
        if (pipeline->kernel.code == code)
            release(gpu, pipeline);
        else
            gpu->pipelines.items[count++] = pipeline;
    }
    gpu->pipelines.count = count;
}

void wk_pipelines_release(wk_gpu *gpu) {
    for (size_t i = 0; i < gpu->pipelines.count; i++)
        release(gpu, gpu->pipelines.items[i]);
    wk_free(&gpu->allocator, gpu->pipelines.items);
}

/* `stage` is the kernel's, and lends its module and constants to a vertex shader with none. */
static WGPURenderPipeline create_render(wk_gpu *gpu, const wk_pipeline *pipeline,
                                        WGPUPipelineLayout layout,
                                        WGPUProgrammableStageDescriptor stage,
                                        WGPUShaderModule vertex) {
    const wk_raster_state *state = &pipeline->state;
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
        .vertex = {.module = vertex ? vertex : stage.module,
                   .entryPoint = wk_string(state->vertex_entry),
                   .constantCount = vertex ? 0 : stage.constantCount,
                   .constants = stage.constants},
        .primitive = {.topology = state->topology,
                      .frontFace = WGPUFrontFace_CCW,
                      .cullMode = state->cull},
        .depthStencil = state->tests_depth ? &depth : NULL,
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment = pipeline->kernel.entry ? &fragment : NULL,
    };
    return wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);
}

/* The linker drops an override that nothing uses, and WebGPU then refuses a value for it. */
static bool has_override(const wk_module_source *in, const char *name) {
    static const char KEYWORD[] = "override ";
    if (!in->linked)
        return true;
    size_t length = strlen(name);
    for (const char *at = wk_wgsl_text(in->linked); (at = strstr(at, KEYWORD));) {
        at += sizeof KEYWORD - 1;
        if (strncmp(at, name, length) == 0 && strchr(":= ", at[length]))
            return true;
    }
    return false;
}

static void create_pipeline(wk_gpu *gpu, wk_pipeline *pipeline) {
    const wk_module_source *own = &pipeline->own;
    release_compiled(pipeline);
    WGPUBindGroupLayout layouts[] = {pipeline->layout, pipeline->state.second_group};
    WGPUPipelineLayoutDescriptor groups = {.bindGroupLayoutCount = layouts[1] ? 2 : 1,
                                           .bindGroupLayouts = layouts};
    WGPUPipelineLayout layout = wgpuDeviceCreatePipelineLayout(gpu->device, &groups);

    WGPUConstantEntry constants[WK_MAX_CONSTANTS];
    WGPUProgrammableStageDescriptor stage = {.module = own->module,
                                             .entryPoint = wk_string(pipeline->kernel.entry),
                                             .constants = constants};
    for (int i = 0; i < WK_MAX_CONSTANTS; i++) {
        wk_constant constant = pipeline->kernel.constants[i];
        if (constant.name && has_override(own, constant.name))
            constants[stage.constantCount++] =
                (WGPUConstantEntry){.key = wk_string(constant.name), .value = constant.value};
    }

    if (pipeline->state.vertex_entry) {
        pipeline->render = create_render(gpu, pipeline, layout, stage, pipeline->vertex.module);
    } else {
        WGPUComputePipelineDescriptor descriptor = {
            .label = stage.entryPoint, .layout = layout, .compute = stage};
        /* A user's code may have faults to tell, and the background tells none. */
        pipeline->is_coming = gpu->only_compiles && !pipeline->kernel.code &&
                              wk_platform_compile_later(gpu, &descriptor, pipeline->serial);
        if (!pipeline->is_coming)
            pipeline->compute = wgpuDeviceCreateComputePipeline(gpu->device, &descriptor);
    }
    wgpuPipelineLayoutRelease(layout);
}

static wick_status link(wk_gpu *gpu, const wk_kernel *kernel, wk_module_source *out,
                        wick_error *err) {
    if (kernel->code && kernel->code->words) {
        out->spirv = kernel->code;
        return wk_platform_takes_spirv(err);
    }
    char features[128] = "";
    for (int i = 0; i < WK_MAX_FEATURES; i++) {
        size_t length = strlen(features);
        if (kernel->features[i])
            snprintf(features + length, sizeof features - length, "%s ", kernel->features[i]);
    }
    wk_wgsl_request request = {wk_wgsl_builtin_modules, kernel->path, features, kernel->code};
    return wk_wgsl_link(&gpu->allocator, &request, &out->linked, err);
}

static void create_module(wk_gpu *gpu, wk_module_source *source) {
    if (source->module)
        wgpuShaderModuleRelease(source->module);
    if (source->spirv) {
        source->module =
            wk_platform_spirv_module(gpu, source->spirv->words, source->spirv->word_count);
    } else if (source->linked) {
        WGPUShaderSourceWGSL text = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                     .code = wk_string(wk_wgsl_text(source->linked))};
        source->module = wgpuDeviceCreateShaderModule(
            gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &text.chain});
    }
}

static void create_modules(wk_gpu *gpu, wk_pipeline *pipeline) {
    create_module(gpu, &pipeline->own);
    create_module(gpu, &pipeline->vertex);
}

/* Ends a watch. `entry` is NULL until the module has been accepted. */
static wick_status explain(wk_gpu *gpu, const wk_module_source *source, const char *entry,
                           wick_error *err) {
    wk_suspect suspect = {.linked = source->linked,
                          .spirv_name = source->spirv ? source->spirv->name : NULL};
    if (entry)
        snprintf(suspect.entry, sizeof suspect.entry, "%s", entry);
    return wk_gpu_verdict_on(gpu, &suspect, err);
}

wick_status wk_check_kernel(wk_gpu *gpu, const wk_kernel *kernel, wick_error *err) {
    wk_module_source source = {0};
    wick_status status = link(gpu, kernel, &source, err);
    if (status == WICK_OK) {
        wk_gpu_watch(gpu);
        create_module(gpu, &source);
        status = explain(gpu, &source, NULL, err);
    }
    close_source(gpu, &source);
    return status;
}

static wick_status prepare(wk_gpu *gpu, wk_pipeline *pipeline,
                           const WGPUBindGroupLayoutDescriptor *bindings, wick_error *err) {
    WK_TRY(link(gpu, &pipeline->kernel, &pipeline->own, err));
    if (pipeline->state.vertex_path)
        WK_TRY(
            link(gpu, &(wk_kernel){.path = pipeline->state.vertex_path}, &pipeline->vertex, err));
    wk_gpu_watch(gpu);
    pipeline->layout = wgpuDeviceCreateBindGroupLayout(gpu->device, bindings);
    return explain(gpu, &pipeline->own, pipeline->kernel.entry, err);
}

wick_status wk_pipeline_order(wk_gpu *gpu, const wk_kernel *kernel, const wk_raster_state *state,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &gpu->pipelines, 1))
        return wk_out_of_memory(err);
    wk_pipeline *pipeline = wk_allocate(&gpu->allocator, sizeof *pipeline);
    if (!pipeline)
        return wk_out_of_memory(err);
    *pipeline = (wk_pipeline){.serial = ++gpu->last_serial,
                              .kernel = *kernel,
                              .state = state ? *state : (wk_raster_state){0}};

    WGPUBindGroupLayoutDescriptor layout = {.entryCount = binding_count, .entries = bindings};
    wick_status status = prepare(gpu, pipeline, &layout, err);
    if (status != WICK_OK) {
        release(gpu, pipeline);
        return status;
    }
    *out = gpu->pipelines.items[gpu->pipelines.count++] = pipeline;
    gpu->pipelines_on_order++;
    return WICK_OK;
}

/* One stage of compiling, for every pipeline on order. Each can be done over. */
typedef struct stage {
    wk_gpu *gpu;
    wk_pipeline **pipelines;
    void (*create)(wk_gpu *gpu, wk_pipeline *pipeline);
} stage;

static void take_stage_of(void *data, size_t index) {
    const stage *taken = data;
    taken->create(taken->gpu, taken->pipelines[index]);
}

static wick_status take_stage(stage taken, wick_error *err) {
    wk_gpu *gpu = taken.gpu;
    if (gpu->threads > 1 && gpu->pipelines_on_order > 1) {
        wk_gpu_watch(gpu);
        wk_in_parallel(gpu->threads, gpu->pipelines_on_order, take_stage_of, &taken);
        if (wk_gpu_verdict(gpu, NULL) == WICK_OK)
            return WICK_OK;
    }
    /* Only one at a time tells whose fault a refusal is. */
    for (size_t i = 0; i < gpu->pipelines_on_order; i++) {
        wk_pipeline *pipeline = taken.pipelines[i];
        wk_gpu_watch(gpu);
        taken.create(gpu, pipeline);
        const char *entry = taken.create == create_pipeline ? pipeline->kernel.entry : NULL;
        WK_TRY(explain(gpu, &pipeline->own, entry, err));
    }
    return WICK_OK;
}

wick_status wk_pipelines_finish(wk_gpu *gpu, wick_status status, wick_error *err) {
    if (gpu->pipelines_on_order == 0)
        return status;
    wk_pipeline **ordered = gpu->pipelines.items + gpu->pipelines.count - gpu->pipelines_on_order;
    if (status == WICK_OK)
        status = take_stage((stage){gpu, ordered, create_modules}, err);
    if (status == WICK_OK)
        status = take_stage((stage){gpu, ordered, create_pipeline}, err);
    for (size_t i = 0; i < gpu->pipelines_on_order; i++) {
        close_source(gpu, &ordered[i]->own);
        close_source(gpu, &ordered[i]->vertex);
        if (status != WICK_OK)
            release(gpu, ordered[i]);
    }
    if (status != WICK_OK)
        gpu->pipelines.count -= gpu->pipelines_on_order;
    gpu->pipelines_on_order = 0;
    return status;
}

wick_status wk_pipeline_build(wk_gpu *gpu, const wk_kernel *kernel, const wk_raster_state *state,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err) {
    wick_status status = wk_pipeline_order(gpu, kernel, state, bindings, binding_count, out, err);
    return wk_pipelines_finish(gpu, status, err);
}

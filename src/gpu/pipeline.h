/* Pipelines, built on first use and kept for as long as the device, or a user's code. */
#ifndef WK_GPU_PIPELINE_H
#define WK_GPU_PIPELINE_H

#include "gpu/gpu.h"

#define WK_MAX_BINDINGS 32
#define WK_MAX_FEATURES 7
#define WK_MAX_CONSTANTS 6
#define WK_MAX_TARGETS 3

/* An entry of wk_kernel.features. */
#define WK_FEATURE(name, is_on) ((is_on) ? (name) : NULL)

/* The value of an `override`, which the linked shader need not have. */
typedef struct wk_constant {
    const char *name;
    uint32_t value;
} wk_constant;

/* An entry point of a shader. The strings must outlive the device, or the code. */
typedef struct wk_kernel {
    const char *path;
    const char *entry;
    const char *features[WK_MAX_FEATURES];   /* Those that are true in @if; gaps are fine. */
    wk_constant constants[WK_MAX_CONSTANTS]; /* Likewise. */
    const struct wk_code *code; /* Users' modules to link beside the embedded ones, or SPIR-V. */
    uint64_t layout_hash;       /* Tells apart the ways in which it is bound. */
} wk_kernel;

/* How to rasterise, with a kernel whose entry is a fragment shader, or NULL for depth alone.
 * Greater depths are nearer. */
typedef struct wk_raster_state {
    const char *vertex_entry;
    const char *vertex_path;                   /* An embedded shader. Default: the kernel's own. */
    WGPUTextureFormat targets[WK_MAX_TARGETS]; /* Gaps are fine. */
    bool tests_depth, writes_depth;
    bool blends; /* Premultiplied colour over the target, whose alpha stays. */
    WGPUPrimitiveTopology topology;
    WGPUCullMode cull;
    WGPUBindGroupLayout second_group; /* For @group(1), if the shader has one. */
} wk_raster_state;

/* One triangle over the whole target, with its uv at location 0. */
#define WK_COVER                                                                                   \
    ((wk_raster_state){.vertex_entry = "cover",                                                    \
                       .vertex_path = "gpu/cover.wgsl",                                            \
                       .topology = WGPUPrimitiveTopology_TriangleList,                             \
                       .cull = WGPUCullMode_None})

/* Linked WGSL or SPIR-V, and the module that is made from it. */
typedef struct wk_module_source {
    struct wk_wgsl_shader *linked;
    const struct wk_code *spirv;
    WGPUShaderModule module;
} wk_module_source;

typedef struct wk_pipeline {
    uint64_t serial;
    wk_kernel kernel;
    wk_raster_state state; /* Zero for a compute pipeline. */
    WGPUBindGroupLayout layout;
    WGPUComputePipeline compute;
    WGPURenderPipeline render;
    wk_module_source own, vertex; /* While it is on order. */
    bool is_coming; /* From the background. A frame that cannot wait builds its own. */
} wk_pipeline;

/* NULL if it has not been built yet. In both, `state` is NULL for a compute pipeline. */
const wk_pipeline *wk_pipeline_find(const wk_gpu *gpu, const wk_kernel *kernel,
                                    const wk_raster_state *state);
wick_status wk_pipeline_build(wk_gpu *gpu, const wk_kernel *kernel, const wk_raster_state *state,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err);

/* As wk_pipeline_build, but it is compiled only by wk_pipelines_finish, beside the others. */
wick_status wk_pipeline_order(wk_gpu *gpu, const wk_kernel *kernel, const wk_raster_state *state,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err);

/* `status` is that of the ordering. After any failure, all that were on order are gone. */
wick_status wk_pipelines_finish(wk_gpu *gpu, wick_status status, wick_error *err);

/* Has the compiler check a user's WGSL, with no pipeline. */
wick_status wk_check_kernel(wk_gpu *gpu, const wk_kernel *kernel, wick_error *err);

/* NULL if it is gone. */
wk_pipeline *wk_pipeline_numbered(const wk_gpu *gpu, uint64_t serial);

/* Call this before the code is freed. */
void wk_pipelines_forget(wk_gpu *gpu, const struct wk_code *code);
void wk_pipelines_release(wk_gpu *gpu);

#endif

/* Pipelines, built from embedded shaders on first use and kept for as long as the device. */
#ifndef WK_GPU_PIPELINE_H
#define WK_GPU_PIPELINE_H

#include "gpu/gpu.h"

#define WK_MAX_BINDINGS 32
#define WK_MAX_FEATURES 5
#define WK_MAX_CONSTANTS 6
#define WK_MAX_TARGETS 3

/* An entry of wk_kernel.features. */
#define WK_FEATURE(name, is_on) ((is_on) ? (name) : NULL)

/* The value of an `override`, which must be part of the linked shader. */
typedef struct wk_constant {
    const char *name;
    uint32_t value;
} wk_constant;

/* An entry point of an embedded shader. The strings must outlive the device. */
typedef struct wk_kernel {
    const char *path;
    const char *entry;
    const char *features[WK_MAX_FEATURES];   /* Those that are true in @if; gaps are fine. */
    wk_constant constants[WK_MAX_CONSTANTS]; /* Likewise. */
} wk_kernel;

/* How to rasterise, with a kernel whose entry is a fragment shader, or NULL for depth alone.
 * Greater depths are nearer. */
typedef struct wk_raster_state {
    const char *vertex_entry;
    WGPUTextureFormat targets[WK_MAX_TARGETS]; /* Gaps are fine. */
    bool tests_depth, writes_depth;
    bool blends; /* Premultiplied colour over the target, whose alpha stays. */
    WGPUPrimitiveTopology topology;
    WGPUCullMode cull;
    WGPUBindGroupLayout second_group; /* For @group(1), if the shader has one. */
} wk_raster_state;

typedef struct wk_pipeline {
    wk_kernel kernel;
    wk_raster_state state; /* Zero for a compute pipeline. */
    WGPUBindGroupLayout layout;
    WGPUComputePipeline compute;
    WGPURenderPipeline render;
} wk_pipeline;

/* NULL if it has not been built yet. In both, `state` is NULL for a compute pipeline. */
const wk_pipeline *wk_pipeline_find(const wk_gpu *gpu, const wk_kernel *kernel,
                                    const wk_raster_state *state);
wick_status wk_pipeline_build(wk_gpu *gpu, const wk_kernel *kernel, const wk_raster_state *state,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err);

void wk_pipelines_release(wk_gpu *gpu);

#endif

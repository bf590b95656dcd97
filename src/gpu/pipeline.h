/* Pipelines, built from embedded shaders on first use and kept for as long as the device. */
#ifndef WK_GPU_PIPELINE_H
#define WK_GPU_PIPELINE_H

#include "gpu/gpu.h"

#define WK_MAX_BINDINGS 25
#define WK_MAX_FEATURES 5

/* An entry of wk_kernel.features. */
#define WK_FEATURE(name, is_on) ((is_on) ? (name) : NULL)

/* An entry point of an embedded shader. The strings must outlive the device. */
typedef struct wk_kernel {
    const char *path;
    const char *entry;
    const char *features[WK_MAX_FEATURES]; /* Those that are true in @if; gaps are fine. */
} wk_kernel;

typedef struct wk_pipeline {
    wk_kernel kernel;
    WGPUTextureFormat target; /* Undefined for a compute pipeline. */
    WGPUBindGroupLayout layout;
    WGPUComputePipeline compute;
    WGPURenderPipeline render;
} wk_pipeline;

/* NULL if it has not been built yet. */
const wk_pipeline *wk_pipeline_find(const wk_gpu *gpu, wk_kernel kernel, WGPUTextureFormat target);

/* With a `target` format, kernel.entry is a fragment shader, and `cover` is its vertex shader. */
wick_status wk_pipeline_build(wk_gpu *gpu, wk_kernel kernel, WGPUTextureFormat target,
                              const WGPUBindGroupLayoutEntry *bindings, size_t binding_count,
                              const wk_pipeline **out, wick_error *err);

void wk_pipelines_release(wk_gpu *gpu);

#endif

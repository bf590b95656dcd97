/* Everything that webgpu.h leaves to the implementation. */
#ifndef WK_GPU_PLATFORM_H
#define WK_GPU_PLATFORM_H

#include "gpu/gpu.h"

/* Fills in the instance, the adapter and its description, and the device. */
wick_status wk_platform_open(wk_gpu *gpu, const char *adapter_name, wick_error *err);

/* Runs the callbacks of finished work; with `wait`, of all submitted work. */
void wk_platform_poll(wk_gpu *gpu, bool wait);

WGPUShaderModule wk_platform_spirv_module(wk_gpu *gpu, const uint32_t *words, size_t count);

/* Whether an error's message says that the device was lost. */
bool wk_platform_means_loss(const char *message);

double wk_platform_tick_nanoseconds(const wk_gpu *gpu);

#endif

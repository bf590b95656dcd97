/* Everything in which implementations of webgpu.h differ. native/ and web/ each have one. */
#ifndef WK_GPU_PLATFORM_H
#define WK_GPU_PLATFORM_H

#include "gpu/readback.h"
#include "gpu/verdict.h"

/* Fills in the instance, the adapter and its description, and the device. */
wick_status wk_platform_open(wk_gpu *gpu, const char *adapter_name, wick_error *err);

/* Fills in the limits of any device, and what else it or the host's adapter tells. */
void wk_platform_inspect(wk_gpu *gpu, WGPUAdapter hosts_adapter);

void wk_platform_close(wk_gpu *gpu);

/* Puts the innermost scope's error in `refusal` if that has none, or later in wk_gpu_hear_late. */
void wk_platform_pop_scope(wk_gpu *gpu, const wk_suspect *suspect, wick_error *refusal);

/* Lets the device free what finished work held. */
void wk_platform_poll(wk_gpu *gpu);

/* The first starts to map a pending read's buffer, and the second brings its state up to date. */
void wk_platform_map(wk_readback *readback);
wick_status wk_platform_follow_map(wk_gpu *gpu, wk_readback *readback, bool wait, wick_error *err);

/* Any may be NULL. */
typedef struct wk_memory {
    WGPUBuffer buffer;
    WGPUTexture texture;
    WGPUQuerySet queries;
} wk_memory;

/* The first only drops Wick's references. The second is for what nobody else has a right to. */
void wk_release_memory(wk_memory memory);
void wk_platform_give_back(wk_gpu *gpu, wk_memory memory);

/* Starts to compile the pipeline of this serial number in the background, if it can. */
bool wk_platform_compile_later(wk_gpu *gpu, const WGPUComputePipelineDescriptor *descriptor,
                               uint64_t serial);

wick_status wk_platform_takes_spirv(wick_error *err);

/* A fault in the code goes to the watch. */
WGPUShaderModule wk_platform_spirv_module(wk_gpu *gpu, const uint32_t *words, size_t count);

/* Whether the device turns out to be lost, although nothing has said so. */
bool wk_platform_finds_loss(wk_gpu *gpu);

double wk_platform_tick_nanoseconds(const wk_gpu *gpu);

#endif

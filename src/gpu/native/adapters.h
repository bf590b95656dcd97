/* Lists wgpu-native's adapters, and chooses between them. */
#ifndef WK_GPU_NATIVE_ADAPTERS_H
#define WK_GPU_NATIVE_ADAPTERS_H

#include "gpu/platform.h"

/* Returns how much the adapter is to be preferred. */
int wk_describe_adapter(WGPUAdapter adapter, wick_adapter_info *out);

/* Gives the GPU an instance, and the best adapter that has `name` in its own. */
wick_status wk_choose_adapter(wk_gpu *gpu, const char *name, wick_error *err);

#endif

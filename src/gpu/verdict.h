/* Turning WebGPU's refusals into Wick's errors, whether they come at once or late. */
#ifndef WK_GPU_VERDICT_H
#define WK_GPU_VERDICT_H

#include "gpu/gpu.h"
#include "wgsl/link.h"

/* The shader that is at fault if a watch ends in a refusal. Zeroed, there is none. */
typedef struct wk_suspect {
    wk_wgsl_shader *linked;
    char entry[256];        /* Given if the text was accepted, and only a pipeline was watched. */
    const char *spirv_name; /* Of code that has no text. */
} wk_suspect;

/* As wk_gpu_verdict, with the fault at its place in the suspect's source. */
wick_status wk_gpu_verdict_on(wk_gpu *gpu, const wk_suspect *suspect, wick_error *err);

void wk_word_refusal(WGPUErrorType type, const char *message, size_t length, wick_error *refusal);

/* Keeps the refusal of the earliest question: later ones only follow from it. */
void wk_gpu_hear_late(wk_gpu *gpu, uint64_t serial, const wk_suspect *suspect,
                      const wick_error *refusal);

#endif

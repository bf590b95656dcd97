/* Copies a buffer or a texture to the CPU without blocking. */
#ifndef WK_GPU_READBACK_H
#define WK_GPU_READBACK_H

#include "gpu/gpu.h"

typedef enum wk_readback_state {
    WK_READBACK_IDLE,
    WK_READBACK_RECORDED, /* In the host's encoder. */
    WK_READBACK_PENDING,
    WK_READBACK_READY,
    WK_READBACK_FAILED
} wk_readback_state;

/* Zeroed, it is idle. It must not move while pending. Its buffer serves the next copy too. */
typedef struct wk_readback {
    wk_storage staging;
    wk_readback_state state;
    uint64_t bytes;
    uint64_t loan;      /* The number of the one in which it was recorded. */
    uint32_t row_bytes; /* Of a texture, with padding. */
} wk_readback;

/* How large a staging buffer the copy needs. `bytes` counts only for a buffer. */
uint64_t wk_readback_bytes(const wk_storage *source, uint64_t bytes);

wick_status wk_readback_start(wk_gpu *gpu, wk_readback *readback, const wk_storage *source,
                              uint64_t bytes, wick_error *err);

/* WICK_PENDING, a failure, or WICK_OK with *data valid until wk_readback_finish. It cannot wait for
 * a copy that the host has yet to submit. */
wick_status wk_readback_poll(wk_gpu *gpu, wk_readback *readback, bool wait, const void **data,
                             wick_error *err);

/* Makes it idle, whatever its state. */
void wk_readback_finish(wk_gpu *gpu, wk_readback *readback);

#endif

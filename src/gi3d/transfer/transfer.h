/* Precomputed radiance transfer. docs/transfer.md describes it. */
#ifndef WK_GI3D_TRANSFER_TRANSFER_H
#define WK_GI3D_TRANSFER_TRANSFER_H

#include "gi3d/rays.h"

/* What a canvas knows of the bake that its graph keeps. Zeroed, there is none. */
typedef struct wk_transfer {
    uint64_t subject; /* A fingerprint of what was baked, but for the instances. */
    uint32_t frames;  /* That have added to it. */
} wk_transfer;

/* From the shadow maps to the radiance. It traces rays only until the bake is finished. */
wick_status wk_add_transferred_light(wk_transfer *state, wk_tracer3d *tracer, const wk_job3d *job,
                                     wk_passes *passes, wick_error *err);

#endif

/* Renders one canvas's 3D frames, with whichever kind of indirect light they ask for. */
#ifndef WK_GI3D_GI3D_H
#define WK_GI3D_GI3D_H

#include "gi3d/cells/cells.h"
#include "gi3d/field/field.h"
#include "gi3d/transfer/transfer.h"

/* Zeroed, it is ready. */
typedef struct wk_gi3d {
    wk_renderer3d renderer;
    wk_pace pace;
    wk_transfer transfer;
    wk_field field;
} wk_gi3d;

wick_status wk_gi3d_render(wk_gi3d *state, wk_tracer3d *tracer, wk_job3d job, wick_error *err);

void wk_gi3d_release(wk_gpu *gpu, wk_gi3d *state);

#endif

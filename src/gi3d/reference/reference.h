/* The 3D path tracer. docs/reference3d.md describes it. */
#ifndef WK_GI3D_REFERENCE_REFERENCE_H
#define WK_GI3D_REFERENCE_REFERENCE_H

#include "gi3d/rays.h"

/* As wk_renderer3d_render, for a canvas of reference quality. */
wick_status wk_reference3d_render(wk_renderer3d *renderer, wk_tracer3d *tracer, wk_gpu *gpu,
                                  wk_graph *graph, const wick_canvas_desc *canvas,
                                  wk_scene3d *scene, wk_assets *assets, wick_error *err);

#endif

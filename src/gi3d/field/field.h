/* A canvas's signed distance field of its scene. docs/field.md describes it. */
#ifndef WK_GI3D_FIELD_FIELD_H
#define WK_GI3D_FIELD_FIELD_H

#include "gi3d/field/grids.h"
#include "gi3d/field/seats.h"
#include "gi3d/rays.h"

/* Zeroed, it is empty. The graph keeps its textures. */
typedef struct wk_field {
    wk_grids grids;
    wk_seats seats;
    WK_ARRAY(bool) are_stale;
    WK_ARRAY(uint32_t) stale_bricks;
    bool is_pending; /* It is ahead of its textures. Clear this when the frame has run. */
} wk_field;

/* As wk_add_rays, but the rays go through the field, whose stale bricks it rebuilds. */
wick_status wk_add_field_rays(wk_field *field, wk_tracer3d *tracer, const wk_job3d *job,
                              const wk_passes *passes, wk_rays *out, wick_error *err);

/* In place of shading. */
void wk_add_field_view(const wk_passes *passes, const wk_rays *rays);

void wk_field_release(const wick_allocator *allocator, wk_field *field);

#endif

/* Readies a frame for passes that import rays.wgsl and lights/direct.wgsl. */
#ifndef WK_GI3D_RAYS_H
#define WK_GI3D_RAYS_H

#include "gi3d/lights/sources.h"
#include "render3d/passes.h"

/* What a context keeps for rays. Zeroed, it is empty. */
typedef struct wk_tracer3d {
    wk_scenery scenery;
    wk_bvh bvh;
    wk_sources sources;
    wk_block field_block;
} wk_tracer3d;

/* One frame's. Those that it has no use for are none. */
typedef struct wk_rays {
    wk_resource scenery, sky_table, packed_textures, packed_table;
    wk_resource voxels, shards; /* The distance field's, which then takes the BVH's place. */
    bool has_alpha;
} wk_rays;

/* After wk_begin_passes. */
wick_status wk_add_rays(wk_tracer3d *tracer, const wk_job3d *job, const wk_passes *passes,
                        wk_rays *out, wick_error *err);

/* Its two halves. Between them more may be added to the scenery, whose buffer can still move. */
wick_status wk_update_scenery(wk_tracer3d *tracer, const wk_job3d *job, wick_error *err);
wick_status wk_import_scenery(const wk_tracer3d *tracer, const wk_job3d *job,
                              const wk_passes *passes, wk_rays *out, wick_error *err);

/* Fills in a pass's bindings, of which five are storage buffers, and its kernel's first two
 * features and first four constants; with a field, the fourth feature too. The kernel must use
 * brdf.wgsl. */
void wk_bind_rays(const wk_passes *passes, const wk_rays *rays, wk_pass *pass);

/* Before the mesh is released. */
void wk_tracer3d_forget(wk_tracer3d *tracer, const wk_mesh *mesh);

void wk_tracer3d_release(wk_gpu *gpu, wk_tracer3d *tracer);

#endif

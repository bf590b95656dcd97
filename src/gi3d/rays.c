#include "gi3d/rays.h"

#include "gi3d/field/layout.h"

static wk_resource add_refit(const wk_passes *passes, const wk_bvh *bvh, wk_resource scenery) {
    wk_graph *graph = passes->graph;
    wk_resource refitted = wk_graph_revise(graph, scenery);
    wk_pass pass = {
        .name = "refit",
        .kernel = {.path = "gi3d/bvh/refit.wgsl", .entry = "refit"},
        .bindings = {[WK_AT_SCENERY] = WK_WRITE(refitted),
                     [WK_AT_POSED] = WK_READ(passes->posed),
                     [WK_AT_REFITS] = WK_READ(WK_UPLOAD(graph, "refits", bvh->refits))},
        .groups = {(uint32_t)bvh->refits.count},
        .is_light = true,
    };
    wk_graph_add(graph, &pass);
    return refitted;
}

static wk_resource add_sky_table(const wk_passes *passes) {
    wk_resource table = wk_graph_texture(passes->graph, "sky table", WGPUTextureFormat_R32Float,
                                         WK_SKY_COLUMNS + 1, WK_SKY_ROWS);
    wk_pass pass = {
        .name = "sky table",
        .kernel = {.path = "gi3d/lights/sky_table.wgsl",
                   .entry = "sum_sky",
                   .features = {"environment"}},
        WK_UNIFORMS(passes->uniforms.sky),
        .bindings = {[WK_AT_SKY_TABLE] = WK_WRITE(table)},
        .groups = {1},
        .is_light = true,
    };
    wk_sky_bind(passes->graph, passes->scene->environment, &pass);
    wk_graph_add(passes->graph, &pass);
    return table;
}

wick_status wk_update_scenery(wk_tracer3d *tracer, const wk_job3d *job, wick_error *err) {
    WK_TRY(wk_bvh_update(job->gpu, &tracer->scenery, &tracer->bvh, job->scene, err));
    return wk_sources_update(job->gpu, &tracer->scenery, &tracer->sources, &tracer->bvh, job->scene,
                             err);
}

wick_status wk_import_scenery(const wk_tracer3d *tracer, const wk_job3d *job,
                              const wk_passes *passes, wk_rays *out, wick_error *err) {
    wk_gpu *gpu = job->gpu;
    wk_assets *assets = job->assets;
    const wk_scene3d *scene = passes->scene;
    wk_graph *graph = passes->graph;
    const wk_bvh *bvh = &tracer->bvh;

    *out = (wk_rays){.scenery = wk_graph_import(graph, "scenery", &tracer->scenery.heap.buffer),
                     .has_alpha = bvh->has_alpha};
    if (bvh->has_maps) {
        WK_TRY(wk_assets_pack_textures(gpu, assets, err));
        out->packed_textures = wk_graph_import(graph, "packed textures", &assets->packed_textures);
        out->packed_table = wk_graph_import(graph, "packed table", &assets->packed_table);
    }
    if (bvh->refits.count > 0)
        out->scenery = add_refit(passes, bvh, out->scenery);
    if (scene->environment)
        out->sky_table = add_sky_table(passes);
    return WICK_OK;
}

wick_status wk_add_rays(wk_tracer3d *tracer, const wk_job3d *job, const wk_passes *passes,
                        wk_rays *out, wick_error *err) {
    WK_TRY(wk_update_scenery(tracer, job, err));
    return wk_import_scenery(tracer, job, passes, out, err);
}

void wk_bind_rays(const wk_passes *passes, const wk_rays *rays, wk_pass *pass) {
    const wk_scene3d *scene = passes->scene;
    wk_kernel *kernel = &pass->kernel;
    kernel->code = scene->code;
    kernel->features[0] = WK_FEATURE("packed", rays->packed_textures.id);
    kernel->features[1] = WK_FEATURE("environment", scene->environment);
    kernel->constants[0] = (wk_constant){"SHADING", scene->frame.shading};
    kernel->constants[1] = (wk_constant){"HAS_COATS", scene->has_coats};
    kernel->constants[2] = (wk_constant){"HAS_RICH_MAPS", scene->has_rich_maps};
    kernel->constants[3] = (wk_constant){"HAS_ALPHA", rays->has_alpha};

    pass->bindings[WK_AT_SCENERY] = WK_READ(rays->scenery);
    pass->bindings[WK_AT_VERTICES] = WK_READ(passes->vertices);
    pass->bindings[WK_AT_ATTRIBUTES] = WK_READ(passes->attributes);
    pass->bindings[WK_AT_POSED] = WK_READ(passes->posed);
    pass->bindings[WK_AT_SURFACES] = WK_READ(passes->surfaces);
    if (rays->packed_textures.id) {
        pass->bindings[WK_AT_PACKED_TEXTURES] = WK_READ(rays->packed_textures);
        pass->bindings[WK_AT_PACKED_TABLE] = WK_READ(rays->packed_table);
    }
    if (rays->voxels.id) {
        kernel->features[3] = "field";
        pass->bindings[WK_AT_VOXELS] = WK_READ(rays->voxels);
        pass->bindings[WK_AT_SHARDS] = WK_READ(rays->shards);
    }
    if (scene->environment)
        pass->bindings[WK_AT_SKY_TABLE] = WK_READ(rays->sky_table);
    wk_sky_bind(passes->graph, scene->environment, pass);
}

void wk_tracer3d_forget(wk_tracer3d *tracer, const wk_mesh *mesh) {
    wk_drop_mesh_tree(&tracer->scenery, &tracer->bvh.meshes, mesh);
}

void wk_tracer3d_release(wk_gpu *gpu, wk_tracer3d *tracer) {
    wk_scenery_release(gpu, &tracer->scenery);
    wk_bvh_release(&gpu->allocator, &tracer->bvh);
}

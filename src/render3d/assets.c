#include "render3d/assets.h"

wick_status wk_assets_open(wk_gpu *gpu, wk_assets *assets, wick_error *err) {
    if (assets->usual_surface.block.count > 0)
        return WICK_OK;
    wick_surface_desc white = {.color = {1, 1, 1}, .roughness = 1};
    wk_texture *none[WICK_MAP_COUNT] = {0};
    wick_status status = wk_surface_init(gpu, assets, &white, none, 0, &assets->usual_surface, err);
    if (status != WICK_OK)
        wk_surface_release(gpu, assets, &assets->usual_surface);
    return status;
}

void wk_assets_release(wk_gpu *gpu, wk_assets *assets) {
    wk_heap *heaps[] = {&assets->vertices, &assets->attributes, &assets->indices, &assets->rigs,
                        &assets->surfaces};
    for (size_t i = 0; i < WK_COUNT(heaps); i++)
        wk_heap_release(gpu, heaps[i]);
    for (size_t i = 0; i < WK_SAMPLING_KINDS; i++)
        if (assets->samplers[i])
            wgpuSamplerRelease(assets->samplers[i]);
    if (assets->maps_layout)
        wgpuBindGroupLayoutRelease(assets->maps_layout);
    wk_storage_release(gpu, &assets->no_texture);
    wk_storage_release(gpu, &assets->packed_textures);
    wk_storage_release(gpu, &assets->packed_table);
    wk_free(&gpu->allocator, (void *)assets->textures.items);
}

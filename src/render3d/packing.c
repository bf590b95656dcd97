/* Copies every texture into one atlas, since a pass cannot choose among bindings. */
#include "base/numbers.h"
#include "render3d/assets.h"
#include "render3d/atlas.h"

enum {
    BUDGET = WICK_MAX_TEXTURES * WK_SMALLEST_MAP * WK_SMALLEST_MAP,
    TABLE_ROWS = WICK_MAX_TEXTURES / WK_TABLE_COLUMNS
};

typedef struct plan {
    wk_claim claims[WICK_MAX_TEXTURES];
    size_t count;
    wk_packed_texture table[WICK_MAX_TEXTURES];
} plan;

static uint32_t longer_side(const wk_storage *mipmaps, uint32_t level) {
    return wk_level_size(WK_MAX(mipmaps->width, mipmaps->height), level);
}

/* Copies the largest level that fits the claim. */
static wk_packed_texture copy(WGPUCommandEncoder encoder, const wk_storage *mipmaps,
                              const wk_claim *claim, const wk_storage *atlas) {
    uint32_t level = 0;
    while (longer_side(mipmaps, level) > claim->size)
        level++;
    uint16_t place[4];
    wk_claim_viewport(claim, 0, place);
    WGPUExtent3D size = {wk_level_size(mipmaps->width, level),
                         wk_level_size(mipmaps->height, level), 1};
    WGPUTexelCopyTextureInfo from = {
        .texture = mipmaps->texture, .mipLevel = level, .aspect = WGPUTextureAspect_All};
    WGPUTexelCopyTextureInfo to = {.texture = atlas->texture,
                                   .origin = {place[0], place[1], 0},
                                   .aspect = WGPUTextureAspect_All};
    wgpuCommandEncoderCopyTextureToTexture(encoder, &from, &to, &size);
    return (wk_packed_texture){.corner = {place[0], place[1]},
                               .size = {(float)size.width, (float)size.height}};
}

static wick_status pack(wk_gpu *gpu, wk_assets *assets, plan *made, wick_error *err) {
    for (uint32_t slot = 0; slot < assets->textures.count; slot++) {
        const wk_texture *texture = assets->textures.items[slot];
        if (texture)
            made->claims[made->count++] = (wk_claim){
                .owner = slot,
                .map_count = 1,
                .wanted_size = (uint32_t)wk_next_power_of_two(longer_side(&texture->mipmaps, 0)),
                .importance = 1};
    }
    uint32_t size[2];
    wk_share_atlas(made->claims, made->count, BUDGET, WICK_MAX_TEXTURES, size);
    WK_TRY(wk_mipmaps_create(gpu, "packed textures", WGPUTextureFormat_RGBA8Unorm, size[0], size[1],
                             1, &assets->packed_textures, err));
    WK_TRY(wk_mipmaps_create(gpu, "packed textures", WGPUTextureFormat_RGBA32Float,
                             WK_TABLE_COLUMNS, TABLE_ROWS, 1, &assets->packed_table, err));

    WGPUCommandEncoder encoder = wk_gpu_record(gpu);
    for (size_t i = 0; i < made->count; i++) {
        const wk_claim *claim = &made->claims[i];
        made->table[claim->owner] = copy(encoder, &assets->textures.items[claim->owner]->mipmaps,
                                         claim, &assets->packed_textures);
    }
    WK_TRY(wk_gpu_submit(gpu, encoder, err));
    return wk_texture_write(gpu, &assets->packed_table, 0, made->table, err);
}

wick_status wk_assets_pack_textures(wk_gpu *gpu, wk_assets *assets, wick_error *err) {
    if (assets->is_packed)
        return WICK_OK;
    plan *made = wk_allocate(&gpu->allocator, sizeof *made);
    if (!made)
        return wk_out_of_memory(err);
    wk_storage_release(gpu, &assets->packed_textures);
    wk_storage_release(gpu, &assets->packed_table);
    wick_status status = pack(gpu, assets, made, err);
    assets->is_packed = status == WICK_OK;
    wk_free(&gpu->allocator, made);
    return status;
}

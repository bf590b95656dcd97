#include "post/blit.h"
#include "render3d/assets.h"

static wick_status upload(wk_gpu *gpu, const wick_texture_desc *desc, wk_storage *out,
                          wick_error *err) {
    uint32_t levels = wk_level_count(desc->width, desc->height);
    WGPUTextureFormat format =
        desc->is_data ? WGPUTextureFormat_RGBA8Unorm : WGPUTextureFormat_RGBA8UnormSrgb;
    WK_TRY(
        wk_mipmaps_create(gpu, "a surface", format, desc->width, desc->height, levels, out, err));
    WK_TRY(wk_texture_write(gpu, out, 0, desc->pixels, err));
    return wk_fill_mipmaps(gpu, out, err);
}

wick_status wk_texture_make(wk_gpu *gpu, wk_assets *assets, const wick_texture_desc *desc,
                            wk_texture **out, wick_error *err) {
    uint32_t slot = 0;
    while (slot < assets->textures.count && assets->textures.items[slot])
        slot++;
    if (slot == WICK_MAX_TEXTURES)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT, "the context has %d textures already",
                             WICK_MAX_TEXTURES);
    if (slot == assets->textures.count && !WK_PUSH(&gpu->allocator, &assets->textures, NULL))
        return wk_out_of_memory(err);
    wk_texture *texture = wk_allocate(&gpu->allocator, sizeof *texture);
    if (!texture)
        return wk_out_of_memory(err);

    assets->is_packed = false;
    *texture = (wk_texture){.slot = slot, .users = 1};
    wick_status status = upload(gpu, desc, &texture->mipmaps, err);
    if (status == WICK_OK)
        *out = assets->textures.items[slot] = texture;
    else
        wk_texture_drop(gpu, assets, texture);
    return status;
}

void wk_texture_drop(wk_gpu *gpu, wk_assets *assets, wk_texture *texture) {
    if (!texture || --texture->users > 0)
        return;
    assets->textures.items[texture->slot] = NULL;
    wk_storage_release(gpu, &texture->mipmaps);
    wk_free(&gpu->allocator, texture);
}

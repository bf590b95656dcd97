/* Checks surfaces and their textures, and gives them ids. */
#include "api/check3d.h"
#include "api/context.h"

wick_texture wick_texture_create(wick_context *ctx, const wick_texture_desc *desc) {
    wick_texture id = {0};
    if (!ctx)
        return id;
    wk_call call = {__func__, wk_record(ctx)};
    wk_texture *texture = NULL;
    if (wk_is_given(&call, "desc", desc) &&
        wk_is_count(&call, "width", desc->width, 1, WICK_MAX_IMAGE_SIZE) &&
        wk_is_count(&call, "height", desc->height, 1, WICK_MAX_IMAGE_SIZE) &&
        wk_is_given(&call, "pixels", desc->pixels) &&
        wk_gpu_check_alive(&ctx->gpu, call.err) == WICK_OK &&
        wk_texture_make(&ctx->gpu, &ctx->assets, desc, &texture, call.err) == WICK_OK)
        id.id = wk_give_id(ctx, &ctx->textures, texture, call.err);
    if (id.id == 0)
        wk_texture_drop(&ctx->gpu, &ctx->assets, texture);
    return id;
}

void wick_texture_destroy(wick_context *ctx, wick_texture texture) {
    if (!ctx || texture.id == 0)
        return;
    wk_texture *found =
        wk_find(&(wk_call){__func__, wk_record(ctx)}, &ctx->textures, texture.id, "texture");
    if (found) {
        wk_ids_remove(&ctx->textures, texture.id);
        wk_texture_drop(&ctx->gpu, &ctx->assets, found);
    }
}

static bool is_map(const wk_call *call, const wick_map *map) {
    return wk_is_within(call, "maps[].sampling.wrap_u", map->sampling.wrap_u, 0,
                        WICK_WRAP_MIRROR) &&
           wk_is_within(call, "maps[].sampling.wrap_v", map->sampling.wrap_v, 0,
                        WICK_WRAP_MIRROR) &&
           wk_is_within(call, "maps[].sampling.mipmaps", map->sampling.mipmaps, 0,
                        WICK_MIPMAPS_OFF) &&
           wk_is_within(call, "maps[].uv_set", map->uv_set, 0, WICK_MAX_UV_SETS - 1) &&
           wk_is_number(call, "maps[].offset.x", map->offset.x) &&
           wk_is_number(call, "maps[].offset.y", map->offset.y) &&
           wk_is_number(call, "maps[].angle", map->angle) &&
           wk_is_number(call, "maps[].scale.x", map->scale.x) &&
           wk_is_number(call, "maps[].scale.y", map->scale.y);
}

static bool has_factors(const wk_call *call, const wick_surface_desc *desc) {
    return wk_is_albedo(call, "color", desc->color) &&
           wk_is_share(call, "metallic", desc->metallic) &&
           wk_is_share(call, "roughness", desc->roughness) &&
           wk_is_intensity(call, "emission", desc->emission) &&
           wk_is_within(call, "alpha", desc->alpha, 0, WICK_ALPHA_BLEND) &&
           wk_is_share(call, "transparency", desc->transparency) &&
           wk_is_extent(call, "alpha_cutoff", desc->alpha_cutoff) &&
           (desc->ior == 0 || wk_is_within(call, "ior", desc->ior, 1, WICK_MAX_EXTENT)) &&
           wk_is_share(call, "matte", desc->matte) &&
           wk_is_intensity(call, "specular_color", desc->specular_color) &&
           wk_is_share(call, "coat", desc->coat) &&
           wk_is_share(call, "coat_roughness", desc->coat_roughness) &&
           wk_is_number(call, "normal_scale", desc->normal_scale) &&
           wk_is_number(call, "coat_normal_scale", desc->coat_normal_scale) &&
           wk_is_share(call, "occlusion_strength", desc->occlusion_strength);
}

static void destroy(wick_context *ctx, void *object) {
    wk_surface *surface = object;
    if (surface)
        wk_surface_release(&ctx->gpu, &ctx->assets, surface);
    wk_free(&ctx->gpu.allocator, surface);
}

/* Returns NULL when it fails. */
static wk_surface *make(wick_context *ctx, const wk_call *call, const wick_surface_desc *desc) {
    if (!wk_is_given(call, "desc", desc) || !has_factors(call, desc))
        return NULL;
    wk_texture *textures[WICK_MAP_COUNT] = {0};
    for (int kind = 0; kind < WICK_MAP_COUNT; kind++) {
        uint64_t id = desc->maps[kind].texture.id;
        if (id != 0)
            textures[kind] = wk_find(call, &ctx->textures, id, "maps[].texture");
        if ((id != 0 && !textures[kind]) || !is_map(call, &desc->maps[kind]))
            return NULL;
    }
    uint32_t function = 0;
    if (desc->shader.id != 0) {
        if (WK_ARE_NUMBERS(call, "params", desc->params, WICK_MAX_PARAMS))
            function = wk_find_function(ctx, call, WK_SURFACE_FUNCTION, desc->shader, "shader");
        if (function == 0)
            return NULL;
    }
    wk_surface *surface = wk_start_making(ctx, sizeof *surface, call->err);
    if (surface && wk_surface_init(&ctx->gpu, &ctx->assets, desc, textures, function, surface,
                                   call->err) == WICK_OK)
        return surface;
    destroy(ctx, surface);
    return NULL;
}

wick_surface wick_surface_create(wick_context *ctx, const wick_surface_desc *desc) {
    if (!ctx)
        return (wick_surface){0};
    wk_call call = {__func__, wk_record(ctx)};
    wk_surface *surface = make(ctx, &call, desc);
    wick_surface id = {surface ? wk_give_id(ctx, &ctx->surfaces, surface, call.err) : 0};
    if (id.id == 0)
        destroy(ctx, surface);
    return id;
}

static wk_surface *find_idle(wick_context *ctx, const wk_call *call, wick_surface surface) {
    wk_surface *found = wk_find(call, &ctx->surfaces, surface.id, "surface");
    return found && wk_is_idle(ctx, call, found->usage.last_frame, "surface") ? found : NULL;
}

void wick_surface_update(wick_context *ctx, wick_surface surface, const wick_surface_desc *desc) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_surface *found = find_idle(ctx, &call, surface);
    wk_surface *made = found ? make(ctx, &call, desc) : NULL;
    if (!made)
        return;
    wk_surface old = *found;
    *found = *made;
    *made = old;
    destroy(ctx, made);
}

void wick_surface_set_params(wick_context *ctx, wick_surface surface, const float *params,
                             size_t count) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_surface *found = find_idle(ctx, &call, surface);
    if (found && wk_is_given(&call, "params", params) &&
        wk_is_count(&call, "count", count, 0, WICK_MAX_PARAMS) &&
        WK_ARE_NUMBERS(&call, "params", params, count) &&
        wk_gpu_check_alive(&ctx->gpu, call.err) == WICK_OK)
        wk_surface_set_params(&ctx->gpu, &ctx->assets, found, params, count, call.err);
}

void wick_surface_destroy(wick_context *ctx, wick_surface surface) {
    if (!ctx || surface.id == 0)
        return;
    wk_surface *found = find_idle(ctx, &(wk_call){__func__, wk_record(ctx)}, surface);
    if (found) {
        wk_ids_remove(&ctx->surfaces, surface.id);
        destroy(ctx, found);
    }
}

static void drop_texture(wick_context *ctx, void *texture) {
    wk_texture_drop(&ctx->gpu, &ctx->assets, texture);
}

void wk_surfaces_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->surfaces, destroy);
    wk_destroy_all(ctx, &ctx->textures, drop_texture);
}

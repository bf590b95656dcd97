/* Packs a surface's factors, and binds its maps. */
#include <assert.h>

#include "base/vectors.h"
#include "render3d/assets.h"
#include "render3d/defaults.h"

static_assert(WK_MAP_COUNT == WICK_MAP_COUNT && WK_MAP_NORMAL == WICK_MAP_NORMAL &&
                  WK_MAP_COAT_NORMAL == WICK_MAP_COAT_NORMAL,
              "the shaders' maps are the API's");

enum {
    ANISOTROPY = 8,
    GROUP_ENTRIES = 1 + 2 * WICK_MAP_COUNT
};

static const float USUAL_IOR = 1.5f;

static wk_factors pack_factors(const wick_surface_desc *desc) {
    wick_rgb color = desc->maps[WICK_MAP_COLOR].texture.id ? wk_or_white(desc->color) : desc->color;
    wick_rgb tint = wk_or_white(desc->specular_color);
    float ior = wk_or(desc->ior, USUAL_IOR);
    float f0 = (ior - 1) / (ior + 1) * ((ior - 1) / (ior + 1));
    return (wk_factors){
        .color = {color.r, color.g, color.b, 1 - desc->transparency},
        .emission = {desc->emission.r, desc->emission.g, desc->emission.b},
        .flags = desc->is_unlit ? WK_IS_UNLIT : 0,
        .f0 = {f0 * tint.r, f0 * tint.g, f0 * tint.b},
        .specular = 1 - desc->matte,
        .metallic = desc->metallic,
        .roughness = desc->roughness,
        .coat = desc->coat,
        .coat_roughness = desc->coat_roughness,
        .normal_scale = wk_or(desc->normal_scale, 1),
        .coat_normal_scale = wk_or(desc->coat_normal_scale, 1),
        .occlusion_strength = wk_or(desc->occlusion_strength, 1),
        .cutoff = desc->alpha == WICK_ALPHA_MASK ? wk_or(desc->alpha_cutoff, 0.5f) : 0.5f,
    };
}

static wk_mapping pack_mapping(const wick_map *map, const wk_texture *texture) {
    wick_vec2 scale = map->scale.x == 0 && map->scale.y == 0 ? (wick_vec2){1, 1} : map->scale;
    float cosine = cosf(wk_radians(map->angle));
    float sine = sinf(wk_radians(map->angle));
    return (wk_mapping){
        .u = {cosine * scale.x, sine * scale.y, map->offset.x},
        .v = {-sine * scale.x, cosine * scale.y, map->offset.y},
        .uv_set = map->uv_set,
        .sample = texture->slot | (uint32_t)map->sampling.wrap_u << WK_WRAP_U_SHIFT |
                  (uint32_t)map->sampling.wrap_v << WK_WRAP_V_SHIFT |
                  (texture->mipmaps.format == WGPUTextureFormat_RGBA8UnormSrgb ? WK_IS_SRGB : 0),
    };
}

static WGPUSampler find_sampler(wk_gpu *gpu, wk_assets *assets, wick_sampling sampling) {
    size_t kind = sampling.wrap_u + 3 * (sampling.wrap_v + 3 * (size_t)sampling.mipmaps);
    WGPUSampler *sampler =
        &assets->samplers[4 * kind + (sampling.shrink_nearest ? 2 : 0) + sampling.enlarge_nearest];
    if (*sampler)
        return *sampler;

    static const WGPUAddressMode WRAPS[] = {WGPUAddressMode_Repeat, WGPUAddressMode_ClampToEdge,
                                            WGPUAddressMode_MirrorRepeat};
    bool blends = sampling.mipmaps == WICK_MIPMAPS_BLEND;
    /* A software adapter has no hardware to take the extra taps. */
    bool is_anisotropic = blends && !sampling.enlarge_nearest && !sampling.shrink_nearest &&
                          !gpu->adapter_info.is_software;
    WGPUSamplerDescriptor descriptor = {
        .addressModeU = WRAPS[sampling.wrap_u],
        .addressModeV = WRAPS[sampling.wrap_v],
        .addressModeW = WGPUAddressMode_ClampToEdge,
        .magFilter = sampling.enlarge_nearest ? WGPUFilterMode_Nearest : WGPUFilterMode_Linear,
        .minFilter = sampling.shrink_nearest ? WGPUFilterMode_Nearest : WGPUFilterMode_Linear,
        .mipmapFilter = blends ? WGPUMipmapFilterMode_Linear : WGPUMipmapFilterMode_Nearest,
        /* Not 0, at which every lookup would count as enlarging. */
        .lodMaxClamp = sampling.mipmaps == WICK_MIPMAPS_OFF ? 0.25f : 32,
        .maxAnisotropy = is_anisotropic ? ANISOTROPY : 1,
    };
    *sampler = wgpuDeviceCreateSampler(gpu->device, &descriptor);
    return *sampler;
}

static WGPUBindGroupLayout create_layout(wk_gpu *gpu) {
    WGPUBindGroupLayoutEntry entries[GROUP_ENTRIES] = {
        {.buffer.type = WGPUBufferBindingType_Uniform}};
    for (size_t i = 0; i < WICK_MAP_COUNT; i++) {
        entries[1 + 2 * i].texture.sampleType = WGPUTextureSampleType_Float;
        entries[1 + 2 * i].texture.viewDimension = WGPUTextureViewDimension_2D;
        entries[2 + 2 * i].sampler.type = WGPUSamplerBindingType_Filtering;
    }
    for (uint32_t i = 0; i < GROUP_ENTRIES; i++) {
        entries[i].binding = i;
        entries[i].visibility = WGPUShaderStage_Fragment;
    }
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = GROUP_ENTRIES, .entries = entries};
    return wgpuDeviceCreateBindGroupLayout(gpu->device, &descriptor);
}

static wick_status bind(wk_gpu *gpu, wk_assets *assets, const wick_surface_desc *desc,
                        const wk_packed_surface *packed, wk_surface *surface, wick_error *err) {
    if (!assets->no_texture.texture)
        WK_TRY(wk_mipmaps_create(gpu, "no map", WGPUTextureFormat_RGBA8Unorm, 1, 1, 1,
                                 &assets->no_texture, err));
    WK_TRY(wk_buffer_create(gpu, "a surface", sizeof *packed,
                            WGPUBufferUsage_Uniform | WGPUBufferUsage_CopyDst, &surface->uniforms,
                            err));
    WK_TRY(wk_gpu_write(gpu, &surface->uniforms, 0, packed, sizeof *packed, err));

    wk_gpu_watch(gpu);
    if (!assets->maps_layout)
        assets->maps_layout = create_layout(gpu);
    WGPUBindGroupEntry entries[GROUP_ENTRIES] = {
        {.buffer = surface->uniforms.buffer, .size = sizeof *packed}};
    for (uint32_t i = 0; i < WICK_MAP_COUNT; i++) {
        const wk_texture *texture = surface->textures[i];
        entries[1 + 2 * i] = (WGPUBindGroupEntry){.binding = 1 + 2 * i,
                                                  .textureView = texture ? texture->mipmaps.view
                                                                         : assets->no_texture.view};
        entries[2 + 2 * i] = (WGPUBindGroupEntry){
            .binding = 2 + 2 * i, .sampler = find_sampler(gpu, assets, desc->maps[i].sampling)};
    }
    WGPUBindGroupDescriptor descriptor = {
        .layout = assets->maps_layout, .entryCount = GROUP_ENTRIES, .entries = entries};
    surface->group = wgpuDeviceCreateBindGroup(gpu->device, &descriptor);
    return wk_gpu_verdict(gpu, err);
}

static bool has_own_specular(const wick_surface_desc *desc, wk_texture *const *textures) {
    wick_rgb tint = wk_or_white(desc->specular_color);
    return wk_or(desc->ior, USUAL_IOR) != USUAL_IOR || desc->matte > 0 || tint.r != 1 ||
           tint.g != 1 || tint.b != 1 || textures[WICK_MAP_SPECULAR] ||
           textures[WICK_MAP_SPECULAR_COLOR];
}

wick_status wk_surface_init(wk_gpu *gpu, wk_assets *assets, const wick_surface_desc *desc,
                            wk_texture *const textures[WICK_MAP_COUNT], uint32_t function,
                            wk_surface *surface, wick_error *err) {
    assets->version++;
    *surface = (wk_surface){
        .alpha = desc->alpha,
        .is_two_sided = desc->is_two_sided,
        .has_coat = desc->coat > 0,
        .has_layers = desc->coat > 0 || has_own_specular(desc, textures),
        .is_glossy =
            desc->coat > 0 || textures[WICK_MAP_ROUGHNESS_METAL] || function != 0 ||
            desc->roughness < (desc->metallic > 0 ? WK_ROUGHEST_METAL : WK_ROUGHEST_NONMETAL),
        .is_unlit = desc->is_unlit,
        .emission = desc->is_unlit ? 0 : wk_brightest(desc->emission),
        .glows = desc->is_unlit || wk_brightest(desc->emission) > 0,
        .shader = desc->shader,
    };
    wk_packed_surface packed = {.factors = pack_factors(desc), .function.number = function};
    memcpy(surface->params, desc->params, sizeof desc->params);
    memcpy(packed.function.params, desc->params, sizeof packed.function.params);
    for (uint32_t kind = 0; kind < WICK_MAP_COUNT; kind++) {
        if (!textures[kind])
            continue;
        surface->textures[kind] = textures[kind];
        surface->textures[kind]->users++;
        surface->has_maps = true;
        surface->has_rich_maps |= kind != WICK_MAP_COLOR || desc->maps[kind].uv_set > 0;
        packed.factors.flags |= 1U << kind;
        packed.maps[kind] = pack_mapping(&desc->maps[kind], textures[kind]);
    }
    WK_TRY(
        wk_heap_take(gpu, &assets->surfaces, "surfaces", WK_WORDS(packed), &surface->block, err));
    WK_TRY(wk_heap_write(gpu, &assets->surfaces, surface->block.first, &packed, WK_WORDS(packed),
                         err));
    if (surface->has_maps || function != 0 || surface->alpha != WICK_ALPHA_OPAQUE)
        WK_TRY(bind(gpu, assets, desc, &packed, surface, err));
    return WICK_OK;
}

wick_status wk_surface_set_params(wk_gpu *gpu, wk_assets *assets, wk_surface *surface,
                                  const float *params, size_t count, wick_error *err) {
    size_t bytes = count * sizeof *params;
    if (surface->shader.id == 0 || memcmp(surface->params, params, bytes) == 0)
        return WICK_OK;
    assets->version++;
    memcpy(surface->params, params, bytes);
    const uint32_t offset = offsetof(wk_packed_surface, function.params);
    WK_TRY(wk_gpu_write(gpu, &surface->uniforms, offset, params, bytes, err));
    return wk_heap_write(gpu, &assets->surfaces,
                         surface->block.first + offset / (uint32_t)sizeof *params, params, count,
                         err);
}

void wk_surface_release(wk_gpu *gpu, wk_assets *assets, wk_surface *surface) {
    if (surface->group)
        wgpuBindGroupRelease(surface->group);
    wk_storage_release(gpu, &surface->uniforms);
    for (size_t kind = 0; kind < WICK_MAP_COUNT; kind++)
        wk_texture_drop(gpu, assets, surface->textures[kind]);
    wk_heap_give_back(&assets->surfaces, surface->block);
    *surface = (wk_surface){0};
}

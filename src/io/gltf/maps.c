/* A material's textures, with their samplers, UV sets and transforms. */
#include "io/gltf/reader.h"

enum {
    NEAREST = 9728,
    LINEAR = 9729,
    NEAREST_MIPMAP_NEAREST = 9984,
    LINEAR_MIPMAP_NEAREST = 9985,
    NEAREST_MIPMAP_LINEAR = 9986,
    CLAMP_TO_EDGE = 33071,
    MIRRORED_REPEAT = 33648
};

static wick_wrap read_wrap(wk_node node) {
    int64_t wrap = wk_integer(node, WK_GLTF_EXTENTS, 0);
    return wrap == CLAMP_TO_EDGE     ? WICK_WRAP_CLAMP
           : wrap == MIRRORED_REPEAT ? WICK_WRAP_MIRROR
                                     : WICK_WRAP_REPEAT;
}

/* A value that glTF does not know gives the default. */
static wick_sampling read_sampler(wk_node sampler) {
    wick_sampling sampling = {0};
    sampling.wrap_u = read_wrap(wk_member(sampler, "wrapS"));
    sampling.wrap_v = read_wrap(wk_member(sampler, "wrapT"));
    sampling.enlarge_nearest =
        wk_integer(wk_member(sampler, "magFilter"), WK_GLTF_EXTENTS, 0) == NEAREST;
    int64_t shrink = wk_integer(wk_member(sampler, "minFilter"), WK_GLTF_EXTENTS, 0);
    sampling.shrink_nearest =
        shrink == NEAREST || shrink == NEAREST_MIPMAP_NEAREST || shrink == NEAREST_MIPMAP_LINEAR;
    if (shrink == NEAREST || shrink == LINEAR)
        sampling.mipmaps = WICK_MIPMAPS_OFF;
    else if (shrink == NEAREST_MIPMAP_NEAREST || shrink == LINEAR_MIPMAP_NEAREST)
        sampling.mipmaps = WICK_MIPMAPS_NEAREST;
    return sampling;
}

static float nonzero_scale(float scale) {
    return scale == 0 ? wk_nonzero(0) : scale;
}

static void read_transform(wk_node transform, wick_map *map) {
    float offset[2] = {0, 0};
    float scale[2] = {1, 1};
    wk_gltf_numbers(wk_member(transform, "offset"), 2, offset);
    wk_gltf_numbers(wk_member(transform, "scale"), 2, scale);
    double radians = wk_number(wk_member(transform, "rotation"), WK_GLTF_EXTENTS, 0);
    map->offset = (wick_vec2){offset[0], offset[1]};
    map->scale = (wick_vec2){nonzero_scale(scale[0]), nonzero_scale(scale[1])};
    map->angle = (float)fmod(radians * 180 / WK_PI, 360);
}

/* Sets are numbered afresh, so that any of the file's may be used, and no others are read. */
static bool place_uv_set(wk_gltf_surface *surface, uint32_t set, uint32_t *place) {
    *place = 0;
    while (*place < surface->uv_set_count && surface->uv_sets[*place] != set)
        ++*place;
    if (*place == WICK_MAX_UV_SETS)
        return false;
    surface->uv_sets[*place] = set;
    surface->uv_set_count = WK_MAX(surface->uv_set_count, *place + 1);
    return true;
}

static wk_node find_image(wk_node texture) {
    wk_node webp = wk_member(wk_gltf_extension(texture, "EXT_texture_webp"), "source");
    wk_node source = webp.value ? webp : wk_member(texture, "source");
    void *extension = json_object_iter(wk_member(texture, "extensions").value);
    if (!source.value && extension)
        wk_reject(texture, "its only image needs the extension %.80s, which is not supported",
                  json_object_iter_key(extension));
    return source;
}

bool wk_gltf_read_map(wk_gltf *gltf, wk_node info, wick_map_kind kind, wk_gltf_surface *surface) {
    if (!info.value)
        return false;
    wk_node texture = wk_gltf_follow(gltf, WK_GLTF_TEXTURES, wk_member(info, "index"));
    wk_node image = find_image(texture);
    if (!image.value) {
        wk_gltf_warn(gltf, "a texture that has no image is left out");
        return false;
    }

    wick_map map = {0};
    wk_node transform = wk_gltf_extension(info, "KHR_texture_transform");
    int64_t set = wk_integer(wk_member(info, "texCoord"), WK_IDS, 0);
    set = wk_integer(wk_member(transform, "texCoord"), WK_IDS, set);
    if (!place_uv_set(surface, (uint32_t)set, &map.uv_set)) {
        wk_gltf_warn(gltf, "a material's maps use over four UV sets, and some are left out");
        return false;
    }
    read_transform(transform, &map);
    wk_node sampler = wk_member(texture, "sampler");
    if (sampler.value)
        map.sampling = read_sampler(wk_gltf_follow(gltf, WK_GLTF_SAMPLERS, sampler));

    bool is_color =
        kind == WICK_MAP_COLOR || kind == WICK_MAP_EMISSION || kind == WICK_MAP_SPECULAR_COLOR;
    surface->textures[kind] = wk_gltf_use_image(gltf, image, !is_color);
    surface->desc.maps[kind] = map;
    return true;
}

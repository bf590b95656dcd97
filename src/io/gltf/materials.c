/* Materials. A map that its factor cancels is not read. */
#include "io/gltf/reader.h"

#define HIGHEST_IOR 1000

/* For a map whose strength is a number beside it. Returns that number, or else 0. */
static float read_scaled_map(wk_gltf *gltf, wk_node info, wick_map_kind kind,
                             wk_gltf_surface *surface) {
    float scale = kind == WICK_MAP_OCCLUSION
                      ? wk_gltf_factor(wk_member(info, "strength"), WK_FRACTIONS, 1)
                      : wk_gltf_factor(wk_member(info, "scale"), WK_GLTF_EXTENTS, 1);
    return scale != 0 && wk_gltf_read_map(gltf, info, kind, surface) ? scale : 0;
}

static void read_color(wk_gltf *gltf, wk_node item, wk_node pbr, wk_gltf_surface *surface) {
    wick_surface_desc *desc = &surface->desc;
    float rgba[4] = {1, 1, 1, 1};
    wk_gltf_numbers(wk_member(pbr, "baseColorFactor"), 4, rgba);
    for (int i = 0; i < 4; i++)
        rgba[i] = (float)wk_clamp(rgba[i], 0, 1);
    desc->color = (wick_rgb){rgba[0], rgba[1], rgba[2]};
    if (wk_gltf_read_map(gltf, wk_member(pbr, "baseColorTexture"), WICK_MAP_COLOR, surface))
        desc->color = wk_nonzero_rgb(desc->color);

    desc->alpha = (wick_alpha)wk_choice(wk_member(item, "alphaMode"),
                                        WK_NAMES("OPAQUE", "MASK", "BLEND"), WICK_ALPHA_OPAQUE);
    if (desc->alpha == WICK_ALPHA_MASK) {
        float cutoff = wk_gltf_factor(wk_member(item, "alphaCutoff"), (wk_range){0, 2}, 0.5f);
        desc->alpha_cutoff = fminf(cutoff, 1);
        if (cutoff == 0)
            desc->alpha = WICK_ALPHA_OPAQUE;
        if (cutoff > 1)
            rgba[3] = 0;
    }
    desc->transparency = desc->alpha == WICK_ALPHA_OPAQUE ? 0 : 1 - rgba[3];
}

static void read_emission(wk_gltf *gltf, wk_node item, wk_gltf_surface *surface) {
    wk_node extension = wk_gltf_extension(item, "KHR_materials_emissive_strength");
    float strength = wk_gltf_factor(wk_member(extension, "emissiveStrength"),
                                    (wk_range){0, WICK_MAX_INTENSITY}, 1);
    float most = WICK_MAX_INTENSITY / fmaxf(2 * strength, 1);
    wick_rgb color = wk_gltf_color(wk_member(item, "emissiveFactor"), fmaxf(most, 1), 0);
    surface->desc.emission = wk_multiply(color, wk_gray(strength));
    if (!wk_is_black(surface->desc.emission))
        wk_gltf_read_map(gltf, wk_member(item, "emissiveTexture"), WICK_MAP_EMISSION, surface);
}

static void read_specular(wk_gltf *gltf, wk_node item, wk_gltf_surface *surface) {
    wick_surface_desc *desc = &surface->desc;
    float ior = wk_gltf_factor(wk_member(wk_gltf_extension(item, "KHR_materials_ior"), "ior"),
                               (wk_range){0, HIGHEST_IOR}, 1.5f);
    desc->ior = ior == 0 ? HIGHEST_IOR : fmaxf(ior, 1); /* Zero stands for infinity. */

    wk_node specular = wk_gltf_extension(item, "KHR_materials_specular");
    desc->matte = 1 - wk_gltf_factor(wk_member(specular, "specularFactor"), WK_FRACTIONS, 1);
    desc->specular_color = wk_nonzero_rgb(
        wk_gltf_color(wk_member(specular, "specularColorFactor"), WICK_MAX_EXTENT, 1));
    if (desc->matte == 1)
        return;
    wk_gltf_read_map(gltf, wk_member(specular, "specularTexture"), WICK_MAP_SPECULAR, surface);
    wk_gltf_read_map(gltf, wk_member(specular, "specularColorTexture"), WICK_MAP_SPECULAR_COLOR,
                     surface);
}

static void read_coat(wk_gltf *gltf, wk_node coat, wk_gltf_surface *surface) {
    wick_surface_desc *desc = &surface->desc;
    desc->coat = wk_gltf_factor(wk_member(coat, "clearcoatFactor"), WK_FRACTIONS, 0);
    if (desc->coat == 0)
        return;
    desc->coat_roughness =
        wk_gltf_factor(wk_member(coat, "clearcoatRoughnessFactor"), WK_FRACTIONS, 0);
    wk_gltf_read_map(gltf, wk_member(coat, "clearcoatTexture"), WICK_MAP_COAT, surface);
    wk_gltf_read_map(gltf, wk_member(coat, "clearcoatRoughnessTexture"), WICK_MAP_COAT_ROUGHNESS,
                     surface);
    desc->coat_normal_scale = read_scaled_map(gltf, wk_member(coat, "clearcoatNormalTexture"),
                                              WICK_MAP_COAT_NORMAL, surface);
}

static void make_surface(wk_gltf *gltf, wk_node item, void *out) {
    wk_gltf_surface *surface = out;
    wick_surface_desc *desc = &surface->desc;
    WK_GLTF_PUSH(gltf, &gltf->data->surfaces, surface);
    wk_node pbr = wk_member(item, "pbrMetallicRoughness");
    read_color(gltf, item, pbr, surface);
    desc->is_two_sided = wk_bool(wk_member(item, "doubleSided"), false);
    desc->is_unlit = wk_gltf_extension(item, "KHR_materials_unlit").value != NULL;
    if (desc->is_unlit)
        return;

    desc->metallic = wk_gltf_factor(wk_member(pbr, "metallicFactor"), WK_FRACTIONS, 1);
    desc->roughness = wk_gltf_factor(wk_member(pbr, "roughnessFactor"), WK_FRACTIONS, 1);
    wk_gltf_read_map(gltf, wk_member(pbr, "metallicRoughnessTexture"), WICK_MAP_ROUGHNESS_METAL,
                     surface);
    desc->normal_scale =
        read_scaled_map(gltf, wk_member(item, "normalTexture"), WICK_MAP_NORMAL, surface);
    read_emission(gltf, item, surface);
    desc->occlusion_strength =
        read_scaled_map(gltf, wk_member(item, "occlusionTexture"), WICK_MAP_OCCLUSION, surface);
    read_specular(gltf, item, surface);
    read_coat(gltf, wk_gltf_extension(item, "KHR_materials_clearcoat"), surface);
}

const wk_gltf_surface *wk_gltf_use_material(wk_gltf *gltf, wk_node index) {
    if (index.value)
        return wk_gltf_get(gltf, WK_GLTF_MATERIALS, index, sizeof(wk_gltf_surface), make_surface);
    if (!gltf->default_surface) {
        gltf->default_surface = wk_gltf_allocate(gltf, index, 1, sizeof(wk_gltf_surface));
        if (gltf->default_surface)
            make_surface(gltf, index, gltf->default_surface);
    }
    return gltf->default_surface;
}

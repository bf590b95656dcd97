/* Materials, maps and images. */
#include "builder.h"

#include <stdlib.h>
#include <turbojpeg.h>
#include <webp/encode.h>
#include <zlib.h>

#define SHEET_TEXTURE "'images':[{'uri':'sheet.png'}],'textures':[{'source':0}],"
#define UV_MESH SHOW("'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0")
#define COLOR_MAP "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"

static void start_mapped(void) {
    start_triangle();
    FLOATS("VEC2", 0, 0, 1, 0, 0, 1);
}

static const wk_gltf_surface *load_material(const char *members) {
    start_mapped();
    return surface_of(LOAD(SHEET_TEXTURE "'materials':[{%s}]," UV_MESH, members), 0);
}

static void has_the_default_material(void **state) {
    (void)state;
    start_triangle();
    const wick_surface_desc *surface = &surface_of(LOAD(SHOW(POSITIONS)), 0)->desc;
    assert_rgb(surface->color, 1, 1, 1);
    assert_rgb(surface->emission, 0, 0, 0);
    assert_near(surface->metallic, 1);
    assert_near(surface->roughness, 1);
    assert_near(surface->ior, 1.5f);
    assert_int_equal(surface->alpha, WICK_ALPHA_OPAQUE);
    assert_false(surface->is_two_sided);
}

static void reads_factors_and_extensions(void **state) {
    (void)state;
    const wick_surface_desc *surface =
        &load_material(
             "'pbrMetallicRoughness':{'baseColorFactor':[0.1,0.2,1.001,0.25],'metallicFactor':0.4,"
             "'roughnessFactor':1.2},'alphaMode':'BLEND','doubleSided':true,'emissiveFactor':"
             "[1,0.5,0],'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':8},"
             "'KHR_materials_ior':{'ior':2},'KHR_materials_specular':{'specularFactor':0.3,"
             "'specularColorFactor':[10,1,0]},'KHR_materials_clearcoat':{'clearcoatFactor':0.6,"
             "'clearcoatRoughnessFactor':0.7}}")
             ->desc;
    assert_rgb(surface->color, 0.1f, 0.2f, 1);
    assert_rgb(surface->emission, 8, 4, 0);
    assert_rgb(surface->specular_color, 10, 1, 0);
    assert_near(surface->metallic, 0.4f);
    assert_near(surface->roughness, 1);
    assert_near(surface->transparency, 0.75f);
    assert_near(surface->ior, 2);
    assert_near(surface->matte, 0.7f);
    assert_near(surface->coat, 0.6f);
    assert_near(surface->coat_roughness, 0.7f);
    assert_int_equal(surface->alpha, WICK_ALPHA_BLEND);
    assert_true(surface->is_two_sided);
    assert_true(load_material("'extensions':{'KHR_materials_unlit':{}}")->desc.is_unlit);
}

static void reads_alpha_masks(void **state) {
    (void)state;
    assert_near(load_material("'alphaMode':'MASK'")->desc.alpha_cutoff, 0.5f);
    assert_near(load_material("'alphaMode':'MASK','alphaCutoff':0.25")->desc.alpha_cutoff, 0.25f);
    assert_int_equal(load_material("'alphaMode':'MASK','alphaCutoff':0")->desc.alpha,
                     WICK_ALPHA_OPAQUE);
    assert_near(load_material("'alphaMode':'MASK','alphaCutoff':1.1")->desc.transparency, 1);
    assert_near(
        load_material("'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0]}")->desc.transparency,
        0);
}

/* To libwick, zero means the default. */
static void keeps_zeros_from_becoming_defaults(void **state) {
    (void)state;
    const wk_gltf_surface *surface = load_material(
        "'pbrMetallicRoughness':{'baseColorFactor':[0,0,0,1],'baseColorTexture':{'index':0,"
        "'extensions':{'KHR_texture_transform':{'scale':[0,0]}}}},'normalTexture':{'index':0,"
        "'scale':0},'occlusionTexture':{'index':0,'strength':0},'emissiveTexture':{'index':0},"
        "'extensions':{'KHR_materials_ior':{'ior':0},'KHR_materials_specular':{"
        "'specularColorFactor':[0,0,0]}}");
    const float tiny[] = {surface->desc.color.r, surface->desc.specular_color.r,
                          surface->desc.maps[WICK_MAP_COLOR].scale.x};
    for (size_t i = 0; i < WK_COUNT(tiny); i++)
        assert_true(tiny[i] > 0 && tiny[i] < 1e-5f);
    assert_true(surface->desc.ior >= 100);
    assert_null(surface->textures[WICK_MAP_NORMAL]);
    assert_null(surface->textures[WICK_MAP_OCCLUSION]);
    assert_null(surface->textures[WICK_MAP_EMISSION]);
}

static void reads_every_map_from_one_decoding(void **state) {
    (void)state;
#define MAP(name) "'" name "Texture':{'index':0}"
    const wk_gltf_surface *surface =
        load_material("'pbrMetallicRoughness':{" MAP("baseColor") "," MAP(
            "metallicRoughness") "},"
                                 "'normalTexture':{'index':0,'scale':-2},'occlusionTexture'"
                                 ":{'index':0,"
                                 "'strength':0.5},"
                                 "'emissiveFactor':[1,1,1]," MAP(
                                     "emissive") ",'extensions':{'KHR_"
                                                 "materials_specular':"
                                                 "{" MAP("specular") "," MAP(
                                                     "specularColo"
                                                     "r") "},'KHR_"
                                                          "material"
                                                          "s_"
                                                          "clearcoa"
                                                          "t':{'"
                                                          "clearcoa"
                                                          "tFactor'"
                                                          ":1," MAP("clearcoat") "," MAP(
                                                              "clea"
                                                              "rcoa"
                                                              "tRou"
                                                              "ghne"
                                                              "ss") "," MAP("clearcoatNormal") "}"
                                                                                               "}");
    for (int kind = 0; kind < WICK_MAP_COUNT; kind++) {
        const wick_texture_desc *texture = &surface->textures[kind]->desc;
        assert_int_equal(texture->is_data, kind != WICK_MAP_COLOR && kind != WICK_MAP_EMISSION &&
                                               kind != WICK_MAP_SPECULAR_COLOR);
        assert_ptr_equal(texture->pixels, surface->textures[0]->desc.pixels);
    }
    assert_int_equal(surface->textures[0]->desc.pixels[(size_t)4 * (8 * 2 + 3)], 23);
    assert_near(surface->desc.normal_scale, -2);
    assert_near(surface->desc.coat_normal_scale, 1);
    assert_near(surface->desc.occlusion_strength, 0.5f);
}

static void decodes_a_file_once_for_two_images(void **state) {
    (void)state;
    start_mapped();
    const wick_model *model = LOAD(
        "'images':[{'uri':'sheet.png'},{'uri':'sheet.png'}],'textures':[{'source':0},{'source':1}],"
        "'materials':[{'normalTexture':{'index':0},'occlusionTexture':{'index':1}}]," UV_MESH);
    assert_int_equal(model->data->textures.count, 1);
    assert_int_equal(model->file_count, 2);
}

static void reads_samplers(void **state) {
    (void)state;
    static const int filters[] = {9728, 9729, 9984, 9985, 9986, 9987};
    static const wick_mipmaps mipmaps[] = {WICK_MIPMAPS_OFF, WICK_MIPMAPS_NEAREST,
                                           WICK_MIPMAPS_BLEND};
    start_mapped();
    for (int i = 0; i < 6; i++) {
        const wick_model *model = LOAD(
            "'samplers':[{'wrapS':33071,'wrapT':33648,'magFilter':%d,'minFilter':%d}],'images':"
            "[{'uri':'sheet.png'}],'textures':[{'source':0,'sampler':0}]," COLOR_MAP UV_MESH,
            filters[1 - i % 2], filters[i]);
        wick_sampling sampling = surface_of(model, 0)->desc.maps[WICK_MAP_COLOR].sampling;
        assert_int_equal(sampling.wrap_u, WICK_WRAP_CLAMP);
        assert_int_equal(sampling.wrap_v, WICK_WRAP_MIRROR);
        assert_int_equal(sampling.enlarge_nearest, i % 2 == 1);
        assert_int_equal(sampling.shrink_nearest, i % 2 == 0);
        assert_int_equal(sampling.mipmaps, mipmaps[i / 2]);
    }
}

static void reads_transforms_and_any_uv_set(void **state) {
    (void)state;
    start_mapped();
    FLOATS("VEC2", 7, 8, 0, 0, 0, 0);
    FLOATS("VEC4", 1, 0, 0, -1, 1, 0, 0, 1, 1, 0, 0, 1);
#define MANY_SETS                                                                                  \
    "'attributes':{'POSITION':0,'NORMAL':0,'TANGENT':3,'TEXCOORD_0':99,'TEXCOORD_1':1,'TEXCOORD_"  \
    "6':2}"
    const wick_model *model =
        LOAD(SHEET_TEXTURE
             "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,"
             "'extensions':{'KHR_texture_transform':{'texCoord':6,'offset':[1,2],'scale':[3,-4],"
             "'rotation':1.5707963}}}},'normalTexture':{'index':0,'texCoord':1}}]," SHOW(
                 MANY_SETS ",'material':0},{" MANY_SETS));
    const wick_map *maps = surface_of(model, 0)->desc.maps;
    const wick_mesh_desc *mesh = mesh_of(model, 0);
    assert_vec2(maps[WICK_MAP_COLOR].offset, 1, 2);
    assert_vec2(maps[WICK_MAP_COLOR].scale, 3, -4);
    assert_near(maps[WICK_MAP_COLOR].angle, 90);
    assert_vec2(mesh->uvs[maps[WICK_MAP_COLOR].uv_set][0], 7, 8);
    assert_vec2(mesh->uvs[maps[WICK_MAP_NORMAL].uv_set][1], 1, 0);
    assert_near(mesh->tangents[3], -1);
    assert_null(mesh_of(model, 1)->tangents);
    assert_null(mesh_of(model, 1)->uvs[0]);
}

static const uint8_t *load_embedded(const void *bytes, size_t size, const char *texture) {
    start_mapped();
    const wick_model *model =
        LOAD("'images':[{'bufferView':%d}],'textures':[{%s}]," COLOR_MAP UV_MESH,
             add_view(bytes, size, ""), texture);
    return surface_of(model, 0)->textures[WICK_MAP_COLOR]->desc.pixels;
}

static void decodes_jpeg_and_webp(void **state) {
    (void)state;
    static const uint8_t pixel[] = {200, 100, 50, 128};
    uint8_t *bytes = NULL;
    size_t size = WebPEncodeLosslessRGBA(pixel, 1, 1, 4, &bytes);
    assert_memory_equal(
        load_embedded(bytes, size, "'source':9,'extensions':{'EXT_texture_webp':{'source':0}}"),
        pixel, 4);
    WebPFree(bytes);

    bytes = NULL;
    unsigned long length = 0;
    tjhandle jpeg = tjInitCompress();
    assert_int_equal(
        tjCompress2(jpeg, pixel, 1, 0, 1, TJPF_RGBX, &bytes, &length, TJSAMP_444, 100, 0), 0);
    assert_int_in_range(load_embedded(bytes, length, "'source':0")[1], 98, 102);
    tjFree(bytes);
    tjDestroy(jpeg);
}

/* Sets the checksum of a PNG chunk of under 256 bytes. */
static void seal(uint8_t *chunk) {
    uLong sum = crc32(0, chunk + 4, 4u + chunk[3]);
    for (int i = 0; i < 4; i++)
        chunk[8 + chunk[3] + i] = (uint8_t)(sum >> (24 - 8 * i));
}

static void ignores_the_gamma_of_a_png(void **state) {
    (void)state;
    uint8_t png[512];
    size_t size = get_bytes("sheet.png", png, sizeof png);
    const uint8_t linear[16] = {0, 0, 0, 4, 'g', 'A', 'M', 'A', 0, 0x01, 0x86, 0xA0};
    assert_memory_equal(png + 37, "sRGB", 4);
    memmove(png + 33 + sizeof linear, png + 46, size - 46);
    seal(memcpy(png + 33, linear, sizeof linear));
    assert_int_equal(load_embedded(png, size + 3, "'source':0")[(size_t)4 * 63], 77);
}

static void refuses_missing_and_bad_images(void **state) {
    (void)state;
#define WITH_IMAGE(uri) "'images':[{'uri':'" uri "'}],'textures':[{'source':0}]," COLOR_MAP UV_MESH
    start_mapped();
    REFUSE("images[0].uri: gone.png: cannot open", WITH_IMAGE("gone.png"));
    REFUSE("images[0]: embedded: not a PNG, JPEG, WebP", WITH_IMAGE("data:,junk"));
    REFUSE("baseColorTexture.index: there is no textures[0]", COLOR_MAP UV_MESH);
    REFUSE("textures[0]: its only image needs the extension KHR_texture_basisu",
           "'textures':[{'extensions':{'KHR_texture_basisu':{'source':0}}}]," COLOR_MAP UV_MESH);
    assert_int_equal(LOAD("'textures':[{}]," COLOR_MAP UV_MESH)->warning_count, 1);

    uint8_t png[512];
    size_t size = get_bytes("sheet.png", png, sizeof png);
    put_bytes("b.png", png, size - 30);
    REFUSE("images[0]: b.png: cannot decode the PNG image", WITH_IMAGE("b.png"));
    memcpy(png + 16, (uint8_t[]){0, 0, 0x40, 1, 0, 0, 0x40, 0}, 8);
    seal(png + 8);
    put_bytes("b.png", png, size);
    REFUSE("images[0]: b.png: the image is 16385x16384 pixels; the limit is 16384 on a side",
           WITH_IMAGE("b.png"));
    png[19] = 0;
    seal(png + 8);
    put_bytes("b.png", png, size);
    put_bytes("c.png", png, size);
    REFUSE(
        "images[2]: the image is 8x8 pixels; the limit is 536870912 for all",
        "'images':[{'uri':'b.png'},{'uri':'c.png'},{'uri':'sheet.png'}],'textures':[{'source':0},"
        "{'source':1},{'source':2}],'materials':[{'pbrMetallicRoughness':{" MAP(
            "baseColor") "},"
                         "'normalTexture':{'index':1},'occlusionTexture':{'index':2}}]," UV_MESH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(has_the_default_material),
        cmocka_unit_test(reads_factors_and_extensions),
        cmocka_unit_test(reads_alpha_masks),
        cmocka_unit_test(keeps_zeros_from_becoming_defaults),
        cmocka_unit_test(reads_every_map_from_one_decoding),
        cmocka_unit_test(decodes_a_file_once_for_two_images),
        cmocka_unit_test(reads_samplers),
        cmocka_unit_test(reads_transforms_and_any_uv_set),
        cmocka_unit_test(decodes_jpeg_and_webp),
        cmocka_unit_test(ignores_the_gamma_of_a_png),
        cmocka_unit_test(refuses_missing_and_bad_images),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}

#include "raster2d/copier.h"

#include "base/numbers.h"

/* Marks are made in rows of this many words, since one row of workgroups would not hold them. */
static const uint32_t MARK_ROW_WORDS = 4096;

typedef struct wk_copier {
    wk_graph *graph;
    wk_storage occluder, albedo, emission;
} wk_copier;

typedef enum channels {
    UNREADABLE,
    WITHOUT_ALPHA,
    WITH_ALPHA
} channels;

static channels channels_of(WGPUTexture texture) {
    switch (wgpuTextureGetFormat(texture)) {
    case WGPUTextureFormat_R8Unorm:
    case WGPUTextureFormat_R16Float:
    case WGPUTextureFormat_R32Float:
    case WGPUTextureFormat_RG11B10Ufloat:
    case WGPUTextureFormat_RGB9E5Ufloat:
        return WITHOUT_ALPHA;
    case WGPUTextureFormat_RGBA8Unorm:
    case WGPUTextureFormat_RGBA8UnormSrgb:
    case WGPUTextureFormat_BGRA8Unorm:
    case WGPUTextureFormat_BGRA8UnormSrgb:
    case WGPUTextureFormat_RGB10A2Unorm:
    case WGPUTextureFormat_RGBA16Float:
    case WGPUTextureFormat_RGBA32Float:
        return WITH_ALPHA;
    default:
        return UNREADABLE;
    }
}

const char *wk_texture_fault(WGPUTexture texture) {
    if (!(wgpuTextureGetUsage(texture) & WGPUTextureUsage_TextureBinding))
        return "lacks the usage TextureBinding";
    if (wgpuTextureGetDimension(texture) != WGPUTextureDimension_2D ||
        wgpuTextureGetDepthOrArrayLayers(texture) != 1 || wgpuTextureGetSampleCount(texture) != 1)
        return "is not a 2D texture with one layer and one sample";
    if (channels_of(texture) == UNREADABLE)
        return "has a format other than uncompressed R, RGB or RGBA, in unorm or float";
    return NULL;
}

WGPUTexture wk_any_texture(const wick_textures *textures) {
    return textures->occluder ? textures->occluder
           : textures->albedo ? textures->albedo
                              : textures->emission;
}

wick_status wk_copier_create(wk_gpu *gpu, wk_images *images, wk_image *image, wick_error *err) {
    image->copier = wk_allocate(&gpu->allocator, sizeof *image->copier);
    if (image->copier)
        image->copier->graph = wk_graph_create(gpu);
    wick_status status = image->copier && image->copier->graph
                             ? wk_images_place(gpu, images, image, true, err)
                             : wk_out_of_memory(err);
    if (status != WICK_OK)
        wk_copier_destroy(gpu, image->copier);
    return status;
}

void wk_copier_destroy(wk_gpu *gpu, wk_copier *copier) {
    if (!copier)
        return;
    wk_graph_destroy(copier->graph);
    wk_storage_release(gpu, &copier->occluder);
    wk_storage_release(gpu, &copier->albedo);
    wk_storage_release(gpu, &copier->emission);
    wk_free(&gpu->allocator, copier);
}

/* One that is absent is bound as another, which the kernel then ignores. */
static wick_status borrow(wk_gpu *gpu, wk_copier *copier, const wick_textures *from,
                          wick_error *err) {
    WGPUTexture any = wk_any_texture(from);
    WK_TRY(wk_texture_borrow(gpu, any, &copier->occluder, err));
    WK_TRY(wk_texture_borrow(gpu, from->albedo ? from->albedo : any, &copier->albedo, err));
    return wk_texture_borrow(gpu, from->emission ? from->emission : any, &copier->emission, err);
}

wk_copy wk_copy_into(const wk_image *image) {
    return (wk_copy){.size = {image->width, image->height},
                     .first_texel = image->first_texel,
                     .chain_texels = image->first_radiance - image->first_texel};
}

static wk_copy describe_copy(const wk_image *image, const wick_textures *from) {
    wk_copy copy = wk_copy_into(image);
    copy.albedo_share = from->albedo ? 1 : 0;
    copy.emission_share = from->emission ? 1 : 0;
    if (from->occluder || from->albedo)
        copy.solid_channel[channels_of(wk_any_texture(from)) == WITH_ALPHA ? 3 : 0] = 1;
    return copy;
}

/* Returns the texels' new version. With no copier, the image itself is in place already. */
static wk_resource add_halvings(wk_graph *graph, const wk_copier *copier, wk_copy copy,
                                wk_resource texels) {
    bool is_first = copier != NULL;
    do {
        texels = wk_graph_revise(graph, texels);
        wk_pass pass = {
            .name = "halve",
            .kernel = {.path = "raster2d/copier.wgsl",
                       .entry = "halve",
                       .features = {WK_FEATURE("first", is_first)}},
            WK_UNIFORMS(copy),
            .bindings[1] = WK_WRITE(texels),
            .groups = {wk_divide_up(copy.size[0], 1 << WK_HALVINGS_AT_ONCE),
                       wk_divide_up(copy.size[1], 1 << WK_HALVINGS_AT_ONCE)},
        };
        if (is_first) {
            pass.bindings[2] = WK_READ(wk_graph_import(graph, "occluder", &copier->occluder));
            pass.bindings[3] = WK_READ(wk_graph_import(graph, "albedo", &copier->albedo));
            pass.bindings[4] = WK_READ(wk_graph_import(graph, "emission", &copier->emission));
        }
        wk_graph_add(graph, &pass);
        is_first = false;
        for (uint32_t i = 0; i < WK_HALVINGS_AT_ONCE; i++) {
            copy.first_texel += copy.size[0] * copy.size[1];
            copy.size[0] = wk_divide_up(copy.size[0], 2);
            copy.size[1] = wk_divide_up(copy.size[1], 2);
        }
    } while (copy.size[0] > 1 || copy.size[1] > 1);
    return texels;
}

static wk_resource add_marks(wk_graph *graph, wk_copy copy, wk_resource texels) {
    uint32_t halved_texels = copy.chain_texels - copy.size[0] * copy.size[1];
    uint32_t words = wk_divide_up(halved_texels, WK_MARKS_PER_WORD);
    texels = wk_graph_revise(graph, texels);
    wk_pass pass = {
        .name = "mark",
        .kernel = {.path = "raster2d/copier.wgsl", .entry = "mark"},
        WK_UNIFORMS(copy),
        .bindings[1] = WK_WRITE(texels),
        .groups = {wk_divide_up(WK_MIN(words, MARK_ROW_WORDS), WK_MARK_GROUP),
                   wk_divide_up(words, MARK_ROW_WORDS)},
    };
    wk_graph_add(graph, &pass);
    return texels;
}

wk_resource wk_add_halvings_and_marks(wk_graph *graph, wk_copy copy, wk_resource texels) {
    return add_marks(graph, copy, add_halvings(graph, NULL, copy, texels));
}

wick_status wk_copier_run(wk_gpu *gpu, wk_images *images, const wk_image *image,
                          const wick_textures *textures, wick_error *err) {
    WK_TRY(borrow(gpu, image->copier, textures, err));
    wk_graph *graph = image->copier->graph;
    wk_graph_begin(graph);
    wk_copy copy = describe_copy(image, textures);
    wk_resource texels = wk_graph_import(graph, "images", &images->texels.buffer);
    wk_graph_keep(graph, add_marks(graph, copy, add_halvings(graph, image->copier, copy, texels)));
    images->reclaimed++;
    return wk_graph_run(graph, WICK_TIMING_OFF, err);
}

/* Images that are copied from the host's textures. */
#include "api/check.h"
#include "api/context.h"
#include "raster2d/copier.h"

static bool is_texture(const wk_call *call, const char *field, WGPUTexture texture,
                       const wk_image *image) {
    if (!texture)
        return true;
    const char *fault = wk_texture_fault(texture);
    if (fault) {
        wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE, "%s: %s %s", call->function, field, fault);
        return false;
    }
    return wk_part_is_within(call, field, "'s width", wgpuTextureGetWidth(texture), image->width,
                             image->width) &&
           wk_part_is_within(call, field, "'s height", wgpuTextureGetHeight(texture), image->height,
                             image->height);
}

static bool fit_image(const wk_call *call, const wick_textures *textures, const wk_image *image) {
    return is_texture(call, "occluder", textures->occluder, image) &&
           is_texture(call, "albedo", textures->albedo, image) &&
           is_texture(call, "emission", textures->emission, image);
}

static bool are_given(const wk_call *call, const wick_textures *textures) {
    return wk_is_given(call, "textures", textures) &&
           wk_is_given(call, "each of occluder, albedo and emission", wk_any_texture(textures));
}

wick_image wick_image_from_textures(wick_context *ctx, const wick_textures *textures) {
    if (!ctx)
        return (wick_image){0};
    wk_call call = {__func__, wk_record(ctx)};
    if (!are_given(&call, textures))
        return (wick_image){0};
    wk_image image = {.width = wgpuTextureGetWidth(wk_any_texture(textures)),
                      .height = wgpuTextureGetHeight(wk_any_texture(textures))};
    if (!wk_is_count(&call, "width", image.width, 1, WICK_MAX_IMAGE_SIZE) ||
        !wk_is_count(&call, "height", image.height, 1, WICK_MAX_IMAGE_SIZE) ||
        !fit_image(&call, textures, &image) || !wk_can_make_image(ctx, call.err) ||
        wk_copier_create(&ctx->gpu, &ctx->image_store, &image, call.err) != WICK_OK)
        return (wick_image){0};

    wick_image id = wk_adopt_image(ctx, &image, call.err);
    if (id.id != 0 &&
        wk_copier_run(&ctx->gpu, &ctx->image_store, &image, textures, call.err) == WICK_OK)
        return id;
    wick_image_destroy(ctx, id);
    return (wick_image){0};
}

void wick_image_update(wick_context *ctx, wick_image image, const wick_textures *textures) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    const wk_image *found = wk_find(&call, &ctx->images, image.id, "image");
    if (!found)
        return;
    if (!found->copier)
        wk_break_rule(call.err, WICK_RULE_OUT_OF_RANGE,
                      "%s: image is not from wick_image_from_textures", __func__);
    else if (are_given(&call, textures) && fit_image(&call, textures, found))
        wk_copier_run(&ctx->gpu, &ctx->image_store, found, textures, call.err);
}

#include "api/check.h"
#include "api/context.h"
#include "raster2d/copier.h"

static bool is_image(const wk_call *call, const wick_image_desc *desc) {
    return wk_is_given(call, "desc", desc) &&
           wk_is_count(call, "width", desc->width, 1, WICK_MAX_IMAGE_SIZE) &&
           wk_is_count(call, "height", desc->height, 1, WICK_MAX_IMAGE_SIZE) &&
           wk_is_given(call, "pixels", desc->pixels) &&
           wk_is_within(call, "filter", desc->filter, 0, WICK_FILTER_SMOOTH);
}

bool wk_can_make_image(wick_context *ctx, wick_error *err) {
    if (!ctx->is_frame_open)
        wk_images_reclaim(&ctx->image_store);
    return wk_gpu_check_alive(&ctx->gpu, err) == WICK_OK;
}

static void release(wick_context *ctx, const wk_image *image) {
    wk_images_retire(&ctx->image_store, image->first_texel);
    wk_copier_destroy(&ctx->gpu, image->copier);
}

wick_image wk_adopt_image(wick_context *ctx, const wk_image *made, wick_error *err) {
    wk_image *image = wk_allocate(&ctx->gpu.allocator, sizeof *image);
    uint64_t id = image ? wk_ids_add(&ctx->images, &ctx->gpu.allocator, image) : 0;
    if (id != 0) {
        *image = *made;
    } else {
        wk_out_of_memory(err);
        release(ctx, made);
        wk_free(&ctx->gpu.allocator, image);
    }
    return (wick_image){id};
}

wick_image wick_image_create(wick_context *ctx, const wick_image_desc *desc) {
    if (!ctx)
        return (wick_image){0};
    wk_call call = {__func__, wk_record(ctx)};
    wk_image image;
    if (!is_image(&call, desc) || !wk_can_make_image(ctx, call.err) ||
        wk_images_add(&ctx->gpu, &ctx->image_store, desc, &image, call.err) != WICK_OK)
        return (wick_image){0};
    return wk_adopt_image(ctx, &image, call.err);
}

void wick_image_destroy(wick_context *ctx, wick_image image) {
    if (!ctx || image.id == 0)
        return;
    wk_image *found =
        wk_find(&(wk_call){__func__, wk_record(ctx)}, &ctx->images, image.id, "image");
    if (found) {
        ctx->images_destroyed++;
        release(ctx, found);
        wk_ids_remove(&ctx->images, image.id);
        wk_free(&ctx->gpu.allocator, found);
    }
}

/* Its texels go with the whole store. */
static void forget(wick_context *ctx, void *object) {
    wk_image *image = object;
    wk_copier_destroy(&ctx->gpu, image->copier);
    wk_free(&ctx->gpu.allocator, image);
}

void wk_images_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->images, forget);
    wk_images_release(&ctx->gpu, &ctx->image_store);
}

#include "api/context.h"

#include "api/check.h"

const char *wick_version(void) {
    return WICK_VERSION;
}

wick_status wick_create(const wick_desc *desc, wick_context **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    wick_desc settings = desc ? *desc : (wick_desc){0};
    wick_context *ctx = wk_allocate(&settings.allocator, sizeof *ctx);
    if (!ctx)
        return wk_out_of_memory(err);

    wick_status status = wk_gpu_open(&ctx->gpu, &settings, err);
    if (status == WICK_OK)
        *out = ctx;
    else
        wick_destroy(ctx);
    return status;
}

void wk_destroy_all(wick_context *ctx, wk_ids *ids, wk_destroyer *destroy) {
    for (size_t i = 0; i < ids->slots.count; i++)
        if (ids->slots.items[i].object)
            destroy(ctx, ids->slots.items[i].object);
    wk_free(&ctx->gpu.allocator, ids->slots.items);
}

void wick_destroy(wick_context *ctx) {
    if (!ctx)
        return;
    wk_reads_destroy(ctx);
    wk_canvases_destroy(ctx);
    wk_tilemaps_destroy(ctx);
    wk_groups_destroy(ctx);
    wk_environments_destroy(ctx);
    wk_meshes_destroy(ctx);
    wk_surfaces_destroy(ctx);
    wk_functions_destroy(ctx);
    wk_shaders_destroy(ctx);
    wk_sheets_destroy(ctx);
    wk_tracer3d_release(&ctx->gpu, &ctx->tracer);
    wk_assets_release(&ctx->gpu, &ctx->assets);
    wk_images_destroy(ctx);
    wk_gpu_close(&ctx->gpu);

    wick_allocator allocator = ctx->gpu.allocator;
    wk_scene2d_release(&allocator, &ctx->scene);
    wk_scene3d_release(&allocator, &ctx->scene3d);
    wk_free(&allocator, ctx);
}

void *wk_start_making(wick_context *ctx, size_t size, wick_error *err) {
    if (wk_gpu_check_alive(&ctx->gpu, err) != WICK_OK)
        return NULL;
    void *object = wk_allocate(&ctx->gpu.allocator, size);
    if (!object)
        wk_out_of_memory(err);
    return object;
}

uint64_t wk_adopt(wick_context *ctx, wk_ids *ids, void *object, bool is_whole,
                  wk_destroyer *destroy, wick_error *err) {
    uint64_t id = is_whole ? wk_ids_add(ids, &ctx->gpu.allocator, object) : 0;
    if (id == 0 && is_whole)
        wk_out_of_memory(err);
    if (id == 0 && object)
        destroy(ctx, object);
    return id;
}

wick_status wick_take_error(wick_context *ctx, wick_error *err) {
    WK_REQUIRE(ctx, err);
    wick_error *late = &ctx->gpu.late.error;
    const wick_error *first = ctx->first_error.status != WICK_OK ? &ctx->first_error : late;
    wick_status status = first->status;
    if (status != WICK_OK && err)
        *err = *first;
    ctx->first_error.status = late->status = WICK_OK;
    WK_TRY(wk_gpu_check_alive(&ctx->gpu, err));
    return status;
}

wick_status wick_poll_error(wick_context *ctx, wick_error *err) {
    WK_REQUIRE(ctx, err);
    if (ctx->gpu.late.questions && !ctx->gpu.lost)
        return WICK_PENDING;
    return wick_take_error(ctx, err);
}

void wick_notify_lost(wick_context *ctx) {
    if (ctx)
        ctx->gpu.lost = true;
}

wick_device_info wick_device_describe(const wick_context *ctx) {
    if (!ctx)
        return (wick_device_info){0};
    const wk_gpu *gpu = &ctx->gpu;
    return (wick_device_info){
        .instance = gpu->instance,
        .adapter = gpu->adapter,
        .device = gpu->device,
        .adapter_info = gpu->adapter_info,
        .has_timestamps = gpu->has_timestamps,
        .max_texture_size = gpu->limits.maxTextureDimension2D,
        .max_buffer_bytes = wk_gpu_buffer_limit(gpu),
        .allocated_bytes = gpu->allocated_bytes,
    };
}

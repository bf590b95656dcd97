/* Checks pictures of the sky, and gives ids to the environments made from them. */
#include <stdio.h>

#include "api/context.h"
#include "render3d/sky/sky.h"

static bool is_in_range(float channel) {
    return channel >= 0 && channel <= WICK_MAX_INTENSITY;
}

static bool is_environment(const wk_call *call, const wick_environment_desc *desc) {
    if (!wk_is_given(call, "desc", desc) ||
        !wk_is_count(call, "width", desc->width, 1, WICK_MAX_IMAGE_SIZE) ||
        !wk_is_count(call, "height", desc->height, 1, WICK_MAX_IMAGE_SIZE) ||
        !wk_is_given(call, "pixels", desc->pixels))
        return false;
    for (size_t i = 0; i < (size_t)desc->width * desc->height; i++) {
        wick_rgb pixel = desc->pixels[i];
        if (!is_in_range(pixel.r) || !is_in_range(pixel.g) || !is_in_range(pixel.b)) {
            char field[32];
            (void)snprintf(field, sizeof field, "pixels[%zu]", i);
            return wk_color_is_up_to(call, field, pixel, WICK_MAX_INTENSITY);
        }
    }
    return true;
}

static void destroy(wick_context *ctx, void *object) {
    wk_environment *environment = object;
    wk_environment_release(&ctx->gpu, environment);
    wk_free(&ctx->gpu.allocator, environment);
}

wick_environment wick_environment_create(wick_context *ctx, const wick_environment_desc *desc) {
    wick_environment id = {0};
    if (!ctx)
        return id;
    wk_call call = {__func__, wk_record(ctx)};
    if (!is_environment(&call, desc) || wk_gpu_check_alive(&ctx->gpu, call.err) != WICK_OK)
        return id;

    wk_environment *made = wk_allocate(&ctx->gpu.allocator, sizeof *made);
    if (!made) {
        wk_out_of_memory(call.err);
        return id;
    }
    if (wk_environment_init(&ctx->gpu, desc, made, call.err) == WICK_OK) {
        id.id = wk_ids_add(&ctx->environments, &ctx->gpu.allocator, made);
        if (id.id == 0)
            wk_out_of_memory(call.err);
    }
    if (id.id == 0)
        destroy(ctx, made);
    return id;
}

void wick_environment_destroy(wick_context *ctx, wick_environment environment) {
    if (!ctx || environment.id == 0)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_environment *found = wk_find(&call, &ctx->environments, environment.id, "environment");
    if (found && wk_is_idle(ctx, &call, found->last_frame, "environment")) {
        wk_ids_remove(&ctx->environments, environment.id);
        destroy(ctx, found);
    }
}

void wk_environments_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->environments, destroy);
}

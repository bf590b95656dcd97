/* Checks lights, and adds them to the open frame. */
#include "api/shapes.h"

static bool is_light(const wk_call *call, const wick_light *light) {
    return wk_is_given(call, "light", light) &&
           wk_is_within(call, "type", light->type, 0, WICK_LIGHT_AMBIENT) &&
           wk_is_point(call, "center", light->center) &&
           wk_is_length(call, "radius", light->radius) &&
           wk_is_radiance(call, "emission", light->emission) &&
           wk_is_length(call, "intensity", light->intensity) &&
           wk_is_albedo(call, "color", light->color) && wk_is_length(call, "range", light->range) &&
           wk_is_angle(call, "angle", light->angle) &&
           wk_is_within(call, "spread", light->spread, 0,
                        light->type == WICK_LIGHT_SUN ? 45 : 360) &&
           wk_is_share(call, "softness", light->softness) &&
           wk_is_length(call, "height", light->height) &&
           wk_is_within(call, "elevation", light->elevation, 0, 90);
}

void wick_add_light(wick_context *ctx, const wick_light *light) {
    wk_call call;
    if (!wk_can_add_shape(ctx, __func__, &call) || !is_light(&call, light))
        return;
    if (ctx->recording)
        wk_record_light(ctx, &call, light);
    else if (!wk_scene2d_add_light(&ctx->gpu.allocator, &ctx->scene, light))
        wk_out_of_memory(call.err);
}

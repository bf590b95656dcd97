#include "api/functions.h"

#include "api/context.h"

static bool is_sound(wick_context *ctx, wk_function_kind kind, wick_shader shader,
                     const wk_code *code, wick_error *err) {
    wk_functions *functions = &ctx->functions[kind];
    if (functions->refused.id != shader.id) {
        wick_status status = wk_check_function(&ctx->gpu, kind, code, &functions->refusal);
        if (status == WICK_OK)
            return true;
        functions->refused = status == WICK_INVALID ? shader : (wick_shader){0};
    }
    *err = functions->refusal;
    return false;
}

static uint32_t enrol(wick_context *ctx, const wk_call *call, wk_function_kind kind,
                      wick_shader shader, const wk_code *code) {
    wk_functions *functions = &ctx->functions[kind];
    uint32_t slot = 0;
    while (slot < WICK_MAX_MATERIAL_SHADERS &&
           wk_ids_find(&ctx->shaders, functions->shaders[slot].id))
        slot++;
    if (!wk_is_count(call, "the count of materials' shaders", slot + 1, 1,
                     WICK_MAX_MATERIAL_SHADERS) ||
        wk_gpu_check_alive(&ctx->gpu, call->err) != WICK_OK ||
        !is_sound(ctx, kind, shader, code, call->err))
        return 0;
    functions->shaders[slot] = shader;
    functions->is_current = false;
    return slot + 1;
}

uint32_t wk_find_function(wick_context *ctx, const wk_call *call, wk_function_kind kind,
                          wick_shader shader, const char *field) {
    const wk_shader *found = wk_find(call, &ctx->shaders, shader.id, field);
    if (!found)
        return 0;
    for (uint32_t i = 0; i < WICK_MAX_MATERIAL_SHADERS; i++)
        if (ctx->functions[kind].shaders[i].id == shader.id)
            return i + 1;
    return enrol(ctx, call, kind, shader, &found->code);
}

uint32_t wk_use_function(wick_context *ctx, const wk_call *call, wk_function_kind kind,
                         wick_shader shader, const char *field) {
    uint32_t number = wk_find_function(ctx, call, kind, shader, field);
    wk_shader *found = wk_ids_find(&ctx->shaders, shader.id);
    if (number != 0)
        found->last_frame = ctx->frame_number;
    return number;
}

bool wick_prepare_shape_shader(wick_context *ctx, wick_shader shader) {
    return ctx && wk_find_function(ctx, &(wk_call){__func__, wk_record(ctx)}, WK_SHAPE_FUNCTION,
                                   shader, "shader") != 0;
}

/* The dispatch borrows the shaders' modules, so one that was destroyed must leave it first. */
static wick_status update(wick_context *ctx, wk_function_kind kind, const wk_code **out,
                          wick_error *err) {
    wk_functions *functions = &ctx->functions[kind];
    const wk_code *codes[WICK_MAX_MATERIAL_SHADERS] = {0};
    for (size_t i = 0; i < WICK_MAX_MATERIAL_SHADERS; i++) {
        const wk_shader *found = wk_ids_find(&ctx->shaders, functions->shaders[i].id);
        if (found) {
            codes[i] = &found->code;
        } else if (functions->shaders[i].id != 0) {
            functions->shaders[i].id = 0;
            functions->is_current = false;
        }
    }
    if (!functions->is_current)
        WK_TRY(
            wk_dispatch_build(&ctx->gpu, &functions->dispatch, kind, codes, WK_COUNT(codes), err));
    functions->is_current = true;
    *out = &functions->dispatch.code;
    return WICK_OK;
}

wick_status wk_link_functions(wick_context *ctx, wick_error *err) {
    if (ctx->frame_kind == WK_FRAME_3D)
        return ctx->scene3d.has_functions
                   ? update(ctx, WK_SURFACE_FUNCTION, &ctx->scene3d.code, err)
                   : WICK_OK;
    wk_scene2d *scene = &ctx->scene;
    if (ctx->frame_kind != WK_FRAME_2D || scene->customs.list.count == 0)
        return WICK_OK;
    WK_TRY(update(ctx, WK_SHAPE_FUNCTION, &scene->customs.code, err));
    return wk_customs_lay_out(&ctx->gpu, &scene->customs, &scene->shapes, &ctx->image_store,
                              &scene->view, err);
}

void wk_functions_destroy(wick_context *ctx) {
    for (int kind = 0; kind < WK_FUNCTION_KINDS; kind++)
        wk_dispatch_release(&ctx->gpu, &ctx->functions[kind].dispatch);
}

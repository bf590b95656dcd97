/* Canvases, and their last pictures. */
#include "api/check.h"
#include "api/context.h"
#include "post/blit.h"

wk_renderer2d *wk_find_canvas(wick_context *ctx, wick_canvas canvas, const char *function,
                              wick_error *err) {
    wk_canvas *found = wk_find(&(wk_call){function, err}, &ctx->canvases, canvas.id, "canvas");
    return found ? &found->flat : NULL;
}

const wk_storage *wk_find_result(wick_context *ctx, wick_canvas canvas, const char *name,
                                 const char *function, wick_error *err) {
    const wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, function, err);
    const wk_storage *result = renderer ? wk_renderer2d_result(renderer, name) : NULL;
    if (renderer && !result)
        wk_break_rule(err, WICK_RULE_CALL_ORDER, "%s: %s", function,
                      wk_renderer2d_result(renderer, WK_PICTURE)
                          ? "the canvas's last frame was not a lit 2D one"
                          : "the canvas has no frame yet");
    return result;
}

static bool is_canvas_size(const wk_call *call, uint32_t width, uint32_t height) {
    return wk_is_count(call, "width", width, 1, WICK_MAX_CANVAS_SIZE) &&
           wk_is_count(call, "height", height, 1, WICK_MAX_CANVAS_SIZE);
}

static void destroy(wick_context *ctx, void *object) {
    wk_canvas *canvas = object;
    if (!canvas)
        return;
    wk_renderer2d_release(&canvas->flat);
    wk_store_release(&ctx->gpu, &canvas->store);
    wk_gi3d_release(&ctx->gpu, &canvas->solid);
    wk_free(&ctx->gpu.allocator, canvas);
}

wick_canvas wick_canvas_create(wick_context *ctx, const wick_canvas_desc *desc) {
    wick_canvas canvas = {0};
    if (!ctx)
        return canvas;
    wk_call call = {__func__, wk_record(ctx)};
    if (!wk_is_given(&call, "desc", desc) || !is_canvas_size(&call, desc->width, desc->height) ||
        !wk_is_within(&call, "quality", desc->quality, 0, WICK_QUALITY_REFERENCE) ||
        !wk_is_within(&call, "format", desc->format, 0, WICK_FORMAT_LIGHT))
        return canvas;

    wk_canvas *made = wk_start_making(ctx, sizeof *made, call.err);
    if (made && wk_renderer2d_init(&made->flat, &ctx->gpu, desc, call.err) == WICK_OK)
        canvas.id = wk_give_id(ctx, &ctx->canvases, made, call.err);
    if (canvas.id == 0)
        destroy(ctx, made);
    return canvas;
}

/* A canvas that no open frame is using. */
static wk_canvas *find_idle(wick_context *ctx, wick_canvas canvas, const wk_call *call) {
    wk_canvas *found = wk_find(call, &ctx->canvases, canvas.id, "canvas");
    if (!found || found != ctx->frame_canvas)
        return found;
    wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: the canvas's frame is still open",
                  call->function);
    return NULL;
}

void wick_canvas_resize(wick_context *ctx, wick_canvas canvas, uint32_t width, uint32_t height) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_canvas *found = find_idle(ctx, canvas, &call);
    if (!found || !is_canvas_size(&call, width, height))
        return;
    wk_renderer2d *renderer = &found->flat;
    if (width != renderer->desc.width || height != renderer->desc.height)
        wk_graph_trim(renderer->graph);
    renderer->desc.width = width;
    renderer->desc.height = height;
}

void wick_canvas_destroy(wick_context *ctx, wick_canvas canvas) {
    if (!ctx || canvas.id == 0)
        return;
    wk_canvas *found = find_idle(ctx, canvas, &(wk_call){__func__, wk_record(ctx)});
    if (found) {
        wk_ids_remove(&ctx->canvases, canvas.id);
        destroy(ctx, found);
    }
}

void wk_canvases_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->canvases, destroy);
}

static WGPUTextureView view_of(wick_context *ctx, wick_canvas canvas, const char *name,
                               const char *function) {
    const wk_renderer2d *renderer =
        ctx ? wk_find_canvas(ctx, canvas, function, wk_record(ctx)) : NULL;
    const wk_storage *result = renderer ? wk_renderer2d_result(renderer, name) : NULL;
    return result ? result->view : NULL;
}

WGPUTextureView wick_canvas_view(wick_context *ctx, wick_canvas canvas) {
    return view_of(ctx, canvas, WK_PICTURE, __func__);
}

WGPUTextureView wick_canvas_light_view(wick_context *ctx, wick_canvas canvas) {
    return view_of(ctx, canvas, WK_LIGHT, __func__);
}

wick_light_map wick_canvas_light_map(wick_context *ctx, wick_canvas canvas) {
    const wk_renderer2d *renderer =
        ctx ? wk_find_canvas(ctx, canvas, __func__, wk_record(ctx)) : NULL;
    if (!renderer || !wk_renderer2d_result(renderer, WK_LIGHT))
        return (wick_light_map){0};
    const wk_grid *view = &renderer->last_view;
    wk_bounds area = wk_grid_bounds(view);
    return (wick_light_map){
        .width = view->size[0],
        .height = view->size[1],
        .corner = {(float)area.left, (float)area.top},
        .size = {(float)(area.right - area.left), (float)(area.bottom - area.top)},
    };
}

static wick_status blit(wick_context *ctx, wick_canvas canvas, bool keeps_alpha,
                        WGPUTextureView target, uint32_t format, const wk_call *call) {
    if (!wk_is_given(call, "ctx", ctx) || !wk_is_given(call, "target", target))
        return WICK_INVALID;
    WK_TRY(wk_gpu_check_alive(&ctx->gpu, call->err));
    const wk_storage *picture = wk_find_result(ctx, canvas, WK_PICTURE, call->function, call->err);
    if (!picture)
        return WICK_INVALID;
    return wk_blit(&ctx->gpu, picture, keeps_alpha, target, (WGPUTextureFormat)format, call->err);
}

wick_status wick_canvas_blit(wick_context *ctx, wick_canvas canvas, WGPUTextureView target,
                             uint32_t format, wick_error *err) {
    return blit(ctx, canvas, false, target, format, &(wk_call){__func__, err});
}

wick_status wick_canvas_blit_transparent(wick_context *ctx, wick_canvas canvas,
                                         WGPUTextureView target, uint32_t format, wick_error *err) {
    return blit(ctx, canvas, true, target, format, &(wk_call){__func__, err});
}

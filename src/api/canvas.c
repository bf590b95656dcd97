/* Canvases, and the frames that are rendered to them. */
#include "api/check.h"
#include "api/context.h"
#include "post/blit.h"

wk_renderer2d *wk_find_canvas(wick_context *ctx, wick_canvas canvas, const char *function,
                              wick_error *err) {
    return wk_find(&(wk_call){function, err}, &ctx->canvases, canvas.id, "canvas");
}

const wk_storage *wk_find_result(wick_context *ctx, wick_canvas canvas, const char *name,
                                 const char *function, wick_error *err) {
    const wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, function, err);
    const wk_storage *result = renderer ? wk_renderer2d_result(renderer, name) : NULL;
    if (renderer && !result)
        wk_break_rule(err, WICK_RULE_CALL_ORDER, "%s: the canvas has no frame yet", function);
    return result;
}

static bool is_canvas_size(const wk_call *call, uint32_t width, uint32_t height) {
    return wk_is_count(call, "width", width, 1, WICK_MAX_CANVAS_SIZE) &&
           wk_is_count(call, "height", height, 1, WICK_MAX_CANVAS_SIZE);
}

static void destroy(wick_context *ctx, wk_renderer2d *renderer) {
    if (renderer)
        wk_renderer2d_release(renderer);
    wk_free(&ctx->gpu.allocator, renderer);
}

wick_canvas wick_canvas_create(wick_context *ctx, const wick_canvas_desc *desc) {
    wick_canvas canvas = {0};
    if (!ctx)
        return canvas;
    wk_call call = {__func__, wk_record(ctx)};
    if (!wk_is_given(&call, "desc", desc) || !is_canvas_size(&call, desc->width, desc->height) ||
        !wk_is_within(&call, "quality", desc->quality, 0, WICK_QUALITY_REFERENCE) ||
        !wk_is_within(&call, "format", desc->format, 0, WICK_FORMAT_LIGHT) ||
        wk_gpu_check_alive(&ctx->gpu, call.err) != WICK_OK)
        return canvas;

    wk_renderer2d *renderer = wk_allocate(&ctx->gpu.allocator, sizeof *renderer);
    if (renderer && wk_renderer2d_init(renderer, &ctx->gpu, desc, NULL) == WICK_OK)
        canvas.id = wk_ids_add(&ctx->canvases, &ctx->gpu.allocator, renderer);
    if (canvas.id == 0) {
        destroy(ctx, renderer);
        wk_out_of_memory(call.err);
    }
    return canvas;
}

/* A canvas that no open frame is using. */
static wk_renderer2d *find_idle(wick_context *ctx, wick_canvas canvas, const wk_call *call) {
    wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, call->function, call->err);
    if (!renderer || renderer != ctx->frame_canvas)
        return renderer;
    wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: the canvas's frame is still open",
                  call->function);
    return NULL;
}

void wick_canvas_resize(wick_context *ctx, wick_canvas canvas, uint32_t width, uint32_t height) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_renderer2d *renderer = find_idle(ctx, canvas, &call);
    if (!renderer || !is_canvas_size(&call, width, height))
        return;
    if (width != renderer->desc.width || height != renderer->desc.height)
        wk_graph_trim(renderer->graph);
    renderer->desc.width = width;
    renderer->desc.height = height;
}

void wick_canvas_destroy(wick_context *ctx, wick_canvas canvas) {
    if (!ctx || canvas.id == 0)
        return;
    wk_renderer2d *renderer = find_idle(ctx, canvas, &(wk_call){__func__, wk_record(ctx)});
    if (renderer) {
        wk_ids_remove(&ctx->canvases, canvas.id);
        destroy(ctx, renderer);
    }
}

void wk_canvases_destroy(wick_context *ctx) {
    for (size_t i = 0; i < ctx->canvases.slots.count; i++)
        destroy(ctx, ctx->canvases.slots.items[i].object);
    wk_free(&ctx->gpu.allocator, ctx->canvases.slots.items);
}

bool wk_is_frame(const wk_call *call, const wick_frame *frame) {
    const wick_camera *camera = &frame->camera;
    return wk_is_point(call, "camera.center", camera->center) &&
           (camera->zoom == 0 || wk_is_within(call, "camera.zoom", camera->zoom, 1e-4f, 1e4f)) &&
           wk_is_radiance(call, "sky", frame->sky) &&
           wk_is_radiance(call, "overhead_sky", frame->overhead_sky) &&
           wk_is_length(call, "reach", frame->reach) &&
           wk_is_length(call, "light_depth", frame->light_depth) &&
           wk_is_length(call, "art_pixel", frame->art_pixel) &&
           wk_is_within(call, "bloom", frame->bloom, 0, 1) &&
           wk_is_within(call, "exposure", frame->exposure, -32, 32) &&
           wk_is_within(call, "tone_map", frame->tone_map, 0, WICK_TONE_MAP_FILMIC) &&
           wk_is_within(call, "show", frame->show, 0, WICK_SHOW_EMISSION) &&
           wk_is_within(call, "timing", frame->timing, 0, WICK_TIMING_PASSES);
}

void wick_begin(wick_context *ctx, wick_canvas canvas, const wick_frame *frame) {
    if (!ctx)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    if (ctx->is_frame_open) {
        wk_break_rule(call.err, WICK_RULE_CALL_ORDER, "%s: the last frame is still open", __func__);
        return;
    }
    wk_abandon_group(ctx, &call);
    call.err = wk_record(ctx);
    ctx->is_frame_open = true;
    ctx->frame_number++;
    wk_images_reclaim(&ctx->image_store);
    wick_frame settings = frame ? *frame : (wick_frame){0};
    wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, __func__, call.err);
    if (renderer && wk_is_frame(&call, &settings)) {
        ctx->frame_canvas = renderer;
        wk_scene2d_begin(&ctx->scene, &settings, &renderer->desc);
    }
}

bool wk_can_add(wick_context *ctx, const char *function, wk_call *call) {
    if (!ctx)
        return false;
    *call = (wk_call){function, wk_record(ctx)};
    if (!ctx->is_frame_open)
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: no frame is open", function);
    return ctx->frame_canvas != NULL;
}

bool wk_is_idle(const wick_context *ctx, const wk_call *call, uint64_t last_frame,
                const char *field) {
    if (!ctx->is_frame_open || last_frame != ctx->frame_number)
        return true;
    wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: the %s is in the open frame",
                  call->function, field);
    return false;
}

void wick_settle(wick_context *ctx) {
    wk_call call;
    if (wk_can_add(ctx, __func__, &call))
        ctx->scene.is_cut = true;
}

wick_status wick_end(wick_context *ctx, wick_error *err) {
    if (!wk_is_given(&(wk_call){__func__, err}, "ctx", ctx))
        return WICK_INVALID;
    if (!ctx->is_frame_open)
        wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER, "%s: no frame is open", __func__);
    if (ctx->frame_canvas)
        wk_renderer2d_render(ctx->frame_canvas, &ctx->scene, &ctx->image_store, wk_record(ctx));
    ctx->is_frame_open = false;
    ctx->frame_canvas = NULL;
    return wick_take_error(ctx, err);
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

wick_status wick_canvas_blit(wick_context *ctx, wick_canvas canvas, WGPUTextureView target,
                             uint32_t format, wick_error *err) {
    wk_call call = {__func__, err};
    if (!wk_is_given(&call, "ctx", ctx) || !wk_is_given(&call, "target", target))
        return WICK_INVALID;
    WK_TRY(wk_gpu_check_alive(&ctx->gpu, err));
    const wk_storage *picture = wk_find_result(ctx, canvas, WK_PICTURE, __func__, err);
    if (!picture)
        return WICK_INVALID;
    return wk_blit(&ctx->gpu, picture, target, (WGPUTextureFormat)format, err);
}

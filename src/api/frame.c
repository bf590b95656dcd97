/* Opening and ending frames. */
#include "api/check.h"
#include "api/context.h"

static const char *const KIND_NAMES[] = {"2D", "3D", "blank"};

bool wk_is_frame(const wk_call *call, const wick_frame *frame) {
    const wick_camera *camera = &frame->camera;
    return wk_is_point(call, "camera.center", camera->center) &&
           (camera->zoom == 0 || wk_is_within(call, "camera.zoom", camera->zoom, 1e-4f, 1e4f)) &&
           wk_is_radiance(call, "sky", frame->sky) &&
           wk_is_radiance(call, "overhead_sky", frame->overhead_sky) &&
           wk_is_length(call, "reach", frame->reach) &&
           wk_is_length(call, "light_depth", frame->light_depth) &&
           wk_is_length(call, "art_pixel", frame->art_pixel) &&
           WK_HAS_LOOK(call, frame, WICK_SHOW_EMISSION);
}

bool wk_has_picture(const wk_call *call, const wick_canvas_desc *canvas) {
    if (canvas->format != WICK_FORMAT_LIGHT)
        return true;
    wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE,
                  "%s: the canvas's light format is for lit 2D frames only", call->function);
    return false;
}

wk_canvas *wk_open_frame(wick_context *ctx, wick_canvas canvas, wk_frame_kind kind,
                         const char *function, wk_call *call) {
    if (!ctx)
        return NULL;
    *call = (wk_call){function, wk_record(ctx)};
    if (ctx->is_frame_open) {
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: the last frame is still open",
                      function);
        return NULL;
    }
    wk_abandon_group(ctx, call);
    call->err = wk_record(ctx);
    ctx->is_frame_open = true;
    ctx->frame_kind = kind;
    ctx->frame_number++;
    wk_images_reclaim(&ctx->image_store);
    wk_canvas *found = wk_find(call, &ctx->canvases, canvas.id, "canvas");
    wk_playlist_begin(&ctx->playlist, kind, found ? found->flat.desc.format : WICK_FORMAT_SRGB);
    return found;
}

void wick_begin(wick_context *ctx, wick_canvas canvas, const wick_frame *frame) {
    wk_call call;
    wk_canvas *found = wk_open_frame(ctx, canvas, WK_FRAME_2D, __func__, &call);
    wick_frame settings = frame ? *frame : (wick_frame){0};
    if (found && wk_is_frame(&call, &settings) &&
        (!settings.is_unlit || wk_has_picture(&call, &found->flat.desc))) {
        if (settings.is_unlit)
            settings = (wick_frame){.camera = settings.camera,
                                    .overhead_sky = {1, 1, 1},
                                    .timing = settings.timing,
                                    .is_unlit = true};
        ctx->playlist.has_light = !settings.is_unlit;
        ctx->frame_canvas = found;
        wk_scene2d_begin(&ctx->scene, &settings, &found->flat.desc);
    }
}

void wick_begin_blank(wick_context *ctx, wick_canvas canvas, wick_timing timing) {
    wk_call call;
    wk_canvas *found = wk_open_frame(ctx, canvas, WK_FRAME_BLANK, __func__, &call);
    if (found && wk_has_picture(&call, &found->flat.desc) &&
        wk_is_within(&call, "timing", timing, 0, WICK_TIMING_PASSES)) {
        ctx->frame_canvas = found;
        ctx->playlist.timing = timing;
    }
}

bool wk_can_add_to(wick_context *ctx, wk_frame_kind kind, const char *function, wk_call *call) {
    if (!ctx)
        return false;
    *call = (wk_call){function, wk_record(ctx)};
    if (!ctx->is_frame_open)
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: no frame is open", function);
    else if (ctx->frame_kind != kind)
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: the open frame is %s", function,
                      KIND_NAMES[ctx->frame_kind]);
    return ctx->frame_canvas != NULL && ctx->frame_kind == kind;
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
    if (ctx && wk_can_add_to(ctx, ctx->frame_kind, __func__, &call))
        ctx->scene.is_cut = ctx->scene3d.is_cut = true;
}

static wick_status run_renderer(wick_context *ctx, wk_canvas *canvas, wk_player *player,
                                wk_stir stir, wick_error *err) {
    wk_renderer2d *flat = &canvas->flat;
    if (ctx->frame_kind == WK_FRAME_3D) {
        wk_job3d job = {&ctx->gpu,    flat->graph,     flat->desc, &ctx->scene3d,
                        &ctx->assets, &player->guests, stir};
        return wk_gi3d_render(&canvas->solid, &ctx->tracer, job, err);
    }
    WK_TRY(ctx->frame_kind == WK_FRAME_2D
               ? wk_renderer2d_render(flat, &ctx->scene, &ctx->image_store, &player->guests, err)
               : wk_player_render_blank(player, err));
    canvas->solid.renderer.last = (wk_memento){0};
    return WICK_OK;
}

static wick_status render(wick_context *ctx, wk_canvas *canvas, wk_stir stir, wick_error *err) {
    wk_player player = {.gpu = &ctx->gpu,
                        .graph = canvas->flat.graph,
                        .canvas = canvas->flat.desc,
                        .list = &ctx->playlist,
                        .store = &canvas->store};
    ctx->ink.after = (wk_dry_ink){0};
    WK_TRY(wk_link_functions(ctx, err));
    wk_sweep_store(ctx, &canvas->store);
    WK_TRY(wk_player_prepare(&player, err));
    wick_status status = run_renderer(ctx, canvas, &player, stir, err);
    wk_player_finish(&player, status == WICK_OK);
    if (status == WICK_OK)
        canvas->dry_ink = ctx->ink.after;
    return status;
}

static void compile(wick_context *ctx, wk_canvas *canvas, wick_error *err) {
    wk_stir last = ctx->frame_kind == WK_FRAME_3D ? WK_STIR_INSTANCES : WK_STIR_NOTHING;
    wick_status status = WICK_PENDING;
    ctx->gpu.only_compiles = true;
    for (wk_stir stir = WK_STIR_NOTHING; stir <= last && status == WICK_PENDING; stir++)
        status = render(ctx, canvas, stir, err);
    ctx->gpu.only_compiles = false;
}

static wick_status end_frame(wick_context *ctx, const char *function, bool only_compiles,
                             wick_error *err) {
    if (!wk_is_given(&(wk_call){function, err}, "ctx", ctx))
        return WICK_INVALID;
    if (!ctx->is_frame_open)
        wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER, "%s: no frame is open", function);
    if (ctx->frame_canvas && only_compiles)
        compile(ctx, ctx->frame_canvas, wk_record(ctx));
    else if (ctx->frame_canvas)
        render(ctx, ctx->frame_canvas, WK_STIR_NOTHING, wk_record(ctx));
    ctx->is_frame_open = false;
    ctx->frame_canvas = NULL;
    return wick_take_error(ctx, err);
}

wick_status wick_end(wick_context *ctx, wick_error *err) {
    return end_frame(ctx, __func__, false, err);
}

wick_status wick_compile(wick_context *ctx, wick_error *err) {
    return end_frame(ctx, __func__, true, err);
}

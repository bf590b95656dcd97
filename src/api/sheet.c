/* Sheets, and adding one to the open frame. */
#include "api/check.h"
#include "api/context.h"
#include "board/ink/solids.h"

static const float DEFAULT_GLOW = 8;
/* Pixels for each of the board's units. */
static const double LEAST_SCALE = 1e-9;
static const double MOST_SCALE = 1e9;

static void destroy(wick_context *ctx, void *object) {
    wk_sheet *sheet = object;
    if (!sheet)
        return;
    wk_sheet_release(&ctx->gpu, sheet);
    wk_free(&ctx->gpu.allocator, sheet);
}

wick_sheet wick_sheet_create(wick_context *ctx, const wick_board *board) {
    wick_sheet sheet = {0};
    if (!ctx)
        return sheet;
    wk_call call = {__func__, wk_record(ctx)};
    wk_sheet *made =
        wk_is_given(&call, "board", board) ? wk_start_making(ctx, sizeof *made, call.err) : NULL;
    if (!made)
        return sheet;
    made->board = board;
    if (wk_sheet_update(&ctx->gpu, made, call.err) == WICK_OK)
        sheet.id = wk_give_id(ctx, &ctx->sheets, made, call.err);
    if (sheet.id == 0)
        destroy(ctx, made);
    return sheet;
}

void wick_sheet_destroy(wick_context *ctx, wick_sheet sheet) {
    if (!ctx || sheet.id == 0)
        return;
    wk_call call = {__func__, wk_record(ctx)};
    wk_sheet *found = wk_find(&call, &ctx->sheets, sheet.id, "sheet");
    if (found && wk_is_idle(ctx, &call, found->last_frame, "sheet")) {
        wk_ids_remove(&ctx->sheets, sheet.id);
        destroy(ctx, found);
    }
}

void wk_sheets_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->sheets, destroy);
    wk_ink_release(&ctx->gpu.allocator, &ctx->ink);
}

static bool is_view(const wk_call *call, const wk_scene2d *scene, const wick_sheet_view *view) {
    const double far = 1e15;
    if (scene->paper) {
        wk_break_rule(call->err, WICK_RULE_CALL_ORDER, "%s: the frame has a sheet already",
                      call->function);
        return false;
    }
    return wk_is_within(call, "origin.x", view->origin.x, -far, far) &&
           wk_is_within(call, "origin.y", view->origin.y, -far, far) &&
           wk_is_within(call, "scale times the camera's zoom", view->scale * scene->view.scale,
                        LEAST_SCALE, MOST_SCALE) &&
           wk_is_within(call, "glow", view->glow, 0, WICK_MAX_EMISSION) &&
           wk_is_within(call, "dimming", view->dimming, 0, 1);
}

static wick_status take_wet(wk_ink *ink, const wick_stroke *wet, const wk_call *call) {
    WK_TRY(wk_check_stroke(call->function, wet, call->err));
    ink->wet = wk_measure_stroke(wet);
    ink->wet.is_seen = true;
    ink->wet_tree.twigs.count = 0;
    ink->has_wet = wk_grow_wet_tree(&ink->gpu->allocator, &ink->wet_tree, wet, &ink->wet);
    return ink->has_wet ? WICK_OK : wk_out_of_memory(call->err);
}

static wick_color dimmed(wick_color color, float dimming) {
    uint8_t *channels[] = {&color.r, &color.g, &color.b};
    for (size_t i = 0; i < WK_COUNT(channels); i++)
        *channels[i] = (uint8_t)((float)*channels[i] * (1 - dimming));
    return color;
}

static void lay_paper(wick_context *ctx, wk_sheet *sheet, const wick_sheet_view *view) {
    wk_ink *ink = &ctx->ink;
    ink->paper.paint = wk_paint_ink;
    ink->gpu = &ctx->gpu;
    ink->sheet = sheet;
    ink->grid = ctx->scene.view;
    ink->grid.scale *= view->scale;
    ink->grid.corner[0] += view->origin.x * ink->grid.scale;
    ink->grid.corner[1] += view->origin.y * ink->grid.scale;
    ink->paper_color = dimmed(wick_board_describe(sheet->board).look.paper,
                              ctx->scene.frame.is_unlit ? 0 : view->dimming);
    ink->has_wet = false;
    ink->before = ctx->frame_canvas->dry_ink;
    ctx->scene.paper = &ink->paper;
    sheet->last_frame = ctx->frame_number;
}

void wick_add_sheet(wick_context *ctx, const wick_sheet_view *view) {
    wk_call call;
    if (!wk_can_add(ctx, __func__, &call) || !wk_is_given(&call, "view", view))
        return;
    wick_sheet_view filled = *view;
    filled.scale = view->scale != 0 ? view->scale : 1;
    filled.glow = view->glow != 0 ? view->glow : DEFAULT_GLOW;
    wk_sheet *sheet = wk_find(&call, &ctx->sheets, view->sheet.id, "sheet");
    if (!sheet || !is_view(&call, &ctx->scene, &filled) ||
        wk_gpu_check_alive(&ctx->gpu, call.err) || wk_sheet_update(&ctx->gpu, sheet, call.err))
        return;
    lay_paper(ctx, sheet, &filled);
    if (view->wet)
        take_wet(&ctx->ink, view->wet, &call);
    wk_solid_taker taker = {ctx, wick_add_segment, wick_add_polygon};
    if (!ctx->scene.frame.is_unlit && !wk_add_solids(&ctx->ink, &filled, &ctx->scene, taker))
        wk_out_of_memory(wk_record(ctx));
}

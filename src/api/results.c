/* What can be read of a canvas's last frame. */
#include "api/read.h"

wick_read wick_read_pixels(wick_context *ctx, wick_canvas canvas) {
    const wk_storage *picture =
        ctx ? wk_find_result(ctx, canvas, WK_PICTURE, __func__, wk_record(ctx)) : NULL;
    return picture ? wk_read_picture(ctx, picture) : (wick_read){0};
}

wick_read wick_read_light_map(wick_context *ctx, wick_canvas canvas, wick_light_map *map) {
    if (!ctx)
        return (wick_read){0};
    wk_call call = {__func__, wk_record(ctx)};
    if (!wk_find_result(ctx, canvas, WK_LIGHT, __func__, call.err) ||
        !wk_is_given(&call, "map", map))
        return (wick_read){0};

    wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, __func__, call.err);
    const wk_storage *bytes = NULL;
    if (wk_renderer2d_encode_map(renderer, &bytes, call.err) != WICK_OK)
        return (wick_read){0};
    *map = wick_canvas_light_map(ctx, canvas);
    return wk_read_picture(ctx, bytes);
}

wick_read wick_read_light(wick_context *ctx, wick_canvas canvas, const wick_vec2 *points,
                          size_t count) {
    if (!ctx)
        return (wick_read){0};
    wk_call call = {__func__, wk_record(ctx)};
    if (!wk_find_result(ctx, canvas, WK_LIGHT, __func__, call.err) ||
        !wk_is_count(&call, "count", count, 1, WICK_MAX_READ_POINTS) ||
        !wk_is_given(&call, "points", points))
        return (wick_read){0};
    for (size_t i = 0; i < count; i++)
        if (!wk_is_point(&call, "points[]", points[i]))
            return (wick_read){0};

    wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, __func__, call.err);
    const wk_storage *answers = NULL;
    if (wk_renderer2d_query(renderer, points, (uint32_t)count, &answers, call.err) != WICK_OK)
        return (wick_read){0};
    return wk_read_bytes(ctx, answers, count * sizeof(wick_rgb));
}

wick_read wick_read_exposure(wick_context *ctx, wick_canvas canvas) {
    const wk_renderer2d *renderer =
        ctx ? wk_find_canvas(ctx, canvas, __func__, wk_record(ctx)) : NULL;
    if (!renderer)
        return (wick_read){0};
    const wk_storage *exposure = wk_graph_result(renderer->graph, WK_EXPOSURE);
    if (exposure)
        return wk_read_bytes(ctx, exposure, sizeof(float));
    wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER,
                  "%s: the canvas's last frame had no automatic exposure", __func__);
    return (wick_read){0};
}

wick_read wick_read_buffer(wick_context *ctx, wick_canvas canvas, const char *name, size_t size) {
    if (!ctx)
        return (wick_read){0};
    wk_call call = {__func__, wk_record(ctx)};
    const wk_canvas *found = wk_find(&call, &ctx->canvases, canvas.id, "canvas");
    if (!found || !wk_is_given(&call, "name", name))
        return (wick_read){0};
    const wk_held *held = wk_store_find(&found->store, name, 0, true);
    if (!held)
        wk_break_rule(call.err, WICK_RULE_CALL_ORDER, "%s: no pass has used a buffer '%s'",
                      __func__, name);
    else if (wk_is_count(&call, "size", size, 1, held->form.bytes))
        return wk_read_bytes(ctx, &held->sides[0].whole, size);
    return (wick_read){0};
}

wick_read wick_read_timings(wick_context *ctx, wick_canvas canvas) {
    const wk_renderer2d *renderer =
        ctx ? wk_find_canvas(ctx, canvas, __func__, wk_record(ctx)) : NULL;
    if (!renderer)
        return (wick_read){0};
    const wk_timer *timer = wk_graph_timer(renderer->graph);
    if (timer->spans.count > 0)
        return wk_read_timer(ctx, timer);
    wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER, "%s: %s", __func__,
                  ctx->gpu.has_timestamps ? "the canvas's last frame was not timed"
                                          : "the device has no timestamps");
    return (wick_read){0};
}

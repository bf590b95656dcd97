/* Reads: results on their way from the GPU. */
#include "api/check.h"
#include "api/context.h"
#include "base/numbers.h"
#include "gpu/readback.h"
#include "graph/timer.h"

typedef enum read_kind {
    READ_AS_IS,
    READ_PIXELS,
    READ_TIMINGS
} read_kind;

typedef struct wk_read {
    wk_readback readback;
    read_kind kind;
    size_t result_bytes;
    wk_storage picture; /* Only its description. */
    wk_spans spans;
    struct wk_read *next_idle;
} wk_read;

/* Reads keep their buffers, so that a program that reads every frame allocates nothing. One that
 * is far too large is left for a read that needs it. */
static wk_read *reuse_or_allocate(wick_context *ctx, uint64_t bytes) {
    for (wk_read **link = &ctx->idle_reads; *link; link = &(*link)->next_idle) {
        wk_read *read = *link;
        uint64_t has = read->readback.staging.bytes;
        if (has <= WK_MAX(bytes * 64, 1 << 20)) {
            *link = read->next_idle;
            return read;
        }
    }
    return wk_allocate(&ctx->gpu.allocator, sizeof(wk_read));
}

static void make_idle(wick_context *ctx, void *object) {
    wk_read *read = object;
    wk_readback_finish(&ctx->gpu, &read->readback);
    read->next_idle = ctx->idle_reads;
    ctx->idle_reads = read;
}

/* Returns NULL when it fails. */
static wk_read *start(wick_context *ctx, const wk_storage *source, uint64_t bytes, wick_read *out) {
    wick_error *err = wk_record(ctx);
    if (wk_gpu_check_alive(&ctx->gpu, err) != WICK_OK)
        return NULL;
    wk_read *read = reuse_or_allocate(ctx, wk_readback_bytes(source, bytes));
    if (!read) {
        wk_out_of_memory(err);
        return NULL;
    }
    if (wk_readback_start(&ctx->gpu, &read->readback, source, bytes, err) == WICK_OK) {
        out->id = wk_ids_add(&ctx->reads, &ctx->gpu.allocator, read);
        if (out->id != 0) {
            read->kind = READ_AS_IS;
            read->result_bytes = (size_t)bytes;
            return read;
        }
        wk_out_of_memory(err);
    }
    make_idle(ctx, read);
    return NULL;
}

static size_t result_pixel_bytes(const wk_storage *picture) {
    return 4 * (picture->format == WGPUTextureFormat_RGBA8Unorm ? 1 : sizeof(float));
}

static wick_read start_pixels(wick_context *ctx, const wk_storage *picture) {
    wick_read id = {0};
    wk_read *read = start(ctx, picture, 0, &id);
    if (read) {
        read->kind = READ_PIXELS;
        read->picture = *picture;
        read->result_bytes = result_pixel_bytes(picture) * picture->width * picture->height;
    }
    return id;
}

wick_read wick_read_pixels(wick_context *ctx, wick_canvas canvas) {
    const wk_storage *picture =
        ctx ? wk_find_result(ctx, canvas, WK_PICTURE, __func__, wk_record(ctx)) : NULL;
    return picture ? start_pixels(ctx, picture) : (wick_read){0};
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
    return start_pixels(ctx, bytes);
}

wick_read wick_read_light(wick_context *ctx, wick_canvas canvas, const wick_vec2 *points,
                          size_t count) {
    wick_read id = {0};
    if (!ctx)
        return id;
    wk_call call = {__func__, wk_record(ctx)};
    if (!wk_find_result(ctx, canvas, WK_LIGHT, __func__, call.err) ||
        !wk_is_count(&call, "count", count, 1, WICK_MAX_READ_POINTS) ||
        !wk_is_given(&call, "points", points))
        return id;
    for (size_t i = 0; i < count; i++)
        if (!wk_is_point(&call, "points[]", points[i]))
            return id;

    wk_renderer2d *renderer = wk_find_canvas(ctx, canvas, __func__, call.err);
    const wk_storage *answers = NULL;
    if (wk_renderer2d_query(renderer, points, (uint32_t)count, &answers, call.err) == WICK_OK)
        start(ctx, answers, count * sizeof(wick_rgb), &id);
    return id;
}

wick_read wick_read_exposure(wick_context *ctx, wick_canvas canvas) {
    wick_read id = {0};
    const wk_renderer2d *renderer =
        ctx ? wk_find_canvas(ctx, canvas, __func__, wk_record(ctx)) : NULL;
    const wk_storage *exposure = renderer ? wk_graph_result(renderer->graph, WK_EXPOSURE) : NULL;
    if (exposure)
        start(ctx, exposure, sizeof(float), &id);
    else if (renderer)
        wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER,
                      "%s: the canvas's last frame had no automatic exposure", __func__);
    return id;
}

wick_read wick_read_buffer(wick_context *ctx, wick_canvas canvas, const char *name, size_t size) {
    wick_read id = {0};
    if (!ctx)
        return id;
    wk_call call = {__func__, wk_record(ctx)};
    const wk_canvas *found = wk_find(&call, &ctx->canvases, canvas.id, "canvas");
    if (!found || !wk_is_given(&call, "name", name))
        return id;
    const wk_held *held = wk_store_find(&found->store, name, 0, true);
    if (!held) {
        wk_break_rule(call.err, WICK_RULE_CALL_ORDER, "%s: no pass has used a buffer '%s'",
                      __func__, name);
    } else if (wk_is_count(&call, "size", size, 1, held->form.bytes)) {
        wk_read *read = start(ctx, &held->sides[0].whole, wk_round_up(size, 4), &id);
        if (read)
            read->result_bytes = size;
    }
    return id;
}

wick_read wick_read_timings(wick_context *ctx, wick_canvas canvas) {
    wick_read id = {0};
    const wk_renderer2d *renderer =
        ctx ? wk_find_canvas(ctx, canvas, __func__, wk_record(ctx)) : NULL;
    if (!renderer)
        return id;
    const wk_timer *timer = wk_graph_timer(renderer->graph);
    if (timer->spans.count == 0) {
        wk_break_rule(wk_record(ctx), WICK_RULE_CALL_ORDER, "%s: %s", __func__,
                      ctx->gpu.has_timestamps ? "the canvas's last frame was not timed"
                                              : "the device has no timestamps");
        return id;
    }
    wk_read *read = start(ctx, &timer->ticks, sizeof(uint64_t) * 2 * timer->spans.count, &id);
    if (read) {
        read->kind = READ_TIMINGS;
        read->spans = timer->spans;
        read->result_bytes = sizeof(wick_timings);
    }
    return id;
}

static void copy_pixels(const wk_read *read, const uint8_t *data, uint8_t *out) {
    const wk_storage *picture = &read->picture;
    size_t row_bytes = result_pixel_bytes(picture) * picture->width;
    for (uint32_t y = 0; y < picture->height; y++) {
        if (picture->format != WGPUTextureFormat_RGBA16Float) {
            memcpy(out, data, row_bytes);
        } else {
            const uint16_t *halves = (const void *)data;
            for (size_t i = 0; i < 4 * (size_t)picture->width; i++) {
                float value = wk_half_to_float(halves[i]);
                memcpy(out + i * sizeof value, &value, sizeof value);
            }
        }
        data += read->readback.row_bytes;
        out += row_bytes;
    }
}

static wick_status deliver(wick_context *ctx, wk_read *read, void *out, size_t size, bool wait,
                           const wk_call *call) {
    if (!wk_is_given(call, "out", out))
        return WICK_INVALID;
    if (size < read->result_bytes)
        return wk_break_rule(call->err, WICK_RULE_OUT_OF_RANGE,
                             "%s: size is %zu, and the result has %zu bytes", call->function, size,
                             read->result_bytes);
    const void *data = NULL;
    wick_status status = wk_readback_poll(&ctx->gpu, &read->readback, wait, &data, call->err);
    if (status == WICK_PENDING && wait)
        return wk_break_rule(call->err, WICK_RULE_CALL_ORDER,
                             "%s: the read's encoder still awaits wick_notify_submitted",
                             call->function);
    WK_TRY(status);
    if (read->kind == READ_PIXELS)
        copy_pixels(read, data, out);
    else if (read->kind == READ_TIMINGS)
        wk_spans_measure(&ctx->gpu, &read->spans, data, out);
    else
        memcpy(out, data, read->result_bytes);
    return WICK_OK;
}

static wick_status collect(wick_context *ctx, wick_read id, void *out, size_t size, bool wait,
                           const wk_call *call) {
    if (!wk_is_given(call, "ctx", ctx))
        return WICK_INVALID;
    if (id.id == 0)
        WK_TRY(wick_take_error(ctx, call->err));
    wk_read *read = wk_ids_find(&ctx->reads, id.id);
    if (!read)
        return wk_break_rule(call->err, WICK_RULE_STALE_ID,
                             "%s: read is null, ended or from another context", call->function);

    wick_status status = deliver(ctx, read, out, size, wait, call);
    if (status != WICK_PENDING) {
        wk_ids_remove(&ctx->reads, id.id);
        make_idle(ctx, read);
    }
    return status;
}

wick_status wick_read_poll(wick_context *ctx, wick_read read, void *out, size_t size,
                           wick_error *err) {
    return collect(ctx, read, out, size, false, &(wk_call){__func__, err});
}

wick_status wick_read_wait(wick_context *ctx, wick_read read, void *out, size_t size,
                           wick_error *err) {
    return collect(ctx, read, out, size, true, &(wk_call){__func__, err});
}

void wk_reads_destroy(wick_context *ctx) {
    wk_destroy_all(ctx, &ctx->reads, make_idle);
    while (ctx->idle_reads) {
        wk_read *read = ctx->idle_reads;
        ctx->idle_reads = read->next_idle;
        wk_storage_release(&ctx->gpu, &read->readback.staging);
        wk_free(&ctx->gpu.allocator, read);
    }
}

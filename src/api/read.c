#include "api/read.h"

#include "base/numbers.h"
#include "gpu/readback.h"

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

static size_t result_pixel_bytes(const wk_storage *picture) {
    return 4 * (picture->format == WGPUTextureFormat_RGBA8Unorm ? 1 : sizeof(float));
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
    bool is_started = wk_readback_start(&ctx->gpu, &read->readback, source, bytes, err) == WICK_OK;
    out->id = wk_adopt(ctx, &ctx->reads, read, is_started, make_idle, err);
    return out->id != 0 ? read : NULL;
}

wick_read wk_read_bytes(wick_context *ctx, const wk_storage *buffer, size_t size) {
    wick_read id = {0};
    wk_read *read = start(ctx, buffer, wk_round_up(size, 4), &id);
    if (read) {
        read->kind = READ_AS_IS;
        read->result_bytes = size;
    }
    return id;
}

wick_read wk_read_picture(wick_context *ctx, const wk_storage *picture) {
    wick_read id = {0};
    wk_read *read = start(ctx, picture, 0, &id);
    if (read) {
        read->kind = READ_PIXELS;
        read->picture = *picture;
        read->result_bytes = result_pixel_bytes(picture) * picture->width * picture->height;
    }
    return id;
}

wick_read wk_read_timer(wick_context *ctx, const wk_timer *timer) {
    wick_read id = {0};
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

static wk_read *find(wick_context *ctx, const wk_call *call, wick_read id) {
    wk_read *read = wk_ids_find(&ctx->reads, id.id);
    if (!read)
        wk_break_rule(call->err, WICK_RULE_STALE_ID,
                      "%s: read is null, ended or from another context", call->function);
    return read;
}

static wick_status collect(wick_context *ctx, wick_read id, void *out, size_t size, bool wait,
                           const wk_call *call) {
    if (!wk_is_given(call, "ctx", ctx))
        return WICK_INVALID;
    if (id.id == 0)
        WK_TRY(wick_take_error(ctx, call->err));
    wk_read *read = find(ctx, call, id);
    if (!read)
        return WICK_INVALID;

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

void wick_read_destroy(wick_context *ctx, wick_read read) {
    if (!ctx || read.id == 0)
        return;
    wk_read *found = find(ctx, &(wk_call){__func__, wk_record(ctx)}, read);
    if (found) {
        wk_ids_remove(&ctx->reads, read.id);
        make_idle(ctx, found);
    }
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

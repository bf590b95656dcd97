/* Bakes a level in tiles. Each is lit with a margin that is thrown away, and runs on into its right
 * and lower neighbours, where the two are faded into each other. */
#include "api/check.h"
#include "api/context.h"
#include "base/numbers.h"

enum {
    LEAST_TILE = 32,
    DEFAULT_TILE = 1024,
    TILES_PER_OVERLAP = 8,
    LEAST_MARGIN = 16,
    MOST_MARGIN = 512,
    DEFAULT_TRACED_FRAMES = 256,
    MOST_FRAMES = 1 << 20
};

typedef float pixel[4];

typedef struct baking {
    wick_context *ctx;
    wick_bake_desc desc; /* With its defaults filled in. */
    wk_grid map;
    uint32_t overlap, margin;
    wick_canvas canvas;
    pixel *light; /* The canvas's. */
    pixel *right; /* What the last tile ran on by, a column at a time. */
    pixel *below; /* What the last row of tiles ran on by, a row at a time. */
} baking;

/* Lines of pixels side by side: a picture's rows, or its columns. */
typedef struct lines {
    pixel *first;
    size_t along, across; /* The steps to the next pixel, and to the next line. */
} lines;

static bool is_bake(const wk_call *call, const wick_bake_desc *desc) {
    return wk_is_given(call, "desc", desc) &&
           wk_is_count(call, "width", desc->width, 1, WICK_MAX_BAKE_SIZE) &&
           wk_is_count(call, "height", desc->height, 1, WICK_MAX_BAKE_SIZE) &&
           wk_is_frame(call, &desc->frame) &&
           wk_is_within(call, "quality", desc->quality, 0, WICK_QUALITY_REFERENCE) &&
           (desc->tile_size == 0 ||
            wk_is_count(call, "tile_size", desc->tile_size, LEAST_TILE, WICK_MAX_BAKE_TILE)) &&
           wk_is_count(call, "frame_count", desc->frame_count, 0, MOST_FRAMES) &&
           (desc->add_level || wk_refuse_null(call, "add_level")) &&
           (desc->take_tile || wk_refuse_null(call, "take_tile"));
}

static baking plan(wick_context *ctx, wick_bake_desc desc) {
    wk_grid map = wk_camera_view(&desc.frame.camera, desc.width, desc.height);
    if (desc.frame.reach == 0)
        desc.frame.reach =
            (float)fmin(2 * WK_MAX(desc.width, desc.height) / map.scale, WICK_MAX_COORDINATE);
    if (desc.tile_size == 0)
        desc.tile_size = DEFAULT_TILE;
    if (desc.frame_count == 0)
        desc.frame_count = desc.quality == WICK_QUALITY_REFERENCE ? DEFAULT_TRACED_FRAMES : 1;
    desc.frame.camera.zoom = (float)map.scale;
    /* The light inside a solid comes from the open pixels around it. */
    float depth = desc.frame.light_depth > 0 ? desc.frame.light_depth : WK_DEFAULT_LIGHT_DEPTH;
    return (baking){
        .ctx = ctx,
        .desc = desc,
        .map = map,
        .overlap = desc.tile_size / TILES_PER_OVERLAP,
        .margin = (uint32_t)wk_clamp(ceil(depth * map.scale), LEAST_MARGIN, MOST_MARGIN),
    };
}

static wick_status light_area(baking *job, wick_rect area, wick_error *err) {
    wick_context *ctx = job->ctx;
    uint32_t width = area.width + 2 * job->margin;
    uint32_t height = area.height + 2 * job->margin;
    wick_canvas_resize(ctx, job->canvas, width, height);
    wick_frame frame = job->desc.frame;
    frame.camera.center.x =
        (float)((job->map.corner[0] + area.x + area.width / 2.0) / job->map.scale);
    frame.camera.center.y =
        (float)((job->map.corner[1] + area.y + area.height / 2.0) / job->map.scale);

    for (uint32_t i = 0; i < job->desc.frame_count; i++) {
        wick_begin(ctx, job->canvas, &frame);
        if (i == 0)
            wick_settle(ctx);
        job->desc.add_level(ctx, job->desc.user);
        WK_TRY(wick_end(ctx, err));
        /* Waiting for a sample keeps frames from piling up in the queue. */
        wick_rgb sample;
        WK_TRY(wick_read_wait(ctx, wick_read_light(ctx, job->canvas, &frame.camera.center, 1),
                              &sample, sizeof sample, err));
    }
    return wick_read_wait(ctx, wick_read_pixels(ctx, job->canvas), job->light,
                          sizeof(pixel) * width * height, err);
}

static float *pixel_of(lines from, uint32_t line, uint32_t place) {
    return from.first[line * from.across + place * from.along];
}

/* Fades in the first of `count` lines from those that were kept, and keeps those past the tile. */
static void join(const baking *job, lines lit, uint32_t count, uint32_t length, bool is_first,
                 lines kept) {
    uint32_t tile = job->desc.tile_size;
    for (uint32_t line = 0; line < WK_MIN(job->overlap, count); line++) {
        float share = ((float)line + 0.5f) / (float)job->overlap;
        for (uint32_t place = 0; place < length; place++) {
            float *own = pixel_of(lit, line, place);
            float *other = pixel_of(kept, line, place);
            for (int channel = 0; !is_first && channel < 3; channel++)
                own[channel] = other[channel] + share * (own[channel] - other[channel]);
            if (tile + line < count)
                memcpy(other, pixel_of(lit, tile + line, place), sizeof(pixel));
        }
    }
}

static wick_status bake_tile(baking *job, uint32_t x, uint32_t y, wick_error *err) {
    const wick_bake_desc *desc = &job->desc;
    uint32_t side = desc->tile_size + job->overlap;
    wick_rect area = {x, y, WK_MIN(side, desc->width - x), WK_MIN(side, desc->height - y)};
    wick_rect tile = {x, y, WK_MIN(desc->tile_size, area.width),
                      WK_MIN(desc->tile_size, area.height)};
    WK_TRY(light_area(job, area, err));

    size_t stride = area.width + 2 * job->margin;
    pixel *corner = job->light + job->margin * stride + job->margin;
    join(job, (lines){corner, stride, 1}, area.width, area.height, x == 0,
         (lines){job->right, 1, side});
    join(job, (lines){corner, 1, stride}, area.height, tile.width, y == 0,
         (lines){job->below + x, 1, desc->width});
    for (size_t row = 0; row < tile.height; row++)
        memmove(job->light + row * tile.width, corner + row * stride, tile.width * sizeof(pixel));
    return desc->take_tile(desc->user, tile, job->light[0], err);
}

static wick_status bake_tiles(baking *job, wick_error *err) {
    const wick_bake_desc *desc = &job->desc;
    const wick_allocator *allocator = &job->ctx->gpu.allocator;
    size_t side = desc->tile_size + job->overlap;
    size_t margins = 2 * (size_t)job->margin;
    job->light = wk_allocate(allocator, sizeof(pixel) * (WK_MIN(side, desc->width) + margins) *
                                            (WK_MIN(side, desc->height) + margins));
    job->right = wk_allocate(allocator, sizeof(pixel) * job->overlap * side);
    job->below = wk_allocate(allocator, sizeof(pixel) * job->overlap * desc->width);
    if (!job->light || !job->right || !job->below)
        return wk_out_of_memory(err);
    job->canvas =
        wick_canvas_create(job->ctx, &(wick_canvas_desc){1, 1, desc->quality, WICK_FORMAT_LIGHT});
    WK_TRY(wick_take_error(job->ctx, err));

    for (uint32_t y = 0; y < desc->height; y += desc->tile_size)
        for (uint32_t x = 0; x < desc->width; x += desc->tile_size)
            WK_TRY(bake_tile(job, x, y, err));
    return WICK_OK;
}

wick_status wick_bake(wick_context *ctx, const wick_bake_desc *desc, wick_error *err) {
    /* take_tile can count on one. */
    wick_error unwanted;
    wk_call call = {__func__, err ? err : &unwanted};
    if (!wk_is_given(&call, "ctx", ctx) || !is_bake(&call, desc))
        return WICK_INVALID;
    if (ctx->is_frame_open || ctx->gpu.loan.encoder)
        return wk_break_rule(err, WICK_RULE_CALL_ORDER, "%s: %s", __func__,
                             ctx->is_frame_open ? "a frame is open"
                                                : "an encoder awaits wick_notify_submitted");

    baking job = plan(ctx, *desc);
    wick_status status = bake_tiles(&job, call.err);
    wick_canvas_destroy(ctx, job.canvas);
    wk_free(&ctx->gpu.allocator, job.light);
    wk_free(&ctx->gpu.allocator, job.right);
    wk_free(&ctx->gpu.allocator, job.below);
    return status;
}

#include "support.h"

easel set_up_easel(wick_context *ctx, uint32_t width, uint32_t height, wick_format format) {
    easel at = {.ctx = ctx,
                .frame.is_unlit = true,
                .desc = {.width = width, .height = height, .format = format}};
    wick_error err;
    assert_ok(wick_board_create(NULL, &at.board, &err), &err);
    at.view.sheet = wick_sheet_create(ctx, at.board);
    at.canvas = wick_canvas_create(ctx, &at.desc);
    return at;
}

void take_down(easel *at) {
    wick_sheet_destroy(at->ctx, at->view.sheet);
    wick_canvas_destroy(at->ctx, at->canvas);
    wick_board_destroy(at->board);
}

void lay(easel *at, wick_stroke stroke) {
    wick_error err;
    assert_ok(wick_board_add(at->board, &stroke, 1, &err), &err);
}

static void add_sheet(wick_context *ctx, const void *view) {
    wick_add_sheet(ctx, view);
}

picture *look(const easel *at) {
    render_frames(at->ctx, at->canvas, &at->frame, 1, add_sheet, &at->view);
    return read_picture(at->ctx, at->canvas, &at->desc);
}

double random_share(uint32_t *seed) {
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) / 16777216.0;
}

void wander(uint32_t *seed, double side, double step, wick_point *points, size_t count) {
    wick_point point = {0};
    point.x = side * random_share(seed);
    point.y = side * random_share(seed);
    double heading = 6.3 * random_share(seed);
    for (size_t i = 0; i < count; i++) {
        point.pressure = (float)(0.7 + 0.25 * sin((double)i / 9));
        points[i] = point;
        heading += 0.15 + 0.6 * (random_share(seed) - 0.5);
        point.x += step * cos(heading);
        point.y += step * sin(heading);
    }
}

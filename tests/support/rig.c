#include "rig.h"

int open_context(void **state) {
    wick_context *ctx = NULL;
    wick_error err;
    if (wick_create(NULL, &ctx, &err)) {
        print_error("%s\n", err.message);
        return -1;
    }
    *state = ctx;
    return 0;
}

int close_context(void **state) {
    wick_destroy(*state);
    return 0;
}

void check_ok(wick_status status, const wick_error *err, const char *file, int line) {
    if (status == WICK_OK)
        return;
    print_error("%s\n", status == WICK_PENDING ? "still pending" : err->message);
    _fail(file, line);
}

void check_close(double value, double expected, double tolerance, const char *text,
                 const char *file, int line) {
    if (fabs(value - expected) <= tolerance * fabs(expected))
        return;
    print_error("%s is %g, not within %g%% of %g\n", text, value, 100 * tolerance, expected);
    _fail(file, line);
}

void render_frames(wick_context *ctx, wick_canvas canvas, const wick_frame *frame, int count,
                   scene_fn *scene, const void *user) {
    for (int i = 0; i < count; i++) {
        wick_error err;
        wick_begin(ctx, canvas, frame);
        scene(ctx, user);
        assert_ok(wick_end(ctx, &err), &err);
    }
}

picture *read_picture(wick_context *ctx, wick_canvas canvas, const wick_canvas_desc *desc) {
    size_t channels = (size_t)desc->width * desc->height * 4;
    picture *result = malloc(sizeof *result + channels * sizeof(float));
    assert_non_null(result);
    result->width = (int)desc->width;
    result->height = (int)desc->height;

    bool linear = desc->format != WICK_FORMAT_SRGB;
    size_t size = linear ? channels * sizeof(float) : channels;
    wick_error err;
    assert_ok(wick_read_wait(ctx, wick_read_pixels(ctx, canvas), result->pixels, size, &err), &err);
    if (!linear) {
        /* From the end, so that no float lands on a byte that is still to be widened. */
        const uint8_t *bytes = (const uint8_t *)result->pixels;
        for (size_t i = channels; i-- > 0;)
            result->pixels[i / 4][i % 4] = bytes[i];
    }
    return result;
}

picture *render_picture(wick_context *ctx, const wick_canvas_desc *desc, const wick_frame *frame,
                        int count, scene_fn *scene, const void *user) {
    wick_canvas canvas = wick_canvas_create(ctx, desc);
    render_frames(ctx, canvas, frame, count, scene, user);
    picture *result = read_picture(ctx, canvas, desc);
    wick_canvas_destroy(ctx, canvas);
    return result;
}

const float *pixel_at(const picture *from, int x, int y) {
    assert_true(x >= 0 && x < from->width && y >= 0 && y < from->height);
    return from->pixels[y * from->width + x];
}

#include "support.h"

#include <string.h>

wick_shader must_create(wick_context *ctx, const char *text) {
    wick_shader shader = wick_shader_create(ctx, &(wick_shader_desc){.wgsl.text = text});
    wick_error err;
    assert_ok(wick_take_error(ctx, &err), &err);
    return shader;
}

wick_status play(wick_context *ctx, wick_canvas canvas, const wick_pass *pass, wick_error *err) {
    wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    wick_add_pass(ctx, pass);
    return wick_end(ctx, err);
}

picture *play_frames(wick_context *ctx, wick_canvas_desc desc, wick_pass pass, int count) {
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    wick_moment moment = pass.moment ? *pass.moment : (wick_moment){0};
    pass.moment = &moment;
    for (int i = 0; i < count; i++) {
        wick_error err;
        assert_ok(play(ctx, canvas, &pass, &err), &err);
        wick_moment_advance(&moment, 0.25);
    }
    picture *last = read_picture(ctx, canvas, &desc);
    wick_canvas_destroy(ctx, canvas);
    return last;
}

void check_pixel(const float *found, const float *expected, const char *file, int line) {
    for (int i = 0; i < 4; i++)
        check_close(found[i], expected[i], 1e-6, "a channel", file, line);
}

void check_message(const wick_error *err, wick_rule rule, const char *words) {
    if (err->rule != rule || !strstr(err->message, words))
        fail_msg("expected rule %d and \"%s\", found %d and \"%s\"", rule, words, err->rule,
                 err->message);
}

void expect_error(wick_context *ctx, wick_rule rule, const char *words) {
    wick_error err = {0};
    wick_take_error(ctx, &err);
    check_message(&err, rule, words);
}

#include "support.h"

enum {
    MAX_PASSES = 3
};

static void compile(const text_pass *from, wk_toy_pass *to) {
    wk_glsl_pass pass = {.pieces = &(wk_glsl_piece){"toy.glsl", 1, from->text},
                         .piece_count = 1,
                         .target = from->target};
    *to = (wk_toy_pass){.name = "toy.glsl", .target = from->target};
    for (size_t i = 0; i < WK_TOY_CHANNELS; i++) {
        wk_toy_channel channel = to->channels[i] = from->channels[i];
        pass.kinds[i] = channel.source == WK_TOY_CUBE ? WICK_INPUT_CUBE : WICK_INPUT_2D;
        pass.blends_floats[i] = channel.filter != WK_TOY_NEAREST;
        pass.has_mipmaps[i] = channel.filter == WK_TOY_MIPMAP;
    }
    wick_error err;
    assert_ok(wk_glsl_compile(&pass, &to->code, &err), &err);
}

wick_shader create_toy(wick_context *ctx, const text_pass *passes, size_t count) {
    wk_toy_pass compiled[MAX_PASSES];
    assert_true(count <= MAX_PASSES);
    for (size_t i = 0; i < count; i++)
        compile(&passes[i], &compiled[i]);
    wick_shader shader = wk_toy_create(ctx, &(wk_toy){.passes = compiled, .pass_count = count});
    for (size_t i = 0; i < count; i++)
        wk_glsl_free(&compiled[i].code);
    return shader;
}

picture *draw_toy(wick_context *ctx, const text_pass *passes, size_t count) {
    wick_shader shader = create_toy(ctx, passes, count);
    picture *drawn = play_frames(ctx, SMALL_CANVAS, (wick_pass){.shader = shader}, 1);
    wick_shader_destroy(ctx, shader);
    return drawn;
}

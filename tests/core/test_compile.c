/* wick_compile builds what a frame needs, and leaves no other trace. */
#include "api/context.h"
#include "support.h"

static const wick_canvas_desc SMALL = {.width = 32, .height = 24, .format = WICK_FORMAT_LINEAR};

enum {
    FRAMES = 5
};

typedef void begin_fn(wick_context *ctx, wick_canvas canvas, int frame);

/* Each scene rests for two frames. Then its camera moves, and then something in it. */
static float camera_shift(int frame) {
    return frame >= 2 ? 0.1f : 0;
}

static float thing_shift(int frame) {
    return frame >= 3 ? 0.1f : 0;
}

static void begin_flat(wick_context *ctx, wick_canvas canvas, int frame) {
    wick_camera camera = {{16 + camera_shift(frame), 12}, 1};
    wick_begin(ctx, canvas, &(wick_frame){.camera = camera, .sky = WHITE});
    wick_add_circle(
        ctx, &(wick_circle){{16 + thing_shift(frame), 12}, 6, {.albedo = {0.8f, 0.4f, 0.2f}}});
}

static wick_mesh tent;

static void begin_tent(wick_context *ctx, wick_canvas canvas, wick_gi gi, int frame) {
    wick_begin_3d(
        ctx, canvas,
        &(wick_frame_3d){.camera.eye = {camera_shift(frame), 0, 3}, .sky = WHITE, .gi = gi});
    wick_add_mesh(ctx, &(wick_instance){tent, .position = {thing_shift(frame), 0, 0},
                                        .tint = {0.8f, 0.4f, 0.2f}});
}

static void begin_solid(wick_context *ctx, wick_canvas canvas, int frame) {
    begin_tent(ctx, canvas, WICK_GI_WORLD, frame);
}

static void begin_baking(wick_context *ctx, wick_canvas canvas, int frame) {
    (void)frame;
    begin_tent(ctx, canvas, WICK_GI_PRT, 0);
}

static wick_shader counter;

static void begin_counting(wick_context *ctx, wick_canvas canvas, int frame) {
    (void)frame;
    wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    wick_add_pass(ctx, &(wick_pass){.shader = counter});
}

static void compile(wick_context *ctx, wick_canvas canvas, begin_fn *begin, int frame) {
    wick_error err;
    begin(ctx, canvas, frame);
    assert_ok(wick_compile(ctx, &err), &err);
    assert_int_equal(wick_canvas_view(ctx, canvas) != NULL, frame > 0);
}

static picture *draw(wick_context *ctx, begin_fn *begin, bool compiles_each) {
    wick_error err;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (compiles_each)
            compile(ctx, canvas, begin, frame);
        begin(ctx, canvas, frame);
        assert_ok(wick_end(ctx, &err), &err);
    }
    picture *drawn = read_picture(ctx, canvas, &SMALL);
    wick_canvas_destroy(ctx, canvas);
    return drawn;
}

static void assert_compiles_all_and_draws_nothing(wick_context *ctx, begin_fn *begin) {
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    compile(ctx, canvas, begin, 0);
    wick_canvas_destroy(ctx, canvas);
    size_t compiled = ctx->gpu.pipelines.count;
    picture *plain = draw(ctx, begin, false);
    assert_int_equal(ctx->gpu.pipelines.count, compiled);

    picture *interrupted = draw(ctx, begin, true);
    assert_same_picture(interrupted, plain, 0);
    free(interrupted);
    free(plain);
}

static void a_2d_frame_is_compiled_and_not_drawn(void **state) {
    assert_compiles_all_and_draws_nothing(*state, begin_flat);
}

static void a_3d_frame_is_compiled_and_not_drawn(void **state) {
    const wick_vec3 corners[] = {{-1, -1, 1}, {0, -1, 0}, {0, 1, 0},
                                 {0, -1, 0},  {1, -1, 1}, {0, 1, 0}};
    tent = wick_mesh_create(*state, &(wick_mesh_desc){.vertex_count = 6, .positions = corners});
    assert_compiles_all_and_draws_nothing(*state, begin_solid);
    assert_compiles_all_and_draws_nothing(*state, begin_baking);
}

static void a_shader_that_feeds_back_takes_no_step(void **state) {
    const char *text = "var count: texture_2d<f32>;\n"
                       "@fragment @output(count) fn add() -> @location(0) vec4f {\n"
                       "    return textureLoad(count, vec2i(), 0) + 1; }\n"
                       "@fragment fn show() -> @location(0) vec4f {\n"
                       "    return textureLoad(count, vec2i(), 0); }\n";
    counter = wick_shader_create(*state, &(wick_shader_desc){.wgsl.text = text});
    assert_compiles_all_and_draws_nothing(*state, begin_counting);
}

static void nor_does_it_in_a_frame_that_fails(void **state) {
    wick_context *ctx = *state;
    wick_error err;
    const char *text = "var<storage, read_write> cell: u32;\n"
                       "@compute @workgroup_size(1) fn fill() { cell = 1; }\n";
    wick_shader filler = wick_shader_create(ctx, &(wick_shader_desc){.wgsl.text = text});
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    for (int frame = 0; frame < FRAMES; frame++) {
        begin_counting(ctx, canvas, frame);
        wick_add_pass(ctx, &(wick_pass){filler, .groups = {UINT32_MAX, 1, 1}});
        assert_broke(wick_end(ctx, &err), &err, WICK_RULE_OVER_LIMIT, "too large");
        begin_counting(ctx, canvas, frame);
        assert_ok(wick_end(ctx, &err), &err);
    }
    picture *interrupted = read_picture(ctx, canvas, &SMALL);
    picture *plain = draw(ctx, begin_counting, false);
    assert_same_picture(interrupted, plain, 0);
    free(interrupted);
    free(plain);
}

static void it_needs_an_open_frame(void **state) {
    wick_error err;
    assert_broke(wick_compile(*state, &err), &err, WICK_RULE_CALL_ORDER, "wick_compile: no frame");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_2d_frame_is_compiled_and_not_drawn),
        cmocka_unit_test(a_3d_frame_is_compiled_and_not_drawn),
        cmocka_unit_test(a_shader_that_feeds_back_takes_no_step),
        cmocka_unit_test(nor_does_it_in_a_frame_that_fails),
        cmocka_unit_test(it_needs_an_open_frame),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

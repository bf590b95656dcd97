/* wick_compile builds what a frame needs, and leaves no other trace. */
#include "api/context.h"
#include "support.h"

static const wick_canvas_desc SMALL = {.width = 32, .height = 24, .format = WICK_FORMAT_LINEAR};

typedef void begin_fn(wick_context *ctx, wick_canvas canvas);

static void begin_flat(wick_context *ctx, wick_canvas canvas) {
    wick_begin(ctx, canvas, &(wick_frame){.sky = WHITE});
    wick_add_circle(ctx, &(wick_circle){{16, 12}, 6, {.albedo = {0.8f, 0.4f, 0.2f}}});
}

static wick_mesh tent;

static void begin_solid(wick_context *ctx, wick_canvas canvas) {
    wick_begin_3d(ctx, canvas, &(wick_frame_3d){.camera.eye = {0, 0, 3}, .sky = WHITE});
    wick_add_mesh(ctx, &(wick_instance){tent, .tint = {0.8f, 0.4f, 0.2f}});
}

static picture *draw(wick_context *ctx, begin_fn *begin, bool compiles_first) {
    wick_error err;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    for (int frame = 0; frame < 3; frame++) {
        if (compiles_first) {
            begin(ctx, canvas);
            assert_ok(wick_compile(ctx, &err), &err);
            assert_int_equal(wick_canvas_view(ctx, canvas) != NULL, frame > 0);
        }
        size_t compiled = ctx->gpu.pipelines.count;
        begin(ctx, canvas);
        assert_ok(wick_end(ctx, &err), &err);
        assert_int_equal(ctx->gpu.pipelines.count, compiled);
    }
    picture *drawn = read_picture(ctx, canvas, &SMALL);
    wick_canvas_destroy(ctx, canvas);
    return drawn;
}

static void assert_no_trace(wick_context *ctx, begin_fn *begin) {
    picture *compiled = draw(ctx, begin, true);
    picture *plain = draw(ctx, begin, false);
    assert_same_picture(compiled, plain, 0);
    free(compiled);
    free(plain);
}

static void a_2d_frame_is_compiled_and_not_drawn(void **state) {
    assert_no_trace(*state, begin_flat);
}

static void a_3d_frame_is_compiled_and_not_drawn(void **state) {
    const wick_vec3 corners[] = {{-1, -1, 1}, {0, -1, 0}, {0, 1, 0},
                                 {0, -1, 0},  {1, -1, 1}, {0, 1, 0}};
    tent = wick_mesh_create(*state, &(wick_mesh_desc){.vertex_count = 6, .positions = corners});
    assert_no_trace(*state, begin_solid);
}

static void it_needs_an_open_frame(void **state) {
    wick_error err;
    assert_broke(wick_compile(*state, &err), &err, WICK_RULE_CALL_ORDER, "wick_compile: no frame");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_2d_frame_is_compiled_and_not_drawn),
        cmocka_unit_test(a_3d_frame_is_compiled_and_not_drawn),
        cmocka_unit_test(it_needs_an_open_frame),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

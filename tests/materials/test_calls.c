/* What happens when materials' shaders are wrong, destroyed or many, and what they cost. */
#include "api/context.h"
#include "shaders.h"

static const wick_canvas_desc SMALL = {16, 16, .format = WICK_FORMAT_LINEAR};
static const wick_frame ALBEDO = {.show = WICK_SHOW_ALBEDO};
static const char RED[] = SHAPE_WGSL("out.albedo.r = at.params[0];");

static void add_disc(wick_context *ctx, wick_shader shader, float param) {
    wick_add_circle(ctx, &(wick_circle){{8, 8}, 6, {.shader = shader, .params = {param}}});
}

static wick_status draw(wick_context *ctx, wick_canvas canvas, wick_shader shader, float param,
                        wick_error *err) {
    wick_begin(ctx, canvas, &ALBEDO);
    add_disc(ctx, shader, param);
    return wick_end(ctx, err);
}

static void assert_draws(wick_context *ctx, wick_canvas canvas, wick_shader shader, float param,
                         wick_rgb color) {
    wick_error err;
    assert_ok(draw(ctx, canvas, shader, param, &err), &err);
    picture *taken = read_picture(ctx, canvas, &SMALL);
    assert_pixel(taken, 8, 8, color, 0.001);
    free(taken);
}

static void a_wrong_function_is_refused_at_its_line(void **state) {
    wick_context *ctx = *state;
    const char *const cases[][2] = {
        {SURFACE_WGSL(""),
         "own.wgsl:1: a material needs `fn paint_shape(at: ShapePoint) -> Paint`"},
        {"\n\nfn paint_shape(at: vec2f) -> vec4f { return vec4f(); }", "own.wgsl:3: this must be"},
        {"\nfn paint_shape(at: wick::material::ShapePoint) {}", "own.wgsl:2: this must be"},
        {"\n\n\nconst paint_shape = 1;", "own.wgsl:4: this must be"},
        {SHAPE_WGSL("out.coverage = dpdx(at.position.x);"), "own.wgsl:2: this must be"},
        {SHAPE_WGSL("out.coverage = level;") "var<uniform> level: f32;",
         "own.wgsl:2: this must be"},
    };
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    wick_error err;
    for (size_t i = 0; i < WK_COUNT(cases); i++)
        assert_broke(draw(ctx, canvas, make_shader(ctx, cases[i][0]), 0, &err), &err,
                     WICK_RULE_SHADER, cases[i][1]);
    wick_shader red = make_shader(ctx, RED);
    assert_int_equal(wick_surface_create(ctx, &(wick_surface_desc){.shader = red}).id, 0);
    assert_recorded(ctx, WICK_RULE_SHADER, "own.wgsl:1: a material needs `fn paint_surface");
    assert_draws(ctx, canvas, red, 1, (wick_rgb){1, 0, 0});
    wick_shader_destroy(ctx, red);
}

static void a_destroyed_shader_is_reported_and_its_place_reused(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    wick_shader red = make_shader(ctx, RED);
    wick_error err;
    wick_begin(ctx, canvas, &ALBEDO);
    add_disc(ctx, red, 1);
    wick_shader_destroy(ctx, red);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_CALL_ORDER, "in the open frame");
    wick_shader_destroy(ctx, red);
    assert_broke(draw(ctx, canvas, red, 1, &err), &err, WICK_RULE_STALE_ID, "material.shader");
    wick_shader green = make_shader(ctx, SHAPE_WGSL("out.albedo.g = 1.0;"));
    assert_draws(ctx, canvas, green, 1, (wick_rgb){0, 1, 0});
    wick_shader_destroy(ctx, green);

    wick_shader plain = make_shader(ctx, SURFACE_WGSL(""));
    wick_instance box = {wick_mesh_box(ctx, (wick_vec3){1, 1, 1}),
                         .surface =
                             wick_surface_create(ctx, &(wick_surface_desc){.shader = plain})};
    wick_shader_destroy(ctx, plain);
    wick_begin_3d(ctx, canvas, &(wick_frame_3d){.show = WICK_SHOW_ALBEDO});
    wick_add_mesh(ctx, &box);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_STALE_ID, "the surface's shader");
}

static void parameters_compile_and_allocate_nothing(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    wick_shader red = make_shader(ctx, RED);
    for (int frame = 0; frame < 3; frame++)
        assert_draws(ctx, canvas, red, 1, (wick_rgb){1, 0, 0});
    uint64_t bytes = ctx->gpu.allocated_bytes;
    uint64_t newest = ctx->gpu.pipelines.items[ctx->gpu.pipelines.count - 1]->serial;
    assert_draws(ctx, canvas, red, 0.25f, (wick_rgb){0.25f, 0, 0});
    assert_int_equal(ctx->gpu.allocated_bytes, bytes);
    assert_int_equal(ctx->gpu.pipelines.items[ctx->gpu.pipelines.count - 1]->serial, newest);
    wick_shader_destroy(ctx, red);
}

static void bad_arguments_and_limits_are_named(void **state) {
    wick_context *ctx = *state;
    wick_canvas canvas = wick_canvas_create(ctx, &SMALL);
    wick_shader red = make_shader(ctx, RED);
    wick_error err;
    assert_broke(draw(ctx, canvas, red, NAN, &err), &err, WICK_RULE_NOT_FINITE, "material.params");

    wick_group_begin(ctx);
    add_disc(ctx, red, 1);
    wick_group_end(ctx);
    assert_recorded(ctx, WICK_RULE_CALL_ORDER, "a group cannot hold");

    wick_begin(ctx, canvas, &ALBEDO);
    for (int i = 0; i < 40000; i++)
        add_disc(ctx, red, 1);
    assert_broke(wick_end(ctx, &err), &err, WICK_RULE_OVER_LIMIT, "40000 shapes with shaders");

    wick_surface surface = {0};
    for (int i = 0; i <= WICK_MAX_MATERIAL_SHADERS; i++) {
        wick_surface_set_params(ctx, surface, (float[9]){0}, 9);
        assert_recorded(ctx, i == 0 ? WICK_RULE_STALE_ID : WICK_RULE_OVER_LIMIT, "set_params");
        surface = wick_surface_create(
            ctx, &(wick_surface_desc){.shader = make_shader(ctx, SURFACE_WGSL(""))});
    }
    assert_recorded(ctx, WICK_RULE_OVER_LIMIT, "materials' shaders");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_function_is_refused_at_its_line),
        cmocka_unit_test(a_destroyed_shader_is_reported_and_its_place_reused),
        cmocka_unit_test(parameters_compile_and_allocate_nothing),
        cmocka_unit_test(bad_arguments_and_limits_are_named),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

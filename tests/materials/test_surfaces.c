/* 3D surfaces with functions, against plain surfaces and closed forms. */
#include "shaders.h"

enum {
    SIDE = 24
};

static wick_shader constant, halved, wild;

static int set_up(void **state) {
    open_context(state);
    constant = make_shader(
        *state, SURFACE_WGSL("out = Surface(vec3f(0.8, 0.4, 0.2), 0.75, vec3f(0, 0.5, 0), "
                             "at.params[0], at.params[7], at.normal);"));
    /* The first parameter chooses between the world's x and the mesh's u. */
    halved = make_shader(
        *state, SURFACE_WGSL("let side = mix(at.position.x - 5.0, at.uv.x - 0.5, at.params[0]);"
                             "out.alpha = step(0.0, side);"
                             "out.emission = vec3f(at.params[1] * out.alpha);"));
    wild = make_shader(
        *state, SURFACE_WGSL("let bad = bitcast<f32>(0x7F800000u + u32(at.params[0]) * 0x400000u);"
                             "out = Surface(vec3f(bad), bad, vec3f(bad, -1, 1e30), bad, bad, "
                             "vec3f(bad));"));
    return 0;
}

/* A white floor, and a square at height 1 that faces down, so that the camera sees through it. The
 * camera is far from the origin, since the kernels work from the eye. */
static shot under_square(wick_context *ctx, const wick_surface_desc *square) {
    shot taken = from_above(SIDE, SIDE, 4);
    taken.frame.camera.eye.x = taken.frame.camera.target.x = 5;
    taken.things[0] = (wick_instance){
        wick_mesh_plane(ctx, 8, 8),
        wick_surface_create(ctx, &(wick_surface_desc){WHITE, .roughness = 1, .matte = 1}),
        .position = {5, 0, 0}};
    taken.things[1] =
        (wick_instance){wick_mesh_plane(ctx, 2, 2), wick_surface_create(ctx, square),
                        .position = {5, 1, 0}, .rotation = wick_turn((wick_vec3){1, 0, 0}, 180)};
    return taken;
}

static void constants_give_the_plain_surface(void **state) {
    wick_context *ctx = *state;
    for (wick_alpha alpha = WICK_ALPHA_OPAQUE; alpha <= WICK_ALPHA_BLEND; alpha++) {
        wick_surface_desc plain = {{0.8f, 0.4f, 0.2f},   0.5f, 0.3f,
                                   {0, 0.5f, 0},         true, .alpha = alpha,
                                   .transparency = 0.25f};
        wick_surface_desc custom = {
            .is_two_sided = true, .alpha = alpha, .shader = constant, .params = {0.3f, [7] = 0.5f}};
        shot a = under_square(ctx, &plain), b = under_square(ctx, &custom);
        a.frame.gi = b.frame.gi = WICK_GI_OFF;
        a.lights[0] = b.lights[0] =
            (wick_light_3d){WICK_LIGHT_SUN, .direction = {1, -2, 0}, .intensity = 2};
        assert_same_shots(ctx, &a, &b, 0.002);
    }
}

static void alpha_cuts_the_shadow(void **state) {
    wick_context *ctx = *state;
    for (int is_traced = 0; is_traced < 2; is_traced++) {
        shot taken = under_square(
            ctx, &(wick_surface_desc){.alpha = WICK_ALPHA_MASK, .shader = halved, .params = {1}});
        taken.frame.gi = WICK_GI_OFF;
        taken.canvas.quality = is_traced ? WICK_QUALITY_REFERENCE : WICK_QUALITY_DEFAULT;
        taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .intensity = (float)PI};
        picture *seen = take(ctx, &taken);
        assert_close(pixel_at(seen, 9, 12)[0], 1, 0.01);
        assert_true(pixel_at(seen, 15, 12)[0] < 0.01);
        free(seen);
    }
}

static double middle_of(wick_context *ctx, wick_canvas canvas, const shot *taken) {
    draw_shot(ctx, canvas, taken);
    picture *seen = read_picture(ctx, canvas, &taken->canvas);
    double sum = 0;
    for (int i = 0; i < 16; i++)
        sum += pixel_at(seen, SIDE / 2 - 2 + i % 4, SIDE / 2 - 2 + i / 4)[0];
    free(seen);
    return sum / 16;
}

/* A square of side 2 at height 1 has a form factor of 0.554 under its middle, and 0.536 on average
 * over the pixels that are measured. */
static void a_half_glowing_square_gives_half_the_light(void **state) {
    wick_context *ctx = *state;
    const struct {
        wick_quality quality;
        wick_gi gi;
        wick_tracer tracer;
        float emission;
        int frames;
    } modes[] = {{WICK_QUALITY_REFERENCE, .frames = 16},
                 {WICK_QUALITY_REFERENCE, .emission = 1, .frames = 16},
                 {.emission = 1, .frames = 48},
                 {.tracer = WICK_TRACER_SDF, .frames = 48},
                 {.gi = WICK_GI_PRT, .frames = 32}};
    for (size_t i = 0; i < WK_COUNT(modes); i++) {
        shot taken = under_square(
            ctx,
            &(wick_surface_desc){.emission.r = modes[i].emission, .matte = 1, .shader = halved});
        taken.canvas.quality = modes[i].quality;
        taken.frame.gi = modes[i].gi;
        taken.frame.tracer = modes[i].tracer;
        wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
        assert_true(middle_of(ctx, canvas, &taken) == 0);
        wick_surface_set_params(ctx, taken.things[1].surface, (float[]){0, 3}, 2);
        taken.frames = modes[i].frames;
        assert_close(middle_of(ctx, canvas, &taken), 3 * 0.536 / 2, 0.08);
        wick_canvas_destroy(ctx, canvas);
    }
}

static void nan_and_infinity_leave_no_trace(void **state) {
    wick_context *ctx = *state;
    shot taken = under_square(ctx, &(wick_surface_desc){.is_two_sided = true, .shader = wild});
    taken.frame.gi = WICK_GI_WORLD;
    taken.frame.sky = WHITE;
    taken.frames = 2;
    wick_canvas canvas = wick_canvas_create(ctx, &taken.canvas);
    assert_true(isfinite(middle_of(ctx, canvas, &taken)));
    wick_surface_set_params(ctx, taken.things[1].surface, (float[]){1}, 1);
    assert_true(isfinite(middle_of(ctx, canvas, &taken)));
    taken.things[1].position.x = 1e4f;
    taken.frames = 60;
    assert_close(middle_of(ctx, canvas, &taken), 1, 0.05);
    wick_canvas_destroy(ctx, canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_give_the_plain_surface),
        cmocka_unit_test(alpha_cuts_the_shadow),
        cmocka_unit_test(a_half_glowing_square_gives_half_the_light),
        cmocka_unit_test(nan_and_infinity_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, set_up, close_context);
}

/* 2D shapes with functions, against plain shapes and closed forms. */
#include "shaders.h"

enum {
    SIDE = 64
};

static const wick_quality QUALITIES[] = {WICK_QUALITY_DEFAULT, WICK_QUALITY_REFERENCE};

static wick_shader constant, halved, ring, wild;

static int set_up(void **state) {
    open_context(state);
    constant = make_shader(*state, SHAPE_WGSL("out.albedo = vec3f(at.params[0], at.params[1], 0);"
                                              "out.emission = vec3f(0, 0, at.params[7]);"));
    halved = make_shader(*state, SHAPE_WGSL("out.emission *= step(0.0, at.position.y);"));
    ring = make_shader(
        *state, SHAPE_WGSL("let distance = abs(length(at.position) - at.params[0]) - at.params[1];"
                           "out.coverage = wick::combine::cover(distance, at.pixel);"));
    wild = make_shader(
        *state, SHAPE_WGSL("let bad = bitcast<f32>(0x7F800000u + u32(at.params[0]) * 0x400000u);"
                           "out = Paint(vec3f(bad), vec3f(bad, -1e30, 1e30), 5.0);"));
    return 0;
}

static wick_canvas_desc canvas_of(wick_quality quality) {
    return (wick_canvas_desc){SIDE, SIDE, .format = WICK_FORMAT_LINEAR, .quality = quality};
}

static picture *render(wick_context *ctx, wick_quality quality, wick_show show, scene_fn *scene,
                       const void *user) {
    wick_canvas_desc desc = canvas_of(quality);
    return render_picture(ctx, &desc, &(wick_frame){.show = show},
                          quality == WICK_QUALITY_REFERENCE ? 1 : 4, scene, user);
}

static void add_every_kind(wick_context *ctx, const void *user) {
    const wick_material *material = user;
    const wick_vec2 corners[] = {{6, 58}, {20, 38}, {28, 60}};
    wick_add_light(ctx, &(wick_light){{32, 30}, .radius = 2, .emission = {9, 9, 0}});
    wick_add_circle(ctx, &(wick_circle){{14.3f, 14}, 9, *material});
    wick_add_box(ctx, &(wick_box){{48, 14}, {20, 8}, 30, 2, *material});
    wick_add_segment(ctx, &(wick_segment){{40, 56}, {58, 38}, 6, *material});
    wick_add_polygon(ctx, &(wick_polygon){corners, 3, *material});
}

static void constants_give_the_plain_material(void **state) {
    for (wick_layer layer = WICK_LAYER_SOLID; layer <= WICK_LAYER_GLASS; layer++) {
        wick_material plain = {{0.8f, 0.2f, 0}, {0, 0, 2}, .layer = layer};
        wick_material custom = {
            .layer = layer, .shader = constant, .params = {0.8f, 0.2f, [7] = 2}};
        picture *albedo =
            render_albedo(*state, SIDE, SIDE, (wick_camera){0}, add_every_kind, &plain);
        picture *same =
            render_albedo(*state, SIDE, SIDE, (wick_camera){0}, add_every_kind, &custom);
        assert_same_picture(albedo, same, 0.002);
        free(albedo), free(same);
        for (size_t i = 0; i < WK_COUNT(QUALITIES); i++) {
            picture *a = render(*state, QUALITIES[i], WICK_SHOW_COLOR, add_every_kind, &plain);
            picture *b = render(*state, QUALITIES[i], WICK_SHOW_COLOR, add_every_kind, &custom);
            for (int channel = 0; channel < 3; channel++)
                assert_close(mean_of(b, channel), mean_of(a, channel), 0.05);
            free(a), free(b);
        }
    }
}

static void add_disc(wick_context *ctx, const void *user) {
    wick_add_circle(ctx, &(wick_circle){{16, 32}, 10, *(const wick_material *)user});
}

/* From level with its centre, the glowing half fills half of the disc's angle. */
static void a_half_glowing_disc_gives_half_the_light(void **state) {
    wick_material material = {.emission = {4, 4, 4}, .shader = halved};
    for (size_t i = 0; i < WK_COUNT(QUALITIES); i++) {
        picture *light = render(*state, QUALITIES[i], WICK_SHOW_LIGHT, add_disc, &material);
        double level = (pixel_at(light, 50, 31)[0] + pixel_at(light, 50, 32)[0]) / 2;
        assert_close(level, 0.5 * 4 * asin(10 / 34.5) / PI, 0.08);
        assert_true(pixel_at(light, 16, 8)[0] < 0.02 * pixel_at(light, 16, 56)[0]);
        free(light);
    }
}

static void add_lamp_in_ring(wick_context *ctx, const void *user) {
    wick_material material = {.shader = ring, .params = {*(const float *)user, 3}};
    wick_add_box(ctx, &(wick_box){{32, 32}, {200, 200}, .material = material});
    wick_add_light(ctx, &(wick_light){{32, 32}, .radius = 2, .emission = {9, 9, 9}});
}

/* The canvas is kept, so the path tracer must notice that the parameter has changed. */
static void coverage_casts_the_shadow_and_follows_its_parameter(void **state) {
    wick_context *ctx = *state;
    for (size_t i = 0; i < WK_COUNT(QUALITIES); i++) {
        wick_canvas_desc desc = canvas_of(QUALITIES[i]);
        wick_canvas canvas = wick_canvas_create(ctx, &desc);
        const float radii[] = {12, 28};
        const double expected[] = {0, 9 * asin(2 / 20.5) / PI};
        for (int step = 0; step < 2; step++) {
            render_frames(ctx, canvas, NULL, 2, add_lamp_in_ring, &radii[step]);
            picture *taken = read_picture(ctx, canvas, &desc);
            assert_close(pixel_at(taken, 52, 32)[0], expected[step], 0.05);
            free(taken);
        }
        wick_canvas_destroy(ctx, canvas);
    }
}

static void add_crowd(wick_context *ctx, const void *user) {
    (void)user;
    wick_material vast = {.shader = constant, .params = {[7] = 3}};
    wick_add_box(ctx, &(wick_box){{32, 260}, {1e5f, 400}, .material = vast});
    for (int i = 0; i < 6; i++) {
        wick_material own = {{1, 1, 1}, .shader = i % 2 ? constant : ring, .params = {0.5f, 9}};
        wick_add_circle(ctx, &(wick_circle){{7 + 10 * (float)i, 8}, 2 + 0.5f * (float)i, own});
    }
}

static void shaders_and_sizes_mix_in_one_frame(void **state) {
    picture *albedo = render_albedo(*state, SIDE, SIDE, (wick_camera){0}, add_crowd, NULL);
    assert_pixel(albedo, 27, 8, WHITE, 0.002);
    assert_pixel(albedo, 37, 8, (wick_rgb){0.5f, 1, 0}, 0.002);
    picture *light = render(*state, WICK_QUALITY_DEFAULT, WICK_SHOW_LIGHT, add_crowd, NULL);
    assert_close(pixel_at(light, 32, 50)[2], 1.5, 0.1);
    free(albedo), free(light);
}

static void add_wild_room(wick_context *ctx, const void *user) {
    add_room(ctx, NULL);
    if (user)
        wick_add_circle(ctx, &(wick_circle){{44, 44}, 8, *(const wick_material *)user});
}

static void nan_and_infinity_leave_no_trace(void **state) {
    wick_context *ctx = *state;
    wick_canvas_desc desc = canvas_of(WICK_QUALITY_DEFAULT);
    picture *clean = render_picture(ctx, &desc, NULL, 12, add_wild_room, NULL);
    wick_canvas canvas = wick_canvas_create(ctx, &desc);
    for (int is_nan = 0; is_nan < 2; is_nan++) {
        wick_material material = {.shader = wild, .params = {(float)is_nan}};
        render_frames(ctx, canvas, NULL, 2, add_wild_room, &material);
        picture *during = read_picture(ctx, canvas, &desc);
        assert_true(isfinite(mean_of(during, 0) + mean_of(during, 1) + mean_of(during, 2)));
        free(during);
    }
    render_frames(ctx, canvas, NULL, 12, add_wild_room, NULL);
    picture *after = read_picture(ctx, canvas, &desc);
    assert_same_picture(clean, after, 0.02);
    wick_canvas_destroy(ctx, canvas);
    free(clean), free(after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_give_the_plain_material),
        cmocka_unit_test(a_half_glowing_disc_gives_half_the_light),
        cmocka_unit_test(coverage_casts_the_shadow_and_follows_its_parameter),
        cmocka_unit_test(shaders_and_sizes_mix_in_one_frame),
        cmocka_unit_test(nan_and_infinity_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, set_up, close_context);
}

/* Whole frames of a sphere under the sky, lit with no rays. */
#include "core/support.h"
#include "skies.h"

enum {
    SIZE = 25 /* Odd, so that one pixel sees the sphere head on. */
};

static const float VIEW_HEIGHT = 2.5f;
static const wick_vec3 TOWARD_EYE = {0, 0, 1};
static const wick_surface_desc CHALK = {.color = {1, 1, 1}, .roughness = 1, .matte = 1};

static const wick_camera_3d FRONT = {.eye = {0, 0, 3}, .height = 2.5f};

static picture *render_sphere(wick_context *ctx, const wick_frame_3d *frame,
                              const wick_surface_desc *desc) {
    wick_canvas_desc size = {.width = SIZE, .height = SIZE, .format = WICK_FORMAT_LINEAR};
    wick_canvas canvas = wick_canvas_create(ctx, &size);
    wick_instance sphere = {wick_mesh_sphere(ctx, 1), .surface = wick_surface_create(ctx, desc)};
    wick_begin_3d(ctx, canvas, frame);
    wick_add_mesh(ctx, &sphere);
    wick_error err;
    assert_ok(wick_end(ctx, &err), &err);
    picture *result = read_picture(ctx, canvas, &size);
    wick_surface_destroy(ctx, sphere.surface);
    wick_mesh_destroy(ctx, sphere.mesh);
    wick_canvas_destroy(ctx, canvas);
    return result;
}

static wick_frame_3d frame_under(wick_context *ctx, const wick_environment_desc *sky) {
    return (wick_frame_3d){.camera = FRONT,
                           .environment = wick_environment_create(ctx, sky),
                           .shadows = WICK_SHADOWS_OFF,
                           .gi = WICK_GI_OFF,
                           .is_aliased = true};
}

/* Tells whether the pixel shows the sphere, away from its rim, where its facets show. */
static bool normal_at(int pixel, wick_vec3 *normal) {
    int column = pixel % SIZE - SIZE / 2;
    int row = pixel / SIZE - SIZE / 2;
    float x = (float)column * VIEW_HEIGHT / SIZE;
    float y = (float)-row * VIEW_HEIGHT / SIZE;
    *normal = (wick_vec3){x, y, sqrtf(fmaxf(1 - x * x - y * y, 0))};
    return normal->z > 0.5f;
}

static void white_vanishes_in_a_furnace(void **state) {
    const wick_surface_desc surfaces[] = {
        CHALK,
        {.color = WHITE},
        {.color = WHITE, .roughness = 0.5f, .ior = 2.4f},
        {.color = WHITE, .metallic = 1, .roughness = 1},
        {.color = WHITE, .metallic = 0.5f, .roughness = 0.3f},
        {.color = WHITE, .metallic = 1, .roughness = 0.7f, .coat = 1, .coat_roughness = 0.2f}};
    const wick_rgb radiance = {3, 2, 1};
    wick_frame_3d frames[] = {
        {.camera = FRONT, .sky = radiance, .gi = WICK_GI_OFF, .is_aliased = true},
        frame_under(*state, &(wick_environment_desc){1, 1, &radiance})};
    for (size_t f = 0; f < WK_COUNT(frames); f++)
        for (size_t s = 0; s < WK_COUNT(surfaces); s++) {
            picture *seen = render_sphere(*state, &frames[f], &surfaces[s]);
            for (int i = 0; i < SIZE * SIZE; i++)
                assert_pixel(seen, i % SIZE, i / SIZE, radiance, 0.01);
            free(seen);
        }
}

/* The picture has been turned a quarter anticlockwise. */
static wick_vec3 turned_back(wick_vec3 v) {
    return (wick_vec3){-v.z, v.y, v.x};
}

static void chalk_gets_the_light_of_a_turned_sky_and_its_sun(void **state) {
    sky_fn *const skies[] = {sloping_sky, sunny_sky};
    for (size_t s = 0; s < WK_COUNT(skies); s++) {
        wick_environment_desc sky = paint_sky(skies[s], 128);
        wick_frame_3d frame = frame_under(*state, &sky);
        frame.environment_angle = 90;
        picture *seen = render_sphere(*state, &frame, &CHALK);
        assert_close(seen->pixels[0][1], sloping_sky(turned_back((wick_vec3){0, 0, -1})), 0.01);
        wick_vec3 normal;
        for (int i = 0; i < SIZE * SIZE; i += 3) {
            if (!normal_at(i, &normal))
                continue;
            /* A light sets all at once, and the painted sun bit by bit. */
            bool is_sunset = fabsf(wk_dot(turned_back(normal), TOWARD_SUN)) < wk_radians(2);
            if (!is_sunset)
                assert_close(seen->pixels[i][1], true_diffuse(&sky, turned_back(normal)), 0.02);
        }
        free(seen);
    }
}

static void metal_reflects_the_sky_through_its_lobe(void **state) {
    wick_environment_desc sky = paint_sky(sloping_sky, 100);
    wick_frame_3d frame = frame_under(*state, &sky);
    const float roughnesses[] = {0, 0.3f, 0.6f, 1};
    for (size_t r = 0; r < WK_COUNT(roughnesses); r++) {
        wick_surface_desc metal = {.color = WHITE, .metallic = 1, .roughness = roughnesses[r]};
        picture *seen = render_sphere(*state, &frame, &metal);
        wick_vec3 normal;
        for (int i = 0; i < SIZE * SIZE; i += 3) {
            if (!normal_at(i, &normal))
                continue;
            wick_vec3 mirrored = wk_subtract(wk_scale(normal, 2 * normal.z), TOWARD_EYE);
            double truth = r == 0 ? sloping_sky(mirrored)
                                  : true_specular(&sky, normal, TOWARD_EYE, metal.roughness);
            assert_float_equal(seen->pixels[i][1], truth, 0.035);
        }
        free(seen);
    }
}

static void an_environment_outlasts_the_open_frame(void **state) {
    wick_frame_3d frame = frame_under(*state, &(wick_environment_desc){1, 1, &WHITE});
    wick_canvas canvas = wick_canvas_create(*state, &(wick_canvas_desc){.width = 4, .height = 4});
    wick_begin_3d(*state, canvas, &frame);
    wick_environment_destroy(*state, frame.environment);
    wick_error err;
    assert_broke(wick_end(*state, &err), &err, WICK_RULE_CALL_ORDER, "wick_environment_destroy");

    wick_environment_destroy(*state, frame.environment);
    wick_begin_3d(*state, canvas, &frame);
    assert_broke(wick_end(*state, &err), &err, WICK_RULE_STALE_ID, "environment");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_vanishes_in_a_furnace),
        cmocka_unit_test(chalk_gets_the_light_of_a_turned_sky_and_its_sun),
        cmocka_unit_test(metal_reflects_the_sky_through_its_lobe),
        cmocka_unit_test(an_environment_outlasts_the_open_frame),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

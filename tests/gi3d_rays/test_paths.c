/* The 3D path tracer's light, against physics and against the real-time renderer. */
#include "traced.h"

static const wick_vec3 DOWN = {0, -1, 0};

static double mean_of(const picture *from, int channel) {
    double sum = 0;
    for (int i = 0; i < from->width * from->height; i++)
        sum += from->pixels[i][channel];
    return sum / (from->width * from->height);
}

static void assert_mean(wick_context *ctx, const shot *taken, wick_rgb color, double tolerance) {
    picture *seen = take(ctx, taken);
    assert_close(mean_of(seen, 0), color.r, tolerance);
    assert_close(mean_of(seen, 1), color.g, tolerance);
    assert_close(mean_of(seen, 2), color.b, tolerance);
    free(seen);
}

/* A glowing room with a ball in it, away from the origin, under a sky that would show any leak. */
static shot furnace(wick_context *ctx, float metre) {
    wick_surface glow = lambertian(ctx, (wick_rgb){0.2f, 0.5f, 0.9f}, (wick_rgb){2, 1, 0.5f});
    wick_vec3 middle = {30 * metre, 2 * metre, -10 * metre};
    wick_vec3 ahead = {middle.x, middle.y, middle.z - metre};
    return (shot){
        .canvas = {16, 16, WICK_QUALITY_REFERENCE, WICK_FORMAT_LINEAR},
        .frame = {.camera = {middle, ahead, .yfov = 90}, .sky = {1000, 1000, 1000}},
        .frames = 16,
        .things = {{wick_mesh_box(ctx, (wick_vec3){4 * metre, 3 * metre, 5 * metre}), glow,
                    .position = middle, .rotation = wick_turn((wick_vec3){1, 2, 3}, 25)},
                   {wick_mesh_sphere(ctx, 0.4f * metre), glow, .position = ahead}},
    };
}

static void a_closed_furnace_sums_every_bounce_in_any_unit(void **state) {
    wick_context *ctx = traced_context(state);
    const wick_rgb sum = {2 / (1 - 0.2f), 1 / (1 - 0.5f), 0.5f / (1 - 0.9f)};
    shot in_metres = furnace(ctx, 1);
    shot in_millimetres = furnace(ctx, 1000);
    assert_mean(ctx, &in_metres, sum, 0.015);
    assert_mean(ctx, &in_millimetres, sum, 0.015);
}

static void a_white_ball_vanishes_under_an_even_sky(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = from_above(16, 16, 2);
    taken.canvas.quality = WICK_QUALITY_REFERENCE;
    taken.frame.sky = (wick_rgb){1, 2, 3};
    taken.frames = 8;
    taken.things[0].mesh = wick_mesh_sphere(ctx, 1);
    for (int metal = 0; metal <= 2; metal++)
        for (int rough = 0; rough <= 3; rough++) {
            wick_surface_desc desc = {WHITE, (float)metal / 2, .roughness = (float)rough / 3};
            taken.things[0].surface = wick_surface_create(ctx, &desc);
            assert_mean(ctx, &taken, taken.frame.sky, 0.015);
        }

    /* A black one shows that it was there. */
    taken.things[0].surface = lambertian(ctx, BLACK, BLACK);
    float corners = 1 - (float)PI / 4;
    assert_mean(ctx, &taken, (wick_rgb){corners, 2 * corners, 3 * corners}, 0.05);
}

/* A plane cannot light itself, so nothing bounces. */
static void lights_shade_as_they_do_in_real_time(void **state) {
    wick_context *ctx = traced_context(state);
    const wick_light_3d lights[] = {
        {WICK_LIGHT_SUN, .direction = {1, -3, 1}, .intensity = 2, .color = {1, 0.8f, 0.5f}},
        {WICK_LIGHT_POINT, .position = {1, 2, -1}, .intensity = 8},
        {WICK_LIGHT_POINT, .position = {-1, 2, 0}, .intensity = 8, .range = 4},
        {WICK_LIGHT_SPOT, {-2, 3, 0}, {1, -2, 0}, 20, .inner_angle = 15, .outer_angle = 35},
    };
    shot traced = traced_floor(ctx, 24);
    traced.frame.camera = (wick_camera_3d){.eye = {0, 6, 3}, .yfov = 60};
    traced.things[0].surface = wick_surface_create(
        ctx, &(wick_surface_desc){{0.8f, 0.5f, 0.3f}, .metallic = 0.3f, .roughness = 0.5f});
    for (size_t i = 0; i < sizeof lights / sizeof *lights; i++) {
        traced.lights[0] = lights[i];
        shot drawn = traced;
        drawn.canvas.quality = WICK_QUALITY_DEFAULT;
        assert_same_shots(ctx, &traced, &drawn, 0.015);
    }
}

/* The form factor of a rectangle from straight below one corner, with sides in units of height. */
static double corner_factor(double a, double b) {
    return (a / hypot(1, a) * atan(b / hypot(1, a)) + b / hypot(1, b) * atan(a / hypot(1, b))) /
           (2 * PI);
}

/* Of a panel 3 by 2, centred at a height of 2. */
static double panel_factor(wick_vec3 from) {
    double left = (-1.5 - from.x) / 2;
    double right = (1.5 - from.x) / 2;
    double back = (-1.0 - from.z) / 2;
    double front = (1.0 - from.z) / 2;
    return corner_factor(right, front) - corner_factor(left, front) - corner_factor(right, back) +
           corner_factor(left, back);
}

/* Red is the panel's own light, and blue the sky's. Noise shows in the spread, and bias in the
 * mean. */
static void a_panel_gives_and_hides_light_by_its_form_factor(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = traced_floor(ctx, 8);
    taken.frames = 256;
    taken.frame.sky = (wick_rgb){0, 0, 1};
    taken.things[1] =
        (wick_instance){wick_mesh_plane(ctx, 1, 1), lambertian(ctx, BLACK, (wick_rgb){5, 0, 0}),
                        .position.y = 2, .scale = {3, 1, 2}};
    picture *seen = take(ctx, &taken);
    double errors = 0;
    double squares = 0;
    for (int y = 0; y < seen->height; y++)
        for (int x = 0; x < seen->width; x++) {
            double factor = panel_factor(floor_point(&taken, x, y));
            double error = pixel_at(seen, x, y)[0] / (5 * factor) - 1;
            errors += error;
            squares += error * error;
            assert_close(pixel_at(seen, x, y)[2], 1 - factor, 0.015);
        }
    int count = seen->width * seen->height;
    assert_float_equal(errors / count, 0, 0.005);
    assert_true(sqrt(squares / count) < 0.02);
    free(seen);
}

/* Red comes from within 45 degrees of the zenith, green from the half of the sky toward +x, and
 * blue from one texel, which scattered rays would seldom find. */
static void an_environment_lights_by_its_cosines(void **state) {
    enum {
        COLUMNS = 128,
        ROWS = 64,
        SPARK_ROW = 20
    };
    wick_context *ctx = traced_context(state);
    wick_rgb *texels = calloc((size_t)COLUMNS * ROWS, sizeof *texels);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            texels[y * COLUMNS + x].r = y < ROWS / 4 ? 2 : 0;
            texels[y * COLUMNS + x].g = x >= COLUMNS / 4 && x < 3 * COLUMNS / 4 ? 3 : 0;
        }
    texels[SPARK_ROW * COLUMNS + 10].b = 4000;
    double ring = pow(sin(PI * (SPARK_ROW + 1) / ROWS), 2) - pow(sin(PI * SPARK_ROW / ROWS), 2);

    shot taken = traced_floor(ctx, 16);
    taken.frames = 8;
    taken.frame.environment =
        wick_environment_create(ctx, &(wick_environment_desc){COLUMNS, ROWS, texels});
    free(texels);
    assert_mean(ctx, &taken, (wick_rgb){1, 1.5f, (float)(4000 * ring / COLUMNS)}, 0.02);

    /* Leaning by 30 degrees toward +x, it sees (1 + sin 30) / 2 of the green half. */
    taken.frame.camera.eye.y = 20;
    taken.things[0].rotation = wick_turn((wick_vec3){0, 0, 1}, -30);
    for (int is_turned = 0; is_turned <= 1; is_turned++) {
        taken.frame.environment_angle = is_turned ? 180 : 0;
        picture *seen = take(ctx, &taken);
        assert_close(mean_of(seen, 1), is_turned ? 0.75 : 2.25, 0.02);
        free(seen);
    }
}

/* Over all of the floor, with an alpha of 0.2 on the left and 0.8 on the right. */
static shot under_a_veil(wick_context *ctx, wick_alpha alpha, wick_rgb emission) {
    const uint8_t texels[] = {0, 0, 0, 51, 0, 0, 0, 204};
    wick_map map = {wick_texture_create(ctx, &(wick_texture_desc){2, 1, .pixels = texels}),
                    .sampling = {.enlarge_nearest = true, .shrink_nearest = true}};
    wick_surface_desc desc = {.emission = emission,
                              .is_two_sided = true,
                              .alpha = alpha,
                              .matte = 1,
                              .maps[WICK_MAP_COLOR] = map};
    shot taken = traced_floor(ctx, 16);
    taken.lights[0] = unit_sun(DOWN);
    taken.things[1] = (wick_instance){wick_mesh_plane(ctx, 8, 8), wick_surface_create(ctx, &desc),
                                      .position.y = 1};
    return taken;
}

static void assert_halves(wick_context *ctx, const shot *taken, double left, double right,
                          double within) {
    picture *seen = take(ctx, taken);
    double means[2] = {0, 0};
    for (int x = 0; x < seen->width; x++)
        means[2 * x / seen->width] += 2 * column_mean(seen, x) / seen->width;
    free(seen);
    assert_float_equal(means[0], left, within);
    assert_float_equal(means[1], right, within);
}

static void a_mask_stops_rays_only_where_it_is_solid(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = under_a_veil(ctx, WICK_ALPHA_MASK, BLACK);
    assert_halves(ctx, &taken, 1, 0, 0.002);

    taken = under_a_veil(ctx, WICK_ALPHA_MASK, WHITE);
    taken.frame.camera.eye.y = 2;
    taken.things[0].surface = lambertian(ctx, BLACK, (wick_rgb){3, 3, 3});
    /* Where there are maps, the eye takes emission from the G-buffer, which has 8 bits of it. */
    assert_halves(ctx, &taken, 3, 1, 3.0 / 255);
}

static void a_blended_surface_stops_its_share_of_rays(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = under_a_veil(ctx, WICK_ALPHA_BLEND, BLACK);
    taken.frames = 16;
    assert_halves(ctx, &taken, 0.8, 0.2, 0.015);

    /* From above, light crosses it twice. */
    taken.frame.camera.eye.y = 2;
    assert_halves(ctx, &taken, 0.8 * 0.8, 0.2 * 0.2, 0.015);
}

static void an_empty_scene_shows_the_sky(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = traced_floor(ctx, 8);
    taken.things[0] = (wick_instance){0};
    taken.lights[0] = unit_sun(DOWN);
    taken.frame.sky = (wick_rgb){0.25f, 0.5f, 2};
    taken.frames = 2;
    assert_mean(ctx, &taken, taken.frame.sky, 0);
}

static void the_same_frames_give_the_same_bytes(void **state) {
    wick_context *ctx = traced_context(state);
    shot taken = furnace(ctx, 1);
    taken.frames = 3;
    /* Its meshes are others, and lie elsewhere in the buffers. */
    shot again = furnace(ctx, 1);
    again.frames = 3;
    assert_same_shots(ctx, &taken, &again, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_scene_shows_the_sky),
        cmocka_unit_test(a_closed_furnace_sums_every_bounce_in_any_unit),
        cmocka_unit_test(a_white_ball_vanishes_under_an_even_sky),
        cmocka_unit_test(lights_shade_as_they_do_in_real_time),
        cmocka_unit_test(a_panel_gives_and_hides_light_by_its_form_factor),
        cmocka_unit_test(an_environment_lights_by_its_cosines),
        cmocka_unit_test(a_mask_stops_rays_only_where_it_is_solid),
        cmocka_unit_test(a_blended_surface_stops_its_share_of_rays),
        cmocka_unit_test(the_same_frames_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}

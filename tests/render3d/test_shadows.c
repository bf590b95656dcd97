/* Shadows against geometry. Blockers face down, so the camera above sees through them. */
#include "support.h"

/* Between a tenth and nine tenths of a disc, as a share of its diameter. */
static const double MIDDLE_OF_DISC = 0.687;

static const wick_shadows FILTERS[] = {WICK_SHADOWS_PCSS, WICK_SHADOWS_VARIANCE, WICK_SHADOWS_PCF,
                                       WICK_SHADOWS_HARD};

static shot floor_shot(wick_context *ctx, uint32_t columns, uint32_t rows, float width,
                       float floor) {
    shot taken = from_above(columns, rows, width);
    taken.canvas.quality = WICK_QUALITY_DEFAULT;
    taken.things[0].mesh = wick_mesh_plane(ctx, floor, floor);
    return taken;
}

/* It covers all that is left of `edge`. */
static wick_instance half_roof(wick_context *ctx, float edge, float height, float size) {
    return (wick_instance){.mesh = wick_mesh_plane(ctx, size, size),
                           .position = {edge - size / 2, height, 0},
                           .scale = {1, -1, 1}};
}

/* The share of the light that each pixel gets. */
static picture *take_visibility(wick_context *ctx, shot taken) {
    picture *shaded = take(ctx, &taken);
    taken.lights[0].is_shadowless = true;
    picture *open = take(ctx, &taken);
    for (int i = 0; i < open->width * open->height; i++)
        shaded->pixels[i][0] =
            open->pixels[i][0] > 0.02f ? shaded->pixels[i][0] / open->pixels[i][0] : 1;
    free(open);
    return shaded;
}

/* Where the light first reaches a level, going right. */
static double find_crossing(const shot *taken, const picture *visibility, double level) {
    for (int x = 1; x < visibility->width; x++) {
        double before = column_mean(visibility, x - 1);
        double after = column_mean(visibility, x);
        if (before < level && after >= level) {
            double left = floor_point(taken, x - 1, 0).x;
            return left + (floor_point(taken, x, 0).x - left) * (level - before) / (after - before);
        }
    }
    fail_msg("the light never crosses %g", level);
    return 0;
}

/* The light lies `slope` to the left for each unit of height, and a lamp is 4 high. */
static void check_penumbra(wick_context *ctx, wick_light_type type, wick_shadows filter,
                           float slope, float height, double tolerance) {
    const float lamp_height = 4;
    const float radius = 0.15f;
    const float angle = 5;
    double secant = hypot(1, slope);
    double width = type == WICK_LIGHT_SUN ? 2 * tan(angle * PI / 360) * height * secant * secant
                                          : 2 * radius * secant * height / (lamp_height - height);
    shot taken = floor_shot(ctx, 96, 12, 3 * (float)width, 12);
    taken.frame.shadows = filter;
    taken.frame.camera.eye.y = 10;
    taken.frames = 3;
    taken.things[1] = half_roof(ctx, -slope * height, height, 6);
    taken.lights[0] = (wick_light_3d){type,
                                      {-slope * lamp_height, lamp_height, 0},
                                      {slope, -1, 0},
                                      .intensity = 50,
                                      .outer_angle = 30,
                                      .radius = radius,
                                      .angle = angle};
    picture *visibility = take_visibility(ctx, taken);
    double measured =
        find_crossing(&taken, visibility, 0.9) - find_crossing(&taken, visibility, 0.1);
    print_message("light %d, slope %g, height %g: %.3f of geometry\n", type, slope, height,
                  measured / (MIDDLE_OF_DISC * width));
    assert_close(measured, MIDDLE_OF_DISC * width, tolerance);
    assert_float_equal(find_crossing(&taken, visibility, 0.5), 0, 0.1 * width);
    free(visibility);
}

static void check_penumbras(wick_context *ctx, wick_shadows filter, float slope, double tolerance) {
    for (wick_light_type type = WICK_LIGHT_POINT; type <= WICK_LIGHT_SUN; type++)
        for (int doublings = 0; doublings < 3; doublings++)
            check_penumbra(ctx, type, filter, slope, 0.6f * (float)(1 << doublings), tolerance);
}

static void penumbras_follow_geometry(void **state) {
    check_penumbras(*state, WICK_SHADOWS_PCSS, 0, 0.15);
}

/* For a point, that is the seam between two faces of its cube. */
static void they_do_at_45_degrees_too(void **state) {
    check_penumbras(*state, WICK_SHADOWS_PCSS, 1, 0.15);
}

static void variance_penumbras_come_close(void **state) {
    check_penumbras(*state, WICK_SHADOWS_VARIANCE, 0, 0.3);
}

/* From a tilted camera, far from the origin. */
static void check_acne(wick_context *ctx, wick_shadows filter, wick_light_type type, float unit) {
    wick_vec3 at = {300 * unit, -40 * unit, 0};
    shot taken = {
        .canvas = {64, 48, WICK_QUALITY_LOW, WICK_FORMAT_LINEAR},
        .frame = {.camera = {.eye = {at.x, at.y + unit, 3 * unit}, .target = at},
                  .shadows = filter},
        .things = {{.mesh = wick_mesh_plane(ctx, 30 * unit, 30 * unit),
                    .position = at,
                    .rotation = wick_turn((wick_vec3){1, 0, 2}, 7)}},
        .lights = {{type,
                    {at.x + 4 * unit, at.y + 2 * unit, 0},
                    {-2, -1, 0},
                    .intensity = type == WICK_LIGHT_SUN ? 10 : 200 * unit * unit}},
    };
    for (int has_ball = 0; has_ball < 2; has_ball++) {
        if (has_ball)
            taken.things[0].mesh = wick_mesh_sphere(ctx, unit);
        picture *shaded = take(ctx, &taken);
        shot shadowless = taken;
        shadowless.lights[0].is_shadowless = true;
        picture *open = take(ctx, &shadowless);
        float brightest = 0;
        for (int i = 0; i < open->width * open->height; i++)
            brightest = fmaxf(brightest, open->pixels[i][0]);
        assert_true(brightest > 0.5f);
        assert_same_picture(shaded, open, 0.02 * brightest);
        free(shaded);
        free(open);
    }
}

static void nothing_convex_shades_itself(void **state) {
    for (size_t i = 0; i < sizeof FILTERS / sizeof *FILTERS; i++) {
        for (wick_light_type type = WICK_LIGHT_POINT; type <= WICK_LIGHT_SUN; type++) {
            check_acne(*state, FILTERS[i], type, 1);
            check_acne(*state, FILTERS[i], type, 1000);
        }
    }
}

/* A wall 2 cm thick stands right of x = 0, on a floor 20 m wide, and the light is beyond it. */
static void check_contact(wick_context *ctx, wick_shadows filter, wick_light_type type,
                          float unit) {
    shot taken = floor_shot(ctx, 100, 4, unit, 20 * unit);
    taken.frame.shadows = filter;
    taken.things[1] =
        (wick_instance){.mesh = wick_mesh_box(ctx, (wick_vec3){0.02f * unit, unit, 3 * unit}),
                        .position = {0.01f * unit, unit / 2, 0}};
    taken.lights[0] = (wick_light_3d){type,
                                      {2 * unit, 2 * unit, 0},
                                      {-1, -1, 0},
                                      .intensity = type == WICK_LIGHT_SUN ? 5 : 40 * unit * unit};
    picture *visibility = take_visibility(ctx, taken);
    for (int x = 0; x < 50; x++)
        assert_float_equal(column_mean(visibility, x), 0, 0.03);
    assert_float_equal(column_mean(visibility, 60), 1, 0.02);
    free(visibility);
}

static void shadows_start_at_the_foot_of_a_thin_wall(void **state) {
    for (wick_light_type type = WICK_LIGHT_POINT; type <= WICK_LIGHT_SUN; type++) {
        check_contact(*state, WICK_SHADOWS_PCSS, type, 1);
        check_contact(*state, WICK_SHADOWS_PCSS, type, 1000);
        check_contact(*state, WICK_SHADOWS_HARD, type, 1);
    }
}

/* A stick 4 cm wide at the feet, and a roof 300 m away, on a plain a kilometre wide. */
static void cascades_serve_near_and_far(void **state) {
    wick_context *ctx = *state;
    shot taken = floor_shot(ctx, 200, 200, 1, 1000);
    taken.frame.camera = (wick_camera_3d){.eye = {0, 1, 0}, .target = {0, 0.5f, -1}, .yfov = 90};
    taken.things[1] = (wick_instance){wick_mesh_plane(ctx, 0.04f, 1), .position = {0, 0.1f, -1},
                                      .scale = {1, -1, 1}};
    taken.things[2] = (wick_instance){wick_mesh_plane(ctx, 300, 300), .position = {-150, 50, -170},
                                      .scale = {1, -1, 1}};
    taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .intensity = 3};
    picture *visibility = take_visibility(ctx, taken);
    assert_float_equal(pixel_at(visibility, 100, 133)[0], 0, 0.1);
    assert_float_equal(pixel_at(visibility, 104, 133)[0], 1, 0.1);
    assert_float_equal(pixel_at(visibility, 60, 52)[0], 0, 0.02);
    assert_float_equal(pixel_at(visibility, 140, 52)[0], 1, 0.02);
    free(visibility);
}

static void holes_and_glass_let_light_through(void **state) {
    wick_context *ctx = *state;
    const uint8_t texels[] = {255, 255, 255, 255, 255, 255, 255, 60};
    wick_surface_desc leaf = {
        .maps[0] = {wick_texture_create(ctx, &(wick_texture_desc){2, 1, .pixels = texels}),
                    .sampling.enlarge_nearest = true}};
    for (leaf.alpha = WICK_ALPHA_OPAQUE; leaf.alpha <= WICK_ALPHA_BLEND; leaf.alpha++) {
        shot taken = floor_shot(ctx, 16, 4, 2, 4);
        taken.things[1] = half_roof(ctx, 1, 1, 2);
        taken.things[1].surface = wick_surface_create(ctx, &leaf);
        taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .intensity = 3};
        picture *visibility = take_visibility(ctx, taken);
        assert_float_equal(column_mean(visibility, 4), 0, 0.01);
        assert_float_equal(column_mean(visibility, 12), leaf.alpha != WICK_ALPHA_OPAQUE, 0.01);
        free(visibility);
    }
}

static void check_open(wick_context *ctx, shot taken, bool is_open) {
    picture *visibility = take_visibility(ctx, taken);
    assert_float_equal(column_mean(visibility, 8), is_open, 0.01);
    free(visibility);
}

static void a_bulb_does_not_keep_its_light_in(void **state) {
    wick_context *ctx = *state;
    shot taken = floor_shot(ctx, 16, 4, 2, 10);
    taken.lights[0] = (wick_light_3d){.position = {0, 1, 2}, .intensity = 30};
    taken.things[1] = (wick_instance){wick_mesh_sphere(ctx, 0.9f), .position = {0, 1, 2}};
    for (int kind = 0; kind < 4; kind++) {
        wick_surface_desc glass = {.emission.r = kind & 1 ? 1 : 0, .is_two_sided = kind & 2};
        taken.things[1].surface = wick_surface_create(ctx, &glass);
        check_open(ctx, taken, glass.emission.r > 0 || !glass.is_two_sided);
    }
}

static void a_back_stops_the_sun_unless_it_is_unlit_or_the_sun_passes(void **state) {
    wick_context *ctx = *state;
    shot taken = floor_shot(ctx, 16, 4, 2, 10);
    taken.things[1] = half_roof(ctx, 2, 1, 4);
    for (int kind = 0; kind < 3; kind++) {
        taken.lights[0] =
            (wick_light_3d){WICK_LIGHT_SUN, .intensity = 3, .passes_backs = kind == 1};
        taken.things[1].surface =
            wick_surface_create(ctx, &(wick_surface_desc){.is_unlit = kind == 2});
        check_open(ctx, taken, kind > 0);
    }
}

static void a_vast_floor_does_not_wash_out_a_lamps_shadows(void **state) {
    wick_context *ctx = *state;
    shot taken = floor_shot(ctx, 16, 4, 4, 2000);
    taken.things[1] = half_roof(ctx, 0, 1, 4);
    taken.lights[0] = (wick_light_3d){.position = {0, 3, 0}, .intensity = 30};
    picture *visibility = take_visibility(ctx, taken);
    assert_float_equal(column_mean(visibility, 6), 0, 0.01);
    assert_float_equal(column_mean(visibility, 9), 1, 0.01);
    free(visibility);
}

static void a_vast_floor_leaves_shadows_sharp_from_afar(void **state) {
    const wick_camera_3d cameras[] = {{.eye = {0, 200, 200}, .height = 4},
                                      {.eye = {0, 200, 200}, .yfov = 0.8f}};
    for (size_t i = 0; i < WK_COUNT(cameras); i++) {
        shot small = from_above(48, 32, 1);
        small.frame.camera = cameras[i];
        small.frame.shadows = WICK_SHADOWS_PCF;
        small.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .direction = {2, -2, 1}, .intensity = 4};
        small.things[0].mesh = wick_mesh_plane(*state, 10, 10);
        small.things[1].mesh = wick_mesh_box(*state, (wick_vec3){0.3f, 3, 1});
        shot vast = small;
        vast.things[0].mesh = wick_mesh_plane(*state, 1000, 1000);
        picture *near = take(*state, &small);
        picture *far = take(*state, &vast);
        for (int x = 0; x < near->width; x++)
            assert_close(column_mean(far, x), column_mean(near, x), 0.05);
        free(near);
        free(far);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(penumbras_follow_geometry),
        cmocka_unit_test(they_do_at_45_degrees_too),
        cmocka_unit_test(variance_penumbras_come_close),
        cmocka_unit_test(nothing_convex_shades_itself),
        cmocka_unit_test(shadows_start_at_the_foot_of_a_thin_wall),
        cmocka_unit_test(cascades_serve_near_and_far),
        cmocka_unit_test(holes_and_glass_let_light_through),
        cmocka_unit_test(a_back_stops_the_sun_unless_it_is_unlit_or_the_sun_passes),
        cmocka_unit_test(a_vast_floor_does_not_wash_out_a_lamps_shadows),
        cmocka_unit_test(a_bulb_does_not_keep_its_light_in),
        cmocka_unit_test(a_vast_floor_leaves_shadows_sharp_from_afar),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

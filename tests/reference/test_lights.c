/* The path tracer's spots, suns, ranges, ambient light and carried lights against closed forms. */
#include "support.h"

/* Its top lies along y = 0. It reflects red and not green, so their difference is its bounce. */
static const wick_box FLOOR = {
    .center = {0, 5}, .size = {200000, 10}, .material.albedo = {0.8f, 0, 0}};

static void intensity_does_not_depend_on_size(void **state) {
    static const float radii[] = {0, 1, 5};
    for (size_t i = 0; i < WK_COUNT(radii); i++) {
        world scene = {.lights = {{.radius = radii[i], .intensity = 50}}};
        assert_close(light_at(*state, &scene, 60, 80, 4).g, 0.5, 0.003);
    }
}

static void a_range_fades_light_to_nothing(void **state) {
    world scene = {.lights = {{.radius = 2, .emission = {100, 0, 0}, .range = 100},
                              {{300, 0}, 2, {0, 100, 0}, .range = 210}}};
    assert_close(light_at(*state, &scene, 50, 0, 4).r, 100 * disc_share(2, 50) * 0.75 * 0.75,
                 0.003);
    wick_rgb beyond = light_at(*state, &scene, 101, 0, 64);
    assert_true(beyond.r == 0);
    assert_close(beyond.g, 100 * disc_share(2, 199) * pow(1 - pow(199.0 / 210, 2), 2), 0.005);
}

static double light_by_angle(wick_context *ctx, const world *scene, double degrees) {
    double angle = degrees * PI / 180;
    return light_at(ctx, scene, (float)(100 * cos(angle)), (float)(100 * sin(angle)), 4).r;
}

static void a_spot_shines_within_its_cone(void **state) {
    world scene = {
        .lights = {{.type = WICK_LIGHT_SPOT, .intensity = 100, .angle = 90, .spread = 80}}};
    assert_close(light_by_angle(*state, &scene, 90 + 39), 1, 0.003);
    assert_close(light_by_angle(*state, &scene, 90 - 40), 0.5, 0.02);
    assert_true(light_by_angle(*state, &scene, 90 - 41) == 0);
    assert_true(light_by_angle(*state, &scene, -90) == 0);

    scene.lights[0].softness = 0.5f;
    assert_close(light_by_angle(*state, &scene, 90 + 19), 1, 0.003);
    assert_close(light_by_angle(*state, &scene, 90 + 30), 0.5, 0.005);
}

/* A spot of intensity I at height h gives the floor a mean radiance of pi I h / (h^2 + x^2). A
 * point as high sees the place under each angle of the cone in that same angle. */
static void a_spot_bounces_from_where_it_lands(void **state) {
    world scene = {
        .boxes = {FLOOR},
        .lights = {
            {{0, -50}, .type = WICK_LIGHT_SPOT, .intensity = 100, .angle = 90, .spread = 60}}};
    wick_rgb light = light_at(*state, &scene, 0, -50.5f, 256);
    double squared_cosines = PI / 6 + sin(PI / 3) / 2;
    assert_close(light.r - light.g, 0.8 * 100 / 50.25 * squared_cosines / 2, 0.01);
}

static void a_suns_penumbra_is_as_wide_as_the_sun(void **state) {
    world scene = {.boxes = {{.center = {-5000, -100.5f}, .size = {10000, 1}}},
                   .lights = {{.type = WICK_LIGHT_SUN, .intensity = 2, .angle = 90, .spread = 20}}};
    float five_degrees = (float)(100 * tan(5 * PI / 180));
    assert_close(light_at(*state, &scene, 20, 0, 1).r, 2, 0.001);
    assert_close(light_at(*state, &scene, five_degrees, 0, 32).r, 1.5, 0.005);
    assert_close(light_at(*state, &scene, 0, 0, 32).r, 1, 0.005);
    assert_true(light_at(*state, &scene, -20, 0, 4).r == 0);
}

/* The floor takes pi times the cosine of the sun's light, and fills half of the view. */
static void suns_add_up_and_bounce_by_the_cosine(void **state) {
    world scene = {.boxes = {FLOOR},
                   .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .angle = 30},
                              {{0, -80}, .radius = 1, .emission = {0, 0, 100}},
                              {.type = WICK_LIGHT_SUN, .intensity = 3, .angle = 90}}};
    wick_rgb light = light_at(*state, &scene, 0, -20, 128);
    assert_close(light.g, 4, 0.003);
    assert_close(light.b - light.g, 100 * disc_share(1, 60), 0.01);
    assert_close(light.r - light.g, 0.8 * PI * (0.5 + 3) / 2, 0.01);
}

static void ambient_light_is_everywhere_and_does_not_bounce(void **state) {
    world scene = room(20, 10, 0, (wick_material){.albedo = {0.9f, 0.9f, 0.9f}});
    scene.lights[0] = (wick_light){.type = WICK_LIGHT_AMBIENT, .intensity = 0.25f};
    assert_true(light_at(*state, &scene, 0, 0, 2).r == 0.25f);
    assert_true(light_at(*state, &scene, 25, 0, 2).r == 0.25f);
}

static void only_its_own_light_passes_through_a_body(void **state) {
    world scene = {
        .boxes = {{.center = {20, 0},
                   .size = {4, 40},
                   .material = {.layer = WICK_LAYER_GLASS, .body = 7}}},
        .circles = {{.radius = 10, .material.body = 7}},
        .lights = {{.radius = 2, .emission = {1, 0, 0}, .body = 7},
                   {.radius = 2, .emission = {0, 1, 0}, .body = 8},
                   {.radius = 2, .emission = {0, 0, 1}}},
    };
    wick_rgb light = light_at(*state, &scene, 40, 0, 256);
    assert_close(light.r, disc_share(2, 40), 0.005);
    assert_true(light.g == 0 && light.b == 0);

    scene.circles[1] = (wick_circle){{30, 0}, 3, {.body = 6}};
    assert_true(light_at(*state, &scene, 40, 0, 4).r == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intensity_does_not_depend_on_size),
        cmocka_unit_test(a_range_fades_light_to_nothing),
        cmocka_unit_test(a_spot_shines_within_its_cone),
        cmocka_unit_test(a_spot_bounces_from_where_it_lands),
        cmocka_unit_test(a_suns_penumbra_is_as_wide_as_the_sun),
        cmocka_unit_test(suns_add_up_and_bounce_by_the_cosine),
        cmocka_unit_test(ambient_light_is_everywhere_and_does_not_bounce),
        cmocka_unit_test(only_its_own_light_passes_through_a_body),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

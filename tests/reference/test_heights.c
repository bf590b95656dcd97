/* The path tracer's view from above against closed forms: heights, roofs and the overhead sky. */
#include "support.h"

/* Its face lies along y = 0. It reflects red and not green, so their difference is its bounce. */
static const wick_box WALL = {
    .center = {0, 5}, .size = {200000, 10}, .material.albedo = {0.8f, 0, 0}};

/* From x = 48 to 50. */
static const wick_box FENCE = {.center = {49, 0}, .size = {2, 10000}, .material.height = 10};

static void a_raised_light_is_as_bright_as_its_distance_in_3d(void **state) {
    world scene = {.lights = {{.radius = 10, .emission = {1, 1, 1}, .height = 40}}};
    static const float distances[] = {0, 6, 11, 30, 500};
    for (size_t i = 0; i < WK_COUNT(distances); i++)
        assert_close(light_at(*state, &scene, distances[i], 0, 32).r,
                     disc_share(10, hypot(distances[i], 40)), 0.003);
}

/* From x, a ray to height h passes the fence's near face at h (x - 50) / x. */
static void a_low_solids_shadow_ends(void **state) {
    world scene = {.boxes = {FENCE},
                   .lights = {{.radius = 2, .emission = {99, 99, 99}, .height = 20}}};
    assert_true(light_at(*state, &scene, 90, 0, 4).r == 0);
    assert_close(light_at(*state, &scene, 100, 0, 128).r, 0.5 * 99 * disc_share(2, hypot(100, 20)),
                 0.01);
    float needing_19 = 50.0f * 19 / 9;
    assert_close(light_at(*state, &scene, needing_19, 0, 128).r,
                 0.75 * 99 * disc_share(2, hypot(needing_19, 20)), 0.01);
    assert_close(light_at(*state, &scene, 115, 0, 4).r, 99 * disc_share(2, hypot(115, 20)), 0.003);

    scene.boxes[0].material.height = 0;
    assert_true(light_at(*state, &scene, 115, 0, 4).r == 0);
}

static void a_low_solid_stops_all_light_in_the_plane(void **state) {
    world scene = room(20, 2, 0, (wick_material){.height = 0.01f});
    scene.sky = (wick_rgb){1, 1, 1};
    scene.circles[0] = (wick_circle){{60, 0}, 10, {.emission = {1, 1, 1}}};
    scene.lights[0] = (wick_light){{-60, 0}, .radius = 10, .intensity = 100};
    scene.lights[1] = (wick_light){.type = WICK_LIGHT_SUN, .intensity = 1, .spread = 40};
    assert_true(light_at(*state, &scene, 0, 0, 8).r == 0);
}

static void a_suns_shadow_is_as_long_as_its_elevation_allows(void **state) {
    world scene = {
        .boxes = {FENCE},
        .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .elevation = 45, .spread = 4}}};
    assert_true(light_at(*state, &scene, 59, 0, 4).r == 0);
    assert_close(light_at(*state, &scene, 60, 0, 128).r, 0.5, 0.01);
    assert_close(light_at(*state, &scene, (float)(50 + 10 / tan(44 * PI / 180)), 0, 128).r, 0.75,
                 0.01);
    assert_close(light_at(*state, &scene, 61, 0, 4).r, 1, 0.001);
}

static void a_wall_takes_the_level_part_of_raised_light(void **state) {
    world scene = {
        .boxes = {WALL},
        .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .angle = 90, .elevation = 60}}};
    wick_rgb light = light_at(*state, &scene, 0, -20, 64);
    assert_close(light.r - light.g, 0.8 * PI * 0.5 / 2, 0.01);

    /* The wall's mean radiance is pi I y / (x^2 + s^2), where s is the light's distance from its
     * foot. Over all the angles from a point p in front, that sums to pi^2 I y / (s (s + p)). */
    scene.lights[0] = (wick_light){{0, -30}, .radius = 2, .intensity = 50, .height = 40};
    light = light_at(*state, &scene, 0, -20, 128);
    assert_close(light.r - light.g, 0.8 * PI * 50 * 30 / (2 * 50 * (50 + 20)), 0.01);
}

static void the_overhead_sky_bounces_wherever_there_is_no_roof(void **state) {
    world scene = room(20, 2, 0, (wick_material){.albedo = {0.5f, 0, 0}});
    scene.overhead_sky = (wick_rgb){1, 1, 1};
    wick_rgb light = light_at(*state, &scene, 0, 0, 128);
    assert_close(light.r, 2, 0.01);
    assert_close(light.g, 1, 0.001);

    scene.boxes[4] =
        (wick_box){.size = {10, 10}, .material = {.layer = WICK_LAYER_ROOF, .height = 30}};
    light = light_at(*state, &scene, 0, 0, 128);
    assert_close(light.r, 1, 0.01);
    assert_true(light.g == 0);

    scene.boxes[4].size = (wick_vec2){40, 40};
    assert_true(light_at(*state, &scene, 0, 0, 8).r == 0);
}

static void roofs_have_any_shape(void **state) {
    static const wick_vec2 star[] = {{0, -100}, {59, 81}, {-95, -31}, {95, -31}, {-59, 81}};
    static const uint8_t texels[] = {0, 0, 0, 255, 0, 0, 0, 51};
    wick_image image =
        wick_image_create(*state, &(wick_image_desc){.width = 2, .height = 1, .pixels = texels});
    world scene = {
        .polygons = {{star, WK_COUNT(star), {.layer = WICK_LAYER_ROOF}}},
        .sprites = {{image, .center = {200, 0}, .size = {20, 20}, .layer = WICK_LAYER_ROOF}},
        .overhead_sky = {1, 1, 1},
    };
    assert_true(light_at(*state, &scene, 0, 0, 1).r == 1);
    assert_true(light_at(*state, &scene, 0, -60, 1).r == 0);
    assert_true(light_at(*state, &scene, 195, 0, 1).r == 0);
    assert_close(light_at(*state, &scene, 205, 0, 1).r, 0.8, 0.002);
}

static void a_roofs_shadow_moves_with_its_height(void **state) {
    world scene = {.boxes = {{.size = {20, 20}, .material.layer = WICK_LAYER_ROOF}},
                   .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .elevation = 45}}};
    assert_true(light_at(*state, &scene, 9, 0, 2).r == 0);
    assert_close(light_at(*state, &scene, 11, 0, 2).r, 1, 0.001);

    scene.boxes[0].material.height = 30;
    assert_close(light_at(*state, &scene, 9, 0, 2).r, 1, 0.001);
    assert_close(light_at(*state, &scene, 20, 0, 128).r, 0.5, 0.01);
    assert_true(light_at(*state, &scene, 30, 0, 2).r == 0);
    assert_close(light_at(*state, &scene, 42, 0, 2).r, 1, 0.001);
}

static void a_roof_stops_no_other_light(void **state) {
    world scene = {
        .boxes = {{.size = {200, 200},
                   .material = {.emission = {1, 1, 1}, .layer = WICK_LAYER_ROOF, .height = 5}}},
        .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1},
                   {{30, 0}, .intensity = 100, .height = 40}},
        .sky = {4, 4, 4},
    };
    assert_close(light_at(*state, &scene, 0, 0, 4).r, 1 + 2 + 4, 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raised_light_is_as_bright_as_its_distance_in_3d),
        cmocka_unit_test(a_low_solids_shadow_ends),
        cmocka_unit_test(a_low_solid_stops_all_light_in_the_plane),
        cmocka_unit_test(a_suns_shadow_is_as_long_as_its_elevation_allows),
        cmocka_unit_test(a_wall_takes_the_level_part_of_raised_light),
        cmocka_unit_test(the_overhead_sky_bounces_wherever_there_is_no_roof),
        cmocka_unit_test(roofs_have_any_shape),
        cmocka_unit_test(a_roofs_shadow_moves_with_its_height),
        cmocka_unit_test(a_roof_stops_no_other_light),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

/* The path tracer's actors against closed forms. */
#include "support.h"

static const wick_material ACTOR = {.layer = WICK_LAYER_ACTOR};
static const wick_light LAMP = {{100, 0}, .intensity = 100};

static void an_actor_of_any_shape_shades_all_but_itself(void **state) {
    /* Its right arm lies between its left arm and the lamp. */
    static const wick_vec2 cup[] = {{-10, -10}, {-10, 10}, {10, 10},  {10, -10},
                                    {15, -10},  {15, 15},  {-15, 15}, {-15, -10}};
    static const uint8_t arms[] = {0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 255};
    wick_image image =
        wick_image_create(*state, &(wick_image_desc){.width = 3, .height = 1, .pixels = arms});
    world scenes[] = {
        {.circles = {{.radius = 15, .material = ACTOR}}},
        {.polygons = {{cup, WK_COUNT(cup), ACTOR}}},
        {.sprites = {{image, .size = {30, 30}, .layer = WICK_LAYER_ACTOR}}},
    };
    for (size_t i = 0; i < WK_COUNT(scenes); i++) {
        scenes[i].lights[0] = LAMP;
        assert_close(light_at(*state, &scenes[i], -12, 0, 2).r, 100.0 / 112, 0.002);
        assert_close(light_at(*state, &scenes[i], -15, 0, 2).r, 100.0 / 115, 0.002);
        assert_true(light_at(*state, &scenes[i], -20, 0, 2).r == 0);
        bool is_hollow = i > 0;
        assert_true((light_at(*state, &scenes[i], 0, 0, 2).r == 0) == is_hollow);
    }
}

static void a_point_sees_through_only_the_actors_that_cover_it(void **state) {
    world scene = {.circles = {{{0, 0}, 10, ACTOR}, {{12, 0}, 10, ACTOR}}, .lights = {LAMP}};
    assert_close(light_at(*state, &scene, 6, 0, 2).r, 100.0 / 94, 0.002);
    assert_true(light_at(*state, &scene, -5, 0, 2).r == 0);
}

static void an_actor_glows_and_bounces_like_a_solid(void **state) {
    static const wick_vec2 notched[] = {{20, -20}, {40, -20}, {40, 20}, {20, 20}, {35, 0}};
    world scene = {
        .polygons = {{notched, WK_COUNT(notched), {.albedo = {0.9f, 0, 0}, .emission = {1, 1, 0}}}},
        .sky = {1, 0, 1}};
    wick_rgb solid = light_at(*state, &scene, 0, 0, 64);
    scene.polygons[0].material.layer = WICK_LAYER_ACTOR;
    wick_rgb actor = light_at(*state, &scene, 0, 0, 64);
    assert_close(actor.r, solid.r, 0.001);
    assert_close(actor.g, 0.25, 0.005);

    wick_rgb within = light_at(*state, &scene, 38, 0, 2);
    assert_true(within.g == 0);
    assert_close(within.b, 1, 0.001);
}

/* The floor is lit wherever the actor's shadow does not fall: beyond 45 degrees to either side. */
static void an_actor_is_lit_by_the_floor_around_its_own_shadow(void **state) {
    world scene = {
        .boxes = {{.center = {0, 5}, .size = {200000, 10}, .material.albedo = {1, 0, 0}},
                  {.center = {0, -20}, .size = {40, 2}, .material = ACTOR}},
        .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .angle = 90}},
    };
    wick_rgb light = light_at(*state, &scene, 0, -20, 128);
    assert_close(light.g, 1, 0.001);
    assert_close(light.r - light.g, PI / 4, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_actor_of_any_shape_shades_all_but_itself),
        cmocka_unit_test(a_point_sees_through_only_the_actors_that_cover_it),
        cmocka_unit_test(an_actor_glows_and_bounces_like_a_solid),
        cmocka_unit_test(an_actor_is_lit_by_the_floor_around_its_own_shadow),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

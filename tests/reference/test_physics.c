/* The path tracer against closed forms. */
#include "support.h"

static const wick_material GLOWING = {.emission = {1, 1, 1}};

static void a_disc_gives_its_share_of_the_circle(void **state) {
    world scene = {.circles = {{.radius = 10, .material.emission = {800, 400, 200}}}};
    static const float distances[] = {10.5f, 30, 1000, 100000};
    for (size_t i = 0; i < WK_COUNT(distances); i++) {
        wick_rgb light = light_at(*state, &scene, distances[i], 0, 32);
        assert_close(light.r, 800 * disc_share(10, distances[i]), 0.003);
        assert_close(light.b, 200 * disc_share(10, distances[i]), 0.003);
    }
}

static void precision_holds_far_from_the_origin(void **state) {
    world scene = {.circles = {{{4000000, -4000000}, 2, GLOWING}}};
    assert_close(light_at(*state, &scene, 4000003, -4000004, 32).r, disc_share(2, 5), 0.003);
}

static void point_lights_shine_like_discs_and_block_nothing(void **state) {
    world scene = {
        .circles = {{{100, 0}, 5, {.emission = {0, 0, 1}}}},
        .lights = {{{20, 0}, .radius = 8, .emission = {1, 0, 0}},
                   {{50, 0}, .radius = 3, .emission = {0, 1, 0}}},
    };
    wick_rgb light = light_at(*state, &scene, 0, 0, 128);
    assert_close(light.r, disc_share(8, 20), 0.005);
    assert_close(light.g, disc_share(3, 50), 0.005);
    assert_close(light.b, disc_share(5, 100), 0.005);
    assert_close(light_at(*state, &scene, 22, 1, 128).r, 1, 0.005);
}

static void an_edge_hides_half_of_a_light(void **state) {
    world scene = {.boxes = {{.center = {50, 100}, .size = {1, 200}}},
                   .lights = {{{100, 0}, .radius = 10, .emission = {1, 1, 1}}}};
    assert_close(light_at(*state, &scene, 0, 0, 32).r, disc_share(10, 100) / 2, 0.005);
    assert_true(light_at(*state, &scene, 0, 40, 4).r == 0);
}

static void a_furnace_sums_every_bounce(void **state) {
    wick_material walls = {.albedo = {0, 0.5f, 0.9f}, .emission = {1, 1, 1}};
    world scene = room(40, 2, 25, walls);
    scene.circles[0] = (wick_circle){{15, 5}, 8, walls};
    scene.segments[0] = (wick_segment){{-20, -10}, {-5, 20}, 3, walls};
    wick_rgb light = light_at(*state, &scene, 0, -12, 256);
    assert_close(light.r, 1, 0.01);
    assert_close(light.g, 2, 0.01);
    assert_close(light.b, 10, 0.01);
}

static void the_sky_shines_past_a_wall(void **state) {
    world scene = {.boxes = {{.center = {32, 0}, .size = {4, 80}}}, .sky = {2, 2, 2}};
    assert_close(light_at(*state, &scene, 0, 0, 32).r, 2 * (1 - atan2(40, 30) / PI), 0.003);

    /* A flat face sees nothing but sky, so it sends back its albedo's share. */
    scene.boxes[0].material.albedo.r = 0.5f;
    assert_close(light_at(*state, &scene, 0, 0, 64).r, 2 - atan2(40, 30) / PI, 0.005);

    scene.boxes[0].material.layer = WICK_LAYER_BACKDROP;
    assert_close(light_at(*state, &scene, 0, 0, 1).r, 2, 0.001);
}

/* A disc of radius r at height h gives a floor a mean radiance of L r h / (h^2 + x^2). Over all
 * the angles from a point at height y on the same vertical, that sums to pi L r / (h + y). */
static void a_floor_reflects_by_the_cosine(void **state) {
    world scene = {
        .boxes = {{.center = {0, 5}, .size = {200000, 10}, .material.albedo = {0.8f, 0, 0}}},
        .lights = {{{0, -60}, .radius = 6, .emission = {10, 10, 10}}},
    };
    wick_rgb light = light_at(*state, &scene, 0, -20, 128);
    assert_close(light.g, 10 * disc_share(6, 40), 0.003);
    assert_close(light.r - light.g, 0.8 * 10 * 6 / (2 * (60 + 20)), 0.01);
}

static void nothing_enters_a_sealed_room(void **state) {
    for (int angle = 0; angle < 90; angle += 17) {
        world scene = room(30, 0.5f, (float)angle, (wick_material){.albedo = {0.9f, 0.9f, 0.9f}});
        scene.sky = (wick_rgb){1000, 1000, 1000};
        scene.lights[0] = (wick_light){{50, 50}, .radius = 4, .emission = {1000, 1000, 1000}};
        wick_canvas_desc desc = traced_canvas(16, 16);
        wick_frame frame = {.camera.zoom = 0.4f, .sky = scene.sky, .show = WICK_SHOW_LIGHT};
        picture *inside = render_picture(*state, &desc, &frame, 2, add_world, &scene);
        for (int i = 0; i < inside->width * inside->height; i++)
            assert_true(inside->pixels[i][0] == 0);
        free(inside);
    }
}

static void the_later_of_two_coinciding_surfaces_shows(void **state) {
    wick_box red = {.center = {25, 0}, .size = {10, 40}, .material.emission = {1, 0, 0}};
    wick_box green = {.center = {30, 0}, .size = {20, 40}, .material.emission = {0, 1, 0}};
    wick_rgb light = light_at(*state, &(world){.boxes = {red, green}}, 0, 0, 64);
    assert_true(light.r == 0);
    assert_close(light.g, 0.25, 0.005);
    assert_close(light_at(*state, &(world){.boxes = {green, red}}, 0, 0, 64).r, 0.25, 0.005);
}

static void rounded_shapes_span_their_tangents(void **state) {
    double expected = (atan2(20, 50) + asin(4 / hypot(20, 50))) / PI;
    world segment = {.segments = {{{50, -20}, {50, 20}, 8, GLOWING}}};
    assert_close(light_at(*state, &segment, 0, 0, 32).r, expected, 0.003);
    world box = {.boxes = {{{60, 0}, {48, 28}, .angle = 90, .corner_radius = 4, GLOWING}}};
    assert_close(light_at(*state, &box, 0, 0, 32).r, expected, 0.003);
}

static void a_concave_polygon_glows_and_blocks(void **state) {
    /* A cup whose mouth takes a quarter of the view from the origin. */
    static const wick_vec2 cup[] = {{-10, -10}, {-10, 10}, {10, 10},  {10, -10},
                                    {15, -10},  {15, 15},  {-15, 15}, {-15, -10}};
    world scene = {.polygons = {{cup, WK_COUNT(cup), {.emission = {1, 0, 0}}}}, .sky = {0, 1, 0}};
    wick_rgb light = light_at(*state, &scene, 0, 0, 128);
    assert_close(light.r, 0.75, 0.005);
    assert_close(light.g, 0.25, 0.005);
}

static void a_star_is_hollow_by_the_even_odd_rule(void **state) {
    static const wick_vec2 star[] = {{0, -100}, {59, 81}, {-95, -31}, {95, -31}, {-59, 81}};
    world scene = {.polygons = {{star, WK_COUNT(star), GLOWING}}};
    assert_close(light_at(*state, &scene, 0, 0, 64).r, 1, 0.005);
    /* In a solid, with no open pixel on the canvas to take light from. */
    assert_true(light_at(*state, &scene, 0, -60, 1).r == 0);
}

static void light_fades_inside_a_solid_and_does_not_cross_it(void **state) {
    world scene = {.boxes = {{.center = {20, 0}, .size = {24, 100000}}},
                   .lights = {{{-20, 0}, .radius = 10, .emission = {4, 4, 4}}}};
    wick_canvas_desc desc = traced_canvas(40, 1);
    wick_frame frame = {.light_depth = 8, .show = WICK_SHOW_LIGHT};
    picture *row = render_picture(*state, &desc, &frame, 4, add_world, &scene);
    assert_close(pixel_at(row, 8, 0)[0], 4 * disc_share(10, 28), 0.04);
    for (int x = 8; x < 16; x++)
        assert_true(pixel_at(row, x + 1, 0)[0] < pixel_at(row, x, 0)[0]);
    for (int x = 16; x < 40; x++)
        assert_true(pixel_at(row, x, 0)[0] == 0);
    free(row);
}

/* The canvas is traced in parts, and these sizes take more than one. */
static void every_pixel_of_a_long_canvas_is_traced(void **state) {
    world scene = {.lights = {{{-20, -20}, .radius = 10, .emission = {100, 100, 100}}}};
    wick_canvas_desc descs[] = {traced_canvas(531, 3), traced_canvas(5, 290)};
    for (size_t i = 0; i < WK_COUNT(descs); i++) {
        wick_frame frame = {.show = WICK_SHOW_LIGHT};
        picture *light = render_picture(*state, &descs[i], &frame, 2, add_world, &scene);
        for (int y = 0; y < light->height; y++)
            for (int x = 0; x < light->width; x++)
                assert_close(pixel_at(light, x, y)[0],
                             100 * disc_share(10, hypot(x + 20.5, y + 20.5)), 0.003);
        free(light);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_gives_its_share_of_the_circle),
        cmocka_unit_test(precision_holds_far_from_the_origin),
        cmocka_unit_test(point_lights_shine_like_discs_and_block_nothing),
        cmocka_unit_test(an_edge_hides_half_of_a_light),
        cmocka_unit_test(a_furnace_sums_every_bounce),
        cmocka_unit_test(the_sky_shines_past_a_wall),
        cmocka_unit_test(a_floor_reflects_by_the_cosine),
        cmocka_unit_test(nothing_enters_a_sealed_room),
        cmocka_unit_test(the_later_of_two_coinciding_surfaces_shows),
        cmocka_unit_test(rounded_shapes_span_their_tangents),
        cmocka_unit_test(a_concave_polygon_glows_and_blocks),
        cmocka_unit_test(a_star_is_hollow_by_the_even_odd_rule),
        cmocka_unit_test(light_fades_inside_a_solid_and_does_not_cross_it),
        cmocka_unit_test(every_pixel_of_a_long_canvas_is_traced),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

/* The path tracer's glass and fog against closed forms. */
#include "support.h"

static const wick_material TINTED = {
    .albedo = {1, 0.5f, 0.25f}, .layer = WICK_LAYER_GLASS, .thickness = 10};

/* It gives a light of 1 at the origin. */
static const wick_light LAMP = {{200, 0}, .intensity = 200};

/* How many thicknesses of TINTED glass the light has crossed on its way to the origin. */
static double thicknesses(wick_context *ctx, const world *scene) {
    wick_rgb light = light_at(ctx, scene, 0, 0, 4);
    assert_close(light.b / light.r, pow(light.g / light.r, 2), 0.005);
    return -log2f(light.g / light.r);
}

static void a_pane_tints_by_the_length_within_it(void **state) {
    world scene = {.boxes = {{{100, 0}, {10, 400}, .material = TINTED}}, .lights = {LAMP}};
    assert_close(light_at(*state, &scene, 0, 0, 4).r, 1, 0.002);
    assert_close(thicknesses(*state, &scene), 1, 0.003);
    scene.boxes[0].angle = 60;
    assert_close(thicknesses(*state, &scene), 2, 0.003);

    /* One that overlaps it, one around the receiver and one around the light. */
    scene.boxes[1] = (wick_box){{108, 0}, {10, 50}, .material = TINTED};
    scene.boxes[2] = (wick_box){{0, 0}, {10, 50}, .material = TINTED};
    scene.boxes[3] = (wick_box){{200, 0}, {10.5f, 50}, .material = TINTED};
    assert_close(thicknesses(*state, &scene), 4, 0.003);
}

static void round_glass_tints_by_its_chord(void **state) {
    world disc = {.circles = {{{100, 6}, 10, TINTED}}, .lights = {LAMP}};
    assert_close(thicknesses(*state, &disc), 1.6, 0.003);
    world box = {.boxes = {{{100, 16}, {30, 40}, .corner_radius = 10, .material = TINTED}},
                 .lights = {LAMP}};
    assert_close(thicknesses(*state, &box), 2.6, 0.003);
}

static void a_glass_polygon_follows_the_even_odd_rule(void **state) {
    /* It goes twice around the stretch from x = 50 to 60. */
    static const wick_vec2 loop[] = {{40, -20}, {60, -20}, {60, 10}, {50, 10},
                                     {50, -10}, {75, -10}, {75, 20}, {40, 20}};
    world scene = {.polygons = {{loop, WK_COUNT(loop), TINTED}}, .lights = {LAMP}};
    assert_close(thicknesses(*state, &scene), 2.5, 0.003);
}

static void glass_tints_every_kind_of_light(void **state) {
    world scenes[] = {
        {.lights = {{{200, 0}, .intensity = 200, .height = 500}}},
        {.lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .elevation = 80}}},
        {.circles = {[1] = {{100, 0}, 30, {.emission = {1, 1, 1}}}}},
        {.sky = {1, 1, 1}},
    };
    for (size_t i = 0; i < WK_COUNT(scenes); i++) {
        scenes[i].circles[0] = (wick_circle){.radius = 20, .material = TINTED};
        assert_close(thicknesses(*state, &scenes[i]), 2, 0.003);
    }
}

static void bounced_light_is_tinted_on_both_legs(void **state) {
    wick_material wall = {.albedo = {0.5f, 0.5f, 0.5f}, .emission = {1, 1, 1}};
    world scene = room(40, 2, 0, wall);
    /* Fog that glows as brightly as the furnace is changes nothing, however much it absorbs. */
    scene.circles[0] = (wick_circle){{10, 5}, 20, TINTED};
    scene.circles[0].material.emission = (wick_rgb){0, (float)(2 * log(2)), (float)(2 * log(4))};
    wick_rgb light = light_at(*state, &scene, -20, 0, 256);
    assert_close(light.r, 2, 0.01);
    assert_close(light.g, 2, 0.01);
    assert_close(light.b, 2, 0.01);
}

static void fog_glows_and_hides_its_own_depths(void **state) {
    world scene = {.circles = {{.radius = 20, .material = TINTED}}};
    scene.circles[0].material.emission = (wick_rgb){1, 1, 1};
    scene.circles[0].material.albedo.b = 0;
    wick_rgb light = light_at(*state, &scene, 0, 0, 1);
    assert_close(light.r, 2, 0.002);
    assert_close(light.g, 0.75 / log(2), 0.002);
    assert_close(light.b, 1 / log(1e4), 0.002);

    /* Seen through a tinted ring, whose inner part overlaps it. */
    scene.circles[0].material.albedo = (wick_rgb){1, 1, 1};
    scene.circles[1] = (wick_circle){.radius = 10, .material = TINTED};
    assert_close(light_at(*state, &scene, 0, 0, 1).g, 0.5 / log(2) + 0.5, 0.002);
}

static void a_sprite_tints_texel_by_texel(void **state) {
    static const uint8_t texels[] = {255, 255, 255, 255, 255, 255, 255, 51,
                                     0,   0,   0,   0,   255, 255, 255, 255};
    wick_image image =
        wick_image_create(*state, &(wick_image_desc){.width = 4, .height = 1, .pixels = texels});
    world scene = {
        .sprites = {{image, .center = {100, 0}, .size = {40, 100}, .tint = TINTED.albedo,
                     .layer = WICK_LAYER_GLASS, .thickness = 10}},
        .lights = {LAMP},
    };
    assert_close(thicknesses(*state, &scene), 2.2, 0.003);
    scene.sprites[0].angle = 60;
    scene.sprites[0].flip_x = true;
    scene.sprites[0].transparency = 0.75f;
    assert_close(thicknesses(*state, &scene), 2.2 * 2 / 4, 0.003);

    /* Only its first two texels lie between. */
    scene.sprites[0] =
        (wick_sprite){image,          .center = {0, 0},      .size = {40, 100},
                      .flip_x = true, .tint = TINTED.albedo, .layer = WICK_LAYER_GLASS,
                      .thickness = 10};
    assert_close(thicknesses(*state, &scene), 1.2, 0.003);
}

/* From the middle of a square, the mean distance to its edge is 4 asinh(1) / pi of half its side.
 */
static void a_large_sprite_glows_by_its_opacity(void **state) {
    enum {
        SIDE = 1024
    };
    uint32_t *texels = malloc(sizeof(uint32_t[SIDE][SIDE]));
    assert_non_null(texels);
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i] = UINT32_MAX;
    wick_image image = wick_image_create(
        *state,
        &(wick_image_desc){.width = SIDE, .height = SIDE, .pixels = (const uint8_t *)texels});
    free(texels);
    world scene = {
        .sprites = {{image, .size = {40, 40}, .angle = 20, .transparency = 0.5f,
                     .emission = {1, 1, 1}, .layer = WICK_LAYER_GLASS, .thickness = 10}}};
    assert_close(light_at(*state, &scene, 0, 0, 8).r, 4 * asinh(1) / PI, 0.003);

    /* Long paths cross it many times. It glows as brightly as the furnace, as above. */
    wick_sprite fog = scene.sprites[0];
    fog.tint = (wick_rgb){0.9f, 0.9f, 0.9f};
    fog.emission.r = (float)(-10 * log(0.9));
    scene = room(20, 2, 20, (wick_material){.albedo = {0.9f, 0.9f, 0.9f}, .emission = {1, 1, 1}});
    scene.sprites[0] = fog;
    assert_close(light_at(*state, &scene, 0, 0, 16).r, 10, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pane_tints_by_the_length_within_it),
        cmocka_unit_test(round_glass_tints_by_its_chord),
        cmocka_unit_test(a_glass_polygon_follows_the_even_odd_rule),
        cmocka_unit_test(glass_tints_every_kind_of_light),
        cmocka_unit_test(bounced_light_is_tinted_on_both_legs),
        cmocka_unit_test(fog_glows_and_hides_its_own_depths),
        cmocka_unit_test(a_sprite_tints_texel_by_texel),
        cmocka_unit_test(a_large_sprite_glows_by_its_opacity),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

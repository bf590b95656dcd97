/* The direction that the path tracer gives its light, as normal maps show it. */
#include "support.h"

/* Of a normal whose byte is 218, where 128 is flat. */
static const double LEAN = 2 * 90 / 255.0;

static wick_image one_texel(wick_context *ctx, uint8_t red, uint8_t green) {
    const uint8_t texel[] = {red, green, 255, 255};
    return wick_image_create(ctx, &(wick_image_desc){.width = 1, .height = 1, .pixels = texel});
}

/* The picture of a white backdrop over everything, whose normal leans right or else down. */
static picture *draw_leaning(wick_context *ctx, world scene, bool leans_down, wick_frame frame,
                             uint32_t width, int frames) {
    scene.sprites[0] = (wick_sprite){
        one_texel(ctx, 255, 255),
        .size = {1000, 1000},
        .layer = WICK_LAYER_BACKDROP,
        .normal_image = leans_down ? one_texel(ctx, 128, 38) : one_texel(ctx, 218, 128),
    };
    frame.camera.zoom = 1;
    frame.sky = scene.sky;
    frame.overhead_sky = scene.overhead_sky;
    wick_canvas_desc desc = traced_canvas(width, 1);
    return render_picture(ctx, &desc, &frame, frames, add_world, &scene);
}

static double moment_from(double shown, double light) {
    return (shown - light * sqrt(1 - LEAN * LEAN)) / LEAN;
}

/* The light's first moment at the origin, along x or y. */
static double moment(wick_context *ctx, const world *scene, bool in_y, int channel) {
    picture *shown = draw_leaning(ctx, *scene, in_y, (wick_frame){0}, 1, 64);
    picture *light = draw_leaning(ctx, *scene, in_y, (wick_frame){.show = WICK_SHOW_LIGHT}, 1, 64);
    double result = moment_from(shown->pixels[0][channel], light->pixels[0][channel]);
    free(shown);
    free(light);
    return result;
}

static void each_channel_has_its_own_direction(void **state) {
    world scene = {.circles = {{{-30, 40}, 25, {.emission = {0, 1, 0}}}},
                   .lights = {{{80, -60}, .radius = 1, .emission = {100, 0, 0}}}};
    assert_close(moment(*state, &scene, false, 0), 0.8 / PI, 0.01);
    assert_close(moment(*state, &scene, true, 0), -0.6 / PI, 0.01);
    assert_close(moment(*state, &scene, false, 1), -0.6 * 0.5 / PI, 0.01);
    assert_close(moment(*state, &scene, true, 1), 0.8 * 0.5 / PI, 0.01);
}

static void light_from_above_leans_less(void **state) {
    world lamp = {.lights = {{{30, 0}, .radius = 1, .intensity = 50, .height = 40}}};
    assert_close(moment(*state, &lamp, false, 0), 0.6, 0.01);

    world sun = {.lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .angle = 90, .elevation = 60},
                            {.type = WICK_LIGHT_AMBIENT, .intensity = 0.5f}},
                 .overhead_sky = {0.5f, 0.5f, 0.5f}};
    assert_close(moment(*state, &sun, true, 0), -0.5, 0.01);
}

/* An even half of the circle has a moment of 1 / pi of its radiance. */
static void bounced_light_comes_from_where_it_bounced(void **state) {
    world scene = {
        .boxes = {{.center = {0, 25}, .size = {200000, 10}, .material.albedo = {0.8f, 0, 0}}},
        .overhead_sky = {1, 1, 1}};
    assert_close(moment(*state, &scene, true, 0), 0.8 / PI, 0.02);
    scene.overhead_sky = (wick_rgb){0};
    scene.lights[0] = (wick_light){.type = WICK_LIGHT_SUN, .intensity = 1, .angle = 90};
    assert_close(moment(*state, &scene, true, 0), 0.8 - 1, 0.02);
}

static void the_direction_spreads_into_a_solid_with_the_light(void **state) {
    world scene = {.boxes = {{.center = {-50, 0}, .size = {100, 100000}}},
                   .lights = {{.type = WICK_LIGHT_SUN, .intensity = 1, .angle = 180},
                              {.type = WICK_LIGHT_AMBIENT, .intensity = 0.25f}}};
    picture *shown = draw_leaning(*state, scene, false, (wick_frame){.light_depth = 8}, 16, 2);
    picture *light = draw_leaning(*state, scene, false,
                                  (wick_frame){.light_depth = 8, .show = WICK_SHOW_LIGHT}, 16, 2);
    assert_true(light->pixels[2][0] < 0.5f);
    for (int x = 2; x < 16; x++)
        assert_close(moment_from(shown->pixels[x][0], light->pixels[x][0]),
                     light->pixels[x][0] - 0.25, 0.01);
    free(shown);
    free(light);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_channel_has_its_own_direction),
        cmocka_unit_test(light_from_above_leans_less),
        cmocka_unit_test(bounced_light_comes_from_where_it_bounced),
        cmocka_unit_test(the_direction_spreads_into_a_solid_with_the_light),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}

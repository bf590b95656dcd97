/* Screen-space light, where all that matters is in view. */
#include "room.h"

/* A red wall stands at the left of a white floor, and faces the camera and the sun. */
static shot beside_wall(wick_context *ctx, float unit) {
    room set = make_room(ctx, unit, 0.8f, 0);
    shot taken = {
        .canvas = {.width = 96, .height = 64, .format = WICK_FORMAT_LINEAR},
        .frame = {.camera = {.eye = {3 * unit, 4 * unit, 0}, .up = {0, 0, -1}},
                  .shading = WICK_SHADING_DIFFUSE,
                  .gi = WICK_GI_SCREEN},
        .frames = 16,
        .things = {block(&set, (wick_vec3){0, -0.05f, 0}, (wick_vec3){20, 0.1f, 20}),
                   block(&set, (wick_vec3){-0.6f, 0.5f, 0}, (wick_vec3){0.2f, 1, 3})},
    };
    taken.things[1].tint = (wick_rgb){1, 0.01f, 0.01f};
    return taken;
}

/* Of the floor just before the wall. */
static double floor_light(wick_context *ctx, const shot *taken, int channel) {
    picture *seen = take(ctx, taken);
    double mean = band_mean(seen, channel, 0.48, 0.56);
    free(seen);
    return mean;
}

static void colour_bleeds_as_in_the_path_tracer(void **state) {
    for (int i = 0; i < 2; i++) {
        shot taken = beside_wall(*state, i == 0 ? 1 : 1000);
        taken.lights[0] = (wick_light_3d){WICK_LIGHT_SUN, .direction = {-5, -1, 0}, .intensity = 3};
        shot traced = as_reference(taken, 16);
        double bled = floor_light(*state, &taken, 0) - floor_light(*state, &taken, 1);
        double truth = floor_light(*state, &traced, 0) - floor_light(*state, &traced, 1);
        print_message("bled %.3f of %.3f\n", bled, truth);
        assert_true(truth > 0.1);
        assert_close(bled, truth, 0.15);
    }
}

static void a_wall_hides_the_sky_and_ambient_light_alike(void **state) {
    shot sky = beside_wall(*state, 1);
    shot ambient = sky;
    sky.frame.sky = WHITE;
    ambient.lights[0] = (wick_light_3d){WICK_LIGHT_AMBIENT, .intensity = (float)PI};
    shot traced = as_reference(sky, 16);
    double hidden = 0.8 - floor_light(*state, &traced, 1);
    assert_true(hidden > 0.1);
    assert_close(0.8 - floor_light(*state, &sky, 1), hidden, 0.15);
    assert_close(0.8 - floor_light(*state, &ambient, 1), hidden, 0.15);
}

static void a_floor_does_not_shade_itself(void **state) {
    shot taken = beside_wall(*state, 1);
    taken.things[1].mesh.id = 0;
    taken.frame.sky = WHITE;
    assert_close(floor_light(*state, &taken, 1), 0.8, 0.002);
    taken.frame.camera.height = 4;
    assert_close(floor_light(*state, &taken, 1), 0.8, 0.002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colour_bleeds_as_in_the_path_tracer),
        cmocka_unit_test(a_wall_hides_the_sky_and_ambient_light_alike),
        cmocka_unit_test(a_floor_does_not_shade_itself),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
